"""Runs `scrapy` in a process of its own, where no name resolves and no connection leaves loopback."""

import csv
import json
import os
import re
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

FAST = {"AUTOTHROTTLE_ENABLED": 0, "DOWNLOAD_DELAY": 0}


def read_csv(path):
    with Path(path).open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def soon(condition):
    """Whether it comes true within a minute."""
    return any(condition() or time.sleep(0.05) for _ in range(1200))


@dataclass
class Run:
    folder: Path
    process: subprocess.Popen

    def wait(self):
        try:
            self.process.wait(120)
        finally:
            self.process.kill()
        return self

    @property
    def code(self):
        return self.process.returncode

    @property
    def log(self):
        """Standard output and error together."""
        return (self.folder / "log.txt").read_text()

    @property
    def last_line(self):
        return self.log.splitlines()[-1]

    @property
    def rows(self):
        return read_csv(self.folder / "pages.csv")

    @property
    def paths(self):
        """The sorted path and query of each row."""
        return sorted(urlsplit(row["url"])._replace(scheme="", netloc="").geturl() for row in self.rows)

    @property
    def summary(self):
        return {row["site"]: row for row in read_csv(self.folder / "summary.csv")}

    def stat(self, name):
        """Needs LOG_LEVEL=INFO or DEBUG."""
        assert "Dumping Scrapy stats" in self.log
        match = re.search(rf"'{name}': (\d+)", self.log)
        return int(match[1]) if match else 0


def start_scrapy(folder, *command, dns=None, env=None):
    """`dns` gives host names their addresses. Whatever public address is named, the connection goes to loopback."""
    environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # compiling would take a fifth of each run
    environment |= {"SCRAPY_SETTINGS_MODULE": "sitecls.settings", "TEST_DNS": json.dumps(dns or {}), **(env or {})}
    environment["PYTHONPATH"] = os.pathsep.join(filter(None, [str(folder), environment.get("PYTHONPATH")]))
    with (folder / "log.txt").open("w") as log:
        launch = [sys.executable, str(Path(__file__).with_name("offline_scrapy.py")), *map(str, command)]
        return Run(folder, subprocess.Popen(launch, cwd=folder, env=environment, stdout=log, stderr=log))


def start_crawl(folder, url=None, *, settings=None, output=("-O", "pages.csv"), dns=None, env=None, **arguments):
    """Crawls without waiting between requests, into pages.csv and summary.csv. A setting of None is left unset."""
    command = ["crawl", "site", *output]
    for flag, values in (("-a", {"url": url, "summary": "summary.csv", **arguments}), ("-s", FAST | (settings or {}))):
        command += [word for name, value in values.items() if value is not None for word in (flag, f"{name}={value}")]
    return start_scrapy(folder, *command, dns=dns, env=env)


def run_crawl(folder, url=None, **options):
    return start_crawl(folder, url, **options).wait()
