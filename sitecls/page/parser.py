"""From HTML to a `Page`."""

import re
from collections import OrderedDict
from functools import lru_cache
from hashlib import blake2b
from typing import TypeVar

from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser, SelectolaxError

from sitecls.page.content import Anchor, Page, Part
from sitecls.page.limits import excess
from sitecls.page.steps import describe
from sitecls.page.urls import resolve
from sitecls.page.walker import Draft, Regions, Walker

_JSON_LD_TYPE = re.compile(r'"@type"\s*:\s*\[?\s*"([\w:/.]{1,80})"')
_REFRESH_URL = re.compile(
    r"""\s*+(?:[\d.]++\s*+[;,]?+|[;,])\s*+(?:url\s*+=\s*+)?+(?:"([^"]+)|'([^']+)|([^"'].*))""", re.IGNORECASE
)
_ROOTED = re.compile(r"\s*(?:/|[a-zA-Z]+://|mailto:|tel:|javascript:)")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]")
_MAX_TITLE = 1000  # an unclosed one holds the whole page
_UPWARDS = re.compile(r"(?:\.\./)*")
_ABOUT_PAGE = (
    "title, base[href], meta[content], link[rel~=canonical i], link[rel~=next i], frame, iframe, area, svg a,"
    "script[type='application/ld+json' i], [itemtype]"
)

K = TypeVar("K")
V = TypeVar("V")


class UnparsableError(ValueError):
    """The HTML cannot be read, or is past a limit."""


def parse_tree(html: str) -> LexborHTMLParser:
    # With its DOM events, Lexbor takes time quadratic in the options of a `<select>`.
    return LexborHTMLParser(html, options=LexborDocumentOptions.WO_EVENTS)


class _Recent(OrderedDict[K, V]):
    """A mapping that forgets its oldest entries."""

    def __setitem__(self, key: K, value: V) -> None:
        super().__setitem__(key, value)
        if len(self) > 2000:
            self.popitem(last=False)


class PageParser:
    """Parses the pages of one site. It remembers their menus, which saves time and never changes a result."""

    def __init__(self) -> None:
        self._regions: Regions = _Recent()
        self._reaches: _Recent[Draft, str] = _Recent()
        self._parts: _Recent[tuple[Draft, str], Part] = _Recent()

    def parse(self, url: str, html: str) -> Page:
        if limit := excess(html):
            raise UnparsableError(limit)
        try:
            tree = parse_tree(html)
            drafts = Walker(self._regions).walk(tree.body) if tree.body else []
        except (SelectolaxError, RecursionError, UnicodeError) as error:
            raise UnparsableError(str(error)) from error

        title = base = canonical = ""
        meta: dict[str, str] = {}
        types: list[str] = []
        embedded: list[str] = []
        for node in tree.css(_ABOUT_PAGE):
            tag, attributes = node.tag, node.attributes
            target = attributes.get("href") or attributes.get("src") or attributes.get("xlink:href") or ""
            if tag == "meta":
                name = attributes.get("property") or attributes.get("name") or attributes.get("http-equiv") or ""
                meta.setdefault(name.lower(), attributes["content"] or "")
            elif tag == "title":
                if not title and node.parent and node.parent.tag in ("head", "body"):  # not an SVG's
                    title = " ".join(_CONTROL.sub(" ", node.text()).split())[:_MAX_TITLE]
            elif tag == "base":
                base = base or resolve(url, target)
            elif tag == "script":
                types += _JSON_LD_TYPE.findall(node.text())
            elif "itemtype" in attributes:
                types += (attributes["itemtype"] or "").split()
            elif "canonical" in (attributes.get("rel") or "").lower():
                canonical = canonical or target
            elif target:
                embedded.append(target)
        if refresh := _REFRESH_URL.match(meta.get("refresh", "")):
            embedded.append(refresh[1] or refresh[2] or refresh[3])

        base = base or url
        body = tree.body.attributes if tree.body else {}
        return Page(
            url=url,
            title=title,
            parts=tuple(self._part(draft, base) for draft in drafts),
            meta=meta,
            types=tuple(name.rstrip("/").rpartition("/")[2] for name in types),
            body_step=describe("body", body.get("id"), body.get("class"))[0],
            canonical=canonical and resolve(base, canonical),
            embedded=tuple(filter(None, (resolve(base, target) for target in embedded))),
        )

    def _part(self, draft: Draft, base: str) -> Part:
        if not draft.region:
            return _finished(draft, base)
        if draft not in self._reaches:
            self._reaches[draft] = min((_reach(link[0]) for link in draft.links), key=_height, default="/")
        key = (draft, resolve(base, self._reaches[draft]))
        if key not in self._parts:
            self._parts[key] = _finished(draft, base)
        return self._parts[key]


@lru_cache(maxsize=1 << 14)
def _reach(href: str) -> str:
    """The piece of an href that depends on the base URL: pages that agree on it agree on the link."""
    if href.startswith("#") or _ROOTED.match(href):
        return "/"
    if href.lstrip()[:1] in ("?", "#", "") or ":" in href[:8]:
        return ""
    upwards = _UPWARDS.match(href)
    return (upwards and upwards[0]) or "./"


def _height(reach: str) -> float:
    return float("inf") if reach == "/" else len(reach)


def _finished(draft: Draft, base: str) -> Part:
    anchors = []
    for href, *rest in draft.links:
        reach = _reach(href)
        # Resolving against the least that matters lets pages in different folders share cached results.
        root, tail = resolve(base, reach), href.removeprefix(reach) if reach.startswith("..") else href
        if not href.startswith("#") and (url := resolve(root, href if tail.startswith("/") else tail or "./")):
            anchors.append(Anchor(url, *rest))
    blocks, steps = tuple(draft.blocks), tuple(draft.steps)
    content = "\0".join(
        [draft.region, *steps, *(b.text + b.tag for b in blocks), *(a.url + a.text + a.path for a in anchors)]
    )
    key = int.from_bytes(blake2b(content.encode(errors="replace"), digest_size=7).digest())
    return Part(key, draft.region, blocks, tuple(anchors), steps, draft.length)
