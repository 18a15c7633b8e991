"""Where a job's finished sites go, and what the job comes to."""

import logging
import sys
from collections import Counter
from collections.abc import Sequence

from scrapy.crawler import Crawler

from sitecls.crawl.options import Options
from sitecls.crawl.output.feeds import flush_feeds, has_unstored_feed, output_path
from sitecls.crawl.output.release import release
from sitecls.crawl.output.summary import Ending, SiteSummary, SummaryFile
from sitecls.crawl.skips import Reason, Skip, count_skip
from sitecls.errors import InputError
from sitecls.report.report import Report
from sitecls.signals import site_finished
from sitecls.site.row import COLUMNS, OTHER, Row

logger = logging.getLogger(__name__)


class Results:
    def __init__(self, crawler: Crawler, options: Options) -> None:
        self._crawler, self._options = crawler, options
        self._categories = sorted(options.categories - {OTHER}) or list(options.model.categories)
        self._summary: SummaryFile | None = None
        self._sites = self._failed = self._pages = 0
        self._last_failure = ""
        self.write_error = ""
        self._report = Report(crawler, options) if crawler.settings["SITECLS_REPORT"] else None
        if template := crawler.settings["SITECLS_SUMMARY"]:
            try:
                self._summary = SummaryFile(path := output_path(crawler, template), self._categories)
                crawler.stats.set_value("sitecls/file/summary", str(path))
            except OSError as error:
                raise InputError(f"cannot write {template}: {error.strerror}") from error

    async def add(self, summary: SiteSummary, rows: Sequence[Row] = (), fetched: Sequence[str] = ()) -> None:
        labels = Counter(row.label for row in rows)
        summary.pages, summary.changed = len(rows), sum(row.label != row.base_label for row in rows)
        summary.finds = {category: labels[category] for category in self._categories if labels[category]}
        self._count(summary)
        self._count_merged(rows, fetched)
        for row in rows:
            if not self._options.categories or row.label in self._options.categories:
                error = await release(self._crawler, {column: getattr(row, column) for column in COLUMNS})
                if error:
                    self.write_error = f"cannot write the feed: {error}"
        self.write_error = flush_feeds(self._crawler) or self.write_error
        try:
            if self._summary:
                self._summary.add(summary)
        except OSError as error:
            self.write_error = f"cannot write the summary: {error}"
        await self._crawler.signals.send_catch_log_async(site_finished, summary=summary, rows=rows, fetched=fetched)

    def is_fruitless(self) -> bool:
        """Whether no page was fetched. A shard that got no sites has simply found nothing."""
        return bool(self._options.sites) and not self._pages

    def lost_output(self) -> str:
        """Known once the feeds are closed."""
        if self._report and self._report.error:
            return self._report.error
        is_unstored = has_unstored_feed(self._crawler)
        return self.write_error or ("cannot store the feed; the log above has the reason" if is_unstored else "")

    def failure(self) -> str:
        """Why the job has failed, if it has."""
        if lost := self.lost_output():
            return lost
        if not self._failed or self._failed < self._sites:
            return ""
        return self._last_failure if self._sites == 1 else f"all {self._sites} sites failed; {self._last_failure}"

    def _count_merged(self, rows: Sequence[Row], fetched: Sequence[str]) -> None:
        exported = {row.url for row in rows}
        for url in fetched:
            if url not in exported:
                count_skip(self._crawler.stats, url, Skip(Reason.DUPLICATE, "another URL has the same page"))

    def _count(self, summary: SiteSummary) -> None:
        stats = self._crawler.stats
        stats.inc_value(f"sitecls/ended/{summary.ended.name.lower()}")
        stats.inc_value("sitecls/pages", summary.pages)
        stats.inc_value("sitecls/labels_changed", summary.changed)
        for category, count in summary.finds.items():
            stats.inc_value(f"sitecls/finds/{category}", count)
        if summary.ended == Ending.NOT_STARTED:
            return
        self._sites += 1
        self._pages += summary.pages
        message = printable(f"{summary.site}: {summary.detail or summary.ended}")
        if summary.failed:
            self._failed += 1
            self._last_failure = message
            if len(self._options.sites) > 1:
                logger.error("%s", message)
        elif summary.ended not in (Ending.COMPLETE, Ending.STOPPED):
            logger.warning("%s", message)


def printable(text: str) -> str:
    """One line, with no control characters that a site could send to the terminal."""
    return "".join(char if char.isprintable() else " " for char in text)


def fail(crawler: Crawler, cause: str) -> None:
    """Makes `scrapy crawl` exit with 1, and prints why."""
    crawler.stats.set_value("finish_reason_error", True)
    crawler.stats.set_value("sitecls/error", cause)
    if crawler.settings["LOG_FILE"]:
        logger.error("%s", printable(cause))
    print(f"error: {printable(cause)}", file=sys.stderr)
