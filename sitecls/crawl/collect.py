"""Fetching labelled pages with the sites around them, for training."""

from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from scrapy import Spider
from scrapy.crawler import AsyncCrawlerProcess
from scrapy.settings import BaseSettings, Settings

from sitecls.crawl.defaults import apply_defaults
from sitecls.crawl.job import Job
from sitecls.crawl.options import Options
from sitecls.crawl.site import OpenSite
from sitecls.crawl.site_crawl import SiteCrawl
from sitecls.crawl.sites import address, spellings
from sitecls.crawl.skips import Halt, Skip
from sitecls.crawl.state import JobState
from sitecls.errors import InputError
from sitecls.files.site_list import ListedSite
from sitecls.model import load_model
from sitecls.page.urls import host_of, origin_of
from sitecls.site.saved import MemorySite


@dataclass
class CollectedSite:
    name: str  # its host
    saved: MemorySite
    start: str  # the `Page.url` of its home page; empty if that failed
    pages: dict[str, str]  # each given URL that was fetched, as given, with its `Page.url`


@dataclass
class Collection:
    sites: list[CollectedSite] = field(default_factory=list)
    failed: dict[str, str] = field(default_factory=dict)  # URLs as given, with the reason


def collect_sites(urls: Iterable[str], settings: BaseSettings, extra_pages: int = 300) -> Collection:
    """Crawls each site of `urls`: those pages first, then up to `extra_pages` more.

    It runs Scrapy's reactor, which a process can do only once.
    """
    collection, by_host = Collection(), dict[str, list[str]]()
    for typed in dict.fromkeys(urls):
        if url := address(typed):
            by_host.setdefault(host_of(url), []).append(typed)
        else:
            collection.failed[typed] = "it is not an http or https address"
    for host in sorted(by_host, key=len, reverse=True):
        if parent := next((other for other in by_host if host.endswith(f".{other}")), None):
            by_host[parent] += by_host.pop(host)
    settings = Settings(settings.copy())
    settings.setdict({"FEEDS": {}, "JOBDIR": None}, priority="cmdline")
    process = AsyncCrawlerProcess(settings)
    crawler = process.create_crawler(_Collector)
    process.crawl(crawler, groups=list(by_host.values()), extra_pages=extra_pages, collection=collection)
    process.start()
    if (reason := crawler.stats.get_value("finish_reason")) == "shutdown" or reason == "start_error":
        raise InputError("the crawl was stopped before it had fetched the labelled sites")
    collection.sites.sort(key=lambda site: site.name)
    return collection


class _Collector(Spider):
    name = "collect"
    groups: list[list[str]]  # the URLs of each site
    extra_pages: int
    collection: Collection

    @classmethod
    def update_settings(cls, settings: BaseSettings) -> None:
        apply_defaults(settings)

    async def start(self) -> AsyncIterator[Any]:
        given = {_root(urls[0]): urls for urls in self.groups}
        job = Job(self.crawler, Options([ListedSite(root) for root in given], load_model(None)), JobState())

        async def collect(listed: ListedSite) -> None:
            urls = given[listed.url]
            with job.opened(listed, replace(job.options, max_pages=1 + len(urls) + self.extra_pages)) as site:
                await self._collect(site, SiteCrawl(site, job.network), urls)

        await job.run(job.options.sites, collect)
        return
        yield

    async def _collect(self, site: OpenSite, crawl: SiteCrawl, urls: list[str]) -> None:
        outcomes: dict[str, str | Skip] = {}
        start = ""
        with suppress(Halt):
            with suppress(Skip):  # the labelled pages may be there without a home page
                await crawl.open()
                start = next(iter(site.store.numbers), "")
            async for typed, outcome in crawl.fetch_first(urls):
                outcomes[typed] = outcome
            await crawl.explore()
        pages = {typed: url for typed, url in outcomes.items() if isinstance(url, str)}
        why_halted = crawl.client.halted[1] if crawl.client.halted else "the crawl was stopped"
        self.collection.failed |= {url: str(outcomes.get(url, why_halted)) for url in urls if url not in pages}
        if pages:
            saved = MemorySite(site.store.redirects)
            for url in site.store.numbers:
                saved.add(url, site.store.html(url))
            self.collection.sites.append(CollectedSite(host_of(address(site.name)), saved, start, pages))


def _root(typed: str) -> str:
    """The home page, without a scheme if the URL has none."""
    urls = spellings(typed)
    return origin_of(urls[0]) if len(urls) == 1 else origin_of(urls[0]).partition("://")[2]
