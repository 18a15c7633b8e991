"""The day on which an announcement was published."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from sitecls.names import date_cues
from sitecls.names.calendar_days import opening_date, shows_only_the_month, stamped_day, written_days
from sitecls.names.candidates import NOTHING, Candidate, Candidates, Field, Spot
from sitecls.names.document import Document
from sitecls.names.lines import Line, Place
from sitecls.names.markup import MODIFIED_TAGS, PUBLISHED_TAGS
from sitecls.names.related import related_lines
from sitecls.names.text import key, pattern
from sitecls.page.walker import HEADINGS

_URL_DATE = pattern(r"/(\d{4})[/-](\d\d)[/-](\d\d)\b")
_TWO_DIGITS = pattern(r"[0-9][0-9]")
_MAX_MENTIONS = 16
_MAX_DATELINE = 120
_MAX_LEAF_LINE = 14
_BYLINE = 6  # lines below the headline


class _Mention(NamedTuple):
    spot: Spot
    day: str
    place: Place
    written: bool  # otherwise it is only a `<time>` element's value


def find_dates(page: Document) -> Candidates:
    found, mentions = Candidates(), list(islice(_mentions(page), _MAX_MENTIONS))
    related = related_lines(page) if mentions else set()
    own = [mention for mention in mentions if mention.spot.line not in related and not _is_update(page, mention)]
    for mention in [first for first in own if date_cues.FIRST_PUBLISHED.search(_lead_in(page, first))] or own:
        _add(page, mention, found)
    _add_markup(page, found)
    return found


def _mentions(page: Document) -> Iterator[_Mention]:
    """Each complete date in reading order. What a `<time>` element shows goes before its value."""
    stamps: dict[int, list[_Mention]] = {}
    for value, number, offset, place in page.stamps:
        if day := stamped_day(value):
            stamps.setdefault(number, []).append(_Mention(Spot(number, offset, offset), day, place, False))
    for number, line in enumerate(page.lines):
        if number not in stamps and not _TWO_DIGITS.search(line.text):
            continue
        mentions = [
            _Mention(Spot(number, start, end), day, line.place(start), True)
            for day, (start, end) in written_days(line.text, page)
        ] or _stacked(page, number)
        if number in stamps:
            shown = " ".join(mention.place.trail for mention in mentions)
            mentions += [
                stamp
                for stamp in stamps[number]
                if stamp.place.trail not in shown and not shows_only_the_month(line.text, stamp.day)
            ]
        yield from sorted(mentions)


def _stacked(page: Document, number: int) -> list[_Mention]:
    """A date that begins on this line and is set like a calendar leaf, with its parts below each other."""
    line = page.lines[number]
    for count in (2, 3) if len(line.text) <= _MAX_LEAF_LINE else ():
        text = " ".join(part.text for part in page.lines[number : number + count])
        if len(text) < 2 * _MAX_LEAF_LINE and text[-4:].isdigit():
            for day, span in written_days(text, page):
                if span == (0, len(text)):
                    return [_Mention(Spot(number, 0, len(line.text)), day, line.places[0], True)]
    return []


def _lead_in(page: Document, mention: _Mention) -> str:
    """The words before a date, which may be a short line of their own."""
    number, start, _ = mention.spot
    text = page.lines[number].text
    if not mention.written and (inside := date_cues.UPDATED_LABEL.match(text[start:].lstrip())):
        return inside[0]  # "<time>Updated yesterday</time>"
    if start or not number or number - 1 == page.top:
        return text[max(0, start - 64) : start]
    above = page.lines[number - 1].text
    return above if date_cues.BARE_LABEL.fullmatch(above) else ""


def _is_update(page: Document, mention: _Mention) -> bool:
    text = page.lines[mention.spot.line].text
    return bool(
        date_cues.UPDATED.search(_lead_in(page, mention))
        or date_cues.UPDATED_AFTER.match(text, mention.spot.end)
        or ("datemodified" in mention.place.step and "published" not in mention.place.step)
    )


def _add(page: Document, mention: _Mention, found: Candidates) -> None:
    (number, start, end), day, place, written = mention
    text, before = page.lines[number].text, _lead_in(page, mention)
    if _is_elsewhere(page, mention):
        if key(day) not in found:
            found.add(day, ["elsewhere"], spot=mention.spot)
        return
    announced, labelled = date_cues.PUBLISHED.search(before), date_cues.DATE_LABEL.search(before)
    beside = page.lines[max(0, number - 2) : number + 3]
    is_event = labelled and not announced and any(date_cues.EVENT_DETAIL.match(line.text) for line in beside)
    published, dateline = announced or (labelled and not is_event), written and _is_dateline(text, start, end)
    is_prose = len(text) > 80 or (len(text) > end - start + 15 and text[-1] == ".")
    opens = number == page.top and opening_date(text) == end  # "14 March 2024: Brindle opens a plant"
    cues = {
        "published": published or date_cues.PUBLISHED_CLASS.search(place.near),
        "date label": labelled and not announced,
        # Some blog themes call a post's only date "updated", so the class alone rules nothing out.
        "updated class": date_cues.UPDATED_CLASS.search(place.near)
        and not date_cues.PUBLISHED_CLASS.search(place.step),
        "date class": date_cues.DATE_CLASS.search(place.near),
        "time element": "<time " in place.trail,
        "first": all("elsewhere" in other.features for other in found.values()),
        "dateline": (is_prose and dateline) or opens,
        "own line": written and len(text) < end - start + 14,
        "short line": not is_prose and len(text) < end - start + 40,
    }
    candidate = found.get(key(day))
    if candidate is None or "elsewhere" in candidate.features:  # a later mention takes nothing from an earlier one
        cues["occasion"] = is_event or date_cues.OCCASION.search(before)
        cues["in sentence"] = is_prose and not published and not dateline
        is_subtitle = place.tag in HEADINGS and not published and date_cues.SENTENCE.search(text, 0, start)
        is_titled = not opens and key(text) in key(page.title) and len(text) > end - start + 5
        cues["in heading"] = is_titled or is_subtitle
    features = [name for name, holds in cues.items() if holds]
    found.add(day, features, str(place.slot), mention.spot).features.discard("elsewhere")


def _is_dateline(text: str, start: int, end: int) -> bool:
    return bool(
        start < _MAX_DATELINE
        and date_cues.PLACE.search(text, 0, start)
        and date_cues.DATELINE_END.match(text, end)
        and not date_cues.SENTENCE.search(text, 0, start)
    )


def _is_elsewhere(page: Document, mention: _Mention) -> bool:
    """Whether the date belongs to the page's frame, to a picture, or to a link to some other story."""
    number, place = mention.spot.line, mention.place
    below = number - page.top
    if (number in page.template and not 0 < below <= 3) or place.tag == "figcaption":  # such as today's date
        return True
    if below < 0 and place.region == "header" != page.lines[page.top].places[0].region:
        return True
    if page.top >= 0 and -1 <= below <= 2 - place.linked and not place.region:
        return False
    line, around = page.lines[number], page.lines[max(0, number - 1) : number + 2]
    if date_cues.ELSEWHERE.search(place.trail) or any(map(_leads_to_a_story, around)):
        return True
    is_in_byline = page.top >= 0 and 0 < below <= _BYLINE and date_cues.DATE_CLASS.search(place.trail)
    if date_cues.PUBLISHED.search(_lead_in(page, mention)) and not line.places[0].linked and below <= _BYLINE:
        return False
    if is_in_byline and not place.region and (place.linked or not line.places[0].linked):
        return False
    follows_link = line.places[0].linked and (place.tag == "li" or _opens_with_long_link(line, mention))
    return bool(date_cues.ELSEWHERE_OR_BYLINE.search(place.trail) or (follows_link and below > 2))


def _leads_to_a_story(line: Line) -> bool:
    if line.places[0].linked and line.places[0].tag in ("h2", "h3", "h4", "h5"):
        return True
    return len(line.text) > 30 and line.place(len(line.text) // 2).linked and line.places[-1].linked


def _opens_with_long_link(line: Line, mention: _Mention) -> bool:
    """An author's name is shorter than a headline."""
    return (
        len(line.starts) > 1 and line.starts[1] <= mention.spot.start and len(line.text[: line.starts[1]].split()) > 2
    )


def _add_markup(page: Document, found: Candidates) -> None:
    stated = next(filter(None, (stamped_day(page.markup.get(name, "")) for name in PUBLISHED_TAGS)), "")
    modified = {stamped_day(page.markup.get(name, "")) for name in MODIFIED_TAGS} - {stated}
    if stated and not any(shows_only_the_month(line.text, stated) for line in page.lines[max(0, page.top - 2) :][:8]):
        shown = key(stated) in found and not {"elsewhere", "in sentence", "in heading"} & found[key(stated)].features
        if not shown:
            found.pop(key(stated), None)
        found.add(stated, ["markup" if shown else "markup alone"])
    in_url = _URL_DATE.search(page.url)
    for candidate in found.values():
        if in_url and candidate.value == "-".join(in_url.groups()):
            candidate.features.add("url")
        if stated and candidate.value in modified and "published" not in candidate.features:
            candidate.features.add("markup modified")


def _is_evident(page: Document, found: Candidate) -> bool:
    """An event has a date too, and may label it "Date:", but it has no author."""
    features = found.features
    if not features.isdisjoint(("markup", "url")) or ("published" in features and "date label" not in features):
        return True
    return any(
        ("dateline" in features and start)
        or any(date_cues.BYLINE.search(line.text) for line in page.lines[max(0, number - 1) : number + 2])
        for number, start, _ in found.spots
    )


DATE = Field(
    "date",
    find_dates,
    seeds={
        NOTHING: 1.5,
        "markup": 2.5, "markup alone": 2.6, "markup modified": -3.5, "url": 2, "published": 2, "updated class": -3,
        "date class": 0.7, "time element": 0.5, "own line": 1, "short line": 1, "dateline": 2.5, "first": 0.7,
        "in sentence": -2.5, "occasion": -4, "in heading": -2, "elsewhere": -3,
        "nearest": 0.3, "below 0": 1, "below 1": 1, "below 2": 0.5, "above 0": 1, "above 1": 0.5, "overlaps": -3,
        "below 5": -1, "below 6": -1, "above 4": -1, "above 5": -1.5, "above 6": -1.5,
    },
    is_evident=_is_evident,
)  # fmt: skip
