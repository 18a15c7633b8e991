"""Many sites side by side."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager

from scrapy.crawler import Crawler

from sitecls.crawl.fetching.network import Network
from sitecls.crawl.garbage import rare_collections
from sitecls.crawl.options import Options
from sitecls.crawl.scope import Scope
from sitecls.crawl.site import OpenSite
from sitecls.crawl.sites import address
from sitecls.crawl.state import JobState
from sitecls.crawl.store import Room
from sitecls.files.site_list import ListedSite
from sitecls.signals import limit_reached, pipelines_closing

GRACE = 2  # seconds for requests in flight when the job is stopped


class Job:
    """Keeps a few sites open at a time, so that memory does not grow with the list."""

    def __init__(self, crawler: Crawler, options: Options, state: JobState) -> None:
        self.crawler, self.options, self.state = crawler, options, state
        self.network = Network(crawler)
        self._room = Room()

    @contextmanager
    def opened(self, listed: ListedSite, options: Options) -> Iterator[OpenSite]:
        scope = Scope(address(listed.url), listed.domains)
        site = OpenSite(listed.url, scope, options, self.state, self._room, self.crawler.stats)
        try:
            yield site
        finally:
            site.close()

    async def run(self, sites: Sequence[ListedSite], handle: Callable[[ListedSite], Awaitable[None]]) -> None:
        """Scrapy cancels this when it closes the spider. The handlers then wind up while the pipelines are open."""
        waiting = iter(sites)

        async def lane() -> None:
            for listed in waiting:
                await handle(listed)

        async def all_lanes() -> None:
            count = max(1, min(len(sites), self.crawler.settings.getint("SITECLS_CONCURRENT_SITES")))
            with rare_collections():
                await asyncio.gather(*(lane() for _ in range(count)))

        self._lanes = asyncio.create_task(all_lanes())
        self.crawler.signals.connect(self._stop, limit_reached)
        self.crawler.signals.connect(self._wind_up, pipelines_closing)
        try:
            await asyncio.shield(self._lanes)
        except asyncio.CancelledError:
            self._stop()
            self._dropping = asyncio.create_task(self._drop_stragglers())
            raise

    def _stop(self) -> None:
        self.network.stopping.set()

    async def _drop_stragglers(self) -> None:
        if (await asyncio.wait([self._lanes], timeout=GRACE))[1]:
            await self.crawler.engine.downloader.stop()

    async def _wind_up(self) -> None:
        await self._lanes
