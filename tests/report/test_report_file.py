import json
import sys

import pytest
from parsel import Selector

from demo import DemoSite


def test_a_crawl_writes_its_report_under_a_name_with_placeholders(crawl):
    with DemoSite() as site:
        run = crawl(site.url, category="bio", report="out/%(name)s-%(time)s.html")
    [path] = run.folder.glob("out/site-2*.html")
    report = Selector(path.read_text())
    about, data = (json.loads(report.css(f"script{which}::text").get()) for which in ("#about", ".site"))
    pages = [dict(zip(about["columns"], cells, strict=True)) for cells in data["pages"]]
    assert about["wanted"] == ["bio"]
    assert {page["url"]: page["label"] for page in pages} == site.labels
    assert sorted(page["fetch"] for page in pages) == list(range(1, 61))
    [team] = [selected for hub, _, selected in data["lists"] if hub == site.url + "team/"]
    assert {pages[number]["url"] for number in team} == {row["url"] for row in run.rows}


def test_a_report_that_cannot_be_written_is_refused_before_the_crawl(crawl):
    with DemoSite() as site:
        run = crawl(site.url, report=".")
    assert (run.code, site.requested) == (1, [])
    assert run.last_line.startswith("error: cannot write .: ")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_fails_the_run_and_loses_no_row(crawl):
    with DemoSite() as site:
        run = crawl(site.url, report="/dev/full")
    assert (run.code, run.last_line) == (1, "error: cannot write the report /dev/full: No space left on device")
    assert len(run.rows) == 60


def test_a_run_that_fetches_nothing_spares_an_earlier_report(crawl, tmp_path):
    (tmp_path / "report.html").write_text("earlier")
    with DemoSite() as site:
        assert crawl(site.url + "absent", report="report.html").code == 1
    assert (tmp_path / "report.html").read_text() == "earlier"
