import gzip

import pytest
from loopback import Reply, flat_site, name_of, page, redirect, text

from sitecls.crawl.sitemaps import read_sitemap
from sitecls.page import PageParser
from sitecls.page.urls import path_of

PUBLIC = "93.184.216.34"  # never contacted: see offline_scrapy.py


def sitemap(*urls, kind="url"):
    root = "urlset" if kind == "url" else "sitemapindex"
    entries = "".join(f"<{kind}><loc>\n {url} </loc></{kind}>" for url in urls)
    return f'<?xml version="1.0"?><{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</{root}>'


def test_every_kind_of_link_is_followed(serve, crawl):
    awkward = [" /spaced ", "/bro\nken", "\\back\\slash", "/café", "/two words", "/q?name=é", "/a/./b/../c"]
    malformed = ["http://[bad", "http://", "javascript:void(0)", "mailto:a@b.c", "http://127.0.0.1:99999/", "//", "\0"]
    targets = ["/spaced", "/broken", "/back/slash", "/caf%C3%A9", "/two%20words", "/q?name=%C3%A9", "/a/c"]
    targets += ["/deep/late", "/left", "/inline", "/area", "/moved", "/unfollowed"]
    routes = {path: page(name_of(number)) for number, path in enumerate(targets)} | {
        "/": page("Home", *awkward, *malformed, "/based", "/frames", "/map", "/refresh", "/noindex"),
        "/based": f"<head><title>B</title><style>{' ' * 9000}</style><base href='/deep/'></head><a href=late>x</a>",
        "/frames": "<frameset><frame src=left></frameset>",
        "/map": "<p>Map<map><area href=area></map><iframe src=inline></iframe>",
        "/refresh": "<meta http-equiv=Refresh content='0; URL=moved'>",
        "/noindex": "<meta name=robots content='noindex,nofollow'><a rel=nofollow href=unfollowed>on</a>",
    }
    run = crawl(serve(routes).url)
    assert set(run.paths) >= {*targets, "/noindex"}
    assert "Traceback" not in run.log


@pytest.mark.parametrize(
    ("html", "paths"),
    [
        ('<meta http-equiv=refresh content="0 /a">', ["/a"]),
        ("<meta http-equiv=refresh content=\"2.5 , URL = '/a' \">", ["/a"]),
        ('<meta http-equiv=refresh content="0;url=/o\'neill">', ["/o'neill"]),
        ('<meta http-equiv=refresh content="300">', []),
        ('<meta http-equiv=refresh content="300; url=">', []),
        ('<svg><a href="/a"><circle/></a><a xlink:href="/b"><text>B</text></a></svg>', ["/a", "/b"]),
    ],
)
def test_refreshes_and_drawings_are_read_as_a_browser_reads_them(html, paths):
    assert list(map(path_of, PageParser().parse("http://acme.test/", html).embedded)) == paths


def test_encodings_come_from_header_meta_or_bom(serve, crawl):
    routes = {
        "/": page("Home", "/header", "/meta", "/bom", "/xhtml", "/untyped"),
        "/header": Reply(page("Привет").encode("koi8-r"), content_type="text/html; charset=koi8-r"),
        "/meta": Reply(("<meta charset=shift_jis>" + page("会社")).encode("shift_jis"), content_type="text/html"),
        "/bom": Reply(page("Größe").encode("utf-16"), content_type="text/html; charset=iso-8859-1"),
        "/xhtml": Reply(page("Strict"), content_type="application/xhtml+xml"),
        "/untyped": Reply(page("Bare"), content_type=None),
    }
    titles = {row["title"] for row in crawl(serve(routes).url).rows}
    assert titles == {"Home", "Привет", "会社", "Größe", "Strict", "Bare"}


def test_a_query_is_sent_in_its_pages_encoding_and_a_path_in_utf8(serve, crawl):
    old = page("Old", "/é?name=Zoë&amp;a=1", "/v?name=Ren&eacute;").encode("latin-1")
    routes = {
        "/": page("Home", "/old", "/new?name=Zoë"),
        "/old": Reply(old, content_type="text/html; charset=iso-8859-1"),
        "/%C3%A9?name=Zo%EB&a=1": page("Letter"),
        "/v?name=Ren%E9": page("Entity"),
        "/new?name=Zo%C3%AB": page("Unicode"),
    }
    assert crawl(serve(routes).url).paths == sorted(routes)


@pytest.mark.parametrize("new_host", ["www.acme.test", "newname.test"])
def test_the_site_follows_its_start_url(serve, crawl, new_host):
    pages = flat_site(4)
    site = serve(lambda seen: pages.get(seen.path) if seen.host == new_host else redirect(home + seen.path[1:], 301))
    home, typed = f"http://{new_host}:{site.port}/", f"acme.test:{site.port}"
    run = crawl(typed, dns={"acme.test": PUBLIC, new_host: PUBLIC})
    assert run.code == 0, run.log
    assert {(row["site"], row["url"]) for row in run.rows} == {(typed, home + path[1:]) for path in pages}
    assert run.summary[typed]["final_url"] == home


def test_a_host_on_the_way_to_the_start_page_is_no_part_of_the_site(serve, crawl):
    consent = serve({"/ask": lambda _: redirect(site.url + "home"), "/terms": page("Terms")})
    site = serve({"/": redirect(consent.url + "ask"), "/home": page("Home", consent.url + "terms")})
    assert crawl(site.url).paths == ["/home"]


def test_a_start_page_may_move_by_meta_refresh(serve, crawl):
    new = serve(flat_site(3))
    run = crawl(serve({"/": f"<meta http-equiv=refresh content='0;url={new.url}'>"}).url)
    assert sum(row["url"].startswith(new.url) for row in run.rows) == 3


def test_a_start_page_with_links_of_its_own_does_not_move_by_meta_refresh(serve, crawl):
    other, routes = serve(flat_site(2)), flat_site(3)
    routes["/"] = f"<meta http-equiv=refresh content='5;url={other.url}'>" + routes["/"]
    assert (crawl(serve(routes).url).paths, other.seen) == (sorted(routes), [])


def test_a_domain_that_has_only_a_www_host(serve, crawl):
    site = serve(flat_site(3))
    assert len(crawl(f"acme.test:{site.port}", dns={"www.acme.test": "127.0.0.1"}).rows) == 3


def test_redirects_that_set_a_cookie(serve, crawl):
    def guarded(html, cookie, to):
        return lambda seen: html if cookie in seen.headers.get("Cookie", "") else to

    routes = {
        "/": guarded(page("Home", "/team"), "a=1", redirect("/", **{"Set-Cookie": "a=1"})),
        "/team": guarded(page("Team"), "b=2", redirect("/consent")),
        "/consent": redirect("/team", **{"Set-Cookie": "b=2; Path=/"}),
    }
    assert crawl(serve(routes).url).paths == ["/", "/team"]


def test_subdomains_and_listed_domains_belong_to_the_site(serve, crawl):
    def routes(seen):
        others = ["careers.acme.test:{}/", "notacme.test:{}/", "jobs.test:{}/acme/1", "jobs.test:{}/acmeco/1"]
        links = [f"http://{other.format(site.port)}" for other in [*others, "www.acme.test:{}/", "blog.test:{}/"]]
        return None if "." in seen.path else page(seen.host + " " + name_of(len(seen.path)), *links)

    site = serve(routes)
    dns = dict.fromkeys(["*.acme.test", "*.test"], "127.0.0.1")
    run = crawl(f"http://acme.test:{site.port}", dns=dns, domains=f"jobs.test:{site.port}/acme,blog.test:{site.port}")
    fetched = sorted(row["url"].replace(f":{site.port}", "")[7:] for row in run.rows)
    assert fetched == ["acme.test/", "blog.test/", "careers.acme.test/", "jobs.test/acme/1"]
    assert {seen.host for seen in site.seen} == {"acme.test", "blog.test", "careers.acme.test", "jobs.test"}


@pytest.mark.parametrize("start", ["physics/", "physics", "physics/index.html"])
def test_a_folder_is_a_site_of_its_own(serve, crawl, start):
    routes = {
        "/physics": redirect("/physics/", 301),
        "/physics/": page("Physics", "/~ann/", "staff"),
        "/physics/staff": page("Staff", "/~bob/"),
        "/~ann/": page("Ann", "/~bob/", "/law/", "/physics/lab"),
        "/sitemap.xml": lambda _: sitemap(site.url + "law/", site.url + "physics/listed"),
        **{path: page(path.strip("/")) for path in ("/~bob/", "/law/", "/physics/lab", "/physics/listed")},
    }
    site = serve(routes | {"/physics/index.html": routes["/physics/"]})
    run = crawl(site.url + start)
    assert [path for path in run.paths if "physics" not in path] == ["/~ann/", "/~bob/"]
    assert {"/physics/lab", "/physics/listed", "/physics/staff"} < set(run.paths)
    assert "/law/" not in site.paths
    assert "is a site of its own" in run.log


def test_sitemaps_of_every_kind(serve, crawl):
    other = serve(flat_site(2))
    site = serve(routes := {"/": page("Home")})
    url = site.url
    routes |= {
        "/robots.txt": text(f"Sitemap: {url}maps/index\nsitemap: /maps/list.txt\nSitemap: {other.url}sitemap.xml"),
        "/maps/index": text(sitemap(f"{url}maps/a.gz", f"{url}maps/b", f"{url}maps/index", kind="sitemap")),
        "/maps/a.gz": text(gzip.compress(sitemap(f"{url}zipped").encode()), "application/octet-stream"),
        "/maps/b": "\ufeff\n\n  " + sitemap(f"{url}padded?a=1&amp;b=2", other.url, "file:///etc/passwd"),
        "/maps/list.txt": text(f"{url}plain\r\n"),
        "/sitemap.xml": text(sitemap(f"{url}usual")[:-5], "image/png"),
    }
    listed = ["/padded?a=1&b=2", "/plain", "/usual", "/zipped"]
    routes |= {path: page(path[1:4]) for path in listed}
    assert crawl(url).paths == ["/", *listed]
    assert not other.seen


@pytest.mark.parametrize("before", ["", "<!-- cached -->", "<b>Notice</b>: x", '<?xsl href="/sitemapindex.xsl"?>'])
def test_a_sloppy_sitemap_keeps_its_queries(before):
    body = before + sitemap("/a?x=1&y=2", "/b?x=1&amp;y=2", "<![CDATA[/c?x=1&y=2]]>")
    urls = [f"http://acme.test/{name}?x=1&y=2" for name in "abc"]
    assert read_sitemap("http://acme.test/sitemap.xml", body.encode(), 10) == (False, urls)


def test_a_sitemap_that_is_named_under_another_scheme_is_read_where_the_site_is(serve, crawl):
    site = serve(routes := {"/": page("Home"), "/listed": page("Listed"), "/map": sitemap("/listed")})
    routes["/robots.txt"] = text(f"Sitemap: https://127.0.0.1:{site.port}/map")
    assert crawl(site.url).paths == ["/", "/listed"]


def test_a_long_index_is_read_to_its_end_and_an_endless_one_is_not(serve, crawl):
    files = {f"/sitemap/{number}": sitemap(f"/{name_of(number)}") for number in range(1, 120)}
    long = serve(flat_site(120) | files | {"/": page("Home"), "/sitemap.xml": sitemap(*files, kind="sitemap")})
    endless = serve(lambda seen: page("Home") if seen.path == "/" else sitemap(f"{seen.path}0", kind="sitemap"))
    assert len(crawl(f"{long.url},{endless.url}").rows) == 121
    assert len(endless.seen) == 52


def test_one_row_per_page(serve, crawl):
    story = "<p>" + " ".join(map(name_of, range(80)))
    spellings = ["/team#top", "/team?utm_source=x&gclid=1", "/team;jsessionid=A1", "/team?PHPSESSID=ab", "/%74eam"]
    routes = {
        "/": page("Home", *spellings, "/old", "/copy", "/story", "/print", "/view.php?id=7", "/view.php?id=8"),
        "/old": redirect("/team", 301),
        "/team": page("Team"),
        "/%74eam": page("Team"),
        "/copy": page("Team"),
        "/story": page("Story", body=story),
        "/print": "<link rel=canonical href=/story>" + page("Story", "/only-from-print", body=story + " print"),
        "/only-from-print": page("Hidden"),
        "/view.php?id=7": page("Item 7"),
        "/view.php?id=8": page("Item 8"),
    }
    site = serve(routes)
    run = crawl(site.url, settings={"LOG_LEVEL": "DEBUG"})
    assert f"Skipped {site.url}print (duplicate)" in run.log
    assert sorted(row["title"] for row in run.rows) == ["Hidden", "Home", "Item 7", "Item 8", "Story", "Team"]
    assert sum("eam" in path for path in site.paths) == 1


def test_a_canonical_that_no_link_leads_to_is_fetched_when_it_would_merge_pages(serve, crawl):
    def product(name, collection):
        story = " ".join(name_of(100 * len(name) + number) for number in range(80))
        return f"<link rel=canonical href=/products/{name}>" + page(name, body=f"<p>{collection}<p>{story}")

    places = {"/new/kettle": "New", "/sale/kettle": "Sale", "/new/mug": "New"}
    routes = {path: product(path.split("/")[2], shelf) for path, shelf in places.items()} | {"/": page("Home", *places)}
    site = serve(routes | {f"/products/{name}": product(name, "Shop") for name in ("kettle", "mug")})
    assert crawl(site.url).paths == ["/", "/new/mug", "/products/kettle"]
    assert "/products/mug" not in site.paths


def test_one_canonical_for_all_loses_no_page(serve, crawl):
    routes = {path: "<link rel=canonical href=/>" + html for path, html in flat_site(8).items()}
    assert crawl(serve(routes).url).paths == sorted(routes)


def test_a_link_that_needs_its_session_id_keeps_it(serve, crawl):
    routes = {"/": page("Home", "/a?PHPSESSID=1"), "/a": Reply(status=403), "/a?PHPSESSID=1": page("Inside")}
    assert len(crawl(serve(routes).url).rows) == 2


def test_allow_and_deny(serve, crawl):
    routes = {"/": page("Home", "/en/a", "/en/old", "/de/a", "/en/out"), "/en/out": redirect("/de/b")}
    site = serve(routes | {path: page(path) for path in ("/en/a", "/en/old", "/de/a", "/de/b")})
    assert crawl(site.url, allow="/en/", deny="old$").paths == ["/", "/en/a"]
    assert sorted(site.page_paths) == ["/", "/en/a", "/en/out"]
