"""Writes the report: one HTML file that holds its data, style and script."""

import json
from base64 import b64encode
from collections.abc import Collection, Sequence
from datetime import datetime
from hashlib import sha256
from importlib.resources import files
from operator import attrgetter
from tempfile import TemporaryFile
from typing import IO

from jinja2 import Environment

from sitecls.page.urls import url_key
from sitecls.site.row import COLUMNS, Row

_SCRIPTS = ("data.js", "table.js", "saving.js", "plot.js", "columns.js", "tabs.js", "app.js")
_SHOWN = [column for column in COLUMNS if column not in ("site", "base_score", "wrapper")]
_shown_cells = attrgetter(*_SHOWN)


class ReportWriter:
    """Takes sites as they finish and keeps them on disk, so memory does not grow with their number."""

    def __init__(self, categories: Sequence[str], wanted: Collection[str] = ()) -> None:
        self._about = {"categories": list(categories), "wanted": sorted(wanted), "columns": [*_SHOWN, "fetch"]}
        self._sites = TemporaryFile("w+", encoding="utf-8", errors="replace", newline="\n")  # noqa: SIM115

    def add(self, name: str, url: str, ended: str, rows: Sequence[Row], fetched: Sequence[str]) -> None:
        """`ended` is a sentence on why the site's crawl ended; `fetched` holds its URLs in the order of fetching."""
        turn = {url_key(url): number for number, url in enumerate(fetched, 1)}
        pages = [[*_shown_cells(row), turn.get(url_key(row.url), len(fetched))] for row in rows]
        site = {"name": name, "url": url, "ended": ended, "fetched": len(fetched), "pages": pages}
        site["lists"] = _lists(rows)
        # Without a "<", no text can end the script element that holds it.
        print(json.dumps(site, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"), file=self._sites)

    def write(self, file: IO[bytes]) -> None:
        script, made = "\n".join(map(_asset, _SCRIPTS)), datetime.now()
        with self._sites:
            self._sites.seek(0)
            template = Environment(autoescape=True).from_string(_asset("report.html"))
            template.stream(
                about=self._about | {"made": made.isoformat()},
                made=made,
                sites=self._sites,
                style=_asset("report.css"),
                script=script,
                script_hash=b64encode(sha256(script.encode()).digest()).decode(),
            ).dump(file, encoding="utf-8")


def _lists(rows: Sequence[Row]) -> list[tuple[str, str, list[int]]]:
    """Each hub and wrapper with the numbers of the rows that it selects, the longest list first."""
    numbers = {row.url: number for number, row in enumerate(rows)}
    members: dict[tuple[str, str], set[str]] = {}
    for row in rows:
        if row.hub:
            if (row.hub, row.wrapper) not in members:
                members[row.hub, row.wrapper] = set(row.selected)
            members[row.hub, row.wrapper].add(row.url)
    lists = [(*wrapper, sorted(numbers[url] for url in urls if url in numbers)) for wrapper, urls in members.items()]
    return sorted(lists, key=lambda listed: -len(listed[2]))


def _asset(name: str) -> str:
    return files("sitecls.report").joinpath("assets", name).read_text(encoding="utf-8")
