"""Which of a site's URLs are not worth a request."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sitecls.crawl.traps.families import Families, Family, Kind
from sitecls.crawl.traps.headings import DatedHeadings, heading_of, says_not_found
from sitecls.crawl.traps.novelty import Novelty
from sitecls.crawl.traps.parameters import IdleParameters
from sitecls.crawl.traps.shapes import Shape, is_overgrown
from sitecls.page import Page
from sitecls.page.urls import url_key

MAX_COPIES = 2  # pages with one text, after which their links are in doubt
MAX_BARREN_RUN = 20  # pages in a row of one family that bring nothing
MAX_BARREN_DEPTH = 100  # pages in a chain, or of one pager, that differ in numbers alone
MAX_BARREN_GROWTH = 4  # such pages in a chain that each lengthen the path
MAX_DUDS = 5  # URLs in a row of one pattern that give a copy or no page, after which they count as no list's items
_NEW_WORDS = 3  # a calendar in any language names a new month and a new weekday at most


class _Doubt(NamedTuple):
    family: Family | None = None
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
        self._families, self._headings = Families(), DatedHeadings()
        self._doubts: dict[str, _Doubt] = {}
        self._barren_runs: Counter[Family] = Counter()
        self._duds: Counter[str] = Counter()  # by pattern

    def observe(self, requested: str, page: Page, new_links: Sequence[str]) -> list[str]:
        """Takes in a fetched page. Returns those of its older links that it has cleared of doubt."""
        own = self._doubts.pop(url_key(requested), _NO_DOUBT)
        content, has_news = self._novelty.read(page)
        self._parameters.observe(page.url, content)
        is_copy = self._novelty.copies[content] > MAX_COPIES
        if is_copy:
            self.missed(requested)
        elif self._duds:
            self._duds.pop(Shape.of(requested).pattern, 0)
        if not new_links and not own.family and not (has_news and self._doubts):
            return []

        heading, shape, kind = heading_of(page), Shape.of(page.url), own.family and own.family.kind
        links = {url: Shape.of(url) for url in new_links}
        is_calendar, new_words = self._headings.differs_only_in_date(heading), 0
        families = self._families.of(page.url, shape, links, is_calendar)
        if kind == Kind.PAGER and not is_calendar:  # what a list's pages link to are its items, also if they are dated
            families = [None if family and family.kind == Kind.CALENDAR else family for family in families]
        elif (is_missing := says_not_found(heading)) or is_copy:
            copies = Family(Kind.COPIES, "not found" if is_missing else str(content))
            families, has_news = [family or copies for family in families], False
        elif is_calendar or kind not in (None, Kind.COPIES):
            new_words = self._novelty.count_new_words(page)
            has_news = new_words >= _NEW_WORDS

        is_fruitful = has_news or any(
            not family and not link.is_like(shape) and self._duds[link.pattern] < MAX_DUDS
            for link, family in zip(links.values(), families, strict=True)
        )
        is_barren = not is_fruitful and not new_words
        if own.family and is_fruitful:
            self._barren_runs[own.family] = 0
        elif own.family and is_barren and (kind != Kind.FILTERS or own.family in families or is_copy):
            self._barren_runs[own.family] += 1  # what offers no further filter may well be an item
        cleared = self._clear_links(page) if is_fruitful and kind in (None, Kind.PAGER) and self._doubts else []
        for (url, link), family in zip(links.items(), families, strict=True):
            growth = own.growth + 1 if not has_news and link.is_below(shape) else 0
            if family or growth or not is_fruitful:
                is_vouched = is_fruitful and _can_be_vouched(link, family, shape)
                self._doubts[url_key(url)] = _Doubt(family, is_vouched, own.depth + 1 if is_barren else 0, growth)
        return cleared

    def vouch(self, url: str) -> bool:
        """Takes the URL for a real page. Says whether that is news."""
        if (doubt := self._doubts.get(key := url_key(url), _NO_DOUBT)).is_vouched:
            return False
        self._doubts[key] = doubt._replace(is_vouched=True, depth=0)
        return True

    def missed(self, url: str) -> None:
        """Learns that a request brought no new page."""
        self._duds[Shape.of(url).pattern] += 1

    def verdict(self, url: str) -> str:
        """Why the URL is part of a trap; empty if it is not."""
        doubt = self._doubts.get(url_key(url), _NO_DOUBT)
        if is_overgrown(url) or doubt.growth >= MAX_BARREN_GROWTH:
            return "its path keeps growing"
        if self._parameters.is_repeat(url):
            return "it differs from a fetched page in a parameter that changes nothing"
        if doubt.family and not doubt.is_vouched:
            limit = MAX_BARREN_DEPTH if doubt.family.kind == Kind.PAGER else MAX_BARREN_RUN
            if self._barren_runs[doubt.family] >= limit:
                return "URLs like it bring nothing new"
        return "the pages before it differ only in numbers" if doubt.depth >= MAX_BARREN_DEPTH else ""

    def _clear_links(self, page: Page) -> list[str]:
        """A real page may first be met as the "next" of a barren one, or as a "not found" page's suggestion."""
        cleared, path = [], page.url.partition("?")[0]
        for url in (anchor.url for part in page.parts if not part.region for anchor in part.anchors):
            if doubt := self._doubts.get(url_key(url)):
                kind = doubt.family and doubt.family.kind
                is_generated = kind == Kind.COMPANIONS or (kind == Kind.FILTERS and url.partition("?")[0] == path)
                if not is_generated and self.vouch(url):
                    cleared.append(url)
        return cleared


def _can_be_vouched(link: Shape, family: Family | None, page: Shape) -> bool:
    """Every filtered list links to dozens more, so it vouches for its next page only."""
    if family and family.kind == Kind.FILTERS:
        return not link.pairs or link.turns_page_of(page)
    return not family or family.kind != Kind.COMPANIONS
