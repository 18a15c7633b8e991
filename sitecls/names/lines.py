"""A page's text, line by line, with the markup around each piece of it."""

from bisect import bisect_right
from functools import lru_cache
from itertools import islice
from typing import NamedTuple
from zlib import crc32

from selectolax.lexbor import LexborHTMLParser, LexborNode

from sitecls.names.text import key, pattern, visible
from sitecls.page.steps import describe
from sitecls.page.walker import HEADINGS, INLINE, UNSEEN

MAX_LINES = 600  # a page states its name, price and date long before this
MAX_LINE_LENGTH = 600
GLUE = "\u2009"  # stands between two elements whose words would run together
_MAX_TRAIL = 400
_CLASS_WORD = pattern(r"[a-z]{3,}")
_STYLES = pattern(r"line-through|display: ?none")
_PART_OF_A_BOX = pattern(r" (?:card|panel|box|post|entry|article|news|product|price|profile|bio)[-_]*(?:head|foot)er")
_VOID = frozenset({"br", "hr", "img", "input", "link", "meta", "source", "wbr"})
_TELLING_ATTRIBUTES = frozenset({"itemprop", "style", "hidden", "datetime"})
_HOME = ("/", "index.html", "/index.html", "../index.html")


class Place(NamedTuple):
    """An element's position in the markup."""

    tag: str  # of the enclosing heading, or else of the nearest block
    step: str
    near: str  # its step and its parent's
    trail: str  # the steps above it, each after a "<", but for those that also enclose a main heading
    slot: int  # equal for the same position in a site's template
    region: str
    linked: bool

    @property
    def is_bold(self) -> bool:
        return self.step.partition(" ")[0] in ("b", "strong")


class Line(NamedTuple):
    text: str
    starts: list[int]  # where each text node begins
    places: list[Place]
    continues: bool  # only a `<br>` parts it from the line before

    def place(self, offset: int = 0) -> Place:
        return self.places[bisect_right(self.starts, offset) - 1]


class Stamp(NamedTuple):
    """The machine-readable value of a date, as of a `<time>` element."""

    value: str
    line: int
    offset: int
    place: Place


@lru_cache(maxsize=1 << 12)
def class_words(step: str) -> tuple[str, ...]:
    return tuple(_CLASS_WORD.findall(step))


@lru_cache(maxsize=1 << 13)
def _below(parent: Place, tag: str, element_id: str | None, classes: str | None, link: bool, outer: bool) -> Place:
    """An `outer` element encloses a main heading, so its classes describe the whole page and are left out."""
    step, region = describe(tag, element_id, classes)
    step = step.lower()[:_MAX_TRAIL]
    if region in ("header", "footer") and _PART_OF_A_BOX.search(step):
        region = ""
    return Place(
        tag=parent.tag if tag in INLINE or parent.tag in HEADINGS else tag,
        step=step,
        near=f"{parent.step} {step}",
        trail="" if outer else f"{parent.trail}<{step} "[-_MAX_TRAIL:],
        slot=0 if outer else crc32(step.encode(errors="replace"), parent.slot),
        region=parent.region if outer else region or parent.region,
        linked=parent.linked or link,
    )


class LineReader:
    """Reads the body, without its menus and footer."""

    def __init__(self, tree: LexborHTMLParser, title: str) -> None:
        self.lines: list[Line] = []
        self.stamps: list[Stamp] = []
        self._outer: set[int] = set()
        self._text, self._gap, self._continues = "", False, False
        self._starts: list[int] = []
        self._places: list[Place] = []
        for heading in _main_headings(tree, key(title)):
            node = heading.parent
            while node:
                self._outer.add(node.mem_id)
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
                self._continues = tag == "br"
            elif not inline:
                self._continues = False
            if tag in _VOID:
                continue
            attributes = node.attributes
            classes, link, stamp = attributes.get("class"), False, None
            if not _TELLING_ATTRIBUTES.isdisjoint(attributes):
                classes, stamp = _with_styles(attributes), _stamp(tag, attributes)
            if tag == "a" and (href := attributes.get("href")):
                link = href[0] != "#"
                classes = f"{classes or ''} home-link" if href in _HOME else classes
            inner = _below(place, tag, attributes.get("id"), classes, link, node.mem_id in self._outer)
            if (region := inner.region) and (region == "nav" or (region == "footer" and not in_article)):
                continue
            if stamp:
                self.stamps.append(Stamp(stamp, len(self.lines), len(self._text), inner))
            self._read(node, inner, in_article or tag in ("article", "main"))
            if not inline and (self._text or self._continues):
                self._end_line()

    def _add(self, source: str, place: Place) -> None:
        text = self._text
        if len(text) < MAX_LINE_LENGTH and (words := visible(source)[:MAX_LINE_LENGTH]):
            if text and (self._gap or source[0].isspace()):
                text += " "
            elif text and text[-1].isalnum() and not text[-1].isupper() and source[0].isalnum():
                text += "" if source[0].islower() and text[-1].islower() else GLUE
            self._starts.append(len(text))
            self._places.append(place)
            self._text = text + words
        self._gap = source[-1].isspace()

    def _end_line(self) -> None:
        if self._text:
            self.lines.append(Line(self._text, self._starts, self._places, self._continues))
            self._text, self._starts, self._places = "", [], []
        self._continues = False


def _main_headings(tree: LexborHTMLParser, title: str) -> list[LexborNode]:
    """The `h1`s, and the first lesser heading that the title repeats if it repeats none of them."""

    def is_titled(heading: LexborNode) -> bool:
        return len(text := key(heading.text()[:MAX_LINE_LENGTH])) > 3 and text in title

    headings = tree.css("h1")[:5]
    if not any(map(is_titled, headings)):
        headings += islice(filter(is_titled, tree.css("h2, h3")[:30]), 1)
    return headings


def _stamp(tag: str, attributes: dict[str, str | None]) -> str | None:
    if tag in ("ins", "del"):  # their `datetime` is that of an edit
        return None
    is_microdata = attributes.get("itemprop") == "datePublished"
    return attributes.get("datetime") or (attributes.get("content") if is_microdata else None)


def _with_styles(attributes: dict[str, str | None]) -> str:
    """An element's classes, and those of its other attributes that say as much."""
    styles = _STYLES.findall(attributes.get("style") or "") + ["display:none"] * ("hidden" in attributes)
    return " ".join([attributes.get("class") or "", attributes.get("itemprop") or "", *styles]).replace(": ", ":")
