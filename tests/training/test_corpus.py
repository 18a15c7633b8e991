from pathlib import Path

import pytest
from crawling import read_csv, start_scrapy
from invented import Invented, company, routes, write_corpus
from scrapy.settings import Settings

from sitecls.model import load_model, save_model
from sitecls.training.corpus import ORIGIN
from sitecls.training.source import open_source
from sitecls.training.trainer import MIN_SITES_FOR_ALL_PARTS, Trainer
from sitecls.training.workers import Workers

SITES = {f"firm{seed}": company(seed) for seed in range(MIN_SITES_FOR_ALL_PARTS)}
for name, word in [("firm0", "zibeline"), ("firm1", "zibeline"), *((f"firm{n}", "zarzuela") for n in (2, 3, 4))]:
    SITES[name]["/extra/"] = Invented(f"<title>{word}</title><p>{word}", "other")
    SITES[name]["/"] = Invented(SITES[name]["/"].html.replace("<main>", "<main><a href=/extra/>More</a>"), "other")


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    return write_corpus(tmp_path_factory.mktemp("corpus") / "sites", SITES)


@pytest.fixture(scope="module")
def evaluation(corpus):
    return start_scrapy(corpus.parent, "evaluate", corpus, "-o", "pages.csv").wait()


def test_evaluate_prints_each_learner_and_the_papers_table(evaluation):
    assert evaluation.code == 0, evaluation.log
    rows = {cells[1]: cells[2:-1] for line in reversed(evaluation.log.splitlines()) if (cells := _cells(line))}
    assert all(float(rows[method][0]) > 0.9 for method in ("base", "base + winnow", "base + tree", "stacked"))
    assert rows["firm7"][-1] == "1.000 (0.000)"
    assert {"plain", "plain + hubs", "sign test, p", "t test, p", "cut off at a third", "a category"} <= rows.keys()
    assert "split by site" in evaluation.log


def _cells(line):
    return [cell.strip() for cell in line.split("|")] if line.startswith("|") else []


def test_a_live_crawl_and_evaluate_give_a_site_the_same_labels(corpus, evaluation, serve, crawl, tmp_path):
    split = open_source(corpus, Settings(), 0, print, for_model=True).split
    save_model(Trainer(split).model(Workers(), frozenset(split.fold_of["firm2"].tolist())), tmp_path / "model.npz")
    server = serve(routes(SITES["firm2"]))
    live = crawl(server.url, model="model.npz").rows
    offline = [row for row in read_csv(evaluation.folder / "pages.csv") if row["site"] == "firm2"]
    assert len(live) == len(SITES["firm2"])
    assert [(row["url"].removeprefix(server.url), row["label"], row["base_label"], row["score"]) for row in live] == [
        (row["url"].removeprefix(ORIGIN), row["label"], row["base"], row["score"]) for row in offline
    ]


def test_training_is_repeatable_and_keeps_no_word_of_fewer_than_three_sites(corpus, tmp_path):
    for name in "one.npz", "two.npz":
        assert start_scrapy(tmp_path, "train", corpus, "-o", name, "--no-score").wait().code == 0
    assert (tmp_path / "one.npz").read_bytes() == (tmp_path / "two.npz").read_bytes()
    model = load_model(tmp_path / "one.npz")
    known = " ".join([*(w for c in (model.base, model.provisional) for f in c.fields.values() for w in f.words)])
    assert model.categories == ("bio", "job")
    assert "zarzuela" in known
    assert "zibeline" not in known


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: (folder / "a.tar.xz").unlink(), "is no corpus"),
        (lambda folder: (folder / "a.labels.csv").unlink(), "no a.labels.csv"),
        (lambda folder: (folder / "a.labels.csv").write_text("page,kind\n"), "header path,label"),
        (lambda folder: (folder / "a.tar.xz").write_text("no archive"), "cannot read"),
    ],
)
def test_a_broken_corpus_is_a_clear_error(tmp_path, damage, message):
    damage(write_corpus(tmp_path / "sites", {"a": company(0)}))
    run = start_scrapy(tmp_path, "evaluate", Path("sites")).wait()
    assert (run.code, run.log.count("\n")) == (1, 1)
    assert message in run.log
