"""`report=FILE`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from scrapy import signals
from scrapy.crawler import Crawler

from sitecls.crawl.options import Options
from sitecls.crawl.output.feeds import output_path
from sitecls.crawl.output.summary import Ending, SiteSummary
from sitecls.signals import site_finished
from sitecls.site.row import OTHER, Row

_IN_PLAIN_WORDS = {
    Ending.COMPLETE: "The crawl ran to its end",
    Ending.BUDGET: "The crawl stopped at its limit of pages, so there may be more",
    Ending.REQUEST_LIMIT: "The crawl stopped at its limit of requests, so there may be more",
    Ending.PATIENCE: "The crawl left when finds dried up",
    Ending.STOPPED: "The crawl was stopped early, so there may be more",
    Ending.NOT_STARTED: "The crawl was stopped before it came to this site",
    Ending.SHELL: "The site shows its pages only in a browser",
    Ending.REFUSED: "The site turned the crawler away",
    Ending.FORBIDDEN: "The site does not allow crawling",
}


class Report:
    def __init__(self, crawler: Crawler, options: Options) -> None:
        """Raises `InputError` if the file cannot be written."""
        from sitecls.report.writer import ReportWriter  # Jinja is imported only for a report

        self.error = ""
        self._crawler, self._path = crawler, output_path(crawler, crawler.settings["SITECLS_REPORT"])
        self._writer = ReportWriter(options.model.categories, options.categories - {OTHER})
        self._has_pages = False
        crawler.signals.connect(self._add, site_finished)
        crawler.signals.connect(self._write, signals.spider_closed)

    def _add(self, summary: SiteSummary, rows: Sequence[Row], fetched: Sequence[str]) -> None:
        self._has_pages |= bool(rows)
        ended = _IN_PLAIN_WORDS.get(summary.ended, "The crawl failed") + (summary.detail and f" ({summary.detail})")
        with self._noting_errors():
            self._writer.add(summary.site, summary.final_url, f"{ended}.", rows, fetched)

    def _write(self) -> None:
        if self.error or (not self._has_pages and self._path.exists()):  # an earlier report is spared
            return
        with self._noting_errors():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("wb") as file:
                self._writer.write(file)
            self._crawler.stats.set_value("sitecls/file/report", str(self._path))

    @contextmanager
    def _noting_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.error = f"cannot write the report {self._path}: {error.strerror}"
