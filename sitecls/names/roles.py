"""A person's position."""

from itertools import islice, pairwise

from sitecls.names.candidates import NOTHING, TITLE, Candidates, Field, Spot
from sitecls.names.document import Document
from sitecls.names.lines import GLUE, Line
from sitecls.names.positions import holds_position
from sitecls.names.related import related_lines
from sitecls.names.stock import is_stock
from sitecls.names.text import EDGES, any_of, bucket, key, pattern, segments
from sitecls.page.walker import HEADINGS

_LABEL = pattern(
    r"(?i)(?:current )?(?:position|(?:job )?title|role|designation|rank|funktion|fonction|poste|cargo|ruolo|functie)"
    r"\s?(?::\s?|$)"
)
_OTHER_LABEL = pattern(r"[^:,|]{2,30}:\s|(?i:reports to|advised by|supervised by|assistant to:)")
_ROLE_CLASS = pattern(r"position(?!-(?:rel|abs|st|fix))|role|job|designation|function|occupation|profession|rank")
_SUBTITLE_CLASS = pattern(r"sub-?_?(?:title|head)|[-_ ]title\b")
_SENTENCE = pattern(
    r"(?:\b(?:is|am|as|ist|est)|['’]m) (?:currently |now |also )?(?:(?:an?|the|our|[A-Z]\w+['’]s) )?"
    r"(?:(?:first|second|third|fourth|fifth|final|\d\w\w)[- ]year )?((?:[\w&'’/-]+(?:\.\w\.?)? ?){1,9})"
)
_VERBS = {"as": "as", "am": "I am", "'m": "I am", "’m": "I am"}
_PAST = pattern(r"(?i)\b(?:was|served|worked|began|started|previously|formerly|prior|before|such|well)\b[^.]*$")
_PHRASE_END = pattern(
    r" (?:at|with|in|for|from|to|who|where|since|and (?=[a-z])|of (?=[a-z])|under|on|based|here|[a-z]+ing(?= (?:on|in"
    r"|with|at|the|an?)\b)|bei|der|von|chez)\b"
)
_EMPLOYER = pattern(r"(?:,| of| at| @| [-–—|]) (?=[^,]+$)")
_AT_EMPLOYER = pattern(
    r" (?:at|@|bei|chez) (?![Ll]arge|[Ll]aw)|(?:(?<=Officer)|(?<=\bC[A-Z]O)|(?<=ounder)) of (?=[A-Z])"
)
_TAIL = pattern(
    r",? (?:Dipl|Mag|Dr)\.[-a-z].*|, (?:[Tt]he )?(?:(?:[A-Z]\w+ ){0,3}University\b|(?:Department|Dept\.?) of)[^;]*$"
    r"|, [^,]+,? (?:Inc|LLC|LLP|Ltd|GmbH|plc)\.?$"
)
_PARTS = pattern(rf"\s*[|•·—(]\s*|\s[-–]\s|,\s|:\s|{GLUE}")
_BULLETS = pattern(r"\s*[|•·]\s*")
_TITLE_PARTS = pattern(r"\s*[|•·—»]\s*|\s[-–]\s|:\s")
_NOT_A_ROLE = pattern(r"\w@|\d{3}|https?:|www\.|[!?:]$|^[“\"(]|^(?:I|We|He|She|Former(?:ly)?|Previously|Back to)\b")
_PLACE = pattern(r"(?i)universit|institut|department|college|school|faculty|\b(?:inc|ltd|llc|gmbh)\b")
_FUNCTION = pattern(
    "(?i)\\b"
    + any_of("""
        sales marketing financ operations legal engineering development support service success communications design
        resources relations accounting administration strategy compliance regulatory safety logistics procurement
        management production quality property recruit talent product
    """)
)
_MAX_ROLES = 10
_MAX_LENGTH = 160


def find_roles(page: Document) -> Candidates:
    found, title = Candidates(), key(page.title)
    named = [n for n in islice(page.own, 30) if len(text := page.lines[n].text) < 60 and key(text) in title]
    beside = {number + offset for number in (*page.headings[:2], *named[:2]) for offset in (-1, 1, 2)}
    related = related_lines(page)
    for number in range(max(0, min(beside, default=0) - 8), min(len(page.lines), max(beside, default=0) + 30)):
        is_apart = number in related or (number not in beside and page.lines[number].places[0].linked)
        if len(found) < _MAX_ROLES and not is_apart and not _add_sentence(page, number, found):
            _add_line(page, number, number in beside, found)
    for start, end in segments(page.title, _TITLE_PARTS):
        if holds_position(part := page.title[start:end]):
            start += _role_start(part)
            found.add(_trimmed(page.title[start:end], page), ["title"], "title", Spot(TITLE, start, end))
    anchors, stated = key(" ".join(page.anchors)), key(page.markup.get("jobtitle", ""))
    for order, (value_key, candidate) in enumerate(found.items()):
        value = candidate.value = candidate.value.replace(GLUE, " ")
        is_position, words = holds_position(value), len(value.split())
        cues = {
            "position": is_position,
            "function": not is_position and _FUNCTION.search(value),
            "place": not is_position and _PLACE.search(value),
            "plain": not is_position and not {"label", "role class"} & candidate.features,
            "anchor": value_key in anchors,
            "markup": value_key == stated,
            "site name": value_key in page.site_names and (words > 2 or not is_position),
            "lower case": value[:1].islower(),
            "full stop": value.endswith("."),
            "digit": any(map(str.isdigit, value)),
            "title again": value_key in title and not is_position,
        }
        candidate.features.update(name for name, holds in cues.items() if holds)
        candidate.features.update([f"words {bucket(words, (1, 3, 6, 10))}", f"order {min(order, 3)}"])
    return found


def _add_sentence(page: Document, number: int, found: Candidates) -> bool:
    """Takes the role from "Ada is our Head of Sales", and tells whether the line is such prose."""
    text = page.lines[number].text
    if number in page.own and len(text) > 25:
        for match in _SENTENCE.finditer(text, 0, 250):
            phrase = _PHRASE_END.split(match[1], 1)[0].strip()
            if holds_position(phrase):
                if not _PAST.search(text, 0, match.start()):
                    found.add(
                        _trimmed(phrase, page),
                        ["sentence", _VERBS.get(match[0].split()[0], "is")],
                        spot=Spot(number, *match.span(1)),
                    )
                return True
    return False


def _add_line(page: Document, number: int, beside: bool, found: Candidates) -> None:
    line = page.lines[number]
    text, place = line.text, line.places[-1]
    if len(text) > _MAX_LENGTH or (number == page.top and len(segments(text, _PARTS)) + len(line.starts) == 2):
        return
    if _NOT_A_ROLE.search(text):
        return
    label, above = _LABEL.match(text), page.lines[number - 1].text if number else ""
    labelled = label or _LABEL.fullmatch(above)
    start, has_class = label.end() if label else 0, _ROLE_CLASS.search(place.near)
    if not labelled and (above.endswith(":") or (_OTHER_LABEL.match(text) and place.tag not in HEADINGS)):
        return  # "Advisor: Professor Quill"
    if is_position := holds_position(text[start:]):
        start = start or _role_start(text, line)
    elif not (labelled or beside or has_class) or is_stock(key(text)) or len(text) > 60:
        return
    if key(role := _trimmed(text[start:], page)):
        cues = {
            "label": labelled,
            "role class": has_class,
            "subtitle class": not has_class and _SUBTITLE_CLASS.search(place.step),
            "heading": place.tag in HEADINGS,
            "h1": place.tag == "h1" and not start,
            "template": number in page.template and not is_position,
            "linked": place.linked,
            "list": place.tag == "li",
        }
        features = ["line", *(name for name, holds in cues.items() if holds)]
        found.add(role, features, str(place.slot), Spot(number, start, len(text)))


def _role_start(text: str, line: Line | None = None) -> int:
    """Where the first part begins that names a position. In a heading, an element also starts a part.

    >>> _role_start("Ada Quill, PhD, Director, Research")
    16
    """
    starts = {start for start, _ in segments(text, _PARTS)}
    if line and (line.places[0].tag in HEADINGS or line.places[0].step.startswith(("b", "strong"))):
        starts.update(line.starts[:2])
    bounds = [*sorted(starts), len(text)]
    return next((start for start, end in pairwise(bounds) if holds_position(text[start:end])), 0)


def _trimmed(role: str, page: Document) -> str:
    """Without the employer, and without further items of a bulleted line that are no positions."""
    items = segments(role, _BULLETS)
    role = role[: max((end for start, end in items if holds_position(role[start:end])), default=len(role))]
    role = _AT_EMPLOYER.split(role, 1)[0]
    if (tail := _TAIL.search(role)) and not holds_position(tail[0]):
        role = role[: tail.start()]
    for mark in _EMPLOYER.finditer(role):
        if key(role[mark.end() :]) in page.site_names and holds_position(role[: mark.start()]):
            role = role[: mark.start()]
            break
    return role.strip(EDGES) if "(" in role else role.strip(EDGES + ")")


ROLE = Field(
    "role",
    find_roles,
    seeds={
        NOTHING: 2.5,
        "position": 3.5, "plain": -1.2, "function": 2.3, "place": -2,
        "label": 3.5, "markup": 4, "role class": 2, "subtitle class": 0.7,
        "sentence": -0.3, "is": 0.8, "I am": 1.6,
        "title": 0.3, "anchor": 0.5, "lower case": -0.5, "words 3": -0.5, "words 4": -2,
        "template": -3, "site name": -5, "title again": -2, "linked": -1, "full stop": -1.5, "digit": -1, "h1": -1,
        "nearest": 0.3, "below 0": 1.5, "below 1": 0.7, "above 0": 0.5, "follows": 1.5, "overlaps": -6,
        "below 3": -0.5, "below 4": -1.5, "below 5": -2.5, "below 6": -3,
        "above 2": -1, "above 3": -1.5, "above 4": -2, "above 5": -3, "above 6": -3,
    },
)  # fmt: skip
