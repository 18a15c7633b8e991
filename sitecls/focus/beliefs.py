"""What a crawl learns about its own site."""

from collections.abc import Hashable
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from sitecls.arrays import Floats, Ints, sigmoid

T = TypeVar("T", bound=np.generic)
_LEAST_INFORMATION = 0.1  # keeps a step small where the outcome was thought all but impossible


def grown(array: NDArray[T], rows: int) -> NDArray[T]:
    """The array, or a copy padded with zeros, with room for that many rows."""
    if rows <= len(array):
        return array
    larger = np.zeros((rows + rows // 2, *array.shape[1:]), array.dtype)
    larger[: len(array)] = array
    return larger


class Beliefs:
    """Online logistic regression on the groups that URLs belong to, such as a folder or a list.

    Each group shifts its members' logits by an amount with a Gaussian belief, so the first page of a list
    says much about the rest and the twentieth little. Group 0 stands for "none".
    """

    def __init__(self, outcomes: int) -> None:
        self._numbers: dict[int, int] = {}
        self._shifts = np.zeros((64, outcomes), np.float32)
        self._doubts = np.zeros((64, outcomes), np.float32)
        self.droughts = np.zeros(64, np.float32)  # each group's fetches since the last that brought something

    def group(self, key: Hashable, doubt: float | Floats) -> int:
        """A group's number. `doubt` is the variance of its shifts before any member is fetched."""
        number = self._numbers.get(code := hash(key))  # the key itself would take more room than its group
        if number is None:
            number = self._numbers[code] = len(self._numbers) + 1
            self._shifts, self._doubts = grown(self._shifts, number + 1), grown(self._doubts, number + 1)
            self._doubts[number] = doubt
            self.droughts = grown(self.droughts, number + 1)
        return number

    def chances(self, priors: Floats, groups: Ints) -> Floats:
        """URLs × outcomes, from logits of that shape and URLs × groups."""
        return sigmoid(priors + np.add.reduce(self._shifts.take(groups.T, axis=0)))

    def count_fetch(self, groups: Ints, gain: float) -> None:
        """`gain` is from 0, for a page that brought nothing, to 1."""
        self.droughts[groups] = (self.droughts[groups] + 1) * (1 - gain)
        self.droughts[0] = 0

    def learn(self, prior: Floats, groups: Ints, outcome: Floats, weight: Floats) -> None:
        """One step of an extended Kalman filter. The groups share the surprise by how much in doubt they are."""
        shifts, doubts = self._shifts.take(groups, axis=0), self._doubts.take(groups, axis=0)
        expected = sigmoid(prior + np.add.reduce(shifts))
        information = np.maximum(expected * (1 - expected), _LEAST_INFORMATION)
        gains = doubts * (weight / (1 + weight * information * np.add.reduce(doubts)))
        self._shifts[groups] = shifts + gains * (outcome - expected)
        self._doubts[groups] = doubts * (1 - gains * information)
