"""What a link promises before anything is known of its site."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from sitecls.arrays import Arrays, Floats, pack, unpack

BIAS = "s:bias"
PAGE, WAY = 0, 1  # a link leads to a page of the category, or is on the way to such pages


@dataclass
class LinkScorer:
    categories: tuple[str, ...]
    features: list[str]  # `BIAS` comes first
    weights: Floats  # features × (PAGE, WAY) × categories

    @cached_property
    def _index(self) -> dict[str, int]:
        return {feature: row for row, feature in enumerate(self.features)}

    def logits(self, links: Sequence[Sequence[str]]) -> Floats:
        """From each link's features: links × (PAGE, WAY) × categories."""
        rows: list[int] = []
        starts = []
        for features in links:
            starts.append(len(rows))
            rows.append(0)
            rows += filter(None, map(self._index.get, features))
        return np.add.reduceat(self.weights.take(rows, axis=0), starts)

    def to_arrays(self) -> Arrays:
        weights = self.weights.astype(np.float16)
        return {"categories": pack(self.categories), "features": pack(self.features), "weights": weights}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        categories, features = tuple(unpack(arrays["categories"])), unpack(arrays["features"])
        return cls(
            categories, features, arrays["weights"].astype(np.float32).reshape(len(features), 2, len(categories))
        )
