import pytest
from crawling import FAST, start_scrapy
from invented import company, routes

OWN_NAMES = {"bio": "Key Person", "job": "vacancy", "other": "other"}


@pytest.fixture
def run(tmp_path):
    def run(command, rows=None, *options):
        if rows is not None:
            (tmp_path / "labels.csv").write_text("\n".join(["url,label", *map(",".join, rows)]))
        fast = [word for name, value in FAST.items() for word in ("-s", f"{name}={value}")]
        return start_scrapy(tmp_path, command, "labels.csv", *fast, *options).wait()

    return run


def labelled(server, pages):
    return [(server.url + path[1:], OWN_NAMES[page.label]) for path, page in pages.items()]


def labels_of(rows):
    return {row["url"]: row["label"] for row in rows}


def test_a_few_wanted_pages_of_one_site_are_enough(run, serve, crawl):
    server = serve(routes(pages := company(0, size=8)))
    wanted = [row for row in labelled(server, pages) if row[1] != "other"]
    training = run("train", [*wanted[::2], (f"{server.url}gone", "vacancy"), (server.url, "home")], "-o", "own.npz")
    assert training.code == 0, training.log
    for said in ("gone: it is missing", "No row says `other`", "`home` has 1", "split by page", "macro-F1"):
        assert said in training.log

    rows = crawl(server.url, model="own.npz").rows
    assert labels_of(rows) == {url: label.lower() for url, label in labelled(server, pages)}
    assert all(row["wrapper"] and row["name"] for row in rows if row["label"] != "other")


def test_a_model_from_three_sites_labels_a_fourth(run, serve, crawl):
    *known, (server, pages) = [(serve(routes(pages)), pages) for pages in map(company, range(4))]
    training = run("train", [row for site in known for row in labelled(*site)])
    assert "split by site" in training.log
    assert "No row says" not in training.log
    found = crawl(server.url, model="model.npz", category="Key person").rows
    assert set(labels_of(found)) == {url for url, label in labelled(server, pages) if label == "Key Person"}


def test_our_own_export_is_valid_input(run, serve, crawl, tmp_path):
    exported = crawl(serve(routes(company(1))).url).rows
    (tmp_path / "pages.csv").rename(tmp_path / "labels.csv")
    assert labels_of(run("evaluate", None, "-o", "pages.csv").rows) == labels_of(exported)


def test_the_crawl_keeps_to_its_budget(run, serve):
    server = serve(routes(pages := company(2)))
    run("train", labelled(server, pages)[:6], "--extra-pages", "2", "--no-score")
    assert 6 <= len(server.page_paths) <= 1 + 6 + 2


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        ([("a", "bio"), ("b", "other")], [], "too few examples: a label needs 3 rows, and `bio` has 1"),
        ([("a", "other")], [], "too few examples"),
        ([("a", "bio"), ("b", "bio"), ("c", "bio")], [], "no row of labels.csv could be downloaded"),
        ([("a", "bio"), ("a", "job")], [], "lines 2 and 3"),
        ([("a", "bio")], ["-o", "nowhere/model.npz"], "cannot write"),
        ([("a", "bio")], ["-o", "labels.csv"], "would replace the labels"),
    ],
)
def test_bad_input_is_a_clear_error_and_loses_nothing(run, serve, tmp_path, rows, options, message):
    server = serve({"/": "<p>Home"})
    (tmp_path / "model.npz").write_text("an earlier model")
    training = run("train", [(server.url + path, label) for path, label in rows], *options)
    assert training.code == 1
    assert message in training.last_line
    assert "Traceback" not in training.log
    assert (tmp_path / "model.npz").read_text() == "an earlier model"
