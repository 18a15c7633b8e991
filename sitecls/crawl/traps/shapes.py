"""What a URL alone says about being generated."""

import re
from collections import Counter
from typing import NamedTuple

from sitecls.page.urls import path_of, url_key

MAX_URL_LENGTH = 2083
MAX_SEGMENTS = 20
MAX_REPEATS = 3  # of one segment in a path

MONTHS = r"(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
_MONTH = rf"(?:1[0-2]|0?[1-9]|{MONTHS})"
_DATED = re.compile(
    rf"(?<!\d)(?:1[89]|2[01])\d\d(?:[-/_]{_MONTH}(?:[-/_]\d\d?)?|[-/]?w\d\d?|[01]\d(?:[0-3]\d)?)(?:/|\.\w+)?(?:$|[?&])"
    rf"|(?<![a-z0-9]){_MONTH}[-/_](?:1[89]|2[01])\d\d/?(?:$|[?&])"
    r"|[?&][\w%-]*(?:year|month|week|day|date)(?:%5D)?=-?\d"
    r"|(?:[ck]alend[ae]r|agenda)\w*(?:\.\w+)?(?:/|\?\w+=)[-\d/]+$",
    re.IGNORECASE,
)
_NUMBER = re.compile(rf"-?\d+|\b{MONTHS}\b", re.IGNORECASE)
# Filters are also combined within one segment or value: `/shirts/red+slim`, `?tags=red,slim`.
_SEGMENT = re.compile(r"[^/+,]+")
_AND = re.compile(r"%2C|%7C|%3B|%20")
_PAGING = re.compile(r"(?:\w*page\w*|p|pg|start|offset|from|skip|\w*limitstart)=\d+", re.IGNORECASE)


class Shape(NamedTuple):
    segments: tuple[str, ...]
    pairs: frozenset[str]  # of the query, each `name=value` with a single value
    pattern: str  # the path with its numbers blanked, and the names in the query
    is_dated: bool

    @classmethod
    def of(cls, url: str) -> "Shape":
        whole = path_of(url_key(url))
        path, _, query = whole.partition("?")
        pairs = query.split("&") if query else []
        pattern = "&".join([_NUMBER.sub("0", path), *(pair.partition("=")[0] for pair in pairs)])
        if "%" in query:
            pairs = [f"{pair.partition('=')[0]}={one}" for pair in pairs for one in _AND.split(pair.partition("=")[2])]
        return cls(tuple(_SEGMENT.findall(path)), frozenset(pairs), pattern, bool(_DATED.search(whole)))

    def is_below(self, other: "Shape") -> bool:
        return len(self.segments) > len(other.segments) and self.segments[: len(other.segments)] == other.segments

    def is_like(self, other: "Shape") -> bool:
        """The same kind of page, or the same page with a parameter added or dropped."""
        is_refined = self.segments == other.segments and (self.pairs > other.pairs or self.pairs < other.pairs)
        return self.pattern == other.pattern or is_refined

    def turns_page_of(self, other: "Shape") -> bool:
        return self.segments == other.segments and all(map(_PAGING.fullmatch, self.pairs ^ other.pairs))


def is_overgrown(url: str) -> bool:
    if len(url) > MAX_URL_LENGTH:
        return True
    if url.count("/") < 3 + MAX_REPEATS:
        return False
    segments = [segment for segment in path_of(url).partition("?")[0].split("/") if segment]
    repeats = Counter(segment for segment in segments if not segment.isdigit())
    return len(segments) > MAX_SEGMENTS or max(repeats.values(), default=0) > MAX_REPEATS
