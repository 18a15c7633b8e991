"""A person's name without greetings, honorifics, degrees and position."""

import re
from functools import lru_cache

from sitecls.names.positions import holds_position, is_only_a_position
from sitecls.names.text import any_of, pattern
from sitecls.names.tidy import plain, without_home_page

_PROFILE = r"(?:(?:staff|faculty|attorney|team|student) )?(?:profile|bio(?:graphy)?|curriculum vitae|cv)"
_INTRODUCTION = pattern(
    rf"^(?:(?:hi|hello|hey)(?: there)?\W+)?(?:I['’]m|I am|my name is) |^(?:about|meet|get to know) "
    rf"|^{_PROFILE}(?: of|:| [-–|]) |(?:['’]s?|\s[-–—|:])? {_PROFILE}$",
    re.I,
)
_RANK = any_of("assoc(?:iate)? asst assist(?:ant)? adjunct emerit(?:us|a) (?:ao?\\.|o\\.)?univ hon jun apl em")
_TITLE = any_of(rf"""
    (?:{_RANK}\.?[_-]?)?prof(?:essor|\.ssa)? drs?(?:_hab)? dra mr mrs ms mx miss sir dame rev(?:erend|d)? pd
    dott(?:\.ssa)? herr frau mme maître (?:the_)?honou?rable attorney ceo cfo cto
""")
_SHORT_TITLE = any_of(r"""
    dipl ing inż mag mgr ir rer nat pol med phil habil techn em h\._?c avv lic sra? capt (?:the_)?hon [mb]\._?sc
""")
# "Judge" may be a given name, so two more must follow it.
_HONORIFICS = pattern(rf"^(?:{_TITLE}(?:\.-?\s?|\s)|{_SHORT_TITLE}\.-?\s?|judge (?=\S+ \S))+", re.I)
_DEGREE = any_of(r"""
    Ph\.?\s?D [MB]\.?Sc M\.?D MBA J\.?D Esq CPA CFA CFP RN [MB]Eng LL\.?[MB] DPhil MPhil MPH Ed\.?D DDS DMD DVM
    [OMC]BE [KQ]C FRS FC[AC][AS]? [MF]RICS PMP Pharm\.?D Psy\.?D [MBD]\.?Ed [MB]Arch CEng ChFC Emerit(?:us|a)
""")
_LETTERS = r"(?!(?:II+|IV|JR|SR)\b)(?:[A-Z]\.?){2,7}"
_DEGREES = pattern(
    rf"(?>(?:,\s?|(?<=[a-z]) (?=[A-Z]{{2,4}}, ?[A-Z]\w?[A-Z]|[A-Z]{{3,4}},))"
    rf"{_LETTERS}(?:[ -][A-Z]{{1,4}})?®?(?=,|$)"
    rf"|,?\s\(?{_DEGREE}\b\.?®?\)?(?: \(Hons\))?(?=,|\s[A-Z]{{2}}|$))+$"
)
_ASIDE = pattern(
    r"(?i)\s\(?(?:s?he|they) ?/ ?\w+(?: ?/ ?\w+)?\)?$|,? ['’‘]\d\d$|[ !\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]+$"
)
_AFTER_NAME = pattern(r",\s(?![JS]r\b)|\s[-–—|]\s|\s\(")


@lru_cache(maxsize=1 << 10)
def person_name(text: str) -> str:
    """
    >>> person_name("Prof. Dr. Ada Quill, PhD, FRS")
    'Ada Quill'
    """
    if is_only_a_position(text):
        return ""
    text = _HONORIFICS.sub("", _INTRODUCTION.sub("", without_home_page(text.rstrip(" !"))))
    if (mark := _AFTER_NAME.search(text)) and holds_position(text[mark.end() :]):
        text = text[: mark.start()]
    text = _ASIDE.sub("", text)
    return plain(text if text.isupper() and " " not in text.partition(",")[0] else _DEGREES.sub("", text))
