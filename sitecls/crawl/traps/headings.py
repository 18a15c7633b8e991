"""What a page's title and main heading say about being generated."""

import re

from sitecls.crawl.traps.shapes import DATE_WORDS, MONTHS, YEAR
from sitecls.page import Page

_NOT_FOUND = re.compile(
    r"(?:^|error\W*|[|:–—-] )404\b|not found|nothing found|(?:not|n.t) (?:be found|find|exist)|nicht gefunden"
    r"|introuvable|non trouv|non trovat|n[oã]o? encontrad|niet gevonden"
)
_DATE = re.compile(rf"\b(?:{MONTHS}\W+(?:\d\d?\w*\W+)?{YEAR}|{YEAR}[-/.]\d\d?|\d\d?[-/.]{YEAR})\b")
_DATE_PARTS = re.compile(rf"\d\w*|\b(?:{DATE_WORDS})\b")


def heading_of(page: Page) -> str:
    first = next((block.text for block in page.blocks if block.tag == "h1"), "")
    return f"{page.title[:200]} | {first[:200]}".lower()


def says_not_found(heading: str) -> bool:
    """Such a page may differ from its like in a request id or in suggested links."""
    return bool(_NOT_FOUND.search(heading))


class DatedHeadings:
    """Finds calendars whose URLs hold no date that can be read, such as a timestamp or an offset."""

    def __init__(self) -> None:
        self._first_dates: dict[str, str] = {}  # by the rest of the heading

    def differs_only_in_date(self, heading: str) -> bool:
        date = _DATE.search(heading)
        return bool(date and self._first_dates.setdefault(_DATE_PARTS.sub("", heading), date[0]) != date[0])
