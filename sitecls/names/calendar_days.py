"""Complete dates as pages write them, as `YYYY-MM-DD`."""

from collections.abc import Iterator
from datetime import date, datetime
from functools import lru_cache

from sitecls.names.day_order import MAY_HOLD_NUMERIC_DATE, NUMERIC_DATE, looks_like_version
from sitecls.names.document import Document
from sitecls.names.months import month_numbers
from sitecls.names.text import pattern

_DAY = r"(?P<day>\d\d?)\s?(?:st|nd|rd|th|er|\.?[º°ª]|\.)?"
_MONTH = r"(?P<month>[^\W\d_]{3,12})\.?"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_ENDING_IN_YEAR = [
    pattern(rf"(?i)(?<![\w.:])(?<!\d[-–]){_DAY}[\s/-]?(?:(?:of|de) |d['’])?{_MONTH},?[\s/-]?(?:del? )?{_YEAR}$"),
    pattern(rf"(?i)\b{_MONTH}[\s-]?{_DAY}(?:\s?,\s?|[\s-]){_YEAR}$"),
]
_BEGINNING_WITH_YEAR = [
    pattern(rf"\b{_YEAR}(?:\.| m\.)?[ -]{_MONTH}[ -](?P<day>\d\d?)(?![\d:])"),
    pattern(rf"(?<![\w/-]){_YEAR}\s?[-/.年년]\s?(?P<month>\d\d?)\s?[-/.月월]\s?(?P<day>\d\d?)(?![\d/])"),
]
_ANY_YEAR = pattern(r"[12][90]\d\d(?!\d)")
_ISO = pattern(r"(\d{4})-(\d\d)-(\d\d)(?!\d)")
_LONGEST = 28  # characters before the year


def written_days(text: str, page: Document) -> Iterator[tuple[str, tuple[int, int]]]:
    """Each date in the text, with its span. One whose day and month could be swapped needs the site to decide."""
    for year in _ANY_YEAR.finditer(text):
        start, end = year.span()
        matches = [form.search(text, max(0, start - _LONGEST), end) for form in _ENDING_IN_YEAR]
        for found in filter(None, matches + [form.match(text, start) for form in _BEGINNING_WITH_YEAR]):
            month = found["month"].lower()
            number = int(month) if month.isdecimal() else month_numbers(page.language == "hr").get(month, 0)
            if day := _day(int(found["year"]), number, int(found["day"])):
                yield day, found.span()
                break
    for found in NUMERIC_DATE.finditer(text) if MAY_HOLD_NUMERIC_DATE.search(text) else ():
        if looks_like_version(found):
            continue
        a, b, full_year = int(found["a"]), int(found["b"]), int(found["year"])
        if full_year < 100:
            full_year += 1900 if full_year > 68 else 2000
        day_first = a > 12 if a == b or max(a, b) > 12 else page.day_order.day_first(page.url, found["mark"])
        if day_first is None and found["mark"] == "." and page.language not in ("", "en"):
            day_first = True  # only English is ever written with dots and the month first
        if day_first is not None and (day := _day(full_year, b, a) if day_first else _day(full_year, a, b)):
            yield day, found.span()


@lru_cache(maxsize=1 << 10)
def stamped_day(text: str) -> str:
    """The day of a timestamp, in its own time zone. Empty if a part is missing, or day and month could be swapped.

    >>> stamped_day("Tue, 5 Mar 2024 23:30:00 -0800"), stamped_day("2024-03"), stamped_day("03/05/2024")
    ('2024-03-05', '', '')
    """
    if iso := _ISO.match(text):
        return _day(*map(int, iso.groups()))
    if not text or len(text) > 50 or NUMERIC_DATE.match(text):
        return ""
    from dateutil.parser import parse

    try:
        # A part that the text lacks is taken from the default, so two defaults expose it.
        one, other = (parse(text, default=datetime(year, year % 10, year % 10), ignoretz=True) for year in (2001, 2003))
    except (ValueError, ArithmeticError):
        return ""
    return _day(one.year, one.month, one.day) if one == other else ""


def _day(year: int, month: int, day: int) -> str:
    if not 1900 < year < 2100 or (year, month, day) == (1970, 1, 1):  # the date of a page that has none
        return ""
    try:
        return date(year, month, day).isoformat()
    except ValueError:
        return ""
