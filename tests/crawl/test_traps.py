"""Each trap is crawled with the default budget of 1000 pages, next to a real list that must survive it."""

import calendar
import re
from datetime import date, timedelta
from itertools import count, pairwise
from urllib.parse import parse_qsl, quote, urlencode

import pytest
from crawling import run_crawl, soon
from loopback import name_of, page

from sitecls.crawl.traps import Traps
from sitecls.page import PageParser

FRENCH = re.findall(r"\w+", "janvier février mars avril mai juin juillet août septembre octobre novembre décembre")
FACETS = {name: [f"{name}{name_of(n)}" for n in range(6)] for name in ("colour", "size", "brand", "cloth", "sort")}
TAGS = [*FACETS["colour"], *FACETS["size"]]
PRODUCTS = [f"/product/{name_of(number)}" for number in range(12)]
sessions = count(1000)


def query_of(path):
    return dict(parse_qsl(path.partition("?")[2]))


def months(path):
    year, month = map(int, path.partition("=")[2].split("-")) if "=" in path else (2027, 1)
    around = [divmod(year * 12 + month - 1 + step, 12) for step in (-1, 1)]
    return page(f"{FRENCH[month - 1]} {year}", *(f"/trap?mois={y}-{m + 1:02}" for y, m in around), body="<p>Rien")


def months_and_days(path):
    year, month, *day = map(int, path.split("/")[2:] or (2027, 1))
    if day:
        today = date(year, month, *day)
        links = [f"/trap/{today + timedelta(step):%Y/%m/%d}" for step in (-1, 1)]
        return page(f"{today:%A %d %B %Y}", *links, body="<p>No events")
    around = [divmod(year * 12 + month - 1 + step, 12) for step in (-12, -1, 1, 12)]
    days = [f"/trap/{year}/{month:02}/{day:02}" for day in range(1, 29)]
    return page(f"{calendar.month_name[month]} {year}", *days, *(f"/trap/{y}/{m + 1:02}" for y, m in around))


def numbered(path):
    number = int(path.partition("=")[2] or 0)
    return page(f"Week {number}", f"/trap?n={number + 1}", body="<p>Nothing is planned")


def facets(path):
    chosen = query_of(path)
    links = ["/trap?" + urlencode(chosen | {name: value}) for name, values in FACETS.items() for value in values]
    shown = [product for number, product in enumerate(PRODUCTS) if (number + len(path)) % 3 or not chosen]
    return page("Shop " + " ".join(chosen.values()), *links, *shown)


def facets_in_path(path):
    chosen = path.split("/")[2:]
    links = [f"{path}/{value}" for name, values in FACETS.items() if name not in path for value in values[:3]]
    return page("Shop " + " ".join(chosen), *links, *PRODUCTS)


def tag_lists(path):
    chosen = set(filter(None, path.partition("=")[2].split(",")))
    return page("Tagged " + " ".join(chosen), *("/trap?tags=" + ",".join(sorted(chosen ^ {tag})) for tag in TAGS))


def tags_in_a_segment(path):
    chosen = set(filter(None, path[6:].split("+")))
    return page("Tagged " + " ".join(chosen), *("/trap/" + "+".join(sorted(chosen | {tag})) for tag in TAGS))


def growing_by_numbers(path):
    return page(f"Folder {path.count('/')}", *(f"{path}/{number}" for number in range(3)))


def not_found_with_suggestions(path):
    names = [name_of(next(sessions)) for _ in range(3)]
    return page("404 - Page not found | Acme", *(f"/trap-{name}" for name in names), body=f"<p>Try {' '.join(names)}")


def growing(path):
    return page(f"Level {path.count('/')}", f"{path}/more", f"{path}/next")


def not_found(path):
    return page("Not found", *(f"{path}/{name_of(n)}" for n in range(8)), body=f"<p>Sorry, {path} does not exist")


def unknown_session(path):
    name = path.partition("?")[0]
    return page(name.replace("/", " "), *(f"/trap/{name_of(n)}?visit={next(sessions)}" for n in range(10)))


def days_by_offset(path):
    offset = int(query_of(path).get("o", 0))
    links = [f"/trap?o={offset + step}" for step in (-30, -7, -1, 1, 7, 30)]
    return page(f"Events on {date(2027, 1, 1) + timedelta(offset):%A, %B %d, %Y}", *links)


def views_of_a_day(path):
    day, view = path.split("/")[2:] or ("2027-01-01", "day")
    around = [f"/trap/{date.fromisoformat(day) + timedelta(step)}/{view}" for step in (-7, -1, 1, 7)]
    return page(f"Kalender {day}", *around, *(f"/trap/{day}/{other}" for other in ("day", "week", "month")))


def months_with_a_login_link(path):
    login = f"<a href='/trap-login?next={quote(path, safe='')}'>Log in</a>"
    return page("Log in") if path.startswith("/trap-login") else months(path) + login


def filters_with_endless_pages(path):
    chosen = query_of(path)
    number = int(chosen.get("page", 1))
    choices = {"page": range(number + 1, number + 6), "sort": ["name", "price"], "colour": FACETS["colour"]}
    links = ["/trap?" + urlencode(chosen | {name: value}) for name, values in choices.items() for value in values]
    return page(f"Shop, page {number}", *links, *PRODUCTS)


def appended_filters(path):
    links = [f"{path}{'&' if '?' in path else '?'}{name}={v}" for name, values in FACETS.items() for v in values[:3]]
    return page("Shop " + " ".join(query_of(path).values()), *links, *PRODUCTS)


def filters_of_two_parameters(path):
    chosen = query_of(path)
    settings = [{name: value, f"type_{name}": "or"} for name, values in FACETS.items() for value in values]
    return page("Shop " + " ".join(chosen.values()), *("/trap?" + urlencode(chosen | more) for more in settings))


def numbered_filters_in_path(path):
    links = [f"{path}/{name}/{number}" for name in FACETS if name not in path for number in range(4)]
    return page("Shop " + path.replace("/", " "), *links, *PRODUCTS)


def not_found_in_the_heading(path):
    links = "".join(f"<a href=/trap-{name_of(next(sessions))}>Suche</a>" for _ in range(3))
    return f"<title>Acme</title><h1>Seite nicht gefunden</h1><p>Kennung {name_of(next(sessions))}{links}"


TRAPS = [months, months_and_days, numbered, facets, facets_in_path, tag_lists, tags_in_a_segment, growing]
TRAPS += [growing_by_numbers, not_found, not_found_with_suggestions, unknown_session, days_by_offset, views_of_a_day]
TRAPS += [months_with_a_login_link, filters_with_endless_pages, appended_filters]
TRAPS += [filters_of_two_parameters, numbered_filters_in_path, not_found_in_the_heading]


def with_real_list(trap):
    def routes(seen):
        if seen.path.startswith("/trap"):
            return trap(seen.path)
        if seen.path.startswith("/news?"):
            number = int(seen.path.rpartition("=")[2])
            following = [f"/news?kind=all&page={number + 1}"] * (number < 80)
            return page(f"News {number}", f"/news/{number}", *following)
        if seen.path.startswith(("/news/", "/product/")):
            return page("Item " + seen.path.rpartition("/")[2])
        return page("Home", "/trap", "/news?kind=all&page=1") if seen.path == "/" else None

    return routes


@pytest.fixture(scope="module")
def crawled(serve, tmp_path_factory):
    sites = {trap: serve(with_real_list(trap)) for trap in TRAPS}
    return sites, run_crawl(tmp_path_factory.mktemp("traps"), ",".join(site.url for site in sites.values()))


@pytest.mark.parametrize("trap", TRAPS)
def test_a_trap_ends_by_itself_and_a_long_list_is_followed_to_its_end(crawled, trap):
    sites, run = crawled
    site = sites[trap]
    most = 350 if trap in (facets_in_path, numbered_filters_in_path, filters_with_endless_pages) else 200
    assert sum(path.startswith("/trap") for path in site.paths) <= most
    assert run.summary[site.url]["ended"] == "complete"
    assert {f"/news/{number}" for number in range(1, 81)} <= set(site.paths)


def test_a_shop_keeps_its_products(crawled):
    assert set(PRODUCTS) <= set(crawled[0][facets].paths)


def test_real_pages_that_look_generated_are_all_fetched(serve, crawl):
    days = [date(2020, 1, 1) + timedelta(9 * number) for number in range(60)]
    archive = sorted({f"/archive/{day:%Y/%m}" for day in days})
    grid = [f"/index.php?section={section}&id={number}" for section in range(3) for number in range(30)]
    routes = {"/": page("Home", archive[0], *(f"/index.php?section={n}" for n in range(3)), "/gallery/1")}
    for number, month in enumerate(archive):
        posts = [f"/post/{day}" for day in days if month.endswith(f"{day:%Y/%m}")]
        routes[month] = page(month[9:], *posts, *archive[number + 1 : number + 2])
    for number, path in enumerate([*(f"/post/{day}" for day in days), *grid]):
        routes[path] = page("Post", body="<p>" + " ".join(name_of(number * 5 + word) for word in range(5)))
    for section in range(3):
        routes[f"/index.php?section={section}"] = page(f"Section {section}", *grid[30 * section :][:30])
    for number in range(1, 41):  # pictures only, so all its pages have one text
        routes[f"/gallery/{number}"] = page("Gallery", f"/work/{number}", f"/gallery/{min(number + 1, 40)}")
        routes[f"/work/{number}"] = page(f"Work {name_of(number)}")
    site = serve(routes)
    crawl(site.url)
    assert set(routes) - set(site.paths) == set()


def paged_list(list_path, item_path, title="List {}"):
    """Forty pages, whose items differ in digits alone and link to the next item."""
    days = [date(2020, 1, 1) + timedelta(number) for number in range(80)]
    items = [item_path.format(day=day, number=number) for number, day in enumerate(days)]
    lists = [list_path.format(number) for number in range(1, 41)]
    routes = {item: page(f"Item {number}", *items[number + 1 :][:1]) for number, item in enumerate(items)}
    routes |= {path: page(title.format(n), *items[2 * n :][:2], *lists[n + 1 :][:1]) for n, path in enumerate(lists)}
    return routes | {"/": page("Home", lists[0])}


def test_lists_and_diaries_that_look_like_traps_lose_no_page(serve, crawl):
    days = [f"/diary/{date(2020, 1, 1) + timedelta(number)}" for number in range(60)]
    diary = {path: page("Diary", *days[n + 1 :][:1], body=f"<p>{name_of(n)}") for n, path in enumerate(days)}
    lookalikes = [
        paged_list("/news?page={}", "/news/{day:%Y/%m/%d}/"),
        paged_list("/jobs/page/{}/", "/job?id={day:%Y%m%d}"),
        paged_list("/press?page={}", "/press/view?year=2020&id={number}"),
        paged_list("/index.php?id=4&page={}", "/index.php?id=4&lang=en&item={number}"),
        paged_list("/shop?page={}", "/item/{number}", title="Shop"),
        paged_list("/help?page={}", "/help/{number}", title="If a file is not found"),
        diary | {"/": page("Home", days[0])},
    ]
    sites = [serve(routes) for routes in lookalikes]
    crawl(",".join(site.url for site in sites), learner="none")
    assert [site.routes.keys() - set(site.paths) for site in sites] == [set()] * len(sites)


@pytest.mark.parametrize("path", ["/team", "/sitemap.xml"])
def test_a_page_that_a_trap_led_to_first_is_fetched_once_the_site_lists_it(serve, crawl, path):
    def listing(_):
        soon(lambda: sum(seen.startswith("/gone") for seen in site.paths) > 20)
        return page("Team", "/ann") if path == "/team" else f"<urlset><url><loc>{site.url}ann</loc></url></urlset>"

    def routes(seen):
        if seen.path.startswith("/gone"):
            number = int(seen.path[6:])
            return page("Not found", f"/gone/{number + 1}", *["/ann"] * (number == 20))
        return {"/": page("Home", "/gone/0", "/team"), "/ann": page("Ann"), path: listing}.get(seen.path)

    site = serve(routes)
    assert "/ann" in crawl(site.url).paths


def test_a_parameter_that_is_idle_on_some_pages_still_turns_the_pages_of_others():
    traps, parser = Traps(), PageParser()
    paths = [*(f"/{name}?page={number}" for name in ("shop", "team") for number in range(1, 9)), "/news"]
    for url in (f"http://acme.test{path}" for path in paths):
        traps.observe(url, parser.parse(url, page(url[17:21])), [])
    assert traps.verdict("http://acme.test/news?page=2") == ""
    assert "changes nothing" in traps.verdict("http://acme.test/news?page=a1b2c3")


@pytest.mark.parametrize("gives_pages", [True, False])
def test_a_calendar_goes_on_only_while_its_other_links_give_pages(gives_pages):
    traps, parser = Traps(), PageParser()
    days = [f"http://acme.test/day/{date(2027, 1, 1) + timedelta(number)}" for number in range(40)]
    for number, (day, following) in enumerate(pairwise(days)):
        export = f"http://acme.test/export?key={number}"
        traps.observe(day, parser.parse(day, page(day[-10:])), [following, export])
        if not gives_pages:
            traps.missed(export)
    assert traps.verdict(days[-1]) == ("" if gives_pages else "URLs like it bring nothing new")
