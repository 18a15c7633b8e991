"""Labels for pages that something else has fetched."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import replace

from sitecls.crawl.state import JobState
from sitecls.crawl.store import PAGE, Room, StoredSite
from sitecls.page import PageParser, UnparsableError
from sitecls.page.urls import host_of, url_key
from sitecls.site.graph import Site
from sitecls.site.row import Row
from sitecls.site.saved import SavedSite


class Batch:
    """Pages of any number of sites. They wait on disk, and one site at a time is parsed."""

    def __init__(self) -> None:
        self._state = JobState()
        self._numbers: dict[str, int] = {}  # the entry of each page's HTML
        self._redirects: dict[str, set[str]] = defaultdict(set)  # by the page that they lead to
        self._rows: dict[str, Row] = {}
        self._finished: set[tuple[str, int]] = set()  # sites, with the number of pages that they then had

    def __contains__(self, url: str) -> bool:
        return url in self._numbers

    def add(self, url: str, html: str, redirected_from: Iterable[str] = ()) -> None:
        """The first page given for a URL stands."""
        if url not in self._numbers:
            self._numbers[url] = self._state.add("", PAGE, url, text=html)
        for source in redirected_from:
            self._redirects[url].add(source)

    def rows(self, finish: Callable[[str, SavedSite], Iterable[Row]]) -> dict[str, Row]:
        """A row for each URL whose page can be parsed. Copies of a page share its label.

        A later call labels again only the sites that have grown.
        """
        for name, urls in self._sites().items():
            if (name, len(urls)) in self._finished:
                continue
            self._finished.add((name, len(urls)))
            with closing(StoredSite(name, self._state, Room())) as saved:
                self._load(saved, urls)
                rows = {row.url: row for row in finish(name, saved)}
                if copies := [url for url in saved.numbers if url not in rows]:
                    site = Site(saved)
                    rows |= {url: replace(rows[site.urls[site.find(url)]], url=url) for url in copies}
            self._rows |= rows
        return self._rows

    def close(self) -> None:
        self._state.close()

    def _sites(self) -> dict[str, list[str]]:
        """A host is a site, together with its subdomains."""
        hosts, sites = set(map(host_of, self._numbers)), defaultdict(list)
        for url in self._numbers:
            labels = host_of(url).split(".")
            domains = (".".join(labels[start:]) for start in reversed(range(len(labels))))
            sites[next(domain for domain in domains if domain in hosts)].append(url)
        return sites

    def _load(self, saved: StoredSite, urls: Iterable[str]) -> None:
        parser = PageParser()
        for url in urls:
            with suppress(UnparsableError):
                saved.restore(parser.parse(url, self._state.text(self._numbers[url])), self._numbers[url])
            saved.redirects.update({url_key(source): url_key(url) for source in self._redirects.get(url, ())})
