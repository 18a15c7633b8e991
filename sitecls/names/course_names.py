"""A course's name without its number, term and credits."""

import re
from functools import lru_cache

from sitecls.names.course_numbers import COURSE_NUMBER
from sitecls.names.terms import BARE_TERM, TERMS
from sitecls.names.text import pattern
from sitecls.names.tidy import plain, without_home_page

_COURSE_PAGE = pattern(
    r"^(?:course|class|module|unit)(?: title| name)?:|(?:^|(?<!from)(?<!\bat)(?<!the)\s)(?:course |class )?"
    r"(?:syllabus|home)$|^syllabus(?::| for)|^(?:and|&)$|^sec(?:tion|\.) ?\d+\b",
    re.I,
)
_AMOUNT = r"\d\d?(?:[.,]\d\d?)?(?: ?(?:-|–|to) ?\d\d?)?"
_CREDIT = r"(?:(?:semester |credit |ECTS )?(?:credits?|units?|hours?|hrs?|points)(?:\(s\))?|ECTS|cr|hp|CFU|[LC]P|SWS)"
_CREDITS = pattern(
    rf"(?i)\.?(?<!\bin)(?:\s?[(\[]|\s|^)(?:{_AMOUNT} ?{_CREDIT}\b\.?|(?:credits?|units?): ?{_AMOUNT})[)\]]?\.?$"
    r"|\s\(\d(?:[-:]\d){0,2}\)$"
)
_LEADING_NUMBER = pattern(r"^\d{3,6}[A-Za-z]{0,3}(?=:?\s|$)")
_EMPTY_BRACKETS = pattern(r"[(\[][\s,;/&-]*[)\]]")


@lru_cache(maxsize=1 << 10)
def course_name(text: str) -> str:
    """
    >>> course_name("CS 537: Operating Systems (Fall 2024) Home Page")
    'Operating Systems'
    """
    text = _CREDITS.sub("", without_home_page(text.removesuffix("!")))
    text = _LEADING_NUMBER.sub("", COURSE_NUMBER.sub(_unless_inside, TERMS.sub("", text)))
    text = _EMPTY_BRACKETS.sub("", BARE_TERM.sub("", plain(_EMPTY_BRACKETS.sub("", text))))
    return plain(" ".join(_COURSE_PAGE.sub("", plain(text)).split()).lstrip(". "))


def _unless_inside(number: re.Match[str]) -> str:
    """A number between two words, as in "The MIPS 2000 Processor", belongs to the name."""
    before, after = number.string[: number.start()].rstrip(), number.string[number.end() :].lstrip()
    return number[0] if before[-1:].isalpha() and after[:1].isalpha() else ""
