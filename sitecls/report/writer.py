"""Writes the report: one HTML file that holds its data, style and script."""

import json
from base64 import b64encode
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from hashlib import sha256
from importlib.resources import files
from tempfile import TemporaryFile
from typing import IO

from jinja2 import Environment

from sitecls.page.urls import url_key
from sitecls.site.row import COLUMNS, Row

_SCRIPTS = ("data.js", "table.js", "plot.js", "views.js", "app.js")
_SHOWN = [column for column in COLUMNS if column not in ("site", "base_score", "wrapper")]


class ReportWriter:
    """Takes sites as they finish and keeps them on disk, so memory does not grow with their number."""

    def __init__(self, categories: Sequence[str], wanted: Collection[str] = ()) -> None:
        self._about = {"categories": list(categories), "wanted": sorted(wanted), "columns": [*_SHOWN, "fetch"]}
        self._sites = TemporaryFile("w+", encoding="utf-8", errors="replace", newline="\n")  # noqa: SIM115

    def add(self, name: str, url: str, ended: str, rows: Iterable[Row], fetched: Sequence[str]) -> None:
        """`ended` says why the site's crawl ended; `fetched` holds its URLs in the order of fetching."""
        turn = {url_key(url): number for number, url in enumerate(fetched, 1)}
        pages, lists = [], defaultdict(list)
        for number, row in enumerate(rows):
            pages.append([*(getattr(row, column) for column in _SHOWN), turn.get(url_key(row.url), len(fetched))])
            if row.hub:
                lists[row.hub, row.wrapper].append(number)
        by_size = sorted(([*wrapper, selected] for wrapper, selected in lists.items()), key=lambda each: -len(each[2]))
        site = {"name": name, "url": url, "ended": ended, "fetched": len(fetched), "pages": pages, "lists": by_size}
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


def _asset(name: str) -> str:
    return files("sitecls.report").joinpath("assets", name).read_text(encoding="utf-8")
