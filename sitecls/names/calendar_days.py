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
_DAY_AND_MONTH = rf"(?i)(?<![\w.:])(?<!\d[-–]){_DAY}[\s/-]?(?:(?:of|de) |d['’])?{_MONTH}"
_CLOCK = r"(?:\d\d:\d\d:\d\d (?:[A-Z]{3,4} )?)?"
_ENDING_IN_YEAR = [
    pattern(rf"{_DAY_AND_MONTH},?[\s/-]?(?:del? )?{_YEAR}$"),
    pattern(rf"(?i)\b{_MONTH},?[\s-]?(?:the )?{_DAY}(?:\s?,\s?|[\s.-]){_CLOCK}{_YEAR}$"),
]
_BEGINNING_WITH_YEAR = [
    pattern(rf"\b{_YEAR}(?:\.| m\.)?[ -]{_MONTH}[ -](?P<day>\d\d?)(?![\d:])"),
    pattern(rf"(?<![\d/A-Za-z-]){_YEAR}\s?[-/.年년]\s?(?P<month>\d\d?)\s?[-/.月월]\s?(?P<day>\d\d?)(?![\d/])"),
]
_WITH_SHORT_YEAR = [
    pattern(rf"{_DAY_AND_MONTH}(?:,? ['’]|[/-]| (?=\d\d$))(?P<year>\d\d)(?![\w:.-])"),
    pattern(rf"(?i)\b{_MONTH} {_DAY},? ['’](?P<year>\d\d)\b"),
]
_MAY_HOLD_SHORT_YEAR = pattern(r"['’]\d\d|\d\w{0,2}[ /-][^\W\d]+\.?[ /-]\d\d\b")
_ANY_YEAR = pattern(r"[12][90]\d\d(?!\d)")
_ISO = pattern(r"(\d{4})-(\d\d)-(\d\d)(?!\d)")
_MONTH_AND_YEAR = pattern(rf"(?<![\d.] )(?<!\d[a-z][a-z] )(?<! de )(?<! of )\b{_MONTH},? {_YEAR}")
_AFTER_OPENING_DATE = pattern(r"\s?[:|–—-]\s")
_LONGEST = 28  # characters before the year
_SHORT_LINE = 50  # only here are two digits taken for a year


def opening_date(text: str) -> int:
    """The length of a date that stands apart at the start of the text.

    >>> opening_date("14 March 2024: A prize"), opening_date("14 March 2024 was a good day")
    (13, 0)
    """
    if not _ANY_YEAR.search(text, 0, _LONGEST):
        return 0
    spans = [span for _, span in _unswappable_days(text[:_SHORT_LINE], croatian=False)]
    spans += [found.span()] if (found := NUMERIC_DATE.match(text)) else []
    return next((end for start, end in spans if not start and _AFTER_OPENING_DATE.match(text, end)), 0)


def shows_only_the_month(text: str, day: str) -> bool:
    """Whether `day` is the first of a month that the text gives without a day. Publishing software makes that up."""
    found = day.endswith("-01") and len(text) < _SHORT_LINE and _MONTH_AND_YEAR.search(text)
    return bool(found and _day(int(found["year"]), month_numbers(False).get(found["month"].lower(), 0), 1) == day)


def written_days(text: str, page: Document) -> Iterator[tuple[str, tuple[int, int]]]:
    """Each date in the text, with its span. One whose day and month could be swapped needs the site to decide."""
    yield from _unswappable_days(text, page.language == "hr")
    for found in NUMERIC_DATE.finditer(text) if MAY_HOLD_NUMERIC_DATE.search(text) else ():
        if looks_like_version(found):
            continue
        a, b, full_year = int(found["a"]), int(found["b"]), _full_year(found["year"])
        day_first = a > 12 if a == b or max(a, b) > 12 else page.day_order.day_first(page.url, found["mark"])
        if day_first is None and found["mark"] == "." and page.language not in ("", "en"):
            day_first = True  # only English is ever written with dots and the month first
        if day_first is not None and (day := _day(full_year, b, a) if day_first else _day(full_year, a, b)):
            yield day, found.span()


def _unswappable_days(text: str, croatian: bool) -> Iterator[tuple[str, tuple[int, int]]]:
    """The dates that name their month or begin with their year."""
    readings = [
        [form.search(text, max(0, year.start() - _LONGEST), year.end()) for form in _ENDING_IN_YEAR]
        + [form.match(text, year.start()) for form in _BEGINNING_WITH_YEAR]
        for year in _ANY_YEAR.finditer(text)
    ]
    if not readings and len(text) < _SHORT_LINE and _MAY_HOLD_SHORT_YEAR.search(text):
        readings = [[form.search(text) for form in _WITH_SHORT_YEAR]]
    for matches in readings:
        for found in filter(None, matches):
            month = found["month"].lower()
            number = int(month) if month.isdecimal() else month_numbers(croatian).get(month, 0)
            if day := _day(_full_year(found["year"]), number, int(found["day"])):
                yield day, found.span()
                break


def _full_year(digits: str) -> int:
    year = int(digits)
    return year if year >= 100 else year + (1900 if year > 68 else 2000)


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
