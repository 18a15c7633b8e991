"""What a link promises before anything is known of its site."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from sitecls.arrays import Arrays, Floats, pack, unpack

PAGE, WAY = 0, 1  # a link leads to a page of the category, or to a hub on the way to such pages
BIAS = "s:bias"
NO_OPINION = -3.0  # a logit
ANCHORS_PER_URL = 3  # later ones add little


@dataclass
class LinkScorer:
    """A linear model with two logits for each category."""

    categories: tuple[str, ...]
    features: list[str]  # `BIAS` comes first
    weights: Floats  # features × (PAGE, WAY) × categories, and one more for any that training never met

    @cached_property
    def _index(self) -> dict[str, int]:
        return {feature: row for row, feature in enumerate(self.features)}

    def encode(self, links: Iterable[Iterable[str]]) -> tuple[list[int], list[int]]:
        """The numbers of all links' known features, and where each link's begin."""
        numbers: list[int] = []
        starts = []
        for features in links:
            starts.append(len(numbers))
            numbers.append(0)
            numbers += filter(None, map(self._index.get, features))
        return numbers, starts

    def logits(self, links: Sequence[Iterable[str]]) -> Floats:
        """A row for each link's features."""
        numbers, starts = self.encode(links)
        return np.add.reduceat(self.weights.take(numbers, axis=0), starts).reshape(len(links), -1)

    def columns(self, categories: Sequence[str]) -> list[int]:
        """Where `logits` has these categories: first all for PAGE, then all for WAY."""
        places = [(*self.categories, category).index(category) for category in categories]
        return [role * (len(self.categories) + 1) + place for role in (PAGE, WAY) for place in places]

    def to_arrays(self) -> Arrays:
        weights = self.weights.astype(np.float16)
        return {"categories": pack(self.categories), "features": pack(self.features), "weights": weights}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        categories, features = tuple(unpack(arrays["categories"])), unpack(arrays["features"])
        weights = arrays["weights"].astype(np.float32).reshape(len(features), 2, len(categories) + 1)
        return cls(categories, features, weights)
