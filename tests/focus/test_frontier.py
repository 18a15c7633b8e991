from random import Random

import pytest
from acme import BIOS, acme, framed, listing, paths_of
from loopback import name_of

from sitecls.focus import Frontier
from sitecls.model import load_model
from sitecls.page import PageParser

ORIGIN = "https://acme.example"
MODEL = load_model()


def frontier_for(*categories, admit=lambda url: True):
    return Frontier(MODEL, frozenset(categories), [], admit)


def show(frontier, path, html, **scores):
    page = PageParser().parse(ORIGIN + path, html)
    return frontier.observe(page.url, page, dict.fromkeys(MODEL.categories, 0.001) | scores)


def crawled(frontier, routes, is_job=lambda path: False):
    """The paths in the order of fetching."""
    paths, url = [], f"{ORIGIN}/"
    while url:
        paths.append(path := url.removeprefix(ORIGIN))
        if path in routes:
            show(frontier, path, routes[path], job=0.95 if is_job(path) else 0.001)
        else:
            frontier.missed(url)
        url = frontier.pop()
    return paths


@pytest.mark.parametrize("seed", range(6))
def test_every_admitted_url_is_handed_out_exactly_once(seed):
    random = Random(seed)
    folders = ["/", "/team/", "/blog/2024/", "/shop/a/products/", "/shop/b/products/"]
    paths = [
        random.choice(folders) + name_of(random.randrange(400)) + random.choice(["", "/", ".html", "/page/2/"])
        for _ in range(random.choice([20, 1500]))
    ]
    links = {path: random.sample(paths, 5) for path in ["/", *random.sample(paths, len(paths) * 3 // 4)]}
    routes = {path: framed(path, listing({to: to for to in targets})) for path, targets in links.items()}
    asked = []
    frontier = frontier_for(*["job"] * (seed % 2), admit=lambda url: asked.append(url) or "/blog/" not in url)
    for path in paths:
        frontier.add(ORIGIN + path)
    order = crawled(frontier, routes, lambda path: random.random() < 0.2)
    expected = {"/", "/guides/", "/about/", "/careers/", *(path for path in paths if "/blog/" not in path)}
    assert sorted(order) == sorted(expected)
    assert len(asked) == len(set(asked))


@pytest.mark.parametrize("fruitful", ["/x/", "/y/"])
def test_a_list_that_yields_is_fetched_before_one_that_does_not(fruitful):
    lists = {folder: paths_of(folder, map(name_of, range(30))) for folder in ("/x/", "/y/")}
    routes = {path: framed(path) for links in lists.values() for path in links}
    routes["/"] = "".join(listing(links, kind=folder[1]) for folder, links in lists.items())
    order = crawled(frontier_for("job"), routes, lambda path: path.startswith(fruitful))
    finds = [path.startswith(fruitful) for path in order if path.startswith(tuple(lists))]
    # The model may try either list first, but leaves the barren one early and the fruitful one only at its end.
    first = finds.index(True)
    assert first < 15
    assert finds[first : first + 30] == [True] * 30


def test_a_promising_url_is_not_lost_among_very_many():
    frontier = frontier_for("bio")
    for number in range(20_000):
        frontier.add(f"{ORIGIN}/blog/why-{name_of(number)}-matters-so-much/")
        if number == 12_345:
            frontier.add(f"{ORIGIN}/leadership/")
    assert frontier.pop() == f"{ORIGIN}/leadership/"


def test_a_sitemaps_pages_do_not_take_the_budget_from_their_hubs():
    routes, jobs = acme(), paths_of("/jobs/", (f"{name_of(number)} engineer" for number in range(300)))
    routes |= {path: framed(title) for path, title in jobs.items()}
    routes["/careers/"] = framed("Careers", '<a href="/openings/">Open positions</a>')
    routes["/openings/"] = framed("Open positions", listing(jobs))
    frontier = frontier_for("job")
    for path in jobs:
        frontier.add(ORIGIN + path)
    assert "/openings/" in crawled(frontier, routes, jobs.__contains__)[:50]


@pytest.mark.parametrize(
    ("first", "second"),
    [("/team/", "/team/index.html"), ("/collections/new/products/anvil", "/collections/sale/products/anvil")],
)
def test_a_second_spelling_is_put_off_unless_the_first_fails(first, second):
    def after_one(fails):
        frontier = frontier_for("bio", "product")
        for path in (first, second, "/privacy/"):
            frontier.add(ORIGIN + path)
        taken = frontier.pop()
        if fails:
            frontier.missed(taken)
        return frontier.pop().removeprefix(ORIGIN)

    assert after_one(fails=False) == "/privacy/"
    assert after_one(fails=True) in (first, second)


def test_a_marked_url_is_never_handed_out():
    frontier = frontier_for("bio")
    first, *rest = (ORIGIN + path for path in BIOS)
    for url in (first, *rest):
        frontier.add(url)
    frontier.mark(f"{first}?utm_source=mail")
    assert sorted(iter(frontier.pop, None)) == sorted(rest)


def test_a_page_looks_wanted_by_its_score_and_a_copy_never_does():
    frontier = frontier_for("job")
    assert not show(frontier, "/ada/", framed("Ada"), bio=0.99)
    assert show(frontier, "/welder/", framed("Welder"), job=0.9)
    assert not show(frontier, "/welder/?from=home", framed("Welder"), job=0.9)


def test_any_category_looks_wanted_when_none_is_named():
    assert show(frontier_for(), "/ada/", framed("Ada"), bio=0.99)
    assert not show(frontier_for(), "/terms/", framed("Terms"))


def test_a_page_of_no_category_looks_wanted_when_other_is_named():
    assert show(frontier_for("other"), "/terms/", framed("Terms"))
    assert show(frontier_for("other", "job"), "/welder/", framed("Welder"), job=0.9)
