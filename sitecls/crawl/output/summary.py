"""One record per site, and the CSV of `summary=FILE`."""

import csv
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from sitecls.crawl.output.csv_exporter import as_text


class Ending(StrEnum):
    """Each is counted in the stat `sitecls/ended/<name>`."""

    COMPLETE = "complete"
    BUDGET = "budget reached"
    REQUEST_LIMIT = "request limit reached"
    PATIENCE = "patience ran out"
    STOPPED = "stopped"
    NOT_STARTED = "not started"
    SHELL = "JavaScript shell"
    REFUSED = "refused"
    FORBIDDEN = "forbidden by robots.txt"
    MISSING = "missing"
    UNREACHABLE = "unreachable"
    CERTIFICATE = "bad certificate"
    BAD_INPUT = "bad input"
    ERROR = "error"


@dataclass
class SiteSummary:
    site: str
    ended: Ending
    detail: str = ""  # more on why it ended
    failed: bool = False
    final_url: str = ""
    pages: int = 0  # distinct ones
    requests: int = 0
    finds: dict[str, int] = field(default_factory=dict)  # by wanted category
    changed: int = 0  # labels that relabelling changed
    other_hosts: list[str] = field(default_factory=list)  # where wanted-looking links lead

    @property
    def why(self) -> str:
        return f"{self.ended} ({self.detail})" if self.detail else str(self.ended)


class SummaryFile:
    """Each site is written as it ends, so a long job can be watched."""

    def __init__(self, path: Path, categories: Sequence[str]) -> None:
        self._path, self._categories = path, categories
        path.parent.mkdir(parents=True, exist_ok=True)
        header = ["site", "final_url", "pages", "finds", "ended", "detail", "other_hosts", "requests", "changed"]
        self._write("w", [*header, *categories])

    def add(self, site: SiteSummary) -> None:
        row = [site.site, site.final_url, site.pages, sum(site.finds.values()), site.ended, site.detail]
        counts = [site.finds.get(category, 0) for category in self._categories]
        self._write("a", [*row, " ".join(site.other_hosts), site.requests, site.changed, *counts])

    def _write(self, mode: str, row: Sequence[object]) -> None:
        with self._path.open(mode, newline="", encoding="utf-8-sig", errors="replace") as file:
            csv.writer(file).writerow(map(as_text, row))
