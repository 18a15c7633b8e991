"""Academic terms and years, as headings write them."""

import re

from sitecls.names.text import any_of, pattern

_SEASON = any_of("""
    fall spring summer winter autumn monsoon michaelmas hilary trinity lent (?:winter|sommer|herbst|frühjahrs)semester
    sommer automne printemps hiver été otoño primavera
""")
_YEAR = r"(?:(?:199\d|20\d\d)(?:\s?[-–/]\s?(?:19|20)?\d\d)?|['’]\d\d)"
_ANY_YEAR = rf"(?:{_YEAR}|\d\d(?:/\d\d)?\b)"
_PERIOD = r"(?:semest(?:er|re)|term|quarter|session|trimester)"
_ORDINAL = r"(?:first|second|third|odd|even|[1-4](?:st|nd|rd|th))"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_ACADEMIC_YEAR = any_of(r"academic_year a\.?_?a\.? a\.?y\.? anno_accademico curso année studienjahr")
_TERM = (
    rf"\b(?:{_SEASON}(?:/{_SEASON})?(?: {_PERIOD})?(?: (?:I+|[12AB])\b)?,?[\s-]?(?:of )?{_ANY_YEAR}"
    rf"|(?:{_YEAR},? )?{_SEASON} {_PERIOD}|{_YEAR},? {_SEASON}\b"
    rf"|(?:wi?se?|so?se?|[fh]s|ay|[hv]t)\s?{_ANY_YEAR}|(?:fa?|sp?|su|wi|au)['’]?[12]\d\b(?=\)|$|:)|[12]\d(?:au|wi|sp|su)\b"
    rf"|{_ACADEMIC_YEAR} {_YEAR}|{_MONTH} ?[-–] ?{_MONTH},? {_YEAR}"
    rf"|{_ORDINAL} {_PERIOD},? {_YEAR}|{_PERIOD} (?:\d|I+)\b(?:,? {_YEAR})?)"
)
TERMS = pattern(rf"(?:\b(?:for|in) )?{_TERM}", re.I)
BARE_TERM = pattern(
    rf"(?:(?<=\()|(?<=[-–—,:|] )|^)(?:{_SEASON}|{_YEAR})(?=\)|$|\s?[-–—:|])|^20\d\d[-–/]\d{{2,4}} "
    rf"|(?<!\bof)(?<!\bto)(?<!\bsince)(?<!\bafter)(?<!\bbefore)(?<!\buntil) {_YEAR}$",
    re.I,
)
SEPARATE_TERM = pattern(rf"(?:\s?[-–—,:|]\s|\s?\()(?:{_TERM}|{_YEAR})\)?$", re.I)
