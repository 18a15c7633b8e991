"""What is kept of a page.

A *step* describes one element: its tag, then its id and classes, separated by spaces (`ul #team cards wide`).
A *path* is the steps from below `<body>` down to an element, one on each line.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple


class Block(NamedTuple):
    """A paragraph, heading, cell or other run of visible text."""

    text: str
    tag: str
    linked: bool  # most of its text is link text


class Anchor(NamedTuple):
    """An `<a>` element that leads to an http(s) URL."""

    url: str
    text: str
    path: str
    place: int  # words in its part before it
    heading: str  # the nearest heading above it that is not itself a link
    before: str  # the word before it in its block, if any
    after: str  # the word after it
    column: int  # of the table cell that holds it, from 1; 0 outside tables
    bold: bool


@dataclass(frozen=True, slots=True, eq=False)
class Part:
    """A stretch of a page. Menus and footers are parts of their own, so a site's pages can share them."""

    key: int  # equal for parts with equal content, in any process
    region: str  # "nav", "header", "footer" or "aside" where the markup says so, or ""
    blocks: tuple[Block, ...]
    anchors: tuple[Anchor, ...]
    steps: tuple[str, ...]  # the distinct steps of its elements
    length: int  # in words


@dataclass(frozen=True, slots=True, eq=False)
class Page:
    url: str
    title: str
    parts: tuple[Part, ...]
    meta: dict[str, str]  # `<meta>` content by lower-case name or property
    types: tuple[str, ...]  # schema.org types, from JSON-LD and microdata
    body_step: str
    canonical: str
    embedded: tuple[str, ...]  # URLs of frames, image-map areas, links in drawings, `rel=next` and a meta refresh

    @property
    def blocks(self) -> Iterator[Block]:
        return chain.from_iterable(part.blocks for part in self.parts)

    @property
    def anchors(self) -> Iterator[Anchor]:
        return chain.from_iterable(part.anchors for part in self.parts)
