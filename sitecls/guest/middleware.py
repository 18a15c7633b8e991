"""Pairs each item with its page, and holds it until the page has its final label."""

from collections import Counter, deque
from collections.abc import Collection
from typing import Any
from weakref import WeakKeyDictionary

from itemadapter import is_item
from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.exceptions import CloseSpider, DontCloseSpider
from scrapy.http import HtmlResponse, Response
from scrapy.spidermiddlewares.base import BaseSpiderMiddleware
from scrapy.utils.defer import deferred_from_coro, maybe_deferred_to_future
from twisted.internet.defer import DeferredList, DeferredLock

from sitecls.batch import Batch
from sitecls.crawl.finishing import final_rows
from sitecls.crawl.output.feeds import spare_empty_feeds
from sitecls.crawl.output.release import release
from sitecls.crawl.output.results import fail
from sitecls.errors import InputError
from sitecls.guest.columns import with_columns
from sitecls.model import load_model
from sitecls.page.urls import resolve
from sitecls.signals import item_promised, pipelines_closing
from sitecls.site.finish import known_learner
from sitecls.site.row import COLUMNS, OTHER, Row
from sitecls.site.saved import SavedSite


class Labels(BaseSpiderMiddleware):
    """Items go on when the spider runs out of requests, while pipelines can still download, or else as it closes."""

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        self._batch, self._failure = Batch(), ""
        self._urls: WeakKeyDictionary[Response, str] = WeakKeyDictionary()  # as the batch knows each page
        self._held: deque[tuple[Any, str]] = deque()
        self._releasing = DeferredLock()
        crawler.signals.connect(self._open, signals.spider_opened)
        crawler.signals.connect(self._idle, signals.spider_idle)
        crawler.signals.connect(self._release, pipelines_closing)
        crawler.signals.connect(self._close, signals.spider_closed)

    def process_spider_input(self, response: Response) -> None:
        if not isinstance(response, HtmlResponse) or response.status >= 300:
            return
        url, is_form = resolve(response.url, response.url), response.request and response.request.method != "GET"
        if url and not (is_form and url in self._batch):  # a form's answer is not the page that has this URL
            self._batch.add(url, response.text, response.meta.get("redirect_urls", ()))
            self._urls[response] = url

    def get_processed_item(self, item: Any, response: Response | None) -> Any:
        if not is_item(item):
            return item
        # A copy, since a spider may fill one object again and again.
        self._held.append((with_columns(item, {}), self._urls.get(response, "") if response else ""))
        self.crawler.signals.send_catch_log(item_promised, spider=self.crawler.spider)
        return None

    def _open(self) -> None:
        settings = self.crawler.settings
        try:
            self._model = load_model(settings["SITECLS_MODEL"])
            self._learner = known_learner(settings["SITECLS_LEARNER"])
        except InputError as error:
            self._failure = str(error)
            spare_empty_feeds(self.crawler)
            raise CloseSpider("bad_input", error=True) from error

    def _idle(self) -> None:
        if self._held and not self._releasing.locked:
            deferred_from_coro(self._release_and_go_on())
        if self._held or self._releasing.locked:
            raise DontCloseSpider

    async def _release_and_go_on(self) -> None:
        await self._release()
        if slot := self.crawler.engine._slot:  # it would look again only at its next heartbeat, five seconds on
            slot.nextcall.schedule()

    async def _release(self) -> None:
        await maybe_deferred_to_future(self._releasing.acquire())
        try:
            if not self._held:
                return
            held, self._held = self._held, deque()
            rows = self._batch.rows(self._finish)
            self._count(rows.values())

            async def lane() -> None:
                while held:
                    item, url = held.popleft()
                    columns = {name: getattr(rows.get(url), name, "") for name in COLUMNS}
                    await release(self.crawler, with_columns(item, columns))

            lanes = [deferred_from_coro(lane()) for _ in range(self.crawler.settings.getint("CONCURRENT_ITEMS"))]
            await maybe_deferred_to_future(DeferredList(lanes))
        finally:
            self._releasing.release()

    def _finish(self, name: str, saved: SavedSite) -> list[Row]:
        rows, problem = final_rows(name, saved, self._model, self._learner)
        if problem:
            self._failure = f"{name}: {problem}"
        return rows

    def _count(self, rows: Collection[Row]) -> None:
        """Sets the stats: a later release labels the same pages again."""
        counts = Counter(f"finds/{row.label}" for row in rows if row.label != OTHER)
        counts.update(pages=len(rows), labels_changed=sum(row.label != row.base_label for row in rows))
        for name, count in counts.items():
            self.crawler.stats.set_value(f"sitecls/{name}", count)

    def _close(self) -> None:
        self._batch.close()
        if self._failure:
            fail(self.crawler, self._failure)
