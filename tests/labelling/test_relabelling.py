"""The shipped model on invented sites."""

from random import Random

import numpy as np
import pytest
from invented import bio, company, essay, routes, saved_site
from parsel import Selector
from sklearn.ensemble import HistGradientBoostingClassifier

from sitecls.hubs.lists import hub_lists
from sitecls.model import load_model
from sitecls.relabel.forest import Forest
from sitecls.site.evidence import gather
from sitecls.site.finish import LEARNERS, Examples, final_scores, finish_site
from sitecls.site.graph import Site
from sitecls.site.verdicts import Verdicts

MODEL = load_model()


def finished(html_by_path, **options):
    rows = finish_site("acme", saved_site(html_by_path), MODEL, **options)
    return {row.url.removeprefix("https://acme.test"): row for row in rows}


@pytest.mark.parametrize("learner", LEARNERS)
def test_each_learner_labels_a_plain_site(learner):
    pages = company(1)
    labels = {path: row.label for path, row in finished(routes(pages), learner=learner).items()}
    assert labels == {path: page.label for path, page in pages.items()}


@pytest.mark.parametrize("learner", ["stacked", "winnow", "tree", "hubs"])
def test_hubs_correct_a_missed_page_and_a_false_hit(learner):
    pages = company(6, size=8)
    site, truth = Site(saved_site(routes(pages))), [pages[path].label for path in sorted(pages)]
    evidence = gather(site, hub_lists(site))
    views, column = MODEL.views(evidence), MODEL.categories.index("bio")
    missed, false_hit = truth.index("bio"), next(page for page, url in enumerate(site.urls) if "/on-" in url)
    views[:2, missed, column], views[:2, false_hit, column] = -1, 1
    base, final = (final_scores(site, evidence, views, MODEL, name) for name in ("none", learner))
    assert [Verdicts.of(base, MODEL.categories).labels[page] for page in (missed, false_hit)] == ["other", "bio"]
    assert Verdicts.of(final, MODEL.categories).labels == truth


def test_a_crawl_finds_a_bio_that_only_its_list_gives_away(serve, crawl):
    names = ["Ione Szalay", "Hamid Oduya", "Greta Quillon", "Elif Tessaro", "Jorun Penhallow", "Bertil Abernoth"]
    topics = ["rivets", "gaskets", "solder", "bearings", "lacquer", "pallets", "torque"]
    people = {f"/a/{number}": (name, bio(name)) for number, name in enumerate(names)}
    people["/a/x"] = ("Kasimir Vinterberg", "<p>Sails at weekends, and bakes bread.</p>")
    posts = {f"/blog/{number}": (f"How to store {topic}", essay(topic)) for number, topic in enumerate(topics)}

    def hub(title, pages):
        return title, "<ul>" + "".join(f"<li><a href={path}>{name}</a>" for path, (name, _) in pages.items()) + "</ul>"

    hubs = {"/a/": hub("Team", people), "/blog/": hub("Blog", posts)}
    pages = people | posts | hubs | {"/": hub("Home", hubs)}
    server = serve({path: f"<title>{name} | Acme</title><h1>{name}</h1>{body}" for path, (name, body) in pages.items()})
    row = next(row for row in crawl(server.url).rows if row["url"].endswith("/a/x"))
    assert (row["base_label"], row["label"], row["hub"]) == ("other", "bio", f"{server.url}a/")


def test_a_site_whose_links_are_held_thriftily_keeps_its_rows(monkeypatch):
    def found():
        return [(row.label, row.name, row.wrapper) for row in finished(routes(company(7))).values()]

    expected = found()
    monkeypatch.setattr("sitecls.site.graph._MANY_ANCHORS", 0)
    monkeypatch.setattr("sitecls.site.links._MANY_PARTS", 1)
    assert found() == expected


@pytest.mark.parametrize("seed", range(4))
def test_a_wrapper_selects_the_list_of_its_page_and_no_menu(seed):
    pages = company(seed)
    found = {path: row for path, row in finished(routes(pages)).items() if row.label != "other"}
    assert len(found) == 12
    for row in found.values():
        links = Selector(pages[row.hub.removeprefix("https://acme.test")].html).xpath(f"{row.wrapper}/@href").getall()
        assert set(links) == {path for path in found if found[path].label == row.label}


def test_the_order_of_fetching_changes_nothing():
    pages = list(routes(company(2)).items())
    assert finished(dict(pages)) == finished(dict(Random(0).sample(pages, len(pages))))


def test_a_site_without_a_category_gets_none_of_it():
    rows = finished(routes({path: page for path, page in company(3).items() if page.label == "other"}))
    assert {row.label for row in rows.values()} == {"other"}


@pytest.mark.parametrize("size", [1, 3])
def test_a_tiny_site_without_hubs_keeps_its_finds(size):
    pages = dict([item for item in company(4).items() if item[1].label != "other"][::5][:size])
    assert {path: row.label for path, row in finished(routes(pages)).items()} == {p: pages[p].label for p in pages}


@pytest.mark.parametrize("html", ["", "<p>", "<frameset><frame src=/a></frameset>", "<a href=/>\0</a>"])
@pytest.mark.parametrize("learner", LEARNERS)
def test_an_empty_page_is_other(html, learner):
    assert [row.label for row in finished({"/": html}, learner=learner).values()] == ["other"]


@pytest.mark.parametrize("seed", range(3))
def test_a_home_page_alone_is_other(seed):
    assert finished({"/": company(seed)["/"].html})["/"].label == "other"


def test_examples_find_the_rest_of_a_kind_that_the_model_does_not_know():
    pages = company(5, size=8)
    essays = [path for path in pages if "/on-" in path]
    rows = finished(routes(pages), examples=Examples("essay", tuple(f"https://acme.test{p}" for p in essays[:3])))
    assert {path for path, row in rows.items() if row.label == "essay"} == set(essays)


def test_a_forest_scores_as_scikit_learn_does():
    rows = np.random.default_rng(0).normal(size=(500, 3)).astype(np.float32)
    learner = HistGradientBoostingClassifier(max_depth=5, max_iter=20).fit(rows, rows[:, 0] * rows[:, 1] > rows[:, 2])
    forest = Forest.from_arrays(Forest.from_sklearn("abc", learner).to_arrays())
    assert forest.probabilities(dict(zip("abc", rows.T, strict=True))) == pytest.approx(
        learner.predict_proba(rows)[:, 1]
    )
