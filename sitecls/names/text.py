"""Comparing and cutting short texts."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, cast


class _LazyPattern:
    def __init__(self, source: str, flags: int) -> None:
        self.pattern, self.flags = source, flags

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, value := getattr(re.compile(self.pattern, self.flags), name))
        return value


def pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """Compiled at its first use: a crawl needs only those of the categories that it finds."""
    return cast(re.Pattern[str], _LazyPattern(source, flags))


def any_of(alternatives: str) -> str:
    """
    >>> any_of("fall spring summer_term")
    '(?:fall|spring|summer term)'
    """
    return f"(?:{'|'.join(alternatives.split()).replace('_', ' ')})"


SEPARATOR = pattern(r"\s*(?:[|»«•·｜│丨✦]|::|--+|[—―])\s*|\s(?:[-–−/\\~<>‹›→]|//)\s|[–:]\s|：")
EDGES = " \u2009|»«•·—–-:;,/~>›¶*="
_NOT_ALPHANUMERIC = pattern(r"[\W_]+")
_ASCII_MARKS = bytes(code for code in range(128) if not chr(code).isalnum())


@lru_cache(maxsize=1 << 12)
def key(text: str) -> str:
    """Equal for texts that differ only in case, spaces and punctuation.

    >>> key("CS-537: Intro.")
    'cs537intro'
    """
    if text.isascii():
        return text.encode().translate(None, _ASCII_MARKS).lower().decode()
    return _NOT_ALPHANUMERIC.sub("", text).casefold()


@lru_cache(maxsize=1 << 10)
def segments(text: str, separator: re.Pattern[str] = SEPARATOR) -> tuple[tuple[int, int], ...]:
    """The start and end of each stretch between separators. One inside brackets does not count.

    >>> segments("Ada | Acme")
    ((0, 3), (6, 10))
    """
    spans, start, last_close = [], 0, text.rfind(")")
    for found in separator.finditer(text):
        if found.start() < last_close and text.rfind("(", 0, found.start()) > text.rfind(")", 0, found.start()):
            continue
        if found.start() > start:
            spans.append((start, found.start()))
        start = found.end()
    return (*spans, (start, len(text))) if start < len(text) else tuple(spans)


def visible(text: str) -> str:
    """With single spaces, and without the characters that take no room."""
    if not text.isascii():
        text = text.replace("\u200b", "").replace("\ufeff", "").replace("\xad", "")
    return " ".join(text.split())


def bucket(number: float, limits: Sequence[float]) -> int:
    """How many of the rising `limits` the number exceeds."""
    return bisect_left(limits, number)
