"""A linear classifier over several bags of words, each normalised by itself."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, repeat
from typing import Any, Self

import numpy as np

from sitecls.arrays import Arrays, Floats, Ints, nest, nested, pack, unpack
from sitecls.classifier.bags import Bag, Fields

_PAGES_AT_ONCE = 2000  # bounds the memory that a large site takes


def as_stored(numbers: Floats) -> Floats:
    """Rounded as the model file rounds them, so that a model scores the same before and after saving."""
    return numbers.astype(np.float16).astype(np.float32)


@dataclass
class FieldWeights:
    words: list[str]
    rarity: Floats  # inverse document frequency
    weights: Floats  # words × outputs

    @cached_property
    def index(self) -> dict[str, int]:
        return {word: column for column, word in enumerate(self.words)}

    def columns(self, bag: Bag) -> Ints:
        """The column of each of the bag's words, or -1."""
        return np.fromiter(map(self.index.get, bag.words, repeat(-1)), np.int32, len(bag.words))

    def entries(self, bag: Bag) -> Iterator[tuple[Ints, Ints, Floats]]:
        """The bag as a sparse matrix with rows of length one: rows, columns and values, some pages at a time."""
        column_of = self.columns(bag)
        ends = np.searchsorted(bag.pages, np.arange(0, bag.size + _PAGES_AT_ONCE, _PAGES_AT_ONCE, dtype=np.int32))
        for start, end in pairwise(ends):
            columns = column_of[bag.ids[start:end]]
            known = columns >= 0
            rows, columns = bag.pages[start:end][known], columns[known]
            values = self.rarity[columns].astype(float)
            yield rows, columns, values / np.sqrt(np.bincount(rows, values**2))[rows]

    def logits(self, bag: Bag) -> Floats:
        logits, outputs = np.zeros((bag.size, self.weights.shape[1])), np.flatnonzero(self.weights.any(axis=0))
        for rows, columns, values in self.entries(bag):
            for output in outputs:
                logits[:, output] += np.bincount(rows, values * self.weights[:, output].take(columns), bag.size)
        return logits


@dataclass
class Classifier:
    """Scores each category as yes or no, in one or more views. Its outputs are the first view's, then the second's."""

    fields: dict[str, FieldWeights]
    bias: Floats

    def views(self, bags: Mapping[str, Bag], categories: int) -> Floats:
        """Views × pages × categories of logits."""
        logits = sum((field.logits(bags[name]) for name, field in self.fields.items()), self.bias)
        return logits.reshape(len(logits), -1, categories).swapaxes(0, 1)

    def rescaled(self, slopes: Floats, shifts: Floats) -> "Classifier":
        """The classifier whose outputs are these multiples of ours, plus the shifts."""
        fields = {
            name: replace(field, weights=as_stored(field.weights * slopes)) for name, field in self.fields.items()
        }
        return Classifier(fields, self.bias * slopes + shifts)

    def page_logits(self, fields: Fields) -> Floats:
        """The outputs for a single page, without the cost of building bags."""
        logits = self.bias.astype(float)
        for name, field in self.fields.items():
            if columns := [
                column for column in map(field.index.get, dict.fromkeys(fields[name])) if column is not None
            ]:
                values = field.rarity.take(columns)
                logits += values.dot(field.weights.take(columns, axis=0)) / values.dot(values) ** 0.5
        return logits

    def to_arrays(self) -> Arrays:
        arrays: dict[str, Any] = {"fields": pack(self.fields), "bias": self.bias}
        for name, field in self.fields.items():
            numbers = {"rarity": field.rarity.astype(np.float16), "weights": field.weights.astype(np.float16)}
            arrays |= nest(name, {"words": pack(field.words), **numbers})
        return arrays

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        fields = {}
        for name in unpack(arrays["fields"]):
            field = nested(name, arrays)
            words = unpack(field["words"])
            rarity = field["rarity"].astype(np.float32).reshape(len(words))
            weights = field["weights"].astype(np.float32).reshape(len(words), len(arrays["bias"]))
            fields[name] = FieldWeights(words, rarity, weights)
        return cls(fields, arrays["bias"])
