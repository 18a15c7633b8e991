"""Choosing among a field's candidates."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import exp, fsum
from typing import NamedTuple

from sitecls.names.candidates import NOTHING, SETTLED, Candidate, Spot, intimacy
from sitecls.names.document import Document
from sitecls.names.name_candidates import find_names
from sitecls.names.pairs import Pair

Weights = Mapping[str, float]

_CERTAIN = 9.0


@dataclass(slots=True)
class Choices:
    """A page's candidates for both fields of its pair."""

    easy: list[Candidate]
    names: list[Candidate]

    @classmethod
    def of(cls, page: Document, pair: Pair) -> "Choices":
        easy = list(pair.easy.find(page).values()) if pair.easy else []
        return cls(easy, list(find_names(page, pair, easy).values()))


class Answer(NamedTuple):
    easy: Candidate | None
    name: Candidate | None

    @property
    def values(self) -> list[tuple[str, str] | None]:
        return [(found.value, found.unit) if found else None for found in self]


@dataclass(slots=True)
class Ranking:
    """The scores of a field's candidates on one page, counted from the score of leaving it empty."""

    candidates: list[Candidate]
    related: list[list[str]]  # how each stands to the other field
    scores: list[float]

    @classmethod
    def of(cls, candidates: list[Candidate], weights: Weights, other: list[Spot]) -> "Ranking":
        if candidates and SETTLED in candidates[0].features:
            return cls(candidates, [[]], [_CERTAIN])
        related, nothing = intimacy(candidates, other), weights.get(NOTHING, 0.0)
        scores = [
            _total(weights, (*found.features, *near)) - nothing for found, near in zip(candidates, related, strict=True)
        ]
        return cls(candidates, related, scores)

    @property
    def best(self) -> Candidate | None:
        top = max(self.scores, default=0.0)
        return self.candidates[self.scores.index(top)] if top > 0 else None

    @property
    def probabilities(self) -> list[float]:
        top = max([0.0, *self.scores])
        odds = [exp(score - top) for score in self.scores]
        total = exp(-top) + sum(odds)
        return [share / total for share in odds]

    @property
    def spots(self) -> list[Spot]:
        """Where the best candidate stands."""
        return best.spots if (best := self.best) else []


def _total(weights: Weights, features: Iterable[str]) -> float:
    return fsum(filter(None, map(weights.get, features)))  # exact, so the order of a set plays no part
