"""Whether a site writes the day or the month first."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from sitecls.page import Page

NUMERIC_DATE = re.compile(
    r"(?<![\w./-])(?P<a>\d\d?)(?P<mark>[./-]) ?(?P<b>\d\d?)(?P=mark) ?(?P<year>(?:19|20)?\d\d)(?![./-]?\w)"
)
_AGREEMENT = 0.9


class DayOrder:
    """Reads the site's pages only when a date first needs it."""

    def __init__(self, pages: Iterable[Page]) -> None:
        self._pages = pages

    def day_first(self, mark: str) -> bool | None:
        """The order of dates written with this mark, or failing those, with any. None if they do not settle it."""
        votes = self._votes
        day, month = votes[mark, True], votes[mark, False]
        if not day + month:
            day, month = (sum(votes[other, order] for other in "./-") for order in (True, False))
        return day > month if max(day, month) >= _AGREEMENT * (day + month) > 0 else None

    @cached_property
    def _votes(self) -> Counter[tuple[str, bool]]:
        telling: set[tuple[str, str, bool]] = set()
        for page in self._pages:
            published = page.meta.get("article:published_time", "")[:10]
            for found in NUMERIC_DATE.finditer("\n".join([block.text for block in page.blocks])):
                a, b, year = int(found["a"]), int(found["b"]), found["year"]
                if a == b or not (0 < min(a, b) <= 12 and max(a, b) <= 31) or looks_like_version(found):
                    continue
                if a > 12 or published == f"{year}-{b:02}-{a:02}":
                    telling.add((found[0], found["mark"], True))
                elif b > 12 or published == f"{year}-{a:02}-{b:02}":
                    telling.add((found[0], found["mark"], False))
        return Counter((mark, day_first) for _, mark, day_first in telling)


def looks_like_version(found: re.Match[str]) -> bool:
    """1.14.20 is no date, but 01.04.20 and 1/14/20 are."""
    return found["mark"] != "/" and len(found["year"]) == 2 and len(found["a"] + found["b"]) < 4
