import gzip
import json
from xml.etree import ElementTree

import pytest
from crawling import run_crawl, start_scrapy
from loopback import flat_site, page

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


def test_a_category_exports_only_its_own_pages(demo, whole, crawl):
    rows = crawl(demo.url, category=" Job,BIO").rows
    assert rows == [row for row in whole.rows if row["label"] in ("job", "bio")]
    assert {row["label"] for row in rows} == {"job", "bio"}


def test_examples_are_fetched_first_and_name_a_category(crawl):
    with DemoSite() as site:
        studies = sorted(url for url in site.labels if "/customers/" in url and not url.endswith("/customers/"))
        run = crawl(site.url, category="case-study", examples=",".join(studies[:3]))
    assert [path.split("/")[-2] for path in site.requested[2:5]] == [url.split("/")[-2] for url in studies[:3]]
    assert {row["label"] for row in run.rows} == {"case-study"}
    assert {row["url"] for row in run.rows} >= set(studies[:3])


@pytest.mark.parametrize(("example", "cause"), [("{}gone", "HTTP 404"), ("https://other.test/a", "not on the site")])
def test_a_bad_example_is_a_clear_error(serve, crawl, tmp_path, example, cause):
    site = serve(flat_site(5))
    run = crawl(site.url, category="thing", examples=f"{site.url}dex,{example.format(site.url)}")
    assert run.code == 1
    assert example.format(site.url) in run.last_line and cause in run.last_line
    assert not (tmp_path / "pages.csv").exists()


def test_site_text_is_no_formula_in_csv_and_stays_as_it_is_in_json(serve, crawl, tmp_path):
    titles = ["=1+1", "+SUM(A1)", "-2", "@cmd", 'Café, "quoted"']
    routes = {f"/{number}": page(title) for number, title in enumerate(titles)}
    run = crawl(serve({"/": page("Home", *routes), **routes}).url, output=("-O", "pages.csv", "-O", "pages.json"))
    assert {row["title"] for row in run.rows} == {"Home", titles[-1], *(f"'{title}" for title in titles[:-1])}
    assert {row["title"] for row in json.loads((tmp_path / "pages.json").read_text())} == {"Home", *titles}


def test_no_title_breaks_a_feed(serve, crawl, tmp_path):
    routes = {"/": page("Red\x1b[31m\x01", "/unclosed"), "/unclosed": "<title>" + "All of the page. " * 10_000}
    run = crawl(serve(routes).url, output=("-O", "pages.csv", "-O", "pages.xml"))
    titles = [title.text for title in ElementTree.parse(tmp_path / "pages.xml").iter("title")]
    assert titles == [row["title"] for row in run.rows]
    assert (titles[0], len(titles[1])) == ("Red [31m", 1000)


def test_an_empty_result_has_its_header_in_the_users_encoding(serve, crawl, tmp_path):
    run = crawl(serve(flat_site(2)).url, category="job", settings={"FEED_EXPORT_ENCODING": "utf-8"})
    assert (run.code, (tmp_path / "pages.csv").read_text()) == (0, ",".join(COLUMNS) + "\n")


def test_a_compressed_csv_has_one_header_also_when_appended_to(serve, crawl, tmp_path):
    feed = {"format": "csv", "postprocessing": ["scrapy.extensions.postprocessing.GzipPlugin"]}
    for _ in range(2):
        crawl(serve(flat_site(2)).url, output=(), settings={"FEEDS": json.dumps({"pages.csv.gz": feed})})
    header, *rows = gzip.decompress((tmp_path / "pages.csv.gz").read_bytes()).decode().splitlines()
    assert (header, [row[:4] for row in rows]) == ("\ufeff" + ",".join(COLUMNS), ["http"] * 4)


def test_a_row_that_a_feed_cannot_take_fails_the_job(serve, crawl):
    run = crawl(serve({"/": page("会社")}).url, output=("-O", "pages.jl"), settings={"FEED_EXPORT_ENCODING": "ascii"})
    assert run.code == 1
    assert "cannot write the feed" in run.last_line


def test_batched_feeds_get_every_row(serve, crawl, tmp_path):
    crawl(serve(flat_site(7)).url, output=("-O", "%(batch_id)d.jl"), settings={"FEED_EXPORT_BATCH_ITEM_COUNT": 3})
    assert [len(path.read_text().splitlines()) for path in sorted(tmp_path.glob("*.jl"))] == [3, 3, 1]


USERS_PROJECT = """
import scrapy
from scrapy.exceptions import DropItem

ADDONS = {"sitecls.addon.Addon": 0}
SPIDER_MODULES = ["project"]
ITEM_PIPELINES = {"project.Pipeline": 300}
USER_AGENT = "acme-bot"
AUTOTHROTTLE_ENABLED, DOWNLOAD_DELAY = False, 0

class Pipeline:
    is_open = True

    def process_item(self, item):
        if item.get("url", "").endswith("/dex"):
            raise DropItem("unwanted")
        return item | {"seen": f"{item['label']} {self.is_open}"}

    def close_spider(self):
        self.is_open = False

class Own(scrapy.Spider):
    name = "own"

    async def start(self):
        yield {"label": "mine", **{name: self.settings[name] for name in ("ROBOTSTXT_OBEY", "DOWNLOAD_TIMEOUT")}}
"""


@pytest.fixture
def in_users_project(tmp_path):
    (tmp_path / "project.py").write_text(USERS_PROJECT)
    environment = {"SCRAPY_SETTINGS_MODULE": "project"}
    return lambda *words: start_scrapy(tmp_path, "crawl", *words, "-O", "pages.csv", env=environment).wait()


@pytest.mark.parametrize("limit", [0, 6])
def test_a_users_pipeline_sees_final_items_and_their_settings_win(serve, in_users_project, limit):
    site = serve(flat_site(12))
    run = in_users_project("site", "-a", f"url={site.url}", "-s", f"CLOSESPIDER_PAGECOUNT={limit}", "-L", "INFO")
    assert run.paths == sorted(set(site.page_paths) - {"/dex"})
    assert all(row["seen"] == row["label"] + " True" for row in run.rows)
    assert run.stat("item_dropped_count") == ("/dex" in site.paths)
    assert run.stat("item_scraped_count") == len(run.rows)
    assert {seen.headers["User-Agent"] for seen in site.seen} == {"acme-bot"}


def test_bad_input_is_clear_in_a_users_project_too(in_users_project):
    run = in_users_project("site")
    assert run.code == 1
    assert "no site to crawl" in run.last_line and "Traceback" not in run.log


def test_an_old_reactor_is_named_as_the_cause(serve, in_users_project):
    reactor = "TWISTED_REACTOR=twisted.internet.selectreactor.SelectReactor"
    run = in_users_project("site", "-a", f"url={serve({}).url}", "-s", reactor)
    assert run.code == 1
    assert "TWISTED_REACTOR" in run.last_line and "Traceback" not in run.log


def test_the_spider_also_runs_without_a_reactor(serve, crawl):
    assert len(crawl(serve(flat_site(3)).url, settings={"TWISTED_REACTOR_ENABLED": 0}).rows) == 3


def test_a_users_other_spiders_are_left_alone(in_users_project, tmp_path):
    run = in_users_project("own")
    assert run.rows == [{"label": "mine", "ROBOTSTXT_OBEY": "False", "DOWNLOAD_TIMEOUT": "180", "seen": "mine True"}]
    assert (tmp_path / "pages.csv").read_bytes().startswith(b"label")


def test_a_proxy_and_the_http_cache_work(serve, crawl, tmp_path):
    pages = flat_site(4)
    proxy = serve(lambda seen: pages.get(seen.path.removeprefix("http://acme.test")))
    options = {"env": {"http_proxy": proxy.url}, "settings": {"HTTPCACHE_ENABLED": 1, "HTTPCACHE_DIR": tmp_path}}
    assert crawl("http://acme.test/", **options).paths == crawl("http://acme.test/", **options).paths == sorted(pages)
    assert len(proxy.page_paths) == len(pages)
