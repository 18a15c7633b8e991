"""The words of a site's pages, field by field."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import count
from typing import NamedTuple

import numpy as np

from sitecls.arrays import Bools, Ints

Fields = Mapping[str, Iterable[str]]


class Bag(NamedTuple):
    """One field of all pages: page `pages[i]` holds the word `words[ids[i]]`. Words and pages are sorted."""

    size: int
    words: list[str]
    pages: Ints
    ids: Ints

    def only(self, kept: Bools | slice) -> "Bag":
        return self._replace(pages=self.pages[kept], ids=self.ids[kept])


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
        """Empties the builder as it goes, since a large site has no room for its words twice."""
        return {field: self._bag(field, size) for field in list(self._ids)}

    def _bag(self, field: str, size: int) -> Bag:
        ids = self._ids.pop(field)
        words = sorted(ids)
        renumbered = np.argsort(np.fromiter(map(ids.__getitem__, words), np.int32)).astype(np.int32)
        found = renumbered[np.frombuffer(self._found.pop(field), np.intc)]
        pages, lengths = np.array(self._runs.pop(field), np.int32).reshape(-1, 2).T
        order = np.argsort(pages, kind="stable")
        moves = (lengths.cumsum()[order] - lengths[order].cumsum()).astype(np.int32)
        places = moves.repeat(lengths[order])
        places += np.arange(len(found), dtype=np.int32)
        found = found[places]
        return Bag(size, words, pages[order].repeat(lengths[order]), found)
