"""Whether a site writes the day or the month first."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from sitecls.names.text import pattern
from sitecls.page import Page

NUMERIC_DATE = pattern(
    r"(?<![\w./-])(?P<a>\d\d?)(?P<gap> ?)(?P<mark>[./|-]) ?(?P<b>\d\d?)(?P=gap)(?P=mark) ?"
    r"(?P<year>(?:19|20)\d\d(?=r\b|г|(?![./-]?\w))|(?<![-|] )\d\d(?![./-]?\w))"
)
MAY_HOLD_NUMERIC_DATE = pattern(r"[./|-] ?\d\d? ?[./|-] ?\d\d")
# A block's text joins the texts of its elements without a space.
_RUN_TOGETHER = pattern(r"(?<=[a-z]{2})(?=\d)|(?<=\d{4})(?=[A-Z])|(?<=/\d{4})-")
_AGREEMENT = 0.9


class DayOrder:
    """Reads the site's pages only when a date first needs it."""

    def __init__(self, pages: Callable[[], Iterable[Page]] = tuple) -> None:
        self._pages = pages

    def day_first(self, url: str, mark: str) -> bool | None:
        """The order of dates with this mark in this top folder, which may be a country's; failing those, of dates
        with this mark; failing those, of all. None if they do not settle it."""
        for scope in ((_folder(url), mark), ("", mark), ("", "")):
            day, month = self._votes[*scope, True], self._votes[*scope, False]
            if day + month:
                return day > month if max(day, month) >= _AGREEMENT * (day + month) else None
        return None

    @cached_property
    def _votes(self) -> Counter[tuple[str, str, bool]]:
        telling = {(_folder(page.url), *date) for page in self._pages() for date in _telling_dates(page)}
        return Counter(
            (*scope, day_first)
            for folder, _, mark, day_first in telling
            for scope in ((folder, mark), ("", mark), ("", ""))
        )


def looks_like_version(found: re.Match[str]) -> bool:
    """1.14.20 is no date, but 01.04.20 and 1/14/20 are."""
    return found["mark"] != "/" and len(found["year"]) == 2 and len(found["a"] + found["b"]) < 4


def _telling_dates(page: Page) -> Iterator[tuple[str, str, bool]]:
    """The dates that can be read in one way only, each with its mark and whether its day is first."""
    text = "\n".join([block.text for block in page.blocks])
    known = f"{page.meta.get('article:published_time', '')} {page.url.replace('/', '-')}"
    for hint in MAY_HOLD_NUMERIC_DATE.finditer(text):
        near = _RUN_TOGETHER.sub(" ", text[max(0, hint.start() - 5) : hint.end() + 5])
        if (found := NUMERIC_DATE.search(near)) and not looks_like_version(found):
            a, b, year = int(found["a"]), int(found["b"]), found["year"]
            if a != b and 0 < min(a, b) <= 12 and max(a, b) <= 31:
                if a > 12 or f"{year}-{b:02}-{a:02}" in known:
                    yield found[0], found["mark"], True
                elif b > 12 or f"{year}-{a:02}-{b:02}" in known:
                    yield found[0], found["mark"], False


def _folder(url: str) -> str:
    return "/".join(url.split("/")[:-1][:4])
