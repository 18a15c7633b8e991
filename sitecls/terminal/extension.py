"""Progress during a crawl, and a summary of each site at its end."""

import logging
import os
import re
import sys
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Self

from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured
from scrapy.extensions.feedexport import FeedSlot
from scrapy.utils.asyncio import create_looping_call

from sitecls.crawl.options import Options
from sitecls.crawl.output.feeds import has_unstored_feed
from sitecls.crawl.output.results import printable
from sitecls.crawl.output.summary import SiteSummary
from sitecls.signals import page_classified, site_finished
from sitecls.terminal.tally import Progress, Tally, counted, site_outcome

if TYPE_CHECKING:
    from sitecls.terminal.live import LiveDisplay

logger = logging.getLogger(__name__)

_REDRAW_SECONDS = 0.25


class Terminal:
    """Bars at a terminal, plain lines elsewhere: on standard error, or in the log where that is a file."""

    def __init__(self, crawler: Crawler, options: Options) -> None:
        self._crawler, self._wanted, self._tally = crawler, options.categories, Tally(len(options.sites))
        self._display: LiveDisplay | None = None
        self._ticks = create_looping_call(self._tick)
        self._feeds: list[str] = []
        crawler.signals.connect(self._open, signals.spider_opened)
        crawler.signals.connect(self._count_page, page_classified)
        crawler.signals.connect(self._show_site, site_finished)
        crawler.signals.connect(self._note_feed, signals.feed_slot_closed)
        crawler.signals.connect(self._close, signals.engine_stopped)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        options = getattr(crawler.spider, "options", None)
        if not options or not crawler.settings.getbool("LOG_ENABLED"):
            raise NotConfigured
        return cls(crawler, options)

    def _open(self) -> None:
        settings = self._crawler.settings
        rows_on_screen = "stdout:" in settings.getdict("FEEDS") and sys.stdout.isatty()
        if sys.stderr.isatty() and os.environ.get("TERM") != "dumb" and not rows_on_screen:
            from sitecls.terminal.live import LiveDisplay

            self._display = LiveDisplay(self._tally)
        self._ticks.start(
            _REDRAW_SECONDS if self._display else settings.getfloat("SITECLS_PROGRESS_INTERVAL", 10), False
        )

    def _tick(self) -> None:
        if self._display:
            self._display.refresh()
        else:
            self._print([self._tally.so_far()])

    def _count_page(self, site: str, scores: Mapping[str, float], budget: int, wanted: bool) -> None:
        progress = self._tally.open.get(site) or self._tally.open.setdefault(site, Progress(budget))
        progress.pages += 1
        if wanted:
            progress.finds[max(self._wanted or scores, key=lambda category: scores.get(category, 0))] += 1

    def _show_site(self, summary: SiteSummary) -> None:
        self._tally.finish(summary)
        if summary.pages:  # the others are reported as errors
            self._print(site_outcome(summary))

    def _note_feed(self, slot: FeedSlot) -> None:
        without_password = re.sub(r"(?<=://).*@", "", slot.uri.removeprefix("file://").removesuffix(":"))
        self._feeds.append(f"Wrote {counted(slot.itemcount, 'row')} to {without_password}")

    def _close(self) -> None:
        if self._ticks.running:
            self._ticks.stop()
        if self._display:
            self._display.close()
        lines = self._tally.outcome() if self._tally.sites > 1 and self._tally.endings else []
        lines += [] if has_unstored_feed(self._crawler) else self._feeds
        for file in ("summary", "report"):
            if path := self._crawler.stats.get_value(f"sitecls/file/{file}"):
                lines.append(f"Wrote the {file} to {path}")
        if self._tally.pages and not self._crawler.settings.getdict("FEEDS"):
            lines.append("To save the rows, add -O pages.csv")
        if lines:
            self._print(list(map(printable, lines)))

    def _print(self, lines: Sequence[str]) -> None:
        if self._crawler.settings["LOG_FILE"]:
            logger.info("%s", "\n".join(lines))
        if self._display:
            self._display.print(lines)
        elif not self._crawler.settings["LOG_FILE"]:
            print(*lines, sep="\n", file=sys.stderr, flush=True)
