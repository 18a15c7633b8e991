"""The two stages: course numbers, then course names with the number as their intimate feature."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from sitecls.arrays import Bools
from sitecls.names.paper.decision_list import Feature, confidences, two_means
from sitecls.names.paper.pages import CoursePage, Span, spans
from sitecls.names.scoring import matches

Found = dict[tuple[int, int], list[str]]  # the values in each span, by page and span number

# The paper weights its features but does not give the weights.
_NUMBER_WEIGHTS = {"tags": 2, "department": 3, "letters": 1, "id": 1, "digits": 2, "gap": 0.5, "name": 3}
_NAME_WEIGHTS = {"number": 2, "tags": 4, "word": 1, "words": 1, "symbol": 0.3, "symbols": 0.3}
_WORD = re.compile(r"\w[\w+]*")


class _String(NamedTuple):
    """A possible course number, or one word of a possible name."""

    page: int
    place: int
    span: Span
    text: str


class Learner:
    """Labels the test pages, and the unlabelled ones on the way, from the seeds."""

    def __init__(self, seeds: Sequence[CoursePage], unlabelled: Sequence[CoursePage], test: Sequence[CoursePage]):
        self._first_test = len(seeds) + len(unlabelled)
        self._numbers: list[_String] = []
        self._words: list[_String] = []
        self._is_number: list[bool] = []  # of the seeds' strings
        self._is_name: list[bool] = []
        forms, lengths = [], []
        for page, (source, name, number) in enumerate((*seeds, *unlabelled, *test)):
            for place, span in enumerate(spans(source)):
                if span.number:
                    self._numbers.append(_String(page, place, span, span.text))
                    forms.append(span.number)
                    self._is_number += [matches(span.text, number)] * (page < len(seeds))
                else:
                    words = _WORD.findall(span.text)
                    self._words += [_String(page, place, span, word) for word in words]
                    lengths += [len(words)] * len(words)
                    self._is_name += _in_name(words, name or "") if page < len(seeds) else []
        self._number_features = [
            Feature.of(_NUMBER_WEIGHTS["tags"], [string.span.tags for string in self._numbers]),
            Feature.of(_NUMBER_WEIGHTS["department"], [department.lower() for department, _, _ in forms]),
            Feature.of(_NUMBER_WEIGHTS["letters"], [len(department) for department, _, _ in forms]),
            Feature.of(_NUMBER_WEIGHTS["gap"], [gap for _, gap, _ in forms]),
            Feature.of(_NUMBER_WEIGHTS["id"], [digits for _, _, digits in forms]),
            Feature.of(_NUMBER_WEIGHTS["digits"], [len(digits) for _, _, digits in forms]),
        ]
        self._name_features = [
            Feature.of(_NAME_WEIGHTS["tags"], [string.span.tags for string in self._words]),
            Feature.of(_NAME_WEIGHTS["word"], [string.text.lower() for string in self._words]),
            Feature.of(_NAME_WEIGHTS["words"], lengths),
        ]

    def numbers(self, names: Found | None = None) -> Found:
        """With `names`, a name after the number is one more feature: the co-training extension."""
        features = list(self._number_features)
        if names is not None:
            followed = [(page, place + 1) in names for page, place, _, _ in self._numbers]
            features.append(Feature.of(_NUMBER_WEIGHTS["name"], followed))
        chosen = (
            self._numbers[index] for index in np.flatnonzero(self._choose(self._numbers, features, self._is_number))
        )
        return {(string.page, string.place): [string.text] for string in chosen}

    def names(self, numbers: Found | None = None) -> Found:
        """Without `numbers`, the baseline. Single words are chosen, and neighbours are then joined."""
        features = self._name_features + (self._intimate_features(numbers) if numbers is not None else [])
        chosen = np.flatnonzero(self._choose(self._words, features, self._is_name)).tolist()
        found: Found = {}
        runs = groupby(enumerate(chosen), key=lambda item: (*self._words[item[1]][:2], item[1] - item[0]))
        for (page, place, _), run in runs:
            found.setdefault((page, place), []).append(" ".join(self._words[index].text for _, index in run))
        return found

    def _intimate_features(self, numbers: Found) -> list[Feature]:
        preceded = [(page, place - 1) in numbers for page, place, _, _ in self._words]
        symbols = {index: self._words[index].span.symbols for index in np.flatnonzero(preceded).tolist()}
        each = [(index, symbol) for index, between in symbols.items() for symbol in between]
        return [
            Feature.of(_NAME_WEIGHTS["number"], preceded),
            Feature.of(_NAME_WEIGHTS["symbols"], map(len, symbols.values()), symbols),
            Feature.of(_NAME_WEIGHTS["symbol"], [symbol for _, symbol in each], [index for index, _ in each]),
        ]

    def _choose(self, strings: list[_String], features: list[Feature], truth: list[bool]) -> Bools:
        trained, seeds = sum(string.page < self._first_test for string in strings), np.array(truth, bool)
        scores = confidences(features, seeds, trained, len(strings))
        return np.concatenate([seeds, two_means(scores[len(seeds) : trained]), two_means(scores[trained:])])


def _in_name(words: list[str], truth: str) -> list[bool]:
    """Which words spell out the name."""
    lower = [word.lower() for word in words]
    for spelling in truth.split(" | "):
        name = _WORD.findall(spelling.lower())
        for start in range(len(words) - len(name) + 1):
            if name and lower[start : start + len(name)] == name:
                return [start <= place < start + len(name) for place in range(len(words))]
    return [False] * len(words)
