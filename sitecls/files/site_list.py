"""The file of `urls=FILE`."""

import re
from pathlib import Path
from typing import NamedTuple

from sitecls.files.table import read_table


class ListedSite(NamedTuple):
    url: str  # as typed
    domains: tuple[str, ...] = ()


def read_site_list(path: str | Path) -> list[ListedSite]:
    """Each site once. A cell that is no address is kept, so that the crawl reports it as a failed site."""
    table = read_table(path)
    domains_column = table.column(["domains"])
    sites: dict[str, dict[str, None]] = {}
    for line in table.lines:
        if url := line.cell(table.address_column):
            domains = line.cell(domains_column) if domains_column != table.address_column else ""
            sites.setdefault(url, {}).update(dict.fromkeys(re.findall(r"[^\s,;|]+", domains)))
    return [ListedSite(url, tuple(domains)) for url, domains in sites.items()]
