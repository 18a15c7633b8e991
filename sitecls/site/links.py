"""A site's links, each with the page that it leads to."""

from collections import Counter
from collections.abc import Callable, Iterable
from sys import intern
from typing import NamedTuple

from sitecls.page import Anchor

_MANY_PARTS = 100


class Link(NamedTuple):
    anchor: Anchor
    target: int  # the page that it leads to; -1 for one that was not saved


class ThriftyLinks:
    """Links are most of a large site's memory. One that many pages repeat outside any `<nav>` is held once."""

    def __init__(self, anchors: Iterable[Anchor], find: Callable[[str], int]) -> None:
        self._find, self._uses = find, Counter(hash(_essence(anchor)) for anchor in anchors)
        self._repeated: dict[tuple[object, ...], Link] = {}

    def link(self, anchor: Anchor) -> Link:
        if self._uses[hash(key := _essence(anchor))] < _MANY_PARTS:
            return Link(Anchor._make([intern(x) if isinstance(x, str) else x for x in anchor]), self._find(anchor.url))
        if key not in self._repeated:
            bare = anchor._replace(place=0, heading="", before="", after="")
            self._repeated[key] = Link(bare, self._find(anchor.url))
        return self._repeated[key]


def _essence(anchor: Anchor) -> tuple[object, ...]:
    return anchor.url, anchor.text, anchor.path, anchor.column, anchor.bold
