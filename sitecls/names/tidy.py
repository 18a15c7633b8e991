"""Taking off what stands around a name but is no part of it."""

import re
from functools import lru_cache

from sitecls.names.course_numbers import COURSE_NUMBER
from sitecls.names.positions import holds_position
from sitecls.names.text import EDGES, pattern

_SEASON = (
    r"(?:fall|spring|summer|winter|autumn|michaelmas|hilary|trinity|lent|(?:winter|sommer|herbst|frühjahrs)semester"
    r"|automne|printemps|hiver|été|otoño|primavera)"
)
_YEAR = r"(?:(?:199\d|20\d\d)(?:\s?[-–/]\s?(?:19|20)?\d\d)?|['’]\d\d)"
_PERIOD = r"(?:semester|term|quarter|session|trimester)"
_TERM = (
    rf"\b(?:{_SEASON}(?:/{_SEASON})?(?: {_PERIOD})?,?\s?(?:of )?(?:{_YEAR}|\d\d(?:/\d\d)?\b)"
    rf"|(?:{_YEAR},? )?{_SEASON} {_PERIOD}|{_YEAR},? {_SEASON}\b"
    rf"|(?:wi?se?|so?se?|[fh]s|ay)\s?(?:{_YEAR}|\d\d(?:/\d\d)?\b)"
    rf"|{_PERIOD} (?:\d|I+)\b(?:,? {_YEAR})?)"
)
_TERMS = pattern(rf"(?:\b(?:for|in) )?{_TERM}", re.I)
_BARE_TERM = pattern(
    rf"(?:(?<=\()|(?<=[-–—,:|] )|^)(?:{_SEASON}|{_YEAR})(?=\)|$|\s?[-–—:|])"
    rf"|(?<!\bof)(?<!\bto)(?<!\bsince) {_YEAR}$",
    re.I,
)
_SEPARATE_TERM = pattern(rf"(?:\s?[-–—,:|]\s|\s?\()(?:{_TERM}|{_YEAR})\)?$", re.I)
_HOME_PAGE = pattern(
    r"^(?:welcome to (?:the )?)?(?:(?:the )?(?:personal )?(?:home ?page|web ?(?:page|site)) (?:of|for) (?:the )?)?"
    r"|(?:(?:['’]s?)?\s|^)(?:(?:course|class|personal|www|web) )?(?:home|main|index|class|course|web) ?page!?$"
    r"|['’]s (?:home|page|web ?site)$",
    re.I,
)
_COURSE_PAGE = pattern(
    r"^(?:course|class)(?: title| name)?:|(?:^|\s)(?:course |class )?(?:syllabus|home)$|^syllabus(?::| for)"
    r"|^(?:and|&)$",
    re.I,
)
_LEADING_NUMBER = pattern(r"^\d{3,6}[A-Za-z]{0,3}(?=:?\s|$)")
_EMPTY_BRACKETS = pattern(r"[(\[][\s,;/&-]*[)\]]")
_HONORIFICS = pattern(
    r"^(?:(?:about|meet|(?:(?:assoc|asst|assist|univ|hon|jun|apl|em)\.?[ -]?)?prof(?:essor)?|drs?|dra"
    r"|mr|mrs|ms|mx|miss|sir|dame|rev"
    r"|dott(?:\.ssa)?|pd)(?:\.-?\s?|\s)|(?:dipl|ing|mag|ir|rer|nat|pol|med|phil|habil|techn|em|h\.\s?c)\.-?\s?)+",
    re.I,
)
_DEGREE = (
    r"(?:Ph\.?\s?D|[MB]\.?Sc|M\.?D|MBA|J\.?D|Esq|CPA|CFA|RN|[MB]Eng|LL\.?[MB]|DPhil|Ed\.?D|DDS|[OMC]BE|[KQ]C|FRS"
    r"|Emerit(?:us|a))\b\.?"
)
_DEGREES = pattern(
    rf"(?:(?:,\s?|(?<=[a-z]) (?=[A-Z]{{3,4}},))(?!(?:II+|IV|JR|SR)\b)(?:[A-Z]\.?){{2,7}}®?(?=,|$)"
    rf"|,?\s\(?{_DEGREE}\)?(?=,|\s[A-Z]{{2}}|$))+$"
)
_AFTER_NAME = pattern(r",\s(?![JS]r\b)|\s[-–—|]\s")
_JOB_PREFIX = pattern(
    r"^(?:(?:we(?:['’]re| are)|now) hiring|job(?: opening| title)?|vacancy|position|careers?)\s?[:!–-]\s?", re.I
)
_PRESS_PREFIX = pattern(r"^(?:(?:press|news|media) release|pressemitteilung|for immediate release)\s?[:|–-]\s", re.I)


def plain(text: str) -> str:
    return text.strip(EDGES).removesuffix(" #")


def headline(text: str) -> str:
    return plain(_PRESS_PREFIX.sub("", text))


def job_title(text: str) -> str:
    return plain(_SEPARATE_TERM.sub("", _JOB_PREFIX.sub("", plain(text))))


def project_name(text: str) -> str:
    return plain(_SEPARATE_TERM.sub("", _HOME_PAGE.sub("", plain(text))))


@lru_cache(maxsize=1 << 10)
def person_name(text: str) -> str:
    """
    >>> person_name("Prof. Dr. Ada Quill, PhD, FRS")
    'Ada Quill'
    """
    text = _HONORIFICS.sub("", _HOME_PAGE.sub("", plain(text)))
    if (mark := _AFTER_NAME.search(text)) and holds_position(text[mark.end() :]):
        text = text[: mark.start()]
    return plain(text if text.isupper() and " " not in text.partition(",")[0] else _DEGREES.sub("", text))


@lru_cache(maxsize=1 << 10)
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
