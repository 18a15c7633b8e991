"""From scores by category to one label for each page."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sitecls.arrays import Floats
from sitecls.site.row import OTHER

# A little under a half: for F1, a missed page costs more than the doubt about it.
THRESHOLD = 0.45


class Verdicts(NamedTuple):
    labels: list[str]
    scores: list[float]  # the confidence in each label

    @classmethod
    def of(cls, scores: Floats, categories: Sequence[str]) -> "Verdicts":
        """`scores` are pages × categories of probabilities, each judged by itself, so they may add up to over 1."""
        best, total = scores.max(axis=1), scores.sum(axis=1)
        found = best > THRESHOLD
        names = [*categories, OTHER]
        confidence = np.where(found, best / np.maximum(1, total), np.prod(1 - scores, axis=1))
        choices = np.where(found, scores.argmax(axis=1), -1).tolist()
        return cls([names[choice] for choice in choices], confidence.round(3).tolist())
