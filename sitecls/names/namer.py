"""Filling the name and the easy field of every labelled page."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from sitecls.arrays import Arrays, pack, unpack
from sitecls.names.bootstrap import bootstrap
from sitecls.names.candidates import Candidate
from sitecls.names.document import Document, Surroundings
from sitecls.names.pairs import Pair, pair_for
from sitecls.names.ranking import Choices, Ranking, Weights
from sitecls.site.graph import Site
from sitecls.site.row import OTHER, Row

logger = logging.getLogger(__name__)

_BATCH = 150  # pages that teach each other, and are in memory together
ANY_NAME = "name"


@dataclass(frozen=True)
class Namer:
    """`weights` has a table for each easy field's column, one for each kind of name, and one for any other name."""

    weights: Mapping[str, Weights]

    def fill(self, site: Site, rows: Sequence[Row]) -> None:
        """Set the fields of each row, which is that of the page with its number and has its final label."""
        for pair, pages in batches(site, [row.label for row in rows]):
            choices = {number: _choices(page, pair) for number, page in pages.items()}
            for number, (easy, name) in zip(choices, self.choose(pair, list(choices.values())), strict=True):
                rows[number].name = name.value if name else ""
                if easy and pair.easy:
                    setattr(rows[number], pair.easy.column, easy.value)
                    if pair.easy.unit_column:
                        setattr(rows[number], pair.easy.unit_column, easy.unit)

    def choose(self, pair: Pair, pages: Sequence[Choices]) -> list[tuple[Candidate | None, Candidate | None]]:
        """The easy field is found first and points to the name. The name then settles the easy field."""
        easy_weights = self.weights[pair.easy.column] if pair.easy else {}
        name_weights = self.weights.get(f"{pair.kind} name", self.weights[ANY_NAME])
        names = [Ranking.of(page.names, name_weights, Ranking.of(page.easy, easy_weights, []).spots) for page in pages]
        bootstrap(names)
        easy = [Ranking.of(page.easy, easy_weights, name.spots) for page, name in zip(pages, names, strict=True)]
        bootstrap(easy)
        return [(field.best, name.best) for field, name in zip(easy, names, strict=True)]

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


def batches(site: Site, labels: Sequence[str]) -> Iterator[tuple[Pair, dict[int, Document]]]:
    """The pages of each pair, by number. Neighbours in the order of URLs stay together, as they share a template."""
    groups: dict[str, list[int]] = {}
    for number, label in enumerate(labels):
        if label != OTHER:
            groups.setdefault(label, []).append(number)
    surroundings = Surroundings(site)
    for label, numbers in groups.items():
        count = -(-len(numbers) // _BATCH)
        for batch in range(count):
            pages = {}
            for number in numbers[batch * len(numbers) // count : (batch + 1) * len(numbers) // count]:
                try:
                    pages[number] = surroundings.read(number)
                except Exception:  # one odd page must not cost the site its rows
                    logger.warning("No name was read from %s", site.urls[number], exc_info=True)
            surroundings.inform(pages)
            yield pair_for(label), pages


def _choices(page: Document, pair: Pair) -> Choices:
    try:
        return Choices.of(page, pair)
    except Exception:
        logger.warning("No name was read from %s", page.url, exc_info=True)
        return Choices([], [])
