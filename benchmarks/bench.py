"""What all sections share: their inputs, and commands run under a meter."""

import csv
import os
import runpy
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

SITECLS = (sys.executable, "-m", "sitecls")
OUTPUT = "pages.csv"


class BenchError(Exception):
    """A section cannot give a true figure."""


class Cost(NamedTuple):
    wall: float  # seconds
    cpu: float  # seconds, user and system
    memory: float  # the peak of its largest process, in MB


@dataclass(frozen=True)
class Bench:
    corpus: Path
    server: Path
    peer: Path
    folder: Path  # commands run here
    quick: bool

    def run(self, *command: object) -> Cost:
        environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        words = [sys.executable, str(Path(__file__).with_name("meter.py")), *map(str, command)]
        done = subprocess.run(words, cwd=self.folder, env=environment, capture_output=True, text=True, check=False)
        if done.returncode:
            raise BenchError(f"{' '.join(words[2:])} ended with {done.returncode}:\n{done.stderr[-2000:]}")
        return Cost(*map(float, done.stdout.split()))

    def crawl(self, at_once: int = 8, **arguments: object) -> Cost:
        """Runs the `site` spider without waiting between requests."""
        settings = ("AUTOTHROTTLE_ENABLED=0", "DOWNLOAD_DELAY=0", f"CONCURRENT_REQUESTS_PER_DOMAIN={at_once}")
        options = [f"-s{setting}" for setting in settings] + [f"-a{name}={value}" for name, value in arguments.items()]
        return self.run(*SITECLS, "crawl", "site", "-O", OUTPUT, *options)

    def rows(self, expected: int | None = None) -> int:
        """How many the last command wrote."""
        count = len(read_csv(self.folder / OUTPUT))
        if expected not in (None, count):
            raise BenchError(f"{expected} rows were expected, but {count} were written")
        return count

    def starts(self) -> dict[str, str]:
        """The start file of each corpus site that has one."""
        return {row["site"]: row["start"] for row in read_csv(self.corpus / "sites.csv") if row["start"]}

    @contextmanager
    def served(self, name: str, sitemap: bool = False) -> Iterator[Any]:
        """A corpus site on loopback: `url` is its root, and `served` lists the files sent."""
        script = runpy.run_path(str(self.server))
        with script["Site"](script["read_site"](self.corpus / f"{name}.tar.xz"), sitemap=sitemap) as site:
            yield site


def read_csv(path: Path) -> list[dict[str, str]]:
    with path.open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def table(header: str, rows: Iterable[Sequence[object]]) -> str:
    """The columns of `header` are separated by ` | `."""
    rule = " | ".join(["---"] + ["---:"] * header.count("|"))
    return "\n".join(f"| {line} |" for line in (header, rule, *(" | ".join(map(_cell, row)) for row in rows)))


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.{2 if value < 10 else 1 if value < 100 else 0}f}"
    return f"{value:,}" if isinstance(value, int) else str(value)
