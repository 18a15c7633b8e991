"""The result of a finished site, kept in place of its pages for a job that may be resumed."""

import json
from dataclasses import asdict
from typing import NamedTuple

from sitecls.crawl.output.summary import Ending, SiteSummary
from sitecls.crawl.state import JobState
from sitecls.site.row import COLUMNS, Row

_KIND = "finished"


class FinishedSite(NamedTuple):
    summary: SiteSummary
    rows: list[Row]
    fetched: list[str]

    def save(self, state: JobState) -> None:
        rows = [{column: getattr(row, column) for column in COLUMNS} for row in self.rows]
        text = json.dumps([asdict(self.summary), rows, self.fetched])
        state.forget(self.summary.site, but=state.add(self.summary.site, _KIND, "", text=text))

    @classmethod
    def load(cls, state: JobState, name: str) -> "FinishedSite | None":
        for number, kind, _, _ in state.entries(name)[-1:]:
            if kind == _KIND:
                summary, rows, fetched = json.loads(state.text(number))
                summary["ended"] = Ending(summary["ended"])
                return cls(SiteSummary(**summary), [Row(**row) for row in rows], fetched)
        return None
