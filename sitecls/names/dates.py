"""The day on which an announcement was published."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from sitecls.names.calendar_days import stamped_day, written_days
from sitecls.names.candidates import NOTHING, Candidates, Field, Spot
from sitecls.names.document import Document
from sitecls.names.lines import Place
from sitecls.names.markup import MODIFIED_TAGS, PUBLISHED_TAGS
from sitecls.names.related import related_lines
from sitecls.names.text import any_of, key, pattern

_UPDATE = any_of("""
    updated last_update update: modifi edited revis reviewed amended corrected aktualis geändert änderung bearbeitet
    stand: mise?_à_jour actuali[sz] aggiorna atualiz bijgewerkt gewijzigd uppdater op[p]?dater päivitet z?aktualiz
    обновл
""")
_PUBLICATION = any_of("""
    pub+li posted announced release issued created written veröffentlich erstellt gepubliceerd geplaatst opubliko
    julkaistu dat(?:e|um):
""")
_UPDATED = pattern(rf"(?i)(?:\b{_UPDATE}|更新)(?:(?!{_PUBLICATION})[^\d|·•]){{0,24}}$")
_UPDATED_LABEL = pattern(rf"(?i)(?:(?:page )?last |date |zuletzt |letzte |dernière |última )?{_UPDATE}")
_BARE_LABEL = pattern(r"(?i)(?!.*(?:day|ago)$)\D{1,24}")
_UPDATED_AFTER = pattern(r"(?i)\s?\((?:last )?(?:updated|edited|revised|modified)\)")
_PUBLISHED = pattern(rf"(?i)\b{_PUBLICATION}\D{{0,24}}$")
_OCCASION = pattern(
    r"(?i)\b(?:until|till|by|from|since|through|ended|ending|effective|deadline|starts?|begins?|held|place|due|before"
    r"|after|as of|bis|ab|seit|event|when|expires?|record|today(?: is)?)\b(?: (?:on|zum|dem|date))?:? ?(?:\w+day,? )?$"
)
_DATELINE = pattern(r"\s?\)?[.,]?\s?(?:[-–—/:(|]|$)|\. | [A-Z]")
_PLACE_BEFORE = pattern(r"(?:^|[,(–—-] ?|, (?:den|le|am) )(?:\w+day,? )?$")
_UPDATED_CLASS = pattern(r"updated|modified|lastmod|edited")
_PUBLISHED_CLASS = pattern(r"publish|posted|pubdate|entry-date|post-date|created")
_DATE_CLASS = pattern(r"date|time|meta|byline")
_ELSEWHERE = pattern(r"related|recent|latest|comment|sidebar|teaser|more-|popular|upcoming|\bprev(?!iew)|\bnext")
_URL_DATE = pattern(r"/(\d{4})[/-](\d\d)[/-](\d\d)\b")
_TWO_DIGITS = pattern(r"[0-9][0-9]")
_MAX_MENTIONS = 16


class _Mention(NamedTuple):
    spot: Spot
    day: str
    place: Place
    written: bool  # otherwise it is only a `<time>` element's value


def find_dates(page: Document) -> Candidates:
    found, mentions = Candidates(), list(islice(_mentions(page), _MAX_MENTIONS))
    related = related_lines(page) if mentions else set()
    for mention in mentions:
        if mention.spot.line not in related and not _is_update(page, mention):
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
        ]
        if number in stamps:
            shown = " ".join(mention.place.trail for mention in mentions)
            mentions += [stamp for stamp in stamps[number] if stamp.place.trail not in shown]
        yield from sorted(mentions)


def _lead_in(page: Document, mention: _Mention) -> str:
    """The words before a date, which may be a short line of their own."""
    number, start, _ = mention.spot
    text = page.lines[number].text
    if not mention.written and (inside := _UPDATED_LABEL.match(text[start:].lstrip())):
        return inside[0]  # "<time>Updated yesterday</time>"
    if start or not number or number - 1 == page.top:
        return text[max(0, start - 40) : start]
    above = page.lines[number - 1].text
    return above if _BARE_LABEL.fullmatch(above) else ""


def _is_update(page: Document, mention: _Mention) -> bool:
    text = page.lines[mention.spot.line].text
    return bool(_UPDATED.search(_lead_in(page, mention)) or _UPDATED_AFTER.match(text, mention.spot.end))


def _add(page: Document, mention: _Mention, found: Candidates) -> None:
    (number, start, end), day, place, written = mention
    text, before = page.lines[number].text, _lead_in(page, mention)
    if _is_elsewhere(page, mention):
        if key(day) not in found:
            found.add(day, ["elsewhere"], spot=mention.spot)
        return
    published = _PUBLISHED.search(before)
    dateline = written and start < 80 and _PLACE_BEFORE.search(text, 0, start) and _DATELINE.match(text, end)
    is_prose = len(text) > 80 or (len(text) > end - start + 15 and text[-1] == ".")
    cues = {
        "published": published or _PUBLISHED_CLASS.search(place.near),
        # Some blog themes call a post's only date "updated", so the class alone rules nothing out.
        "updated class": _UPDATED_CLASS.search(place.near) and not _PUBLISHED_CLASS.search(place.step),
        "date class": _DATE_CLASS.search(place.near),
        "time element": "<time " in place.trail,
        "first": all("elsewhere" in other.features for other in found.values()),
        "dateline": is_prose and dateline,
        "own line": written and len(text) < end - start + 14,
        "short line": not is_prose and len(text) < end - start + 40,
    }
    candidate = found.get(key(day))
    if candidate is None or "elsewhere" in candidate.features:  # a later mention takes nothing from an earlier one
        cues |= {"occasion": _OCCASION.search(before), "in sentence": is_prose and not published and not dateline}
        cues["in heading"] = key(text) in key(page.title) and len(text) > end - start + 5
    features = [name for name, holds in cues.items() if holds]
    found.add(day, features, str(place.slot), mention.spot).features.discard("elsewhere")


def _is_elsewhere(page: Document, mention: _Mention) -> bool:
    """Whether the date belongs to the page's frame, or to a link to some other story."""
    number = mention.spot.line
    if number in page.template and not 0 < number - page.top <= 3:  # such as today's date
        return True
    if page.top >= 0 and -1 <= number - page.top <= 2 - mention.place.linked and not mention.place.region:
        return False
    lines = page.lines[max(0, number - 1) : number + 2]
    return bool(
        _ELSEWHERE.search(mention.place.trail)
        or (mention.place.tag == "li" and page.lines[number].places[0].linked and number > page.top + 2)
        or any(line.places[0].linked and line.places[0].tag in ("h2", "h3", "h4", "h5") for line in lines)
        or any(
            len(line.text) > 30 and line.place(len(line.text) // 2).linked and line.places[-1].linked for line in lines
        )
    )


def _add_markup(page: Document, found: Candidates) -> None:
    stated = next(filter(None, (stamped_day(page.markup.get(name, "")) for name in PUBLISHED_TAGS)), "")
    modified = {stamped_day(page.markup.get(name, "")) for name in MODIFIED_TAGS} - {stated}
    if stated:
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
)  # fmt: skip
