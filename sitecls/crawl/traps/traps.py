"""Which of a site's URLs are not worth a request."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sitecls.crawl.traps.novelty import Novelty, says_not_found
from sitecls.crawl.traps.parameters import IdleParameters
from sitecls.crawl.traps.shapes import Shape, is_overgrown
from sitecls.page import Page
from sitecls.page.urls import url_key

MAX_COPIES = 2  # pages with one text, after which their links are in doubt
MAX_BARREN_RUN = 20  # pages in a row of one family that bring nothing
MAX_BARREN_DEPTH = 100  # pages in a chain that differ in numbers alone
MAX_BARREN_GROWTH = 4  # such pages in a chain that each lengthen the path
_COPIES = "copies of "


class _Doubt(NamedTuple):
    family: str = ""  # the calendar, filtered list or much-copied page that the URL seems to belong to
    is_vouched: bool = True  # by a page that brought something, so it is fetched even if its family is closed
    depth: int = 0  # barren pages in a row on the way to it
    growth: int = 0  # pages without new text in a row above it, each in the folder of the one before


_NO_DOUBT = _Doubt()


class Traps:
    """A page is barren if it brings neither new text nor links to a different kind of page.

    So a list of any length is followed while it links to new items, and its items are fetched whatever they say.
    """

    def __init__(self) -> None:
        self._novelty, self._parameters = Novelty(), IdleParameters()
        self._tokens: set[str] = set()  # the path segments and query pairs of all URLs
        self._doubts: dict[str, _Doubt] = {}
        self._barren_runs: Counter[str] = Counter()

    def observe(self, requested: str, page: Page, links: Sequence[str]) -> None:
        """Takes in a fetched page and those of its links that are new."""
        own = self._doubts.pop(url_key(requested), _NO_DOUBT)
        content, has_news = self._novelty.read(page)
        self._parameters.observe(page.url, content)
        if not links and not own.family:
            return
        copied = f"{_COPIES}{content}" if self._novelty.copies[content] > MAX_COPIES else ""
        if says_not_found(page):
            copied, has_news = f"{_COPIES}not found", False
        elif own.family and not own.family.startswith(_COPIES):
            has_news = self._novelty.has_new_words(page)

        shape, shapes = Shape.of(page.url), [Shape.of(link) for link in links]
        families = [copied or self._family(link, shape) for link in shapes]
        for link in shapes:
            self._tokens.update(link.segments, link.pairs)
        has_items = any(not family and not link.is_like(shape) for link, family in zip(shapes, families, strict=True))
        is_fruitful = has_news or has_items
        if own.family:
            self._barren_runs[own.family] = 0 if is_fruitful else self._barren_runs[own.family] + 1
        for url, link, family in zip(links, shapes, families, strict=True):
            growth = own.growth + 1 if not has_news and link.is_below(shape) else 0
            if family or growth or not is_fruitful:
                # Every filtered list links to dozens more, so it vouches for its next page only.
                is_vouched = is_fruitful and (link.is_dated or not link.pairs or link.turns_page_of(shape))
                self._doubts[url_key(url)] = _Doubt(family, is_vouched, 0 if is_fruitful else own.depth + 1, growth)

    def verdict(self, url: str) -> str:
        """Why the URL is part of a trap; empty if it is not."""
        doubt = self._doubts.get(url_key(url), _NO_DOUBT)
        if is_overgrown(url) or doubt.growth >= MAX_BARREN_GROWTH:
            return "its path keeps growing"
        if self._parameters.is_repeat(url):
            return "it differs from a fetched page in a parameter that changes nothing"
        if doubt.family and not doubt.is_vouched and self._barren_runs[doubt.family] >= MAX_BARREN_RUN:
            return "URLs like it bring nothing new"
        return "the pages before it differ only in numbers" if doubt.depth >= MAX_BARREN_DEPTH else ""

    def _family(self, link: Shape, parent: Shape) -> str:
        """Dates make a family, and so do new combinations of known filters."""
        if link.is_dated:
            return link.pattern
        if len(link.pairs) > 1 and link.segments == parent.segments:
            if len(link.pairs - parent.pairs) <= 1 and link.pairs <= self._tokens:
                return "/".join([*link.segments, "?"])
        elif len(link.segments) > 2 and not link.pairs and self._tokens.issuperset(link.segments):
            return "" if any(map(str.isdigit, link.segments[-1])) else f"{link.segments[0]}/"
        return ""
