"""`scrapy crawl site -a url=https://acme.com -O pages.csv`

Scrapy imports this module for every command, so the crawler itself is imported only when it runs.
"""

from collections.abc import AsyncIterator
from typing import TYPE_CHECKING, Any, Self

from scrapy import Spider, signals
from scrapy.crawler import Crawler
from scrapy.settings import BaseSettings

from sitecls.crawl.defaults import add_components, apply_defaults
from sitecls.errors import InputError
from sitecls.scrapyd_feed import default_feed

if TYPE_CHECKING:
    from sitecls.crawl.labelling import LabellingJob
    from sitecls.crawl.options import Options


class SiteSpider(Spider):
    """Labels the pages of the sites that `url` or `urls` name."""

    name = "site"
    options: "Options | None" = None  # None after bad input
    _labelling: "LabellingJob | None" = None
    _mistake = ""

    @classmethod
    def update_settings(cls, settings: BaseSettings) -> None:
        super().update_settings(settings)
        apply_defaults(settings)

    @classmethod
    def from_crawler(cls, crawler: Crawler, *args: Any, **kwargs: Any) -> Self:
        from sitecls.crawl.options import copy_arguments, read_options
        from sitecls.crawl.output.feeds import check_job_folder

        spider, settings = super().from_crawler(crawler, *args, **kwargs), crawler.settings
        # Raising here would print a traceback, so a mistake waits for the end of an empty crawl.
        try:
            check_job_folder(settings)
            copy_arguments(kwargs, settings)
            options = read_options(settings)
            if options.render:
                from sitecls.render import check_installed

                check_installed(settings)
                add_components(settings, "EXTENSIONS", {"sitecls.render.renderer.Renderer": 0})
            spider.options = options
            if job := kwargs.get("_job"):  # from Scrapyd
                default_feed(settings, job)
        except InputError as error:
            spider._mistake = str(error)
        return spider

    async def start(self) -> AsyncIterator[Any]:
        """The job sends its own requests and releases its own rows, so nothing is yielded."""
        from sitecls.crawl.labelling import LabellingJob

        self.crawler.signals.connect(self._conclude, signals.engine_stopped)  # last, so that the cause is printed last
        try:
            self._labelling = LabellingJob(self.crawler, self.options) if self.options else None
        except InputError as error:
            self._mistake = str(error)
        if self._labelling:
            await self._labelling.label_all()
        return
        yield

    def closed(self, reason: str) -> None:
        from sitecls.crawl.output.feeds import spare_empty_feeds

        if not self._labelling or self._labelling.results.is_fruitless():
            spare_empty_feeds(self.crawler)

    def _conclude(self) -> None:
        from sitecls.crawl.output.results import fail

        if cause := self._labelling.end() if self._labelling else self._mistake:
            fail(self.crawler, cause)
