"""`report=FILE`."""

from collections.abc import Sequence

from scrapy import signals
from scrapy.crawler import Crawler

from sitecls.crawl.options import Options
from sitecls.crawl.output.feeds import output_path
from sitecls.crawl.output.summary import SiteSummary
from sitecls.signals import site_finished
from sitecls.site.row import Row


class Report:
    def __init__(self, crawler: Crawler, options: Options) -> None:
        """Raises `InputError` if the file cannot be written."""
        from sitecls.report.writer import ReportWriter  # Jinja is imported only for a report

        self.error = ""
        self._crawler, self._path = crawler, output_path(crawler, crawler.settings["SITECLS_REPORT"])
        self._writer = ReportWriter(options.model.categories, options.categories)
        self._has_pages = False
        crawler.signals.connect(self._add, site_finished)
        crawler.signals.connect(self._write, signals.spider_closed)

    def _add(self, summary: SiteSummary, rows: Sequence[Row], fetched: Sequence[str]) -> None:
        self._has_pages |= bool(rows)
        self._writer.add(summary.site, summary.final_url, summary.why, rows, fetched)

    def _write(self) -> None:
        try:
            if self._has_pages or not self._path.exists():  # a run that fetched nothing spares an earlier report
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with self._path.open("wb") as file:
                    self._writer.write(file)
                self._crawler.stats.set_value("sitecls/file/report", str(self._path))
        except OSError as error:
            self.error = f"cannot write the report {self._path}: {error.strerror}"
