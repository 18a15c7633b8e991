"""The words of a site's pages, field by field."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import count
from typing import NamedTuple

import numpy as np

from sitecls.arrays import Ints

Fields = Mapping[str, Iterable[str]]


class Bag(NamedTuple):
    """One field of all pages: page `pages[i]` holds the word `words[ids[i]]`. Words and pages are sorted."""

    size: int
    words: list[str]
    pages: Ints
    ids: Ints


class BagBuilder:
    """Collects pages' fields in any order."""

    def __init__(self) -> None:
        self._ids: dict[str, defaultdict[str, int]] = defaultdict(lambda: defaultdict(count().__next__))
        self._found: dict[str, array[int]] = defaultdict(lambda: array("i"))
        self._runs: dict[str, list[int]] = defaultdict(list)

    def add(self, number: int, fields: Fields) -> None:
        for field, words in fields.items():
            distinct = words if isinstance(words, dict) else dict.fromkeys(words)
            self._found[field].extend(map(self._ids[field].__getitem__, distinct))
            self._runs[field] += number, len(distinct)

    def bags(self, size: int) -> dict[str, Bag]:
        bags = {}
        for field, ids in self._ids.items():
            words = sorted(ids)
            renumbered = np.argsort(np.fromiter(map(ids.__getitem__, words), np.int32)).astype(np.int32)
            runs = np.array(self._runs[field], np.int32)
            pages = runs[::2].repeat(runs[1::2])
            order = np.argsort(pages, kind="stable")
            bags[field] = Bag(size, words, pages[order], renumbered[np.frombuffer(self._found[field], np.intc)[order]])
        return bags
