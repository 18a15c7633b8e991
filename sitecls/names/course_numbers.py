"""The number under which a course is listed."""

import re

from sitecls.names.candidates import NOTHING, TITLE, Candidate, Candidates, Field, Spot
from sitecls.names.document import Document
from sitecls.names.related import is_under
from sitecls.names.text import any_of, bucket, key, pattern
from sitecls.page.walker import HEADINGS

_NEVER_A_DEPARTMENT = any_of("""
    fall spring summer winter autumn room rm hall box page suite ext tel fax iso isbn ieee rfc ects the and for from
    curso covid top mwf tth week day unit part year term class course level since usd eur gbp mon tues? wed thur?s? fri
""")
_WORD_OR_TERM = any_of(
    "in of on at to am pm jan feb mar apr may june? july? aug sept? oct nov dec wi?se? so?se? [fh]s ay [hv]t ii+ aa"
)
_SUBJECT = any_of("""
    Computer_Science Political_Science Mathematics Physics Chemistry Biology Economics History English Philosophy
    Psychology Sociology Statistics Linguistics Anthropology Astronomy Geography Geology Engineering Accounting Finance
    Marketing Management Nursing Education Spanish French German Italian Chinese Japanese Classics Religion Government
""")
_SHORT_SUBJECT = any_of("Math Stats? Chem Phys Econ Bio Psych Phil Hist Data Music")
# These forms are too loose for running text: they count only where they open a line.
_OPENING = any_of(rf"""
    (?:(?:[A-Z]_){{1,2}}[A-Z]|[A-Z]{{2,5}}_(?:SCI|ENGR?|LIT|ED|ADM|ST)|[A-Z]{{3,5}}-[A-Z]{{2}})[_.]\d{{3,4}}[A-Z]?(?:-\d{{3}})?
    (?:(?!(?i:{_NEVER_A_DEPARTMENT}|lab|hw)_)[A-Z]{{2,7}}|{_SUBJECT}|{_SHORT_SUBJECT})_\d\d?[A-Z]{{0,2}}(?=[:.]_|_[-–]_)
    (?:[A-Z]{{2,8}}_)?\d[A-Z]{{1,3}}\d(?:\d\d?|[A-Z]{{2,3}}|(?<=[A-Z]{{2}}\d)) [A-Z]{{3}}[A-D\d]\d\d[HY]\d
    \d\d:\d{{3}}:\d{{3}} \d\d?(?:[A-Z]\.\d{{3}}|\.S\d{{2,3}}|\.0\d(?=:?_[A-Z][a-z]{{3}}))
""")
_DEPARTMENT = (
    rf"(?!(?i:{_NEVER_A_DEPARTMENT})(?![A-Za-z]))"
    rf"(?:(?=[A-Z]{{2,3}} ?(?!19|20)\d{{3}})|(?!(?i:{_WORD_OR_TERM})(?![A-Za-z])))"
    rf"(?:[A-Z]{{2,8}}(?:&[A-Z]{{1,3}})?"
    rf"|(?:{_SUBJECT}(?! (?:19|20)\d\d)|[A-Z][a-z]{{1,4}}(?:[A-Z][a-z]{{0,3}})?)(?=\W?\d{{3}})"
    r"|[a-z]{2,4}(?=\d))"
)
_SUFFIX = r"(?:[A-Za-z]{1,3}\b| (?!I+\b)[A-Z]{1,2}\b(?=\s*(?:$|[-–:,(])))?"
COURSE_NUMBER = pattern(
    rf"(?<![\w.@/~-])(?:^{_OPENING}|{_DEPARTMENT}(?:/{_DEPARTMENT}){{0,2}}(?! [FSW]\d\d\b)(?:\s?[-_.]?\s?[A-Z]?)"
    rf"\d{{2,5}}(?:[-.]\d{{1,4}}){{0,2}}{_SUFFIX}(?:/\d{{3,4}}[A-Z]?)?"
    r"|\d{3}-\d{4}-\d\d[A-Z]?|\d\d?[-.]\d{3,5}[A-Z]?(?![-.,]\d)|[A-Z]\d{3,5}[A-Z]?)(?![\w@%]|:\d)"
)
_LEADING_NUMBER = pattern(r"^(?!19\d\d|20\d\d)\d{3,6}[A-Za-z]{0,2}(?=:? +[-–]? ?[A-Z]|$)")
_LABEL = pattern(
    r"(?:\b(?:course|module|unit|subject|class|catalog(?:ue)?|kurs|modul|lva?|veranstaltungs)[ -]?"
    r"(?:code|number|no|id|nummer|nr|#)|(?<!zip )(?<!post )(?<!postal )\bc[oó]d(?:e|igo|ice)(?: \w+){0,2}"
    r"|\bcourse catalog\w*(?:\W+\w+)?|\b(?:course|module)(?=:)|vakcode|kurskod|κωδικός(?: \w+)?)\W{0,3}$",
    re.I,
)
_LABELLED = pattern(r"(?:(?<=[:#])|^)\s?((?:[A-Z]{1,8}[ -]?)?\d[\w./-]{2,14}(?<![./-]))")
_ANOTHER_COURSE = pattern(
    r"requisit|prereq|prérequis|voraussetz|room|raum|location|office|place|meets|formerly|replaces|see also|credit for"
    r"|equivalent|exclusion|overlap",
    re.I,
)
_OTHER_COURSES = pattern(
    r"(?i)(?:\w+[ -]?)?(?:requisite|voraussetz|exclusion)|(?:related|similar|other) (?:cours|modul)"
)
_YEAR = pattern(r"\D(?:19|20)\d\d$")
_DIGITS = pattern(r"\d(?:\d|[A-Z]|[:.] )")
_TEACHING = pattern(r"(?i)prerequisite|syllabus|\bECTS\b|credit hours|\d credits|(?:course|module) (?:code|number)")
_MAX_NUMBERS = 10


def find_course_numbers(page: Document) -> Candidates:
    found = Candidates()
    _add_text(found, page.title, "", TITLE, "title", "title")
    for number, rank in page.own.items():
        line = page.lines[number]
        if len(found) < _MAX_NUMBERS and _DIGITS.search(line.text) and not _lists_others(page, number):
            source = "heading" if line.places[0].tag in HEADINGS else "text" if len(line.text) > 100 else "line"
            above = page.lines[number - 1].text[-40:] if number else ""
            _add_text(found, line.text, above, number, source, str(line.places[0].slot), rank)
    anchors, url, stated = key(" ".join(page.anchors)), key(page.url.partition("//")[2]), page.markup.get("coursecode")
    for value_key, candidate in found.items():
        cues = {
            "anchor": value_key in anchors,
            "url": value_key in url,
            "markup": stated and key(stated) == value_key,
            "year": _YEAR.search(candidate.value),
            "no department": not re.match(r"[A-Za-z]{2}", candidate.value),
            "capitals": candidate.value[:2].isupper(),
            "repeated": len(candidate.spots) > 1,
        }
        candidate.features.update(name for name, holds in cues.items() if holds)
        candidate.features.add(f"digits {min(6, sum(map(str.isdigit, candidate.value)))}")
    return found


def _lists_others(page: Document, number: int) -> bool:
    line = page.lines[number]
    return (line.places[0].tag == "li" or line.places[0].linked) and is_under(page, number, _OTHER_COURSES)


def _add_text(found: Candidates, text: str, above: str, line: int, source: str, slot: str, rank: int = -1) -> None:
    spans = [match.span() for match in COURSE_NUMBER.finditer(text)]
    cross_listed = spans.pop(1) if spans[1:] and text[spans[0][1] : spans[1][0]] == " / " else None
    if source in ("title", "heading") and not spans and (leading := _LEADING_NUMBER.match(text)):
        spans.append(leading.span())
    for match in _LABELLED.finditer(text):
        if _LABEL.search(text[: match.start()] or above) and all(start != match.start(1) for start, _ in spans):
            spans.append(match.span(1))
    for start, end in spans:
        before = text[:start] or above
        features = [source, f"{source} start"] if not start else [source]
        if _LABEL.search(before[-40:]):
            features.append("label")
        elif _ANOTHER_COURSE.search(before[-80:]):
            if key(text[start:end]) in found:
                continue
            features.append("another course")
        if key(text[start:end]) not in found:
            features += [f"order {min(len(found), 2)}", f"rank {bucket(rank, (-1, 2, 6, 20))}"]
        reach = cross_listed[1] if cross_listed and start == spans[0][0] else end  # the name follows both numbers
        found.add(text[start:end], features, slot, Spot(line, start, reach))


def _is_evident(page: Document, found: Candidate) -> bool:
    """Products have codes too, but no prerequisites."""
    is_prominent = not found.features.isdisjoint(("label", "heading", "title"))
    return "markup" in found.features or (is_prominent and any(_TEACHING.search(page.lines[n].text) for n in page.own))


NUMBER = Field(
    "course_number",
    find_course_numbers,
    seeds={
        NOTHING: 2,
        "title": 1.5, "heading": 1.5, "line": 0.5, "line start": 0.5, "label": 4, "markup": 4, "anchor": 1, "url": 1,
        "capitals": 0.5, "order 0": 0.5, "another course": -4, "year": -1.5, "digits 2": -1,
        "precedes": 1.5, "follows": 1.5, "below 0": 1, "above 0": 1, "below 1": 0.5, "overlaps": -2,
    },
    is_evident=_is_evident,
)  # fmt: skip
