from dataclasses import dataclass
from typing import Any, Self

from scrapy.crawler import Crawler

from sitecls.crawl.site import PageItem
from sitecls.signals import item_promised, page_classified


@dataclass(eq=False)
class AnchorPipeline:
    """Hands each page's anchors, with their DOM path, text and place, to the site's frontier."""

    crawler: Crawler

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    def process_item(self, item: Any) -> Any:
        if isinstance(item, PageItem):
            site = item.site
            wanted = site.links.observe(item.requested, item.page, item.scores)
            self.crawler.signals.send_catch_log(
                page_classified,
                site=site.name,
                url=item.page.url,
                scores=item.scores,
                budget=site.options.max_pages,
                wanted=wanted,
                spider=self.crawler.spider,
            )
            if wanted or not site.options.categories:
                self.crawler.signals.send_catch_log(item_promised, spider=self.crawler.spider)
        return item
