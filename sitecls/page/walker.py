"""One pass over a page's body that cuts it into parts."""

import sys
from collections.abc import MutableMapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from selectolax.lexbor import LexborNode

from sitecls.page.content import Block
from sitecls.page.steps import describe

HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
UNSEEN = frozenset({"script", "style", "svg", "template", "select", "iframe", "textarea", "-comment", "title", None})
INLINE = frozenset(
    {"a", "abbr", "b", "bdi", "big", "cite", "code", "del", "em", "font", "i", "img", "ins", "mark", "picture", "s"}
    | {"small", "source", "span", "strike", "strong", "sub", "sup", "time", "tt", "u", "wbr"}
)
_BOLD = ("b", "strong")
_MAX_NESTED_REGIONS = 3  # each level serialises its subtree again
_MAX_TEXT = 200


@dataclass(slots=True, eq=False)
class Draft:
    """A part whose links are still as written. Each link is the list of an `Anchor`'s fields."""

    region: str
    blocks: list[Block]
    links: list[list[Any]]
    steps: dict[str, None]
    length: int = 0


Regions = MutableMapping[tuple[str, str, int, int], tuple[list[Draft], str]]


class Walker:
    """Walks one subtree. A region whose HTML is in `regions` is not walked again: that is most of most pages."""

    def __init__(self, regions: Regions, region: str = "", nesting: int = 0) -> None:
        self.regions, self.region, self.nesting = regions, region, nesting
        self.drafts: list[Draft] = []
        self.draft = Draft(region, [], [], {})
        self.heading = ""
        self.pieces: list[str] = []  # of the block being read
        self.open_links: list[tuple[list[Any], int, int]] = []  # in that block, with their first and last piece
        self.linked_size = 0
        self.in_link = False

    def walk(self, node: LexborNode, path: str = "", column: int = 0) -> list[Draft]:
        self._children(node, path, "div", column)
        self._end_block("div")
        self._end_part()
        return self.drafts

    def _children(self, parent: LexborNode, path: str, block_tag: str, column: int) -> None:
        cells = 0
        for node in parent.iter(include_text=True):
            tag = node.tag
            if tag == "-text":
                text = node.text_content
                if text and (self.pieces or not text.isspace()):
                    self.pieces.append(text)
                    if self.in_link:
                        self.linked_size += len(text.strip())
                continue
            if tag is None or tag in UNSEEN:
                continue
            attributes = node.attributes
            step, region = describe(tag, attributes.get("id"), attributes.get("class"))
            self.draft.steps[step] = None
            below = f"{path}\n{step}" if path else step
            if tag == "a" and (href := attributes.get("href")) and not self.in_link:
                self._link(node, href, below, block_tag, column)
            elif tag in INLINE:
                self._children(node, below, block_tag, column)
            else:
                if self.pieces or self.open_links:
                    self._end_block(block_tag)
                if tag in ("td", "th"):
                    column = cells = cells + 1
                if region and self.nesting < _MAX_NESTED_REGIONS and not self.in_link:
                    self._region(node, below, region, column)
                    continue
                inner_tag = block_tag if block_tag in HEADINGS else tag
                self._children(node, below, inner_tag, column)
                if self.pieces or self.open_links:
                    self._end_block(inner_tag)

    def _link(self, node: LexborNode, href: str, path: str, block_tag: str, column: int) -> None:
        blocks, start = len(self.draft.blocks), len(self.pieces)
        bold = _is_bold(path) or ((first := node.first_child) is not None and first.tag in _BOLD)
        link = [href, "", sys.intern(path), self.draft.length, self.heading, "", "", column, bold]
        self.draft.links.append(link)
        self.in_link = True
        self._children(node, path, block_tag, column)
        self.in_link = False
        if len(self.draft.blocks) > blocks:  # a card: the link holds whole blocks
            start = 0
        inside = [block.text for block in self.draft.blocks[blocks:]]
        text = " ".join([*inside, *"".join(self.pieces[start:]).split()])
        link[1] = (text or _caption(node))[:_MAX_TEXT]
        if not inside:
            self.open_links.append((link, start, len(self.pieces)))

    def _region(self, node: LexborNode, path: str, region: str, column: int) -> None:
        region = self.region if self.region in ("nav", "footer") else region
        key = (path, region, column + 1000 * self.nesting, hash(node.html))
        known = self.regions.get(key)
        if known is None:
            inner = Walker(self.regions, region, self.nesting + 1)
            known = self.regions[key] = (inner.walk(node, path, column), inner.heading)
        self._end_part()
        self.drafts += known[0]
        if region == "header":
            self.heading = known[1] or self.heading

    def _end_block(self, tag: str) -> None:
        pieces, draft = self.pieces, self.draft
        words = "".join(pieces).split()
        if self.open_links:
            self._place_links()
        if words:
            text = " ".join(words)
            linked = 2 * self.linked_size > len(text)
            draft.blocks.append(Block(text, tag, linked))
            draft.length += len(words)
            if tag in HEADINGS and not self.linked_size:
                self.heading = text[:_MAX_TEXT]
        pieces.clear()
        self.linked_size = 0

    def _place_links(self) -> None:
        """Give the links of the block that ends their places and the words on either side."""
        pieces, place, done = self.pieces, self.draft.length, 0
        for link, start, end in self.open_links:
            place += len("".join(pieces[done:start]).split())
            done = start
            link[3] = place
            if start and (before := pieces[start - 1].rsplit(None, 1)):
                link[5] = before[-1]
            if end < len(pieces) and (after := pieces[end].split(None, 1)):
                link[6] = after[0]
        self.open_links.clear()

    def _end_part(self) -> None:
        if self.draft.blocks or self.draft.links:
            self.drafts.append(self.draft)
            self.draft = Draft(self.region, [], [], {})


@lru_cache(maxsize=1 << 12)
def _is_bold(path: str) -> bool:
    return any(step.partition(" ")[0] in _BOLD for step in path.split("\n"))


def _caption(link: LexborNode) -> str:
    """What stands for the text of a link that has none."""
    attributes = link.attributes
    caption = attributes.get("aria-label") or attributes.get("title")
    if not caption and (image := link.css_first("img[alt]")):
        caption = image.attributes["alt"]
    return " ".join((caption or "").split())
