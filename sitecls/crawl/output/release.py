"""Holding items back in a pipeline, and sending final ones on later."""

import logging
from typing import Any

from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.exceptions import DropItem
from scrapy.extensions.feedexport import FeedExporter
from scrapy.pipelines import ItemPipelineManager
from scrapy.utils.log import logformatter_adapter
from twisted.python.failure import Failure

from sitecls.signals import pipelines_closing

logger = logging.getLogger("scrapy.core.scraper")  # where users look for lines about items


class Held(DropItem):
    """The item goes no further until its site is finished."""


class ReleasingPipelines(ItemPipelineManager):
    """An `ITEM_PROCESSOR` that sends `pipelines_closing` before it closes the pipelines."""

    async def close_spider_async(self) -> None:
        assert self.crawler
        await self.crawler.signals.send_catch_log_async(pipelines_closing)
        await super().close_spider_async()


async def release(crawler: Crawler, item: Any) -> Exception | None:
    """Sends an item through the pipelines to the feeds, also while the spider closes. Returns a feed's error."""
    spider, formatter = crawler.spider, crawler.logformatter
    assert spider
    details: dict[str, Any] = {}
    error = None
    try:
        item = await crawler.engine.scraper.itemproc.process_item_async(item)
        signal, line = signals.item_scraped, formatter.scraped(item, None, spider)
    except DropItem as drop:
        signal, line, details = signals.item_dropped, formatter.dropped(item, drop, None, spider), {"exception": drop}
    except Exception as failure:
        signal, line = signals.item_error, formatter.item_error(item, failure, None, spider)
        error, details = failure, {"failure": Failure(failure)}  # type: ignore[no-untyped-call]
    if line:
        logger.log(*logformatter_adapter(line), exc_info=error, extra={"spider": spider})
    results = await crawler.signals.send_catch_log_async(
        signal, item=item, response=None, spider=spider, dont_log=OSError, **details
    )
    feeds = (result for receiver, result in results if isinstance(getattr(receiver, "__self__", None), FeedExporter))
    return next((result for result in feeds if isinstance(result, Exception)), None)
