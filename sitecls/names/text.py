"""Comparing and cutting short texts."""

import re
from bisect import bisect_left
from collections.abc import Sequence

_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_ASCII_MARKS = bytes(code for code in range(128) if not chr(code).isalnum())
SEPARATOR = re.compile(r"\s*(?:[|»«•·｜]|::|--+|—)\s*|\s[-–/~>›]\s|[–:：]\s")
EDGES = " \u2009\u200b\ufeff|»«•·—–-:;,/~>›¶*="


def key(text: str) -> str:
    """Equal for texts that differ only in case, spaces and punctuation.

    >>> key("CS-537: Intro.")
    'cs537intro'
    """
    if text.isascii():
        return text.encode().translate(None, _ASCII_MARKS).lower().decode()
    return _NOT_ALPHANUMERIC.sub("", text).casefold()


def segments(text: str, separator: re.Pattern[str] = SEPARATOR) -> list[tuple[int, int]]:
    """The start and end of each stretch between separators.

    >>> segments("Ada | Acme")
    [(0, 3), (6, 10)]
    """
    spans, start = [], 0
    for found in separator.finditer(text):
        if found.start() > start:
            spans.append((start, found.start()))
        start = found.end()
    return [*spans, (start, len(text))] if start < len(text) else spans


def bucket(number: float, limits: Sequence[float]) -> int:
    """How many of the rising `limits` the number exceeds."""
    return bisect_left(limits, number)
