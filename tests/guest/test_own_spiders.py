"""The add-on in the project of tests/guest/shop."""

import csv
import dataclasses
import json
import re
import sys
from pathlib import Path

import attrs
import pytest
import scrapy
from itemadapter import ItemAdapter
from scrapy.settings import Settings

from demo import DemoPage, DemoSite, pages
from sitecls import guest
from sitecls.guest.columns import with_columns
from sitecls.site.row import COLUMNS
from tests.deploy.project import run

SHOP = {"SCRAPY_SETTINGS_MODULE": "shop", "PYTHONPATH": str(Path(__file__).parent / "shop")}
ITEMS = {path: page for path, page in pages().items() if '-list"' not in page.html}


@pytest.fixture
def crawl(tmp_path):
    def crawl(spider, arguments="", content=None, **options):
        with DemoSite(content) as site:
            command = f"crawl {spider} -a url={site.url} -O out.json -O out.csv {arguments}".split()
            log = run(sys.executable, "-m", "scrapy", *command, cwd=tmp_path, **options, **SHOP)
        assert "Traceback" not in log, log
        return json.loads((tmp_path / "out.json").read_text()), log

    return crawl


@pytest.mark.parametrize("kind", ["dict", "item", "dataclass", "attrs"])
def test_items_gain_the_columns_and_keep_their_own(crawl, kind):
    items, log = crawl("labelled", f"-a kind={kind}")
    assert {item["path"]: (item["label"], item["name"]) for item in items} == {
        path: (page.label, page.name) for path, page in ITEMS.items()
    }
    for item in items:
        assert item.keys() == {"path", "note", *COLUMNS}
        assert (item["title"], item["note"]) == ("mine", f"-saw {item['label']}")
    assert next(item for item in items if item["name"] == "Data Analyst")["hub"].endswith("/careers/")
    for stat in (f"'item_scraped_count': {len(ITEMS)}", f"'shop/processed': {len(ITEMS)}", "'sitecls/finds/bio': 8"):
        assert stat in log
    assert "item_dropped_count" not in log


def test_pipelines_can_still_download(crawl):
    items, _ = crawl("labelled", "-a download=/about/ -s CLOSESPIDER_PAGECOUNT_NO_ITEM=20")
    assert len(items) == len(ITEMS)
    assert next(item for item in items if item["path"] == "/about/")["note"] == 200


def test_a_crawl_that_is_cut_short_exports_its_items(crawl):
    items, log = crawl("labelled", "-s CLOSESPIDER_ITEMCOUNT=5 -s CONCURRENT_REQUESTS=1")
    assert "closespider_itemcount" in log
    assert 5 <= len(items) < len(ITEMS)
    assert all(item["label"] for item in items)


def test_only_our_columns_are_escaped_in_a_csv(crawl, tmp_path):
    html = pages()["/careers/data-analyst/"].html.replace("Data Analyst", "@Data Analyst")
    items, _ = crawl("labelled", content={**pages(), "/careers/data-analyst/": DemoPage(html, "job", "")})
    with (tmp_path / "out.csv").open(encoding="utf-8") as file:
        row = next(row for row in csv.DictReader(file) if row["path"] == "/careers/data-analyst/")
    assert (row["name"], row["note"]) == ("'@Data Analyst", "-saw job")
    assert "@Data Analyst" in [item["name"] for item in items]


def test_an_unreadable_model_stops_the_crawl_and_spares_the_earlier_export(crawl, tmp_path):
    (tmp_path / "out.json").write_text('["earlier"]')
    items, log = crawl("labelled", "-s SITECLS_MODEL=absent.npz", fails=True)
    assert items == ["earlier"]
    assert re.search(r"(?m)^error: .*absent\.npz", log)
    assert "downloader/request_count" not in log


def test_the_project_gains_the_site_spider(crawl, tmp_path):
    assert run(sys.executable, "-m", "scrapy", "list", cwd=tmp_path, **SHOP).split() == ["labelled", "plain", "site"]
    items, _ = crawl("site", "-a category=job -s AUTOTHROTTLE_ENABLED=0 -s DOWNLOAD_DELAY=0")
    assert [item["label"] for item in items] == ["job"] * 6


def test_other_spiders_are_left_alone(crawl):
    items, log = crawl("plain")
    assert sorted(items, key=str) == sorted(({"path": p, "title": "mine", "note": "-saw None"} for p in ITEMS), key=str)
    assert "sitecls/" not in log

    settings = Settings()
    guest.enable(settings, scrapy.Spider)
    assert settings.copy_to_dict() == Settings().copy_to_dict()


@dataclasses.dataclass(frozen=True)
class FrozenData:
    price: int


@attrs.frozen
class FrozenAttrs:
    price: int = attrs.field(converter=lambda price: price * 100)


@pytest.mark.parametrize("item", [FrozenData(500), FrozenAttrs(5)])
def test_frozen_items_are_copied_as_they_are(item):
    wider = with_columns(item, {"label": "product", "price": "5.00"})
    assert isinstance(wider, type(item))
    assert dict(ItemAdapter(wider)) == {"price": 500, "label": "product"}


def test_a_declared_field_stays_the_users_when_it_is_unset():
    class Offer(scrapy.Item):
        price = scrapy.Field(serializer="{:.2f}".format)

    assert dict(with_columns(Offer(), {"label": "product", "price": "5.00"})) == {"label": "product"}
