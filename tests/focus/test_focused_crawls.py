from acme import BIOS, JOBS, acme, essays, framed, listing, paths_of
from loopback import name_of, text

TWO_AT_ONCE = {"CONCURRENT_REQUESTS_PER_DOMAIN": 2}


def with_sitemap(serve, routes, paths):
    site = serve(routes)
    entries = "".join(f"<url><loc>{site.url}{path[1:]}</loc></url>" for path in paths)
    routes["/robots.txt"] = text(f"Sitemap: {site.url}sitemap.xml")
    routes["/sitemap.xml"] = text(f"<urlset>{entries}</urlset>", "application/xml")
    return site


def test_a_category_behind_two_hubs_comes_first(serve, crawl):
    site = serve(acme())
    assert crawl(site.url, category="bio", max_pages=16, settings=TWO_AT_ONCE).paths == sorted(BIOS)


def test_a_list_is_followed_through_its_pages(serve, crawl):
    site = serve(acme())
    assert crawl(site.url, category="job", max_pages=16, settings=TWO_AT_ONCE).paths == sorted(JOBS)


def test_a_huge_blog_does_not_crowd_out_the_team(serve, crawl):
    routes = acme()
    news = paths_of("/news/", (f"Acme announces {name_of(number)} partnership today" for number in range(5000)))
    release = "<p>FOR IMMEDIATE RELEASE. March 3, 2025. Acme today announced a partnership, said its CEO.</p>"
    routes |= {path: framed(title, release, "release") for path, title in news.items()}
    routes["/"] = framed("Acme", "<h2>Press releases</h2>" + listing(news))
    site = with_sitemap(serve, routes, news)
    crawl(site.url, max_pages=60, settings=TWO_AT_ONCE)
    assert {*BIOS, *JOBS} <= set(site.paths)
    assert len(news.keys() & site.paths) >= 10


def test_a_sitemap_brings_unlinked_pages_and_their_hub_is_still_fetched(serve, crawl):
    routes = acme()
    routes["/about/"] = framed("About us")
    site = with_sitemap(serve, routes, [*essays("/blog/", 60), *BIOS, "/about/team/"])
    run = crawl(site.url, category="bio", max_pages=25, settings=TWO_AT_ONCE)
    assert run.paths == sorted(BIOS)
    assert {row["hub"] for row in run.rows} == {f"{site.url}about/team/"}


def test_examples_steer_towards_a_category_of_the_users_own(serve, crawl):
    recipes = paths_of("/k/", (name_of(number) for number in range(12)))
    routes = acme() | {"/k/": framed("K", listing(recipes))}
    routes["/"] = framed("Acme", '<a href="/k/">K</a>')
    steps = '<ol class="steps"><li class="step">Stir the {0}.</li></ol><table class="ingredients"></table>'
    routes |= {path: framed(name, steps.format(name), "recipe") for path, name in recipes.items()}
    site = serve(routes)
    examples = ",".join(site.url + path[1:] for path in list(recipes)[:2])
    crawl(site.url, category="recipe", examples=examples, max_pages=22, settings=TWO_AT_ONCE)
    assert recipes.keys() <= set(site.paths)


def test_patience_keeps_the_finds_and_spares_the_blog(serve, crawl):
    site = serve(acme())
    assert crawl(site.url, category="job", patience=10, settings=TWO_AT_ONCE).paths == sorted(JOBS)
    assert len(site.page_paths) < 30
