"""Progress that redraws itself. Words are passed to rich as `Text`, which is never read as markup."""

import atexit
import logging
import sys
from collections.abc import Sequence
from itertools import islice

from rich.console import Console, Group
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Column, Table
from rich.text import Text

from sitecls.crawl.output.results import printable
from sitecls.terminal.tally import Tally, listed

_SITES_SHOWN = 8


class LiveDisplay:
    def __init__(self, tally: Tally) -> None:
        self._tally, self._stderr = tally, sys.stderr
        console = Console(stderr=True, soft_wrap=True)
        self._live = Live(console=console, auto_refresh=False, transient=True, redirect_stdout=False)
        self._live.start()
        self._send_log_to(sys.stderr, self._stderr)  # rich's stand-in, which prints above the bars
        atexit.register(self.close)  # a forced stop must give the cursor back too
        self.refresh()

    def refresh(self) -> None:
        columns = Column(max_width=30, no_wrap=True), Column(), Column(no_wrap=True), Column(no_wrap=True, ratio=1)
        table = Table.grid(*columns, padding=(0, 2), expand=True)
        for name, site in islice(self._tally.open.items(), _SITES_SHOWN):
            bar, pages = ProgressBar(site.budget, site.pages, width=12), f"{site.pages:,}/{site.budget:,} pages"
            table.add_row(Text(printable(name), "bold"), bar, Text(pages), Text(listed(site.finds), "green"))
        total = [Text(self._tally.so_far(), "dim")] if self._tally.sites > 1 else []
        # The cursor rests on an empty line, where the terminal's echo of Ctrl-C cannot wrap and shift the bars.
        self._live.update(Group(table if self._tally.open else Text("Crawling…", "dim"), *total, Text()), refresh=True)

    def print(self, lines: Sequence[str]) -> None:
        styled = (Text(line, "" if line.startswith(" ") else "bold") for line in lines)
        self._live.console.print(Text("\n").join(styled))

    def close(self) -> None:
        self._send_log_to(self._stderr, sys.stderr)
        self._live.stop()

    @staticmethod
    def _send_log_to(stream: object, instead_of: object) -> None:
        for handler in logging.root.handlers:
            if isinstance(handler, logging.StreamHandler) and handler.stream is instead_of:
                handler.setStream(stream)
