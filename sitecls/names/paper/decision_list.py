"""A decision list trained by EM, and the 2-means cut of its scores."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from sitecls.arrays import Bools, Floats, Ints

_ROUNDS = 2


class Feature(NamedTuple):
    """One kind of feature. Each of its values x is a rule x → y, with the confidence P(y | x)."""

    weight: float  # the paper's c
    strings: Ints
    values: Ints  # the value that each of those strings has, numbered

    @classmethod
    def of(cls, weight: float, values: Iterable[Hashable], strings: Iterable[int] | None = None) -> "Feature":
        """By default every string has one value."""
        numbers: dict[Hashable, int] = {}
        numbered = np.array([numbers.setdefault(value, len(numbers)) for value in values], dtype=int)
        return cls(weight, np.arange(len(numbered)) if strings is None else np.fromiter(strings, int), numbered)


def confidences(features: Sequence[Feature], seeds: Bools, trained: int, count: int) -> Floats:
    """P(y | s) for `count` strings. The seeds come first, and the strings from `trained` on are only scored."""
    offsets = np.cumsum([0, *(feature.values.max(initial=0) + 1 for feature in features)])
    rule = np.concatenate([feature.values + offset for feature, offset in zip(features, offsets, strict=False)])
    owner = np.concatenate([feature.strings for feature in features])
    weight = np.concatenate([np.full(len(feature.strings), feature.weight) for feature in features])
    in_seeds, in_training = owner < len(seeds), (owner >= len(seeds)) & (owner < trained)

    def by_rule(chosen: Bools, values: Floats | Bools | None = None) -> Floats:
        return np.bincount(rule[chosen], None if values is None else values[owner[chosen]], offsets[-1]).astype(float)

    def expect(confidence: Floats) -> Floats:  # equation 1
        return np.bincount(owner, weight * confidence[rule], count) / np.bincount(owner, weight, count)

    seed_support, seed_count = by_rule(in_seeds, seeds), by_rule(in_seeds)
    confidence = seed_support / np.maximum(1, seed_count)
    total = np.maximum(1, seed_count + by_rule(in_training))
    for _ in range(_ROUNDS):
        # Equation 2, applied once for each unlabelled string, comes to this mean.
        confidence = (seed_support + by_rule(in_training, expect(confidence))) / total
    return expect(confidence)


def two_means(scores: Floats) -> Bools:
    """Which scores belong to the higher of two clusters.

    >>> two_means(np.array([0.1, 0.7, 0.2, 0.9])).tolist()
    [False, True, False, True]
    """
    if not len(scores):
        return np.zeros(0, bool)
    high: Bools = scores > (scores.min() + scores.max()) / 2
    while high.any():
        moved = scores > (scores[high].mean() + scores[~high].mean()) / 2
        if (moved == high).all():
            break
        high = moved
    return high
