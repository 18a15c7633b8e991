"""Filling the name and the easy field of every labelled page."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from sitecls.arrays import Arrays, pack, unpack
from sitecls.names.bootstrap import bootstrap, rule_out_runners_up
from sitecls.names.candidates import Candidate
from sitecls.names.document import Document
from sitecls.names.own_categories import guess_pair
from sitecls.names.pairs import PAIRS, Pair
from sitecls.names.ranking import Answer, Choices, Ranking, Weights
from sitecls.names.scouts import answer_all
from sitecls.names.surroundings import Surroundings, by_category
from sitecls.site.graph import Site
from sitecls.site.row import Row

logger = logging.getLogger(__name__)

ANY_NAME = "name"


@dataclass(frozen=True)
class Namer:
    """`weights` has a table for each easy field's column, one for each kind of name, and one for any other name."""

    weights: Mapping[str, Weights]

    def fill(self, site: Site, rows: Sequence[Row]) -> None:
        """Set the fields of each row, which is that of the page with its number and has its final label."""
        surroundings = Surroundings(site)
        for label, numbers in by_category(row.label for row in rows).items():
            pair = PAIRS.get(label) or guess_pair(
                {number: rows[number].base_label for number in numbers}, surroundings, self._answer
            )
            for number, (easy, name) in answer_all(numbers, surroundings, partial(self._answer, pair)):
                rows[number].name = name.value if name else ""
                if easy and pair.easy:
                    setattr(rows[number], pair.easy.column, easy.value)
                    if pair.easy.unit_column:
                        setattr(rows[number], pair.easy.unit_column, easy.unit)

    def choose(self, pair: Pair, pages: Sequence[Choices]) -> list[Answer]:
        """The easy field is found first and points to the name. The name then settles the easy field."""
        easy_weights = self.weights.get(pair.easy.column, pair.easy.seeds) if pair.easy else {}
        name_weights = self.weights.get(f"{pair.kind} name", self.weights[ANY_NAME])
        pointers = [Ranking.of(page.easy, easy_weights, []).spots if len(page.names) > 1 else [] for page in pages]
        names = [Ranking.of(page.names, name_weights, spots) for page, spots in zip(pages, pointers, strict=True)]
        bootstrap(names)
        easy = [
            Ranking.of(_without(name.best, page.easy), easy_weights, name.spots)
            for page, name in zip(pages, names, strict=True)
        ]
        bootstrap(easy)
        if pair.easy and pair.easy.has_one_place:
            rule_out_runners_up(easy)
        return [Answer(field.best, name.best) for field, name in zip(easy, names, strict=True)]

    def _answer(self, pair: Pair, pages: Mapping[int, Document]) -> dict[int, Answer]:
        return dict(zip(pages, self.choose(pair, [_choices(page, pair) for page in pages.values()]), strict=True))

    def to_arrays(self) -> dict[str, np.ndarray]:
        entries = [(table, *entry) for table, weights in self.weights.items() for entry in sorted(weights.items())]
        return {
            "features": pack(f"{table}\t{feature}" for table, feature, _ in entries),
            "weights": np.array([weight for _, _, weight in entries]),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Namer":
        weights: dict[str, dict[str, float]] = {}
        for name, weight in zip(unpack(arrays["features"]), arrays["weights"].tolist(), strict=True):
            table, feature = name.split("\t")
            weights.setdefault(table, {})[feature] = weight
        return cls(weights)


def _without(name: Candidate | None, easy: list[Candidate]) -> list[Candidate]:
    """Ada Dean is no dean."""
    return [found for found in easy if not (name and found.value == name.value)]


def _choices(page: Document, pair: Pair) -> Choices:
    try:
        return Choices.of(page, pair)
    except Exception:  # one odd page must not cost the site its rows
        logger.warning("No name was read from %s", page.url, exc_info=True)
        return Choices([], [])
