"""The shipped model on invented sites."""

from random import Random

import numpy as np
import pytest
from invented import bio, company, routes, saved_site
from parsel import Selector
from sklearn.ensemble import HistGradientBoostingClassifier

from sitecls.model import load_model
from sitecls.relabel.forest import Forest
from sitecls.site.finish import LEARNERS, Examples, finish_site

MODEL = load_model()


def finished(html_by_path, **options):
    rows = finish_site("acme", saved_site(html_by_path), MODEL, **options)
    return {row.url.removeprefix("https://acme.test"): row for row in rows}


@pytest.mark.parametrize("learner", LEARNERS)
def test_each_learner_labels_a_plain_site(learner):
    pages = company(1)
    labels = {path: row.label for path, row in finished(routes(pages), learner=learner).items()}
    assert labels == {path: page.label for path, page in pages.items()}


def test_a_crawl_corrects_a_missed_page_and_a_false_hit(serve, crawl):
    names = ["Ione Szalay", "Hamid Oduya", "Greta Quillon", "Elif Tessaro", "Jorun Penhallow", "Bertil Abernoth"]
    topics = ["rivets", "gaskets", "solder", "bearings", "lacquer", "pallets", "torque"]

    def html(title, kind, body):
        return f"<title>{title}</title><nav><a href=/>Home</a></nav><div class={kind}><h1>{title}</h1>{body}</div>"

    def hub(title, kind, pages):
        return html(title, "index", "".join(f"<p class={kind}><a href={path}>{path[-1]}</a>" for path in pages))

    people = {f"/a/{number}": html(name, "left", bio(name)) for number, name in enumerate(names)}
    people["/a/x"] = html("Kaz", "left", "<p class='role'>Keeper of the keys</p><p>Sails at weekends.</p>")
    posts = {
        f"/b/{n}": html(f"How to store {t}", "right", f"<p>Five tips on {t}, and why") for n, t in enumerate(topics)
    }
    posts["/b/x"] = html("Corinna Lindqvar", "right", "<p>She joined as chief officer. Her tips on resin, and why")
    hubs = {"/": hub("Home", "go", ["/a/", "/b/"]), "/a/": hub("Us", "a", people), "/b/": hub("Blog", "b", posts)}
    server = serve(people | posts | hubs)
    rows = {row["url"].removeprefix(server.url[:-1]): row for row in crawl(server.url).rows}
    assert [(rows[path]["base_label"], rows[path]["label"]) for path in ("/a/x", "/b/x")] == [
        ("other", "bio"),
        ("bio", "other"),
    ]
    assert [rows[path]["hub"] for path in ("/a/x", "/b/x")] == [f"{server.url}a/", f"{server.url}b/"]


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
