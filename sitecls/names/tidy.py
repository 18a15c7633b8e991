"""Taking off what stands around a name but is no part of it."""

import re

from sitecls.names.course_numbers import COURSE_NUMBER
from sitecls.names.text import EDGES

_SEASON = (
    r"(?:fall|spring|summer|winter|autumn|michaelmas|hilary|trinity|lent|(?:winter|sommer|herbst|frühjahrs)semester"
    r"|automne|printemps|hiver|été|otoño|primavera)"
)
_YEAR = r"(?:(?:19|20)\d\d(?:\s?[-–/]\s?(?:19|20)?\d\d)?|['’]\d\d)"
_PERIOD = r"(?:semester|term|quarter|session|trimester)"
_TERM = (
    rf"\b(?:{_SEASON}(?:/{_SEASON})?(?: {_PERIOD})?,?\s?(?:of )?(?:{_YEAR}|\d\d(?:/\d\d)?\b)"
    rf"|(?:{_YEAR},? )?{_SEASON} {_PERIOD}|{_YEAR},? {_SEASON}\b|(?:wi?se?|so?se?|[fh]s|ay)\s?(?:{_YEAR}|\d\d(?:/\d\d)?\b)"
    rf"|{_PERIOD} (?:\d|I+)\b(?:,? {_YEAR})?)"
)
_TERMS = re.compile(rf"(?:\b(?:for|in) )?{_TERM}", re.I)
_BARE_TERM = re.compile(
    rf"(?:(?<=\()|(?<=[-–—,:|] )|^)(?:{_SEASON}|{_YEAR})(?=\)|$|\s?[-–—:|])|(?<!\bof)(?<!\bto)(?<!\bsince) {_YEAR}$",
    re.I,
)
_SEPARATE_TERM = re.compile(rf"(?:\s?[-–—,:|]\s|\s?\()(?:{_TERM}|{_YEAR})\)?$", re.I)
_HOME_PAGE = re.compile(
    r"^(?:welcome to (?:the )?)?(?:(?:the )?(?:personal )?(?:home ?page|web ?(?:page|site)) (?:of|for) (?:the )?)?"
    r"|(?:['’]s?)?\s(?:(?:course|class|personal|www|web) )?(?:home ?page|web ?(?:page|site))!?$|['’]s (?:home|page)$",
    re.I,
)
_COURSE_PAGE = re.compile(
    r"^(?:course|class)(?: title| name)?:|(?:^|\s)(?:course |class )?(?:syllabus|home)$|^syllabus(?::| for)", re.I
)
_LEADING_NUMBER = re.compile(r"^\d{3,6}[A-Za-z]{0,2}(?=:?\s)")
_EMPTY_BRACKETS = re.compile(r"[(\[][\s,;/&-]*[)\]]")
_HONORIFICS = re.compile(
    r"^(?:(?:about|meet|(?:(?:assoc|asst|assist|univ|hon|jun|apl|em)\.?[ -]?)?prof(?:essor)?|drs?|dra|mr|mrs|ms|mx|miss|sir|dame|rev"
    r"|dott(?:\.ssa)?|pd)(?:\.-?\s?|\s)|(?:dipl|ing|mag|ir|rer|nat|pol|med|phil|habil|techn|em|h\.\s?c)\.-?\s?)+",
    re.I,
)
_DEGREE = (
    r"(?:Ph\.?\s?D|[MB]\.?Sc|M\.?D|MBA|J\.?D|Esq|CPA|CFA|RN|[MB]Eng|LL\.?[MB]|DPhil|Ed\.?D|DDS|[OMC]BE|[KQ]C|FRS)\b\.?"
)
_DEGREES = re.compile(
    rf"(?:,\s?(?!(?:II+|IV|JR|SR)\b)(?:[A-Z]\.?){{2,7}}®?(?=,|$)|,?\s\(?{_DEGREE}\)?(?=,|\s[A-Z]{{2}}|$))+$"
)
_JOB_PREFIX = re.compile(
    r"^(?:(?:we(?:['’]re| are)|now) hiring|job(?: opening| title)?|vacancy|position|careers?)\s?[:!–-]\s?", re.I
)
_PRESS_PREFIX = re.compile(r"^(?:(?:press|news|media) release|pressemitteilung|for immediate release)\s?[:|–-]\s", re.I)


def plain(text: str) -> str:
    return text.strip(EDGES).removesuffix(" #")


def headline(text: str) -> str:
    return plain(_PRESS_PREFIX.sub("", text))


def job_title(text: str) -> str:
    return plain(_SEPARATE_TERM.sub("", _JOB_PREFIX.sub("", text)))


def project_name(text: str) -> str:
    return plain(_SEPARATE_TERM.sub("", _HOME_PAGE.sub("", plain(text))))


def person_name(text: str) -> str:
    """
    >>> person_name("Prof. Dr. Ada Quill, PhD, FRS")
    'Ada Quill'
    """
    text = _HONORIFICS.sub("", _HOME_PAGE.sub("", plain(text)))
    return plain(text if text.isupper() and " " not in text.partition(",")[0] else _DEGREES.sub("", text))


def course_name(text: str) -> str:
    """
    >>> course_name("CS 537: Operating Systems (Fall 2024) Home Page")
    'Operating Systems'
    """
    text = _HOME_PAGE.sub("", plain(text))
    text = _LEADING_NUMBER.sub("", COURSE_NUMBER.sub(_unless_inside, _TERMS.sub("", text)))
    text = _EMPTY_BRACKETS.sub("", _BARE_TERM.sub("", plain(_EMPTY_BRACKETS.sub("", text))))
    return plain(" ".join(_COURSE_PAGE.sub("", plain(text)).split()).lstrip(". "))


def _unless_inside(number: re.Match[str]) -> str:
    """A number between two words, as in "The MIPS 2000 Processor", belongs to the name."""
    before, after = number.string[: number.start()].rstrip(), number.string[number.end() :].lstrip()
    return number[0] if before[-1:].isalpha() and after[:1].isalpha() else ""
