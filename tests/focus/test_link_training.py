import numpy as np
from acme import BIOS, JOBS, acme, framed, listing, paths_of
from loopback import name_of

from sitecls.focus import Frontier, LinkScorer, training
from sitecls.focus.ways import ways_to
from sitecls.page import PageParser
from sitecls.site.graph import Site
from sitecls.site.saved import MemorySite
from sitecls.training.labelled import LabelledSite


def labelled(host, routes, label_of):
    saved = MemorySite()
    for path, html in routes.items():
        saved.add(f"https://{host}{path}", html)
    labels = {f"https://{host}{path}": label_of(path) for path in routes}
    return LabelledSite(host, saved, f"https://{host}/", labels), Site(saved)


def cookery(seed):
    """Its recipes are behind the last of three links."""
    names = [name_of(100 * seed + number) for number in range(8)]
    lists = {folder: paths_of(folder, names) for folder in ("/garden/", "/travel/", "/kitchen/")}
    routes = {"/": listing({folder: folder.strip("/") for folder in lists})}
    routes |= {folder: f"<h1>{folder}</h1>{listing(links)}" for folder, links in lists.items()}
    return routes | {path: framed(path) for links in lists.values() for path in links}


def recipe_scorer():
    def label_of(path):
        return "recipe" if path.startswith("/kitchen/") and path != "/kitchen/" else "other"

    sites = [labelled(f"{seed}.example", cookery(seed), label_of) for seed in range(3)]
    return training.fit([training.lessons(*site) for site in sites], ("recipe",), min_sites=2)


class Steering:
    def __init__(self, links):
        self.categories, self.links = links.categories, links


def test_a_trained_scorer_leads_to_the_hub_and_then_to_its_pages():
    routes, parser = cookery(9), PageParser()
    frontier = Frontier(Steering(recipe_scorer()), frozenset({"recipe"}), [], lambda url: True)
    url, order = "https://new.example/", []
    for _ in range(3):
        frontier.observe(url, parser.parse(url, routes[url.removeprefix("https://new.example")]), {"recipe": 0.001})
        order.append(url := frontier.pop())
    assert order[0] == "https://new.example/kitchen/"
    assert all(url.startswith(order[0]) for url in order)


def test_a_scorer_survives_the_model_file():
    scorer = recipe_scorer()
    loaded = LinkScorer.from_arrays(scorer.to_arrays())
    links = [["k:kitchen"], ["k:garden", "k:unheard"], []]
    assert loaded.categories == ("recipe",)
    np.testing.assert_allclose(loaded.logits(links), scorer.logits(links), atol=0.02)


def test_hubs_their_later_pages_and_the_pages_before_them_are_ways():
    source, site = labelled("acme.example", acme(), lambda path: "other")
    parents = site.breadth_first(site.find(source.start))

    def ways(paths):
        targets = {site.find(f"https://acme.example{path}") for path in paths}
        return {site.urls[page].removeprefix("https://acme.example") for page in ways_to(targets, site, parents)}

    assert ways(BIOS) == {"/about/", "/about/team/"}
    assert ways(JOBS) == {"/careers/", "/careers/page/2/", "/careers/page/3/"}
