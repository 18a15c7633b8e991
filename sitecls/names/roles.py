"""A person's position."""

from itertools import islice

from sitecls.names.candidates import NOTHING, TITLE, Candidate, Candidates, Field, Spot
from sitecls.names.document import Document
from sitecls.names.lines import GLUE
from sitecls.names.positions import holds_position, is_only_a_position
from sitecls.names.related import is_under, related_lines
from sitecls.names.role_bounds import PARTS, ROLE_CLASS, is_unfinished, role_span, role_start, trimmed
from sitecls.names.role_sentences import is_prose, stated_role
from sitecls.names.stock import is_stock
from sitecls.names.text import any_of, bucket, key, pattern, segments
from sitecls.page.walker import HEADINGS

_LABEL = pattern(
    r"(?i)(?:(?:current|job|academic|primary|working) )?(?:position|title|role|designation|rank|appointment|occupation"
    r"|funktion|fonction|poste|cargo|puesto|ruolo|qualifica|functie|befattning|stanowisko)(?:s|\(s\))?\s?(?::\s?|$)"
)
_LOOSE_LABEL = pattern(r"(?i)(?:status|category|type|level|currently)\s?:\s?")  # of a position, or of anything else
_OTHER_LABEL = pattern(r"[^:,|]{2,30}:\s|(?i:reports to|advised by|supervised by|assistant to:)")
_SUBTITLE_CLASS = pattern(r"sub-?_?(?:title|head)|[-_ ]title\b")
_NOT_OWN_PLACE = pattern(r"breadcrumb|<(?:blockquote|cite|button) |testimonial")
_RECORD = pattern(
    r"(?i)(?:\w+ )?"
    + any_of("""
        education experience (?:previous|past|prior|former) awards honou?rs memberships? affiliations admissions
        publications activities involvement recognitions? testimonials (?:co-?)?(?:advis[eo]|superviso)rs?:?$ students
        alumni werdegang lebenslauf ausbildung parcours
    """)
)
_SOMEONE = pattern(r"(?:Prof(?:essor|\.)|Dr\.?) (?!Emerit)[A-Z][\w.]+ [A-Z][\w-]+$")
_TITLE_PARTS = pattern(r"\s*[|•·—»]\s*|\s[-–]\s|:\s")
_NOT_A_ROLE = pattern(
    r"\w@|\d{3}(?!\d? Professor|(?<!\d{4}) [A-Z])|https?:|www\.|[!?:]$|^[“\"(]|^\d+\W"
    r"|^(?:Former(?:ly)?|Previously|Back to|our)\b| (?:an?|our|your) |^(?:Dr|Mrs?|Ms|Mx)\.?$"
)
_PLACE = pattern(r"(?i)universit|institut|department|college|school|faculty|cent(?:er|re)\b|\b(?:inc|ltd|llc|gmbh)\b")
_FUNCTION = pattern(
    "(?i)\\b"
    + any_of("""
        sales marketing financ operations legal ^engineering development support service success communications design
        resources relations accounting administration strategy compliance regulatory safety logistics procurement
        management production quality property recruit talent product
    """)
)
_PERSONAL = pattern(r"\b(?:[Ss]he|[Hh]e|[Hh]is|[Hh]er|I am)\b(?! said| says)")
_MAX_ROLES = 10
_MAX_LENGTH = 160


def find_roles(page: Document) -> Candidates:
    found, title = Candidates(), key(page.title)
    named = [n for n in islice(page.own, 30) if len(text := page.lines[n].text) < 60 and key(text) in title]
    beside = {number + offset for number in (*page.headings[:2], *named[:2]) for offset in (-1, 1, 2)}
    related, is_stated = related_lines(page), False
    for number in range(max(0, min(beside, default=0) - 8), min(len(page.lines), max(beside, default=0) + 30)):
        is_apart = number in related or (number not in beside and page.lines[number].places[0].linked)
        if is_apart or len(found) >= _MAX_ROLES:
            continue
        if not is_stated and _add_sentence(page, number, found):
            is_stated = True  # later sentences tell of lesser posts
        else:
            _add_line(page, number, number in beside, found)
    for start, end in segments(page.title, _TITLE_PARTS):
        if holds_position(part := page.title[start:end]):
            start += role_start(part, [])
            found.add(trimmed(page.title[start:end], page), ["title"], "title", Spot(TITLE, start, end))
    anchors, stated = key(" ".join(page.anchors)), key(page.markup.get("jobtitle", ""))
    for order, (value_key, candidate) in enumerate(found.items()):
        value = candidate.value = candidate.value.replace(GLUE, " ")
        is_position, words = holds_position(value), len(value.split())
        cues = {
            "position": is_position,
            "function": not is_position and _FUNCTION.search(value) and not _PLACE.search(value),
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
    """Tells whether the line is a sentence that gives this person's role."""
    text = page.lines[number].text
    if number not in page.own or len(text) <= 25 or not (statement := stated_role(text)):
        return False
    if statement.verb != "I am" and (_is_anothers(page, number) or _is_stranger(page, number, statement.subject)):
        return False
    found.add(trimmed(statement.phrase, page), ["sentence", statement.verb], spot=Spot(number, *statement.span))
    return True


def _add_line(page: Document, number: int, beside: bool, found: Candidates) -> None:
    line = page.lines[number]
    text, place = line.text, line.places[-1]
    if len(text) > _MAX_LENGTH:
        return
    label, above = _LABEL.match(text), _above(page, number)
    labelled, has_class = label or _LABEL.fullmatch(above), ROLE_CLASS.search(place.near)
    opening = label or _LOOSE_LABEL.match(text)
    start, end = opening.end() if opening else 0, len(text)
    is_position = holds_position(text[start:])
    if not is_position and (not (labelled or beside or has_class) or is_stock(key(text)) or len(text) > 60):
        return
    if _is_a_term(page, number) or _is_only_the_name(page, number):
        return
    if not (labelled or opening) and (above.endswith(":") or (_OTHER_LABEL.match(text) and place.tag not in HEADINGS)):
        return  # "Advisor: Professor Quill"
    if is_position and not start:
        start, end = role_span(line)
    role = text[start:end]
    for following in page.lines[number + 1 : number + 3]:
        if not (is_position and following.continues and is_unfinished(role)):
            break
        role += f" {following.text}"
    role = trimmed(role, page)
    is_role = key(role) and not (_NOT_A_ROLE.search(role) or is_prose(role) or is_prose(text[:start]))
    if is_role and not _is_anothers(page, number):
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
        found.add(role, features, str(place.slot), Spot(number, start, end))


def _above(page: Document, number: int) -> str:
    """The line before, with the label that belongs to it if it is a table's cell of one colon."""
    text = page.lines[number - 1].text if number else ""
    return page.lines[number - 2].text + text if text == ":" and number > 1 else text


def _is_a_term(page: Document, number: int) -> bool:
    """Whether the line is a label such as "Advisor" in a list or table of facts."""
    tags = [line.places[0].tag for line in page.lines[number : number + 2]]
    return tags in (["dt", "dd"], ["th", "td"]) and " " not in page.lines[number].text


def _is_only_the_name(page: Document, number: int) -> bool:
    text, starts, _, _ = page.lines[number]
    return number == page.top and len(starts) == len(segments(text, PARTS)) == 1 and not is_only_a_position(text)


def _is_anothers(page: Document, number: int) -> bool:
    """Whether the line tells of a former post, an advisor, a client or a colleague, or leads elsewhere."""
    lines = page.lines
    is_framed = _NOT_OWN_PLACE.search(lines[number].places[-1].trail)
    if is_framed and not (page.top >= 0 and is_framed[0] in lines[page.top].places[0].trail):
        return True
    if _SOMEONE.match(lines[number].text) or is_under(page, number, _RECORD):
        return True
    above = lines[number - 1]
    is_on_card = 0 <= page.top < number - 2 and above.places[0].linked and above.places[0].tag in HEADINGS
    return is_on_card and key(above.text) not in key(page.title)


def _is_stranger(page: Document, number: int, name: str) -> bool:
    """Whether a sentence is about someone whom neither the title nor the lines above it name."""
    if not name or page.top < 0 or is_stock(top := key(page.lines[page.top].text)) or top not in key(page.title):
        return False
    named = key(" ".join([page.title, *page.anchors, *(line.text for line in page.lines[page.top : number])]))
    return not any(key(word) in named for word in name.split())


def _is_evident(page: Document, found: Candidate) -> bool:
    """A position also stands on the pages of jobs, books and projects, but those do not go on about "her"."""
    if "markup" in found.features:
        return True
    if page.top < 0 or "position" not in found.features or holds_position(page.lines[page.top].text.split(",")[0]):
        return False
    is_beside = any(abs(line - page.top) <= 2 and (not start or line == page.top) for line, start, _ in found.spots)
    return is_beside and any(_PERSONAL.search(line.text) for line in page.lines[page.top :][:12])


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
    is_evident=_is_evident,
)  # fmt: skip
