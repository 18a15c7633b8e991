"""Finding the rest of a kind from two or three of its pages."""

from collections.abc import Sequence

import numpy as np

from sitecls.arrays import Floats, Ints
from sitecls.classifier.bags import Bag
from sitecls.relabel.forest import Forest
from sitecls.relabel.likeness import KINSHIP, smooth
from sitecls.site.evidence import Evidence

_FIELDS = (*KINSHIP, "title", "lead", "hubs", "leaf", "shape")


def find_like(forest: Forest, evidence: Evidence, scores: Floats, examples: Sequence[int]) -> Floats:
    """For each page, the probability that it is of the examples' kind."""
    found = forest.probabilities(resemblance(evidence, [(list(examples), scores)])[0])
    found[list(examples)] = 1
    return found


def resemblance(evidence: Evidence, tasks: Sequence[tuple[list[int], Floats]]) -> list[dict[str, Floats]]:
    """How each page resembles each task's examples. A task's scores are the model's, which may know their kind."""
    if not tasks:
        return []
    fields = {name: _Field(evidence.bags[name]) for name in _FIELDS}
    found = [_direct(evidence, fields, scores, examples) for examples, scores in tasks]
    # A page far from the examples may still be one of many that are near them.
    smoothed = smooth(evidence, np.stack([columns["kinship+"] for columns in found], axis=1))
    for number, (columns, (examples, _)) in enumerate(zip(found, tasks, strict=True)):
        for name in ("kin", "nearest"):
            values = getattr(smoothed, name)[:, number]
            columns[f"{name}+"] = values - values[examples].mean()
    return found


class _Field:
    """Words weigh by how rare they are on the site."""

    def __init__(self, bag: Bag) -> None:
        self.bag = bag
        counts = np.bincount(bag.ids, minlength=len(bag.words))
        self.weights = np.log((bag.size + 2) / np.maximum(counts, 1)) * np.where(counts > 1, 1, 0.3)
        self.sizes = self.overlap(np.ones(len(bag.words))) + 1e-9

    def words_of(self, page: int) -> Floats:
        present = np.zeros(len(self.bag.words))
        present[self.bag.ids[slice(*np.searchsorted(self.bag.pages, [page, page + 1]))]] = 1
        return present

    def overlap(self, present: Floats) -> Floats:
        return np.bincount(self.bag.pages, (present * self.weights)[self.bag.ids], self.bag.size).astype(float)


def _direct(evidence: Evidence, fields: dict[str, _Field], scores: Floats, examples: list[int]) -> dict[str, Floats]:
    size = len(evidence)
    columns: dict[str, Floats] = {}
    kinship = np.zeros((len(examples), size))
    for name, field in fields.items():
        words = np.array([field.words_of(page) for page in examples])
        cosines = np.array([field.overlap(own) for own in words]) / np.sqrt(
            np.outer(field.sizes[examples], field.sizes)
        )
        kinship += KINSHIP.get(name, 0) * cosines
        shared = words.min(axis=0)  # the least general generalisation of the examples
        columns[f"{name} nearest+"] = cosines.max(axis=0)
        columns[f"{name} against examples+"] = cosines.mean(axis=0) - _among(cosines, examples)
        columns[f"{name} shared+"] = (field.overlap(shared) + 0.01) / (shared @ field.weights + 0.01)

    shape_gaps = np.abs(evidence.shapes[examples, None] - evidence.shapes).mean(axis=2)
    known = scores[examples].mean(axis=0)
    return columns | {
        "kinship+": kinship.mean(axis=0),
        "kinship nearest+": kinship.max(axis=0),
        "kinship against examples+": kinship.mean(axis=0) - _among(kinship, examples),
        "kinship among examples": np.full(size, _among(kinship, examples)),
        "shape gap+": -shape_gaps.min(axis=0),
        "shape against examples+": _among(shape_gaps, examples) - shape_gaps.mean(axis=0),
        "in their wrapper+": _in_smallest_list(evidence, examples),
        "their hub": _lists_examples(evidence, examples),
        "above them": np.isin(np.arange(size), evidence.parents[examples]).astype(float),
        "model agrees+": scores @ known / (known.sum() + 0.05),
        "model knows": np.full(size, known.max()),
        "model disagrees": scores.max(axis=1) - scores[:, known.argmax()],
    }


def _among(values: Floats, examples: list[int]) -> float:
    """The mean of examples × pages values between different examples."""
    between = values[:, examples]
    return float(between[~np.eye(len(examples), dtype=bool)].mean() if len(examples) > 1 else 0.7 * between[0, 0])


def _examples_by_list(evidence: Evidence, examples: list[int]) -> Ints:
    lists, pages = evidence.members
    return np.bincount(lists[np.isin(pages, examples)], minlength=len(evidence.is_menu))


def _in_smallest_list(evidence: Evidence, examples: list[int]) -> Floats:
    """Whether a page is in the tightest list that holds all the examples; a half for all if there is none."""
    lists, pages = evidence.members
    full = np.flatnonzero(_examples_by_list(evidence, examples) == len(examples))
    if not len(full):
        return np.full(len(evidence), 0.5)
    return np.bincount(pages[lists == full[np.bincount(lists)[full].argmin()]], minlength=len(evidence)).astype(float)


def _lists_examples(evidence: Evidence, examples: list[int]) -> Floats:
    lists, hubs = evidence.hubs
    shares = np.zeros(len(evidence))
    np.maximum.at(shares, hubs, _examples_by_list(evidence, examples)[lists] / len(examples))
    return shares
