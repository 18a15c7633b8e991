"""The day on which an announcement was published."""

import re
from collections.abc import Iterator
from functools import lru_cache

from sitecls.names.candidates import NOTHING, Candidates, Field, Spot
from sitecls.names.day_order import NUMERIC_DATE, looks_like_version
from sitecls.names.document import Document
from sitecls.names.lines import Place
from sitecls.names.months import month_numbers
from sitecls.names.text import bucket

_DAY = r"(?P<day>\d\d?)\s?(?:st|nd|rd|th|er|\.?[º°ª]|\.)?"
_MONTH = r"(?P<month>[^\W\d_]{3,12})\.?"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_WRITTEN = [
    re.compile(rf"(?<![\w.:]){_DAY}[\s/-]?(?:(?:of|de) |d['’])?{_MONTH},?[\s/-]?(?:del? )?{_YEAR}(?!\d)", re.I),
    re.compile(rf"\b{_MONTH}\s?{_DAY}(?:\s?,\s?|\s){_YEAR}(?!\d)", re.I),
    re.compile(rf"\b{_YEAR}(?:\.| m\.)? {_MONTH} (?P<day>\d\d?)(?![\d:])"),
    re.compile(rf"(?<![\w/-]){_YEAR}\s?[-/.年년]\s?(?P<month>\d\d?)\s?[-/.月월]\s?(?P<day>\d\d?)(?![\d/])"),
]
_MAY_HOLD_DATE = re.compile(r"19\d\d|20\d\d|\d[./-]\d\d?[./-]\d\d")
_URL_DATE = re.compile(r"/(\d{4})[/-](\d\d)[/-](\d\d)\b")
_PUBLISHED_KEYS = ("datepublished", "article:published_time", "dc.date.issued", "pubdate", "publish_date", "dc.date")
_MODIFIED_KEYS = ("datemodified", "article:modified_time", "og:updated_time")
_UPDATED = re.compile(
    r"\b(?:updat|modifi|edited|revis|reviewed|aktualis|geändert|bearbeitet|stand:|mise? à jour|actuali[sz]|aggiorna"
    r"|atualiz|bijgewerkt|gewijzigd|uppdater|op[p]?dater|päivitet|z?aktualiz|обновл)\D{0,24}$",
    re.I,
)
_PUBLISHED = re.compile(
    r"\b(?:pu[b]+li|posted|release|issued|veröffentlich|gepubliceerd|geplaatst|opubliko|julkaistu|dat(?:e|um):)\D{0,24}$",
    re.I,
)
_OCCASION = re.compile(
    r"\b(?:until|till|by|from|since|through|ended|ending|effective|deadline|starts?|begins?|held|place|due|before|after"
    r"|as of|bis|ab|seit|event)\b(?: (?:on|zum|dem|date))?:? (?:\w+day,? )?$",
    re.I,
)
_DATELINE = re.compile(r"\s?\)?\.?\s?(?:[-–—/:(|]|$)")
_UPDATED_CLASS = re.compile(r"updated|modified|lastmod|edited")
_PUBLISHED_CLASS = re.compile(r"publish|posted|pubdate|entry-date|post-date|created")
_DATE_CLASS = re.compile(r"date|time|meta|byline")
_ELSEWHERE = re.compile(r"related|recent|latest|comment|sidebar|<aside|teaser|more-|popular|upcoming|\bprev|\bnext")
_MAX_DATES = 12


def find_dates(page: Document) -> Candidates:
    found, updates = Candidates(), set()
    for day, spot, place, written in _mentions(page):
        text = page.lines[spot.line].text
        before = text[max(0, spot.start - 40) : spot.start]
        published = _PUBLISHED.search(before)
        if (updated := _UPDATED.search(before)) and not (published and published.start() > updated.start()):
            updates.add(day)
            continue
        if not before and spot.line and len(label := page.lines[spot.line - 1].text) < 25:
            published = _PUBLISHED.search(label)
            if _UPDATED.match(label.lower().removeprefix("last ")):
                updates.add(day)
                continue
        # Blog themes call a post's only date "updated", so the class alone rules nothing out.
        cues = {
            "published": published or _PUBLISHED_CLASS.search(place.near),
            "updated class": _UPDATED_CLASS.search(place.near) and not _PUBLISHED_CLASS.search(place.step),
            "date class": _DATE_CLASS.search(place.near),
            "time element": not written,
            "occasion": _OCCASION.search(before),
            "first": not found,
            "dateline": written and len(text) > 80 and spot.start < 80 and _DATELINE.match(text, spot.end),
            "in sentence": len(text) > 80 and not published and not _DATELINE.match(text, spot.end),
            "own line": written and len(text) < spot.end - spot.start + 14,
        }
        features = [name for name, holds in cues.items() if holds]
        if _ELSEWHERE.search(place.trail) or spot.line in page.template or _beside_teaser(page, spot):
            if day.replace("-", "") in found:
                continue
            features = ["elsewhere"]
        features += ["shown", f"length {bucket(len(text), (40, 80))}"]
        found.add(day, features, str(place.slot), spot)
        if len(found) == _MAX_DATES:
            break
    _add_markup(page, found)
    return found


def _beside_teaser(page: Document, spot: Spot) -> bool:
    """Whether the date belongs to a link to some other story."""
    lines = page.lines[max(0, spot.line - 1) : spot.line + 2]
    if any(line.places[0].tag == "h1" for line in lines):
        return False
    return any(
        len(line.text) > 30 and line.place(len(line.text) // 2).linked and line.places[0].linked for line in lines
    )


def _add_markup(page: Document, found: Candidates) -> None:
    stated = next(filter(None, (_timestamp(page.markup.get(name, "")) for name in _PUBLISHED_KEYS)), "")
    modified = {_timestamp(page.markup.get(name, "")) for name in _MODIFIED_KEYS}
    if stated:
        found.add(stated, ["markup"], "markup")
    in_url = _URL_DATE.search(page.url)
    for candidate in found.values():
        if in_url and candidate.value == "-".join(in_url.groups()):
            candidate.features.add("url")
        if stated and candidate.value != stated and candidate.value in modified:
            candidate.features.add("markup modified")


def _mentions(page: Document) -> Iterator[tuple[str, Spot, Place, bool]]:
    """Each complete date in reading order, and whether it is written out or only a `<time>` element's value."""
    stamps: dict[int, list[tuple[str, Spot, Place, bool]]] = {}
    for value, number, offset, place in page.stamps:
        if number < len(page.lines) and (day := _timestamp(value)):
            stamps.setdefault(number, []).append((day, Spot(number, offset, offset), place, False))
    for number, line in enumerate(page.lines):
        mentions = stamps.get(number, [])
        if _MAY_HOLD_DATE.search(line.text):
            for day, (start, end) in _written_dates(line.text, page):
                mentions.append((day, Spot(number, start, end), line.place(start), True))
        if mentions:
            yield from sorted(mentions, key=lambda mention: mention[1])


def _written_dates(text: str, page: Document) -> Iterator[tuple[str, tuple[int, int]]]:
    months = month_numbers(page.language == "hr")
    for pattern in _WRITTEN:
        for found in pattern.finditer(text):
            month = found["month"] if found["month"].isdigit() else months.get(found["month"].lower())
            if month and (day := _timestamp(f"{found['year']}-{month}-{found['day']}")):
                yield day, found.span()
    for found in NUMERIC_DATE.finditer(text):
        a, b = int(found["a"]), int(found["b"])
        if looks_like_version(found):
            continue
        day_first = a > 12 if a == b or max(a, b) > 12 else page.day_order.day_first(found["mark"])
        if day_first is None and found["mark"] == "." and page.language not in ("", "en"):
            day_first = True  # only English is ever written with dots and the month first
        month_day = f"{b}/{a}" if day_first else f"{a}/{b}"
        if day_first is not None and (day := _timestamp(f"{month_day}/{found['year']}", month_first=True)):
            yield day, found.span()


@lru_cache(maxsize=1 << 12)
def _timestamp(text: str, month_first: bool = False) -> str:
    """The day of a timestamp, in its own time zone. Empty if a part is missing, or day and month could be swapped."""
    if not text or len(text) > 50 or (NUMERIC_DATE.match(text) and not month_first):
        return ""
    from datetime import datetime

    from dateutil.parser import parse

    try:
        # A part that the text lacks is taken from the default, so two defaults expose it.
        one, other = (parse(text, default=datetime(year, year % 10, year % 10), ignoretz=True) for year in (2001, 2003))
    except (ValueError, ArithmeticError):
        return ""
    return (
        one.date().isoformat()
        if one == other and 1900 < one.year < 2100 and one.timetuple()[:3] != (1970, 1, 1)
        else ""
    )


DATE = Field(
    "date",
    find_dates,
    seeds={
        NOTHING: 1.5,
        "markup": 2.5, "markup modified": -3, "url": 2, "published": 2, "updated class": -2.5, "date class": 1,
        "time element": 0.5, "own line": 1.5, "dateline": 2, "first": 0.5, "shown": 0.5,
        "in sentence": -2.5, "occasion": -3, "elsewhere": -3.5,
        "nearest": 0.5, "below 0": 1, "below 1": 1, "below 2": 0.5, "above 0": 1, "above 1": 0.5, "overlaps": -3,
    },
)
