"""The report, used in a real browser."""

import csv
import re
from dataclasses import replace

import pytest
from crawling import start_scrapy
from playwright.sync_api import expect, sync_playwright

from demo import DemoSite
from sitecls.render import launch_options
from sitecls.report.writer import ReportWriter
from sitecls.site.row import Row
from tests.chromium import needs_chromium
from tests.deploy.project import NO_WAITING

pytestmark = needs_chromium

HOME = "http://acme.test/"
TEAM = {"hub": HOME + "team", "wrapper": "//ul[@id='team']/li/a"}
ROWS = [
    Row("acme.test", HOME, "other", 0.99, "other", 0.99, "Acme"),
    Row("acme.test", HOME + "zoe", "bio", 0.95, "bio", 0.9, "", "Zoë Quill", role="Treasurer", **TEAM),
    Row("acme.test", HOME + "al", "bio", 0.55, "other", 0.6, "", "Al Fenn", **TEAM),
    Row("acme.test", HOME + "p?a=1,2", "product", 0.9, "product", 0.9, "", "Anvil", price="1299.00", currency="EUR"),
    Row("acme.test", HOME + "rope", "product", 0.8, "product", 0.9, "", "Rope", price="20.50", currency="EUR"),
]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options())


@pytest.fixture
def open_report(browser, tmp_path):
    page, problems = browser.new_page(), []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda request: request.url.startswith("file:") or problems.append(request.url))

    def open_report(sites, wanted=()):
        writer = ReportWriter(["bio", "job", "product"], wanted)
        for name, rows in sites.items():
            writer.add(name, f"http://{name}/", "Finished." if rows else "Refused.", rows, [row.url for row in rows])
        with (tmp_path / "report.html").open("wb") as file:
            writer.write(file)
        page.goto((tmp_path / "report.html").as_uri())
        return page

    yield open_report
    page.close()
    assert problems == []


def names(page):
    return page.locator("tbody .name").all_text_contents()


def press(page, start):
    page.get_by_role("button", name=re.compile(f"^{start}")).click()


def saved_labels(page):
    return saved(page, "Save", "labels.csv")


def saved(page, button, name):
    with page.expect_download() as download:
        press(page, button)
    assert download.value.suggested_filename == name
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_finds_can_be_filtered_searched_and_sorted(open_report):
    page = open_report({"acme.test": ROWS})
    assert page.text_content("#outcome") == "4 found among 5 pages. Finished."
    assert names(page) == ["Zoë Quill", "Al Fenn", "Anvil", "Rope"]
    press(page, "Page")
    assert names(page) == ["Al Fenn", "Anvil", "Rope", "Zoë Quill"]
    page.fill("#search", "treasurer ZOE")
    assert names(page) == ["Zoë Quill"]
    page.fill("#search", "")
    press(page, "Products")
    press(page, "Details")
    assert names(page) == ["Rope", "Anvil"]
    press(page, "Details")
    assert names(page) == ["Anvil", "Rope"]


def test_hubs_changes_doubts_and_the_plot_are_shown(open_report):
    page = open_report({"acme.test": ROWS})
    assert page.locator("#plot path title").all_text_contents() == ["Bios", "Products"]
    press(page, "Lists")
    cells = page.locator("tbody td").all_inner_texts()
    assert cells == ["/team\n/team", "2\xa0bios\nZoë Quill, Al Fenn", "Show 2 pages", TEAM["wrapper"]]
    press(page, "Show 2")
    assert names(page) == ["Zoë Quill", "Al Fenn"]
    for tab in ("Changed", "Doubtful"):
        press(page, tab)
        assert names(page) == ["Al Fenn"]


def test_a_list_shows_the_pages_that_it_selects_but_does_not_explain(open_report):
    page = open_report({"acme.test": [ROWS[0], replace(ROWS[1], selected=(HOME, ROWS[1].url))]})
    press(page, "Lists")
    press(page, "Show 2")
    assert names(page) == ["Acme", "Zoë Quill"]


def test_only_the_wanted_categories_count_as_found(open_report):
    assert names(open_report({"acme.test": ROWS}, wanted={"product"})) == ["Anvil", "Rope"]


def test_corrections_outlive_a_reload_and_are_saved_with_their_site(open_report):
    page = open_report({"acme.test": ROWS, "b.test": [Row("b.test", "http://b.test/", "job", 1, "job", 1, "Cook")]})
    page.on("dialog", lambda dialog: dialog.accept(" Spare Part"))
    page.get_by_label("Label of Al Fenn").select_option("other")
    page.get_by_label("Label of Rope").select_option(label="New category…")
    page.reload()
    expect(page.locator("#corrected")).to_have_text("2 corrections")
    labels = ["other", "bio", "other", "product", "spare part"]
    assert saved_labels(page) == [
        ["url", "label"],
        *([row.url, label] for row, label in zip(ROWS, labels, strict=True)),
    ]


def test_saved_labels_train_a_model_that_knows_the_corrections(browser, crawl, tmp_path):
    with DemoSite() as site, browser.new_page() as page:
        crawl(site.url, report="report.html")
        page.on("dialog", lambda dialog: dialog.accept("story"))
        page.goto((tmp_path / "report.html").as_uri())
        page.get_by_label("Label of Maren Okafor").select_option("faculty")  # too few to learn, and no obstacle
        press(page, "All pages")
        page.fill("#search", "/customers/")
        page.get_by_label("Label all of these").select_option(label="New category…")
        page.get_by_label("Label of Customers").select_option("other")
        with page.expect_download() as download:
            press(page, "Save")
        download.value.save_as(tmp_path / "labels.csv")
        training = start_scrapy(tmp_path, "train", "labels.csv", "--no-score", *NO_WAITING).wait()
        assert training.code == 0, training.log
        stories = crawl(site.url, model="model.npz", category="story").paths
    assert stories == sorted(path for path in site.pages if path.startswith("/customers/") and path != "/customers/")


def test_a_whole_list_can_be_corrected_and_the_correction_undone(open_report):
    page = open_report({"acme.test": ROWS})
    press(page, "Lists")
    press(page, "Show 2")
    page.get_by_label("Label all of these").select_option(label="Job")
    assert [label for _, label in saved_labels(page)[1:]] == ["other", "job", "job", "product", "product"]
    press(page, "Corrected")
    assert names(page) == ["Zoë Quill", "Al Fenn"]
    press(page, "Undo 2")
    assert [label for _, label in saved_labels(page)[1:]] == [row.label for row in ROWS]


def test_a_table_is_downloaded_as_shown_and_without_formulas(open_report):
    page = open_report({"acme.test": [*ROWS, replace(ROWS[-1], url=HOME + "sum", name='=1+"1"', price="5.00")]})
    press(page, "Products")
    press(page, "Details")
    header, *rows = saved(page, "Download", "table.csv")
    assert [row[header.index("name")] for row in rows] == ['\'=1+"1"', "Rope", "Anvil"]


def test_a_sites_text_stays_text(open_report):
    text = "</script><!--<script><img src=http://acme.test/x onerror=alert(1)>{{ 7*7 }}\u2028&amp;"
    row = Row(text, "javascript:alert(1)", "bio", 0.5, "other", 0.5, text, text, text, text, hub=text, wrapper=text)
    page = open_report({text: [row]})
    assert page.text_content("h1") == text
    for tab in ("Found", "Lists", "Changed"):
        press(page, tab)
        assert names(page) == [text]
        assert page.locator("img, a[href]").count() == 0


def test_a_report_of_nothing_says_so(open_report):
    page = open_report({"acme.test": []})
    assert page.text_content("#outcome") == "0 found among 0 pages. Refused."
    assert page.text_content("#categories") == "Nothing was found."


def test_twenty_thousand_pages_of_many_sites_are_shown_fifty_at_a_time(open_report):
    def rows(site):
        return [Row(site, f"http://{site}/{n}", "job", 0.9, "job", 0.9, f"Job {n} at {site}") for n in range(40)]

    page = open_report({f"s{n}.test": rows(f"s{n}.test") for n in range(500)} | {"dead.test": []})
    assert len(names(page)) == 50
    press(page, "Next")
    assert "51–100 of 20,000" in page.text_content(".pager")
    page.fill("#search", "s499.test/39")
    assert names(page) == ["Job 39 at s499.test"]
    assert len(saved_labels(page)) == 20_001
    press(page, "Sites")
    page.fill("#search", "refused")
    assert names(page) == ["dead.test"]
    page.fill("#search", "s77.")
    press(page, "s77")
    assert page.text_content("h1") == "s77.test"
    assert len(names(page)) == 40
