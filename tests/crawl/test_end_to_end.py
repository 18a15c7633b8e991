import pytest
from crawling import run_crawl

from demo import DemoSite
from sitecls.site.row import COLUMNS


@pytest.fixture(scope="module")
def demo():
    with DemoSite() as site:
        yield site


@pytest.fixture(scope="module")
def whole(demo, tmp_path_factory):
    return run_crawl(tmp_path_factory.mktemp("whole"), demo.url)


def test_every_page_is_exported_once(demo, whole):
    assert whole.code == 0, whole.log
    assert sorted(row["url"] for row in whole.rows) == sorted(demo.labels)
    assert {row["site"] for row in whole.rows} == {demo.url}


def test_the_csv_has_a_bom_and_the_fixed_columns(whole):
    assert (whole.folder / "pages.csv").read_bytes().startswith(b"\xef\xbb\xbf" + ",".join(COLUMNS).encode() + b"\r\n")
