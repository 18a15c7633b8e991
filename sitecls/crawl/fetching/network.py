"""What the sites of one job share on their way to Scrapy's downloader."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic
from typing import Any
from weakref import WeakValueDictionary

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import HtmlResponse, Response

from sitecls.crawl.skips import Halt


@dataclass
class Pace:
    """What a host has asked for, beyond Scrapy's own delays."""

    places: asyncio.Semaphore  # requests wait here, where a pause reaches them, and not in Scrapy's queue
    delay: float = 0.0  # its Crawl-delay
    not_before: float = 0.0
    single_file: bool = False  # once it has asked for anything, it gets one request at a time
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Network:
    def __init__(self, crawler: Crawler) -> None:
        self.crawler = crawler
        self.per_host = max(1, crawler.settings.getint("CONCURRENT_REQUESTS_PER_DOMAIN"))
        self.stopping = asyncio.Event()
        self.renderer: Callable[[HtmlResponse, Any], Awaitable[HtmlResponse]] | None = None  # gets the `Fetcher` too
        self._paces: WeakValueDictionary[str, Pace] = WeakValueDictionary()
        self._free = asyncio.Semaphore(crawler.settings.getint("CONCURRENT_REQUESTS") or 1 << 30)

    def pace(self, host: str) -> Pace:
        return self._paces.setdefault(host, Pace(asyncio.Semaphore(self.per_host)))

    def pause(self, host: str, seconds: float) -> None:
        pace = self.pace(host)
        pace.single_file, pace.not_before = True, max(pace.not_before, monotonic() + seconds)
        if slot := self.crawler.engine.downloader.slots.get(host):  # holds back what already waits there
            slot.lastseen = max(slot.lastseen, pace.not_before - slot.delay / 2)

    async def wait(self, pace: Pace) -> None:
        while (seconds := pace.not_before - monotonic()) > 0 and not self.stopping.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self.stopping.wait(), seconds)

    async def download(self, request: Request) -> Response:
        """Scrapy's scheduler is left out, since the frontier has chosen already."""
        engine = self.crawler.engine
        async with self._free:
            try:
                if engine.running:
                    return await engine.download_async(request)
            except (Exception, asyncio.CancelledError):  # a stopping downloader cancels what is in flight
                if engine.running:
                    raise
        raise Halt("the job was stopped")
