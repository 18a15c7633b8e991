"""The position in a sentence such as "Ada is our Head of Sales"."""

import re
from typing import NamedTuple

from sitecls.names.positions import holds_position
from sitecls.names.text import any_of, pattern

_BEGAN = r"was (?:appointed|named|elected|promoted)(?: as| to)?|became|joined [^.]{0,50}?as"
_VERB = (
    r"\b(?:(?P<I>am|m(?<=['’]m))|is|ist|est|es|è|é|has been(?=[^.]* since )"
    r"|(?:serves?|works?|acts?|ha(?:s|ve) served|serving|working)"
    rf"(?: [^.,]{{0,30}}?)?? as|as(?= (?:our|its) )|(?P<began>{_BEGAN})"
    r"|(?P<opening>As|In h(?:is|er) (?:current )?role as))"
)
_APPOSITION = r"(?:^|(?<=['’]m )|(?<=I am ))[A-Z][\w.-]*(?: [A-Z][\w.-]*){0,3},(?= (?:an?|the|our|[A-Z]\w+['’]s) )"
_ADVERB = any_of(r"currently presently now also (?:seit|depuis|desde|dal)_\d{4}")
_ARTICLE = any_of(r"the_\w+['’]s an? the our its une? una? l[ae] el die der [A-Z]\w+['’]s")
_YEAR_OF_STUDY = r"(?:first|second|third|fourth|fifth|sixth|final|\d\w\w)[- ]year"
_PRAISE = any_of("""
    experienced seasoned accomplished skilled passionate dedicated talented award-winning highly respected real typical
    recogni[sz]ed renowned leading proud
""")
_WORD = r"(?:(?:[A-Z][a-z]?\.){1,3}(?:[A-Z][a-z]{0,2}\b)?|[\w&'’/-]+)"
_LEAD_IN = pattern(
    rf"(?:{_VERB}|{_APPOSITION}) (?:{_ADVERB} )?(?:{_ARTICLE} )?(?:{_PRAISE},? )*(?:{_YEAR_OF_STUDY} )?"
    rf"(?=(?P<phrase>{_WORD}(?:(?: |, (?=[A-Z])){_WORD}){{0,13}}))"
)
_PHRASE_END = pattern(
    r" (?:at|with|in|for|from|to|by|who|whose|which|that|where|since|of (?=[a-z])|under|on|based|here|within|as"
    r"|responsible|[a-z]+ing(?= (?:on|in|with|at|the|an?|my|his|her)\b)|[a-z]+ed by"
    r"|bei|der|des|von|im|chez|depuis|desde|en|presso)\b"
)
_FIELD_OF_WORK = pattern(r"(?<!Master)(?<!Bachelor) of ")
_AND = pattern(r" and (?=[a-z])")
_NO_TITLE = pattern(
    r"(?:not|no|one|former|past|retired|also|working|looking|married|best|always|volunteer)\b|Prof\S* [A-Z]\w+ [A-Z]"
)
# In lower case, these praise a person or tell of a pastime.
_FIGURATIVE = pattern(
    r"(?<!team )(?<!group )(?<!account )(?:reader|leader|advocate|executive|[mM]ember|entrepreneur)$|^Fellow$"
)
_OTHER_SUBJECT = pattern(
    r"(?i)\b(?:(?:my|his|her|their|whose) (?!(?:current )?(?:role|title|position|name))(?:[\w.-]+ ){1,2}|(?:who|which"
    r"|that|it|there|this) )$"
)
_MOVED_ON = pattern(r"\b(?:now|later|then|promoted|became|currently|today|until|before becoming|subsequently)\b")
_SENIOR = pattern(r"Chief|President|Director|Head|Partner|Counsel|Chair|Dean|\bC[A-Z]O\b|VP\b")
_PAST = pattern(r"(?i)\b(?:previously|formerly|prior|before|earlier|served|worked|such|well)\b[^.]*$")
_OWN_PRESENT = pattern(r", (?:[\w.]+ ){1,2}?(?:[a-z]+s)\b(?<!was)|, I\b")
_PROSE = pattern(
    r"\b(?:is|are|am|was|were|has|have|had|he|she|my|his|we|joined|leads|lives|works|served|worked|ist|est)\b(?![/.-])|^(?:I|We|He|She|My)\b"
)
_FULL_NAME = pattern(r"(?:^|(?<=\. ))[A-Z][a-z]+ [A-Z][a-z]+(?= $)")
_HONOUR = pattern(r" (?:by|of the) ")


class Statement(NamedTuple):
    phrase: str
    verb: str
    span: tuple[int, int]
    subject: str  # if it is a full name


def is_prose(text: str) -> bool:
    is_sentence = text.endswith(".") and sum(word.islower() for word in text.split()) > 3
    return is_sentence or _PROSE.search(text) is not None


def stated_role(text: str) -> Statement | None:
    """
    >>> stated_role("Ada joined as an analyst and is now Chief Financial Officer at Brindle.").phrase
    'Chief Financial Officer'
    """
    for match in _LEAD_IN.finditer(text):
        phrase, start = _title_in(match["phrase"]), match.start("phrase")
        if match["opening"]:  # "As Head of Sales, Ada leads"
            if not (subject := _OWN_PRESENT.search(text, start, start + 120)):
                continue
            phrase = phrase[: subject.start() - start]
        if _is_title(phrase) and _is_own_and_current(match, phrase):
            verb = "I am" if match["I"] else "as" if match["began"] else "is"
            name = _FULL_NAME.search(text, max(0, match.start() - 40), match.start())
            return Statement(phrase, verb, (start, start + len(phrase)), name[0] if name else "")
    return None


def _title_in(words: str) -> str:
    phrase = _PHRASE_END.split(words, 1)[0]
    for joint in _AND.finditer(phrase):  # "founder and chief executive", but not "founder and lives in Leeds"
        following = phrase[joint.end() :].split()
        if not holds_position(" ".join(following[:2])) or following[0] in ("a", "an", "the") or is_prose(following[0]):
            return phrase[: joint.start()]
    return phrase


def _is_title(phrase: str) -> bool:
    head = _FIELD_OF_WORK.split(phrase, 1)[0]
    return (
        holds_position(head)
        and not _NO_TITLE.match(phrase)
        and not is_prose(phrase)
        and ("Board" in phrase or not _FIGURATIVE.search(head))
    )


def _is_own_and_current(match: re.Match[str], phrase: str) -> bool:
    text, start = match.string, match.start()
    if not match["I"] and _OTHER_SUBJECT.search(text, max(0, start - 40), start):
        return False
    if (match["began"] or match[0].startswith(("as", "serving", "working"))) and _PAST.search(text, 0, start):
        return False
    is_honour = _HONOUR.match(text, match.end() + len(phrase))
    return not match["began"] or bool(
        _SENIOR.search(phrase) and not is_honour and not _MOVED_ON.search(text, match.end())
    )
