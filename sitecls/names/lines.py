"""A page's text, line by line, with the markup around each piece of it."""

import re
from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from selectolax.lexbor import LexborHTMLParser, LexborNode

from sitecls.page.steps import describe
from sitecls.page.walker import HEADINGS, INLINE, UNSEEN

MAX_LINES = 600  # a page states its name, price and date long before this
MAX_LINE_LENGTH = 600
GLUE = "\u2009"  # stands between two elements whose words would run together
_MAX_TRAIL = 400
_CLASS_WORD = re.compile(r"[a-z]{3,}")
_STYLES = re.compile(r"line-through|display: ?none")


class Place(NamedTuple):
    """An element's position in the markup."""

    tag: str  # of the enclosing heading, or else of the nearest block
    step: str
    near: str  # its step and its parent's
    trail: str  # the steps above it, each after a "<", but for those that also enclose the page's `h1`
    slot: int  # equal for the same position in a site's template
    region: str
    linked: bool


class Line(NamedTuple):
    text: str
    starts: list[int]  # where each text node begins
    places: list[Place]

    def place(self, offset: int = 0) -> Place:
        return self.places[bisect_right(self.starts, offset) - 1]


class Stamp(NamedTuple):
    """The machine-readable value of a `<time>` element."""

    value: str
    line: int
    offset: int
    place: Place


@lru_cache(maxsize=1 << 12)
def class_words(step: str) -> tuple[str, ...]:
    return tuple(_CLASS_WORD.findall(step))


@lru_cache(maxsize=1 << 13)
def _below(
    parent: Place, tag: str, element_id: str | None, classes: str | None, link: bool, encloses_h1: bool
) -> Place:
    step, region = describe(tag, element_id, classes)
    step = step.lower()[:_MAX_TRAIL]
    return Place(
        tag=parent.tag if tag in INLINE or parent.tag in HEADINGS else tag,
        step=step,
        near=f"{parent.step} {step}",
        trail="" if encloses_h1 else f"{parent.trail}<{step} "[-_MAX_TRAIL:],
        # Outer elements carry the classes of one page, such as its category.
        slot=crc32((tag if encloses_h1 else step).encode(errors="replace"), parent.slot),
        region=parent.region if encloses_h1 else region or parent.region,
        linked=parent.linked or link,
    )


class LineReader:
    """Reads the body, without its menus and footer."""

    def __init__(self, tree: LexborHTMLParser) -> None:
        self.lines: list[Line] = []
        self.stamps: list[Stamp] = []
        self._around_h1: set[int] = set()
        self._text, self._gap = "", False
        self._starts: list[int] = []
        self._places: list[Place] = []
        for heading in tree.css("h1")[:5]:
            node = heading.parent
            while node:
                self._around_h1.add(node.mem_id)
                node = node.parent
        if tree.body:
            self._read(tree.body, Place("div", "", "", "", 0, "", False), in_article=False)
            self._end_line()

    def _read(self, parent: LexborNode, place: Place, in_article: bool) -> None:
        for node in parent.iter(include_text=True):
            tag = node.tag
            if tag == "-text":
                text = node.text_content
                if text and not text.isspace():
                    self._add(text, place)
                else:
                    self._gap = True
                continue
            if tag is None or tag in UNSEEN:
                continue
            if len(self.lines) >= MAX_LINES:
                return
            inline = tag in INLINE
            if self._text and not inline:
                self._end_line()
            attributes = node.attributes
            classes = attributes.get("class")
            if "itemprop" in attributes or "style" in attributes:
                styles = _STYLES.findall(attributes.get("style") or "")
                classes = " ".join([classes or "", attributes.get("itemprop") or "", *styles]).replace(": ", ":")
            link = tag == "a" and (attributes.get("href") or "#")[0] != "#"
            inner = _below(place, tag, attributes.get("id"), classes, link, node.mem_id in self._around_h1)
            if inner.region == "nav" or (inner.region == "footer" and not in_article):
                continue
            if tag == "time" and (stamp := attributes.get("datetime")):
                self.stamps.append(Stamp(stamp, len(self.lines), len(self._text), inner))
            self._read(node, inner, in_article or tag in ("article", "main"))
            if self._text and not inline:
                self._end_line()

    def _add(self, source: str, place: Place) -> None:
        text = self._text
        if len(text) < MAX_LINE_LENGTH:
            if text and (self._gap or source[0].isspace()):
                text += " "
            elif text and text[-1].isalnum() and not text[-1].isupper() and source[0].isalnum():
                text += "" if source[0].islower() and text[-1].islower() else GLUE
            self._starts.append(len(text))
            self._places.append(place)
            self._text = text + " ".join(source.split())[:MAX_LINE_LENGTH]
        self._gap = source[-1].isspace()

    def _end_line(self) -> None:
        if self._text:
            self.lines.append(Line(self._text, self._starts, self._places))
            self._text, self._starts, self._places = "", [], []
