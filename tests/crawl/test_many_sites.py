from crawling import read_csv, soon
from loopback import Reply, flat_site, page, redirect

from sitecls.crawl.sites import listed_sites


def test_the_summary_tells_endings_apart_and_one_good_site_is_success(serve, crawl, tmp_path):
    elsewhere = '<a href="https://jobs.lever.test/acme">Work with us</a><a href="https://social.test/">Follow</a>'
    sites = {
        "complete": serve({"/": page("Home", "/careers", body=elsewhere), "/careers": redirect("https://ats.test/")}),
        "refused": serve({"/": Reply(status=403)}),
        "budget reached": serve(flat_site(9)),
    }
    names = {ended: f"127.0.0.1:{site.port}" for ended, site in sites.items()} | {"bad input": "not a site!"}
    (tmp_path / "sites.csv").write_text("Name;Website\n" + "".join(f"=Acme;{name}\n" for name in names.values()))
    run = crawl(urls="sites.csv", category=" Job", max_pages=3)
    assert (run.code, run.rows) == (0, [])
    assert {row["ended"]: name for name, row in run.summary.items()} == names
    no_jobs = run.summary[names["complete"]]
    assert (no_jobs["final_url"], no_jobs["pages"], no_jobs["finds"]) == (sites["complete"].url, "1", "0")
    assert sorted(no_jobs["other_hosts"].split()) == ["ats.test", "jobs.lever.test"]
    assert "HTTP 403" in run.log


def test_a_list_fails_only_if_every_site_does(serve, crawl):
    run = crawl(f"{serve({}).url},{serve({}).url}")
    assert run.code == 1
    assert "all 2 sites failed" in run.last_line


def test_a_site_that_turns_us_away_after_its_home_page_is_refused(serve, crawl):
    site = serve(lambda seen: flat_site(5)["/"] if seen.path == "/" else Reply(status=403))
    assert crawl(site.url).summary[site.url]["ended"] == "refused"


def test_sites_are_exported_while_a_slow_one_hangs(serve, crawl, tmp_path):
    quick = [serve(flat_site(3)) for _ in range(8)]

    def slow_home(_):
        feed = tmp_path / "pages.csv"
        return page("At last") if soon(lambda: feed.exists() and len(read_csv(feed)) == 24) else None

    slow = serve({"/": slow_home})
    run = crawl(",".join(site.url for site in [slow, *quick]), settings={"SITECLS_CONCURRENT_SITES": 3})
    assert [row["site"] for row in run.rows][24:] == [slow.url]


def test_a_list_may_give_each_site_further_domains(serve, crawl, tmp_path):
    board = serve({"/acme/1": page("Welder"), "/other/1": page("Cook")})
    site = serve({"/": page("Home", board.url + "acme/1", board.url + "other/1")})
    (tmp_path / "sites.csv").write_text(f"url,domains\n{site.url},{board.url}acme\n")
    assert crawl(urls="sites.csv").paths == ["/", "/acme/1"]


def test_shards_split_a_list_whatever_its_order_and_spelling():
    names = [f"site{number}.test" for number in range(200)]
    shards = [[site.url for site in listed_sites(",".join(names), "", [], f"{k}/3")] for k in (1, 2, 3)]
    assert sorted(name for shard in shards for name in shard) == sorted(names)
    assert min(map(len, shards)) > 45
    respelled = ",".join(f"HTTPS://www.{name.upper()}/,{name}" for name in reversed(names))
    assert [site.url[12:-1].lower() for site in listed_sites(respelled, "", [], "2/3")] == shards[1][::-1]


def test_a_shard_without_sites_writes_an_empty_result(serve, crawl):
    site = serve(flat_site(2))
    runs = [(run.code, len(run.rows)) for run in (crawl(site.url, shard=f"{k}/2") for k in (1, 2))]
    assert sorted(runs) == [(0, 0), (0, 2)]
