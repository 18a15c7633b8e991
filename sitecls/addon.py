"""`ADDONS = {"sitecls.addon.Addon": 0}` gives any Scrapy project the `site` spider, and labels to its own spiders."""

from typing import Self

from scrapy.crawler import Crawler
from scrapy.settings import BaseSettings, Settings

from sitecls import guest


class Addon:
    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    @classmethod
    def update_pre_crawler_settings(cls, settings: BaseSettings) -> None:
        settings.add_to_list("SPIDER_MODULES", "sitecls.spiders")

    def update_settings(self, settings: Settings) -> None:
        guest.enable(settings, self._crawler.spidercls)
