"""A linear classifier over several bags of words, each normalised by itself."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from sitecls.arrays import Arrays, Floats, nest, nested, pack, unpack
from sitecls.classifier.bags import Bag, Fields


@dataclass
class FieldWeights:
    words: list[str]
    rarity: Floats  # inverse document frequency
    weights: Floats  # words × categories

    @cached_property
    def index(self) -> dict[str, int]:
        return {word: column for column, word in enumerate(self.words)}

    def entries(self, bag: Bag) -> tuple[Any, Any, Floats]:
        """The bag as a sparse matrix with rows of length one: rows, columns and values."""
        columns = np.array([self.index.get(word, -1) for word in bag.words], np.int32)[bag.ids]
        known = columns >= 0
        rows, columns = bag.pages[known], columns[known]
        values = self.rarity[columns].astype(float)
        return rows, columns, values / np.sqrt(np.bincount(rows, values**2, bag.size))[rows]

    def logits(self, bag: Bag) -> Floats:
        rows, columns, values = self.entries(bag)
        return np.stack([np.bincount(rows, values * one[columns], bag.size) for one in self.weights.T], axis=1)


@dataclass
class Classifier:
    """Scores each category as yes or no."""

    fields: dict[str, FieldWeights]
    bias: Floats

    def field_logits(self, bags: Mapping[str, Bag]) -> dict[str, Floats]:
        """What each field adds to the bias, as pages × categories."""
        return {name: field.logits(bags[name]) for name, field in self.fields.items()}

    def logits(self, bags: Mapping[str, Bag]) -> Floats:
        return sum(self.field_logits(bags).values(), self.bias)

    def page_logits(self, fields: Fields) -> Floats:
        """`logits` for a single page, without the cost of building bags."""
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
