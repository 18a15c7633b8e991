"""`render=1`. Scrapy makes every request, so scope, robots.txt, address guards and limits hold as without it."""

import logging
import re
from functools import partial
from typing import Self
from weakref import WeakKeyDictionary

from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.http import HtmlResponse

from sitecls.crawl.fetching.fetcher import Fetcher
from sitecls.crawl.output.results import printable
from sitecls.crawl.output.summary import Ending
from sitecls.crawl.skips import Halt, Reason, Skip
from sitecls.page.urls import host_of, resolve
from sitecls.render.browser import Browser, NoBrowserError, RenderError
from sitecls.render.cache import ResourceCache
from sitecls.render.tab import Resource, Wish

logger = logging.getLogger(__name__)

_SCRIPTED = re.compile(r"<script(?![^<>]{0,80}ld\+json)|\sonload\s*=", re.IGNORECASE)
_CRAWLERS_OWN_HEADERS = ("user-agent", "cookie", "host", "content-length", "accept-encoding")
# An API may count a list's pages in a header, such as `X-WP-TotalPages`.
_FOR_SCRIPTS = re.compile(r"content-(?:type|range)|link|x-[\w-]+", re.IGNORECASE)
_MAX_ADVICE = 5  # lines for each site


class Renderer:
    """An extension that swaps a page's HTML for what its scripts make of it."""

    def __init__(self, crawler: Crawler) -> None:
        self._stats, self._browser, self._cache = crawler.stats, Browser(crawler), ResourceCache()
        self._can_resume = bool(crawler.settings["JOBDIR"])
        self._advice: WeakKeyDictionary[Fetcher, set[str]] = WeakKeyDictionary()
        crawler.signals.connect(self._browser.close, signals.spider_closed)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def render(self, response: HtmlResponse, fetcher: Fetcher) -> HtmlResponse:
        if not _SCRIPTED.search(response.text):
            return response
        try:
            html = await self._browser.render(response, partial(self._fetch, fetcher))
        except NoBrowserError as error:
            raise fetcher.client.halt(Ending.ERROR, f"the browser does not start: {error}") from error
        except RenderError as error:
            self._stats.inc_value("sitecls/render/failed")
            logger.warning("%s is taken as it was served: %s", response.url, printable(str(error)))
            return response
        if self._can_resume and fetcher.client.network.stopping.is_set():
            raise Halt("the job was stopped")  # its scripts may have been cut off, so it is left to the next run
        self._stats.inc_value("sitecls/render/pages")
        return response.replace(body=html.encode(errors="replace"), encoding="utf-8")

    async def _fetch(self, fetcher: Fetcher, wish: Wish) -> Resource | None:
        # A site's answers are its own: another site's page must pass its own checks to get them.
        key = (fetcher.scope, wish.method, wish.url, wish.body)
        return await self._cache.get(key, partial(self._download, fetcher, wish))

    async def _download(self, fetcher: Fetcher, wish: Wish) -> Resource | None:
        if not (url := resolve(wish.url, wish.url)):
            return None
        headers = {name: value for name, value in wish.headers.items() if name not in _CRAWLERS_OWN_HEADERS}
        try:
            response = await fetcher.resource(url, method=wish.method, headers=headers, body=wish.body)
        except Halt:
            return None
        except Skip as skip:
            self._note_refusal(fetcher, url, skip)
            return None
        given = {name.decode("latin-1"): b", ".join(values) for name, values in response.headers.items()}
        passed = {name: value.decode("latin-1") for name, value in given.items() if _FOR_SCRIPTS.fullmatch(name)}
        return Resource(response.status, passed, response.body)

    def _note_refusal(self, fetcher: Fetcher, url: str, skip: Skip) -> None:
        self._stats.inc_value(f"sitecls/render/skipped/{skip.reason}")
        logger.debug("Skipped the browser's request for %s: %s", url, skip)
        advice, host = "", host_of(url)
        if skip.reason == Reason.OFFSITE and url not in fetcher.scope:
            advice = f"wants scripts or data from {host}, off the site; if its lists need them, add -a domains={host}"
        elif skip.reason == Reason.ROBOTS:
            advice = "wants scripts or data that its robots.txt forbids, so its lists may be missing"
        given = self._advice.setdefault(fetcher, set())
        if advice and advice not in given and len(given) < _MAX_ADVICE:
            given.add(advice)
            logger.info("%s %s", host_of(fetcher.scope.home), printable(advice))
