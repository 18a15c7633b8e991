"""The crawl of one site: its start page, the examples, then whatever the frontier hands out."""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine, Sequence
from contextlib import aclosing, suppress

from scrapy.exceptions import DropItem
from scrapy.http import HtmlResponse

from sitecls.crawl.fetching.client import Client
from sitecls.crawl.fetching.fetcher import Fetcher
from sitecls.crawl.fetching.network import Network
from sitecls.crawl.output.summary import Ending
from sitecls.crawl.queries import with_escaped_queries
from sitecls.crawl.site import OpenSite, PageItem
from sitecls.crawl.sitemaps import Sitemaps
from sitecls.crawl.sites import address
from sitecls.crawl.skips import Halt, Reason, Skip
from sitecls.crawl.start import fetch_start, follow_refresh, is_private
from sitecls.page import UnparsableError
from sitecls.page.urls import path_of, url_key, without_noise

logger = logging.getLogger(__name__)

REQUESTS_PER_PAGE = 5


class SiteCrawl:
    def __init__(self, site: OpenSite, network: Network) -> None:
        self.site, self._network, self._crawler = site, network, network.crawler
        self.client = Client(network, site.scope, REQUESTS_PER_PAGE * site.options.max_pages)
        self._fetcher = Fetcher(self.client)
        self._busy = 0  # visits under way, each of which may bring a page
        self._reading_sitemaps = True
        self._progress = asyncio.Event()

    async def open(self) -> None:
        """Raises `Skip` if the start page gives no page."""
        site = self.site
        await site.resume()
        self._fetcher.received.update(map(url_key, site.store.numbers))
        if site.store:
            self.client.private_ok = await is_private(address(site.name)) and await is_private(site.scope.home)
            return
        response = await fetch_start(site, self._fetcher)
        await self._take(address(site.name), response, is_start=True)
        if site.scope.folder:
            folder = site.scope.at_home(site.scope.folder)
            logger.info("%s is a site of its own: the folder %s/ and the pages that it links to", site.name, folder)

    async def fetch_first(self, urls: Sequence[str]) -> AsyncIterator[tuple[str, str | Skip]]:
        """Fetches the user's own URLs, whatever the filters say. Gives each one's `Page.url`, or why it has none."""
        site = self.site
        for typed in urls:
            url = address(typed)
            try:
                if not url or url not in site.scope:
                    raise Skip(Reason.OFFSITE, f"it is not on the site {site.name}")
                site.links.frontier.mark(url)
                if not site.store.find(url):
                    await self._visit(url, is_given=True)
                yield typed, site.store.find(url) or Skip(Reason.FILTERED, "a pipeline dropped it")
            except Skip as skip:
                yield typed, (url and site.store.find(url)) or skip

    async def explore(self) -> None:
        """More sitemaps are read only when the URLs have run out, and only while they list pages."""
        sitemaps = Sitemaps(self.site, self._fetcher)
        while True:
            known, self._reading_sitemaps = sitemaps.listed, True
            workers = (self._work() for _ in range(self._network.per_host))
            await asyncio.gather(*map(self._contain, [self._read_sitemaps(sitemaps), *workers]))
            if not sitemaps.unread or sitemaps.listed == known or self._is_over():
                break
        if self._is_spent() and not self.client.halted and (sitemaps.unread or self.site.links.pop()):
            self._halt_at_budget()

    def _is_spent(self) -> bool:
        return len(self._fetcher.received) >= self.site.options.max_pages

    def _is_over(self) -> bool:
        return bool(self.client.halted) or self._is_spent() or self._network.stopping.is_set()

    def _halt_at_budget(self) -> None:
        self.client.halt(Ending.BUDGET, f"max_pages={self.site.options.max_pages} was reached; raise it for more")

    async def _contain(self, work: Coroutine[None, None, None]) -> None:
        """A fault ends this site's crawl, but what it has fetched is still exported."""
        try:
            with suppress(Halt):
                await work
        except Exception as error:
            logger.exception("Error while crawling %s", self.site.name)
            self.client.halt(Ending.ERROR, f"the crawl failed: {error!r}")
        finally:
            self._progress.set()

    async def _read_sitemaps(self, sitemaps: Sitemaps) -> None:
        try:
            async with aclosing(sitemaps.urls()) as batches:
                async for batch in batches:
                    for url in batch:
                        self.site.links.add_listed(url)
                    self._progress.set()
                    await asyncio.sleep(0)
                    if self._is_spent() and self.site.links.pop():
                        self._halt_at_budget()
                    if self.client.halted:
                        break
        finally:
            self._reading_sitemaps = False

    async def _work(self) -> None:
        """Pops a URL only when it can be requested at once, since every page received improves the next choice."""
        site, options = self.site, self.site.options
        while not self._is_over():
            if options.patience and site.links.unwanted_run >= options.patience:
                self.client.halt(Ending.PATIENCE, f"{options.patience} pages in a row brought nothing wanted")
            elif len(self._fetcher.received) + self._busy < options.max_pages and (url := site.links.pop()):
                self._busy += 1
                try:
                    await self._visit(url)
                except Skip as skip:
                    site.skip(url, skip)
                    await asyncio.sleep(0)  # robots.txt may turn down thousands in a row
                finally:
                    self._busy -= 1
                    self._progress.set()
            elif self._busy or self._reading_sitemaps:
                self._progress.clear()
                await self._progress.wait()
            else:
                break

    async def _visit(self, url: str, is_given: bool = False) -> None:
        site = self.site

        def on_redirect(source: str, target: str) -> None:
            objection = site.links.objection(target)
            if objection and objection.reason == Reason.OFFSITE:
                site.links.elsewhere.consider(target, path_of(source))
            if objection and (objection.reason == Reason.OFFSITE or not is_given):
                raise Skip(objection.reason, f"it redirects to {target}, and {objection}")
            site.store.add_redirect(source, target)

        tidy = site.scope.at_home(without_noise(url))
        try:
            response = await self._fetcher.page(tidy, on_redirect)
        except Skip as skip:
            if tidy == url or skip.reason not in (Reason.MISSING, Reason.REFUSED, Reason.SERVER_ERROR):
                raise
            try:
                response = await self._fetcher.page(url, on_redirect)
            except Skip as other:
                raise skip from other  # such as a 404 over http, before a failure of https
        await self._take(url, response)

    async def _take(self, requested: str, response: HtmlResponse, is_start: bool = False) -> None:
        html = with_escaped_queries(response.text, response.encoding)
        try:
            page = self.site.parser.parse(response.url, html)
        except UnparsableError as error:
            raise Skip(Reason.UNPARSABLE, f"it cannot be parsed: {error}") from error
        if is_start:
            follow_refresh(self.site, page)
        with suppress(DropItem):
            await self._crawler.engine.scraper.itemproc.process_item_async(PageItem(self.site, requested, page, html))
