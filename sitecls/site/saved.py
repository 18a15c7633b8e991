"""A site's pages as a crawl, a corpus or a user saved them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from sitecls.page import Page, PageParser


class SavedSite(Protocol):
    @property
    def redirects(self) -> Mapping[str, str]:
        """Where URLs led, both as `url_key`s. Chains and loops are allowed."""

    def pages(self) -> Iterable[Page]:
        """Every page, duplicates included, in any order. It may be read more than once."""

    def html(self, url: str) -> str:
        """The source of the page with that `Page.url`."""


@dataclass
class MemorySite:
    """A `SavedSite` that fits in memory."""

    redirects: dict[str, str] = field(default_factory=dict)
    _sources: dict[str, str] = field(default_factory=dict)
    _pages: dict[str, Page] = field(default_factory=dict)
    _parser: PageParser = field(default_factory=PageParser)

    def add(self, url: str, html: str) -> Page:
        page = self._pages[url] = self._parser.parse(url, html)
        self._sources[url] = html
        return page

    def pages(self) -> Iterable[Page]:
        return self._pages.values()

    def html(self, url: str) -> str:
        return self._sources[url]
