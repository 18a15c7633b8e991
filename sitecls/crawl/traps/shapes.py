"""What a URL alone says about being generated."""

import re
from collections import Counter
from typing import NamedTuple

from sitecls.page.urls import path_of, url_key

MAX_URL_LENGTH = 2083
MAX_SEGMENTS = 20
MAX_REPEATS = 3  # of one segment in a path, or one `name=value` in a query

MONTHS = r"(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
DATE_WORDS = rf"{MONTHS}|(?:mon|tues?|wed|wednes|thu|thurs|fri|sat|satur|sun)(?:day)?"
YEAR = r"(?:1[89]|2[01])\d\d"
_MONTH = rf"(?:1[0-2]|0?[1-9]|{MONTHS})"
_DATED = re.compile(
    rf"(?<!\d){YEAR}(?:[-/_.]{_MONTH}(?:[-/_.]\d\d?)?|[-/]?w\d\d?|[01]\d(?:[0-3]\d)?)"
    r"(?:/(?:day|week|month|year|list|agenda))?(?:/|\.\w+)?(?:$|[?&])"
    rf"|(?<![a-z0-9]){_MONTH}[-/_.](?:\d\d[-/_.])?{YEAR}/?(?:$|[?&])"
    r"|[?&][\w%-]*(?:year|month|week|day|date)(?:%5D)?=-?\d"
    r"|(?:[ck]alend[ae]r|agenda)\w*(?:\.\w+)?(?:/|\?\w+=)[-\d/]+$",
    re.IGNORECASE,
)
_NUMBER = re.compile(rf"-?\d+|\b{MONTHS}\b", re.IGNORECASE)
# Filters are also combined within one segment or value: `/shirts/red+slim`, `?tags=red,slim`.
_SEGMENT = re.compile(r"[^/+,]+")
_TERM = re.compile(r"[^/+,_-]+")
_AND = re.compile(r"%2C|%7C|%3B|%20")
_INDEX = re.compile(r"%5B\d*%5D")
_PAGING = re.compile(r"(?:\w*page\w*|p|pg|start|offset|from|skip|\w*limitstart)=\d+", re.IGNORECASE)


class Shape(NamedTuple):
    segments: tuple[str, ...]
    terms: frozenset[str]  # the words and numbers of the path
    pairs: frozenset[str]  # of the query, each `name=value` with a single value
    pattern: str  # the path with its numbers blanked, and the names in the query
    is_dated: bool

    @classmethod
    def of(cls, url: str) -> "Shape":
        whole = path_of(url_key(url))
        path, _, query = whole.partition("?")
        pairs = query.split("&") if query else []
        pattern = "&".join([_NUMBER.sub("0", path), *dict.fromkeys(map(_name, pairs))])
        if "%" in query:
            pairs = [f"{_name(pair)}={one}" for pair in pairs for one in _AND.split(pair.partition("=")[2])]
        is_dated = bool(_DATED.search(whole.replace("%2F", "/")))
        return cls(tuple(_SEGMENT.findall(path)), frozenset(_TERM.findall(path)), frozenset(pairs), pattern, is_dated)

    @property
    def names(self) -> frozenset[str]:
        return frozenset(map(_name, self.pairs))

    def changed_names(self, other: "Shape") -> frozenset[str]:
        """The parameters that it adds or sets anew, apart from paging."""
        return frozenset(_name(pair) for pair in self.pairs - other.pairs if not is_paging(pair))

    def is_below(self, other: "Shape") -> bool:
        return len(self.segments) > len(other.segments) and self.segments[: len(other.segments)] == other.segments

    def is_like(self, other: "Shape") -> bool:
        """The same kind of page, or the same page with a parameter added or dropped."""
        is_refined = self.segments == other.segments and (self.pairs > other.pairs or self.pairs < other.pairs)
        return self.pattern == other.pattern or is_refined

    def turns_page_of(self, other: "Shape") -> bool:
        is_same_list = self.segments == other.segments or self.segments[:-1] == (*other.segments[:-2], "page")
        return is_same_list and all(map(is_paging, self.pairs ^ other.pairs))


def is_paging(pair: str) -> bool:
    return bool(_PAGING.fullmatch(pair))


def _name(pair: str) -> str:
    """`f[0]` and `f[1]` are one parameter."""
    return _INDEX.sub("", pair.partition("=")[0])


def is_overgrown(url: str) -> bool:
    if len(url) > MAX_URL_LENGTH:
        return True
    if url.count("&") >= MAX_REPEATS and max(Counter(filter(None, re.split("[?&]", url))).values()) > MAX_REPEATS:
        return True
    if url.count("/") < 3 + MAX_REPEATS:
        return False
    segments = [segment for segment in path_of(url).partition("?")[0].split("/") if segment]
    repeats = Counter(segment for segment in segments if not segment.isdigit())
    return len(segments) > MAX_SEGMENTS or max(repeats.values(), default=0) > MAX_REPEATS
