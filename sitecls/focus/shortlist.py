"""Finding the best of many URLs whose worth changes with every page, without rating them all each time."""

from array import array
from collections.abc import Callable

import numpy as np

from sitecls.arrays import Floats, Ints

_GROWTH = 8
_PERIOD = 16  # picks between two draws of the shortest list

Worth = Callable[[Ints], Floats]  # 0 for URLs that no longer wait
Families = Callable[[Ints], Ints]  # equal for URLs that tend to rise and fall together


class Shortlists:
    """Nested lists of URL numbers. The last holds all, and each of the others is redrawn now and then from the next.

    A list that is eight times as long is rated an eighth as often, so a pick costs about the same on any site.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._lists = [array("i")]
        self._picks = 0

    def add(self, number: int) -> None:
        """Have a URL considered at the next pick: a new one, or one whose worth has jumped."""
        for numbers in self._lists:
            numbers.append(number)

    def best(self, count: int, worth: Worth, families: Families) -> list[int]:
        """Up to `count` URLs, the best last."""
        before, self._picks = self._picks, self._picks + count
        lists, deepest = self._lists, 0  # the lists below this level are due
        while len(lists[-1]) > 2 * self._room(len(lists) - 1):
            lists.insert(0, array("i"))
            deepest = len(lists) - 1
        while deepest < len(lists) - 1 and before // _period(deepest) != self._picks // _period(deepest):
            deepest += 1
        for level in range(deepest, len(lists) - 1):
            if len(lists[level]) > 2 * self._room(level):
                self._draw(level, level, worth, families)
        for source in range(deepest, len(lists)):  # a longer list is needed only when the shorter have run dry
            for level in reversed(range(source)):
                self._draw(level, level + 1, worth, families)
            numbers, values = self._rate(0, worth)
            if len(numbers):
                best: list[int] = numbers[np.argsort(-values, kind="stable")[:count]].tolist()
                return best[::-1]
        return []

    def _room(self, level: int) -> int:
        return int(self._size * _GROWTH**level)

    def _rate(self, level: int, worth: Worth) -> tuple[Ints, Floats]:
        numbers = np.array(self._lists[level])
        values = worth(numbers)
        waiting = values > 0
        self._lists[level] = array("i", (numbers := numbers[waiting]).tobytes())
        return numbers, values[waiting]

    def _draw(self, level: int, source: int, worth: Worth, families: Families) -> None:
        """Take the best, but leave room for other families in case the leading one disappoints."""
        numbers, values = self._rate(source, worth)
        family = families(numbers)
        order = np.lexsort((-values, family))
        places = np.arange(len(order)) - np.searchsorted(family[order], family[order])
        crowding = 1 + 2 * places / _period(level)
        chosen = order[np.argsort(-values[order] / crowding, kind="stable")[: self._room(level)]]
        self._lists[level] = array("i", np.sort(numbers[chosen]).tobytes())


def _period(level: int) -> int:
    return int(_PERIOD * _GROWTH**level)
