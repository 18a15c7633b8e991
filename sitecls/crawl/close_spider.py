from scrapy import Spider, signals
from scrapy.crawler import Crawler
from scrapy.extensions.closespider import CloseSpider

from sitecls.signals import item_promised, limit_reached


class CloseSpiderOnFinds(CloseSpider):
    """Rows come only when a site ends, so the `CLOSESPIDER_*` limits on items count the pages that promise a row."""

    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        crawler.signals.connect(self._item_promised, item_promised)
        if self.close_on["itemcount"] or self.close_on["pagecount_no_item"]:
            crawler.signals.disconnect(self.item_scraped, signals.item_scraped)

    def _item_promised(self, spider: Spider) -> None:
        self.item_scraped(None, spider)
        if self.close_on["timeout_no_item"]:
            self.item_scraped_no_item(None, spider)

    def _close_spider(self, reason: str, *, error: bool = False) -> None:
        super()._close_spider(reason, error=error)
        self.crawler.signals.send_catch_log(limit_reached)
