"""Each trap is crawled with the default budget of 1000 pages, next to a real list that must survive it."""

import calendar
import re
from datetime import date, timedelta
from itertools import count
from urllib.parse import parse_qsl, urlencode

import pytest
from crawling import run_crawl
from loopback import name_of, page

from sitecls.crawl.traps import Traps
from sitecls.page import PageParser

FRENCH = re.findall(r"\w+", "janvier février mars avril mai juin juillet août septembre octobre novembre décembre")
FACETS = {name: [f"{name}{name_of(n)}" for n in range(6)] for name in ("colour", "size", "brand", "cloth", "sort")}
TAGS = [*FACETS["colour"], *FACETS["size"]]
PRODUCTS = [f"/product/{name_of(number)}" for number in range(12)]
sessions = count(1000)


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
    chosen = dict(parse_qsl(path.partition("?")[2]))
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


TRAPS = [months, months_and_days, numbered, facets, facets_in_path, tag_lists, tags_in_a_segment, growing]
TRAPS += [growing_by_numbers, not_found, not_found_with_suggestions, unknown_session]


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
    assert sum(path.startswith("/trap") for path in site.paths) <= (250 if trap is facets_in_path else 120)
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


def test_a_parameter_that_is_idle_on_some_pages_still_turns_the_pages_of_others():
    traps, parser = Traps(), PageParser()
    paths = [*(f"/{name}?page={number}" for name in ("shop", "team") for number in range(1, 9)), "/news"]
    for url in (f"http://acme.test{path}" for path in paths):
        traps.observe(url, parser.parse(url, page(url[17:21])), [])
    assert traps.verdict("http://acme.test/news?page=2") == ""
    assert "changes nothing" in traps.verdict("http://acme.test/news?page=a1b2c3")
