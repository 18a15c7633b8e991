"""The metric for labels: each category as yes or no, with a large site's counts scaled down."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from sitecls.arrays import Floats, Ints
from sitecls.training.truth import unscored

SITE_CAP = 30


def confusion(truth: Sequence[str], predicted: Sequence[str], categories: Sequence[str]) -> Ints:
    """Categories × (true positives, false positives, false negatives, true negatives). An empty truth is unknown."""
    counts = np.zeros((len(categories), 4), int)
    pairs, repeats = np.unique(np.array([truth, predicted], str), axis=1, return_counts=True)
    for (right, given), repeat in zip(pairs.T, repeats, strict=True):
        for row, category in zip(counts, categories, strict=True):
            if right and category not in unscored(right):
                row[2 * (given != category) + (right != category)] += repeat
    return counts


@dataclass(frozen=True)
class Score:
    """Each array holds a value per category."""

    hits: Floats
    false_hits: Floats
    misses: Floats

    @classmethod
    def of(cls, confusions: Iterable[Ints], cap: float = SITE_CAP) -> "Score":
        counts = np.array(list(confusions))[:, :, :3]
        scale = np.minimum(1, cap / np.maximum(1, counts.sum(axis=2, keepdims=True)))
        return cls(*(counts * scale).sum(axis=0).T)

    @property
    def precision(self) -> Floats:
        return self.hits / np.maximum(self.hits + self.false_hits, 1e-9)

    @property
    def recall(self) -> Floats:
        return self.hits / np.maximum(self.hits + self.misses, 1e-9)

    @property
    def f1(self) -> Floats:
        return 2 * self.hits / np.maximum(2 * self.hits + self.false_hits + self.misses, 1e-9)

    @property
    def macro_f1(self) -> float:
        """Over the categories that have a page."""
        present = self.hits + self.misses > 0
        return float(self.f1[present].mean()) if present.any() else 0.0

    @property
    def errors(self) -> float:
        return float((self.false_hits + self.misses).sum())
