"""Course pages as tokens between HTML tags."""

import re
from collections.abc import Iterator
from html import unescape
from typing import NamedTuple

from sitecls.training.labelled import LabelledSite

_TAG = re.compile(r"<(/?[a-zA-Z!]\w*)[^<>]*>")
_TOKEN = re.compile(
    r"(?P<number>\b(?P<department>[A-Za-z]+(?:/[A-Z]+)?)(?P<gap>[ -]?)(?P<id>\d+)[A-Za-z]{0,2}\b)"
    r"|(?P<words>(?:(?![A-Za-z/]+[ -]?\d)\w[\w+]*(?:[ /&'-]|\. | & )?)+)|(?P<symbol>\S)"
)


class Span(NamedTuple):
    """Letters and digits that could be a course number, or a run of words that could hold a name."""

    text: str
    tags: tuple[str, str]  # the HTML tags before and after it
    symbols: tuple[str, ...]  # the punctuation between it and the span before
    number: tuple[str, str, str] | None  # department, separator and id


class CoursePage(NamedTuple):
    source: str
    name: str | None  # the acceptable spellings; None for an unlabelled page
    number: str


def course_pages(labelled: LabelledSite) -> list[CoursePage]:
    """A site's course pages, with their fields where they are known."""
    pages = []
    for url in sorted(page.url for page in labelled.saved.pages() if labelled.labels.get(page.url) == "course"):
        fields = labelled.fields.get(url, {})
        pages.append(CoursePage(labelled.saved.html(url), fields.get("name"), fields.get("course_number", "")))
    return pages


def spans(source: str) -> Iterator[Span]:
    pieces = ["", *_TAG.split(source), ""]  # tags and texts in turn
    symbols: list[str] = []
    for before, text, after in zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False):
        for token in _TOKEN.finditer(" ".join(unescape(text).split())):
            if token["symbol"]:
                symbols.append(token[0])
            else:
                number = (token["department"], token["gap"], token["id"]) if token["number"] else None
                yield Span(token[0], (before.lower(), after.lower()), tuple(symbols), number)
                symbols = []
