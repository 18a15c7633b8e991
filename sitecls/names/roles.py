"""A person's position."""

import re
from functools import lru_cache

from sitecls.names.candidates import NOTHING, TITLE, Candidates, Field, Spot
from sitecls.names.document import Document
from sitecls.names.lines import class_words
from sitecls.names.text import EDGES, bucket, key, segments
from sitecls.page.walker import HEADINGS

_POSITIONS = ["accountant", "administrator", "advis[eo]r", "advocate", "agent", "ambassador", "analyst", "apprentice", "architect", "assistant", "associate", "attorney", "auditor", "barrister", "broker", "buyer", "candidate", "chair(?:man|woman|person)?", "chancellor", "chef", "chief", "clerk", "coach", "consultant", "controller", "coordinator", "counsel(?:l?or)?", "curator", "dean", "dentist", "designer", "developer", "director", "doctor", "economist", "editor", "emerit(?:us|a)", "engineer", "evangelist", "executive", "fellow", "founder", "head", "instructor", "intern", "investigator", "lawyer", "lead(?:er)?", "lecturer", "librarian", "manager", "member", "nurse", "officer", "operator", "owner", "paralegal", "partner", "physician", "planner", "post-?doc", "practitioner", "president", "principal", "producer", "professor", "provost", "reader", "receptionist", "recruiter", "representative", "researcher", "scholar", "scientist", "secretary", "solicitor", "specialist", "strategist", "student", "stylist", "superintendent", "supervisor", "surgeon", "surveyor", "teacher", "technician", "therapist", "trainee", "trainer", "treasurer", "trustee", "tutor", "undergraduate", "writer", "c[efiomprst]o", "ciso", "chro", "[aes]?vp"]
_FOREIGN_POSITIONS = ["leiter(?:in)?", "leitung", "führer(?:in)?", "vorstand", "vorsitzender?", "mitarbeiter(?:in)?", "gründer(?:in)?", "inhaber(?:in)?", "berater(?:in)?", "referent(?:in)?", "doktorand(?:in)?", "professorin", "dozent(?:in)?", "anwalt", "anwältin", "ingenieur(?:in)?", "entwickler(?:in)?", "dire[ck]t(?:eur|rice|ora?|orin|ore|ør|ör)", "diretora?", "président(?:e)?", "presidente", "responsa[bv](?:le|ile)", "fondat(?:eur|rice|ore)", "fundadora?", "gérante?", "professeure?", "profesora?", "professor(?:e|essa|a)", "doctorante?", "dottorand[oa]", "chercheu(?:r|se)", "ingénieure?", "gerente", "ricercat(?:ore|rice)", "investigadora?", "hoogleraar", "oprichter", "prezes", "dyrektor"]
POSITION = re.compile(rf"\b(?:{'|'.join(_POSITIONS)})\b|(?:{'|'.join(_FOREIGN_POSITIONS)})\b")
_WORD = re.compile(r"[^\W\d_]+")
_LABEL = re.compile(
    r"(?:position|(?:job )?title|role|designation|rank|funktion|fonction|poste|cargo|ruolo|functie)\s?(?::\s?|$)", re.I
)
_ROLE_CLASS = re.compile(r"position|role|job|designation|function|sub-?_?(?:title|head)|occupation|profession|rank")
_SENTENCE = re.compile(
    r"(?:\b(?:is|am|as|ist|est)|['’]m) (?:currently |now |also )?(?:(?:an?|the|our|[A-Z]\w+['’]s) )?"
    r"(?:(?:first|second|third|fourth|fifth|final|\d\w\w)[- ]year )?((?:[\w&'’/-]+(?:\.\w\.?)? ?){1,9})"
)
_PHRASE_END = re.compile(
    r" (?:at|with|in|for|from|to|who|where|since|and (?=[a-z])|of (?=[a-z])|under|on|based|\w+ing|bei|der)\b"
)
_PARTS = re.compile(r"\s*[|•·—]\s*|\s[-–]\s|,\s|:\s|\u2009")
_TITLE_PARTS = re.compile(r"\s*[|•·—»]\s*|\s[-–]\s|:\s")
_NOT_A_ROLE = re.compile(r"@|\d{3}|https?:|www\.|[!?:]$")
_MAX_ROLES = 14
_MAX_LENGTH = 160


def find_roles(page: Document) -> Candidates:
    found, title = Candidates(), key(page.title)
    named = [
        number for number in list(page.own)[:30] if len(text := page.lines[number].text) < 60 and key(text) in title
    ]
    beside = {number + offset for number in (*page.headings[:2], *named[:2]) for offset in (-1, 1, 2)}
    first = min([*page.headings[:1], *named[:1], *beside], default=0)
    for number in range(max(0, first - 8), min(len(page.lines), max(beside, default=0) + 30)):
        if len(found) < _MAX_ROLES and (number in beside or not page.lines[number].places[0].linked):
            _add_line(page, number, number in beside, found)
    for start, end in segments(page.title, _TITLE_PARTS):
        part = page.title[start:end]
        if holds_position(part):
            start += len(part) - len(part := _after_name(part))
            found.add(part, ["title"], "title", Spot(TITLE, start, end))
    anchors, stated = key(" ".join(page.anchors)), key(page.markup.get("jobtitle", ""))
    for order, (value_key, candidate) in enumerate(found.items()):
        words = candidate.value.split()
        cues = {
            "position": holds_position(candidate.value),
            "anchor": value_key in anchors,
            "markup": value_key == stated,
            "site name": value_key in page.site_names,
            "lower case": candidate.value[0].islower(),
            "full stop": candidate.value.endswith("."),
            "digit": any(map(str.isdigit, candidate.value)),
            "title again": value_key in title and "title" not in candidate.features,
        }
        candidate.features.update(name for name, holds in cues.items() if holds)
        candidate.features.update([f"words {bucket(len(words), (1, 3, 6, 10))}", f"order {min(order, 3)}"])
    return found


def holds_position(text: str) -> bool:
    return any(map(_is_position, _WORD.findall(text.lower())))


@lru_cache(maxsize=1 << 14)
def _is_position(word: str) -> bool:
    return POSITION.search(word) is not None


def _add_line(page: Document, number: int, beside: bool, found: Candidates) -> None:
    line = page.lines[number]
    text, place = line.text, line.places[-1]
    if number in page.own and len(text) > 30:
        for match in _SENTENCE.finditer(text[:250]):
            phrase = _PHRASE_END.split(match[1], 1)[0].strip()
            if holds_position(phrase):
                found.add(phrase, ["sentence"], "sentence", Spot(number, match.start(1), match.end(1)))
                if len(text) > 60:
                    return
    if len(text) > _MAX_LENGTH or _NOT_A_ROLE.search(text):
        return
    label = _LABEL.match(text)
    labelled = label or (number and _LABEL.fullmatch(page.lines[number - 1].text))
    role = text[label.end() :] if label else text
    if holds_position(role):
        role = _after_name(role)
    elif not (labelled or beside or _ROLE_CLASS.search(place.step)):
        return
    if key(role):
        cues = {
            "label": labelled,
            "role class": _ROLE_CLASS.search(place.near),
            "heading": place.tag in HEADINGS,
            "h1": place.tag == "h1" and role == text,
            "template": number in page.template and not holds_position(role),
            "linked": place.linked,
            "list": place.tag == "li",
        }
        features = ["line", *(name for name, holds in cues.items() if holds)]
        features += [f"class:{word}" for word in class_words(place.step)[:6]]
        found.add(role.strip(EDGES), features, str(place.slot), Spot(number, len(text) - len(role), len(text)))


def _after_name(text: str) -> str:
    """The text from its first part that names a position.

    >>> _after_name("Ada Quill, PhD, Director, Research")
    'Director, Research'
    """
    spans = segments(text, _PARTS)
    return next((text[start:] for start, end in spans if holds_position(text[start:end])), text)


ROLE = Field(
    "role",
    find_roles,
    seeds={
        NOTHING: 2.5,
        "position": 3, "label": 3, "markup": 4, "role class": 1.5, "sentence": 0.5, "title": 0.5, "anchor": 0.5,
        "template": -2, "site name": -3, "linked": -1, "full stop": -1, "digit": -1, "h1": -1,
        "below 0": 1.5, "below 1": 0.5, "follows": 1.5, "overlaps": -5, "below 4": -1, "below 5": -2, "below 6": -2,
    },
)
