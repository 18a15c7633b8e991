"""The report, used in a real browser."""

import csv
import re

import pytest
from playwright.sync_api import expect, sync_playwright

from sitecls.render import launch_options
from sitecls.report.writer import ReportWriter
from sitecls.site.row import Row
from tests.chromium import needs_chromium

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
            writer.add(name, f"http://{name}/", "finished" if rows else "refused", rows, [row.url for row in rows])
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
    with page.expect_download() as download:
        press(page, "Save")
    assert download.value.suggested_filename == "labels.csv"
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_finds_can_be_filtered_searched_and_sorted(open_report):
    page = open_report({"acme.test": ROWS})
    assert page.text_content("#outcome") == "4 found among 5 pages. Ended: finished."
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
    assert page.locator("tbody td").all_text_contents() == ["/team", "Bios 2", TEAM["wrapper"], "Show 2 pages"]
    press(page, "Show 2")
    assert names(page) == ["Zoë Quill", "Al Fenn"]
    for tab in ("Changed", "Doubtful"):
        press(page, tab)
        assert names(page) == ["Al Fenn"]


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
    assert page.text_content("#outcome") == "0 found among 0 pages. Ended: refused."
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
