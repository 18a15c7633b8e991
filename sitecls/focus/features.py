"""What the link scorer reads.

A feature is a letter for its field, a colon and a word. Under the capital letter stand the words' topics.

    k, l  the URL's leaf, short or long      p, f  its parent folder, the folders above
    b, a  the link's text, short or long     g, d  the heading above it, its DOM path
    h     the page that holds it             M     that page's topic, for a link in one of its lists
    s     shapes and sizes
"""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property, lru_cache

from sitecls.focus.address import Address, address_of
from sitecls.focus.topics import TOPICS
from sitecls.page import Anchor
from sitecls.page.words import words

_SHORT = 3  # words; a longer text is a headline, not the name of a section
_PERSON = re.compile(r"(?:[A-ZÀ-Þ][\w.'’-]*,? ){1,3}[A-ZÀ-Þ][\w.'’-]+")


def bare_features(address: Address) -> list[str]:
    """Of a URL that came without an anchor."""
    return ["s:unlinked", *_url_features(address)]


class Source:
    """Where links stand: one part of one page."""

    def __init__(self, url: str, title: str, region: str, anchors: Iterable[Anchor]) -> None:
        self._url, self._title, self._region, self._anchors = url, title, region, anchors

    def features(self, anchor: Anchor) -> list[str]:
        text, target, listed = words(anchor.text), address_of(anchor.url), self._list_sizes[anchor.path]
        found = _url_features(target)
        found += f"s:text{_bucket(len(text))}", f"s:in{self._region}", f"s:list{_bucket(listed)}", self._kinship(target)
        found += _worded("a", text[:10]) if len(text) > _SHORT else _worded("b", text)
        if len(text) < 8 and _PERSON.fullmatch(anchor.text) and TOPICS.keys().isdisjoint(text):
            found.append("s:person")
        if listed > 2 and self._region in ("", "aside"):
            found += [f"M{feature[1:]}" for feature in self._page_features if feature[0] == "H"]
        return found + self._page_features + _heading_features(anchor.heading) + _path_features(anchor.path)

    @cached_property
    def _segments(self) -> tuple[str, ...]:
        return address_of(self._url).segments

    @cached_property
    def _list_sizes(self) -> Counter[str]:
        return Counter([path for path, _ in {(anchor.path, anchor.url) for anchor in self._anchors}])

    @cached_property
    def _page_features(self) -> list[str]:
        if not self._segments:
            return ["s:home"]
        leaf = words(self._segments[-1])
        return _worded("h", leaf + words(self._title)[:2]) if len(leaf) <= _SHORT else ["s:article"]

    def _kinship(self, target: Address) -> str:
        ours, theirs = self._segments, target.segments
        if theirs[:-1] == ours[:-1]:
            return "s:same" if theirs == ours else "s:sibling"
        return "s:child" if ours and theirs[: len(ours)] == ours else "s:elsewhere"


def _url_features(address: Address) -> list[str]:
    segments = (*address.segments, address.query) if address.query else address.segments or ("",)
    leaf = words(segments[-1])
    found = [f"s:leaf{_bucket(len(leaf))}", *_folder_features(segments[:-1])]
    found += _worded("l", leaf[:8]) if len(leaf) > _SHORT else _worded("k", leaf)
    if address.paged:
        found.append("s:paged")
    if address.query:
        found.append("s:query")
    if segments[-1].isdigit():
        found.append("s:number")
    return found


def _worded(field: str, found: list[str]) -> list[str]:
    topics = [f"{field.upper()}:{TOPICS[word]}" for word in found if word in TOPICS]
    return [*dict.fromkeys([f"{field}:{word}" for word in found] + topics)]


def _bucket(count: int) -> int:
    return count if count < 4 else min(count.bit_length() + 1, 7)


@lru_cache(maxsize=1 << 10)
def _folder_features(folders: tuple[str, ...]) -> list[str]:
    named = [folder for folder in folders if not folder.isdigit()]
    found = [f"s:depth{min(len(folders), 4)}", *["s:dated"] * (len(named) < len(folders))]
    return found + _worded("p", words(" ".join(named[-1:]))[:4]) + _worded("f", words(" ".join(named[:-1]))[:6])


@lru_cache(maxsize=1 << 10)
def _heading_features(heading: str) -> list[str]:
    found = words(heading)
    return _worded("g", found) if len(found) <= _SHORT + 1 else []


@lru_cache(maxsize=1 << 10)
def _path_features(path: str) -> list[str]:
    innermost = path.rsplit("\n", 4)[:-5:-1]
    return _worded("d", words(" ".join(innermost)[:300]))
