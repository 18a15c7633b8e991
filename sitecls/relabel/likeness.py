"""How alike the pages of a site are, and what each page's like pages score."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from sitecls.arrays import Floats
from sitecls.classifier.bags import Bag
from sitecls.site.evidence import Evidence

# The log-odds that two pages are of one kind, from their cosines: a rounded regression on pairs of corpus pages.
KINSHIP = {"steps": 3, "paths": 0.5, "lists": 2.8, "place": 1.3, "repeated": 0.9, "text": 1, "cues": 3.7, "mentions": 3}
KINSHIP_BIAS = -7.7

_BLOCK = 700  # pages are compared with this many neighbours in URL order, which keeps the work linear
_MAX_WORDS = 500


class Smoothed(NamedTuple):
    """Each page's values as the pages like it have them. A page with none like it keeps its own."""

    kin: Floats  # over all pages of its kind
    nearest: Floats  # over the very nearest
    by_template: Floats
    by_text: Floats
    by_url: Floats
    closeness: Floats  # two columns: about how many pages are of its kind, and how near the nearest is


def smooth(evidence: Evidence, values: Floats) -> Smoothed:
    values = values.astype(np.float32)
    blocks = [_smooth_block(evidence, values[start:end], start) for start, end in _blocks(len(evidence))]
    return Smoothed(*map(np.vstack, zip(*blocks, strict=True)))


def _blocks(size: int) -> Iterator[tuple[int, int]]:
    return pairwise(np.linspace(0, size, -(-size // _BLOCK) + 1).astype(int).tolist())


def _smooth_block(evidence: Evidence, values: Floats, start: int) -> Smoothed:
    def mean(weights: Floats, own_weight: float) -> Floats:
        np.fill_diagonal(weights, own_weight)
        return np.asarray(weights @ values / weights.sum(axis=1, keepdims=True))

    cosines = {name: _cosines(evidence.bags[name], start, start + len(values)) for name in KINSHIP}
    kinship = np.asarray(KINSHIP_BIAS + sum(weight * cosines[name] for name, weight in KINSHIP.items()))
    np.fill_diagonal(kinship, KINSHIP_BIAS)
    odds = np.exp(kinship)
    same_kind = np.square(odds / (1 + odds))
    closeness = np.stack([np.log(same_kind.sum(axis=1) + 0.01), kinship.max(axis=1)], axis=1)
    template, text, url = (mean(np.exp(12 * (cosines[name] - 1)), 1e-5) for name in ("steps", "text", "place"))
    return Smoothed(mean(same_kind, 0.02), mean(odds * np.sqrt(odds), 1e-4), template, text, url, closeness)


def _cosines(bag: Bag, start: int, end: int) -> Floats:
    """Between the pages of a range, over the words that two of them share. The rarer a word, the more it weighs."""
    low, high = np.searchsorted(bag.pages, np.array([start, end], bag.pages.dtype))
    rows, ids = bag.pages[low:high] - start, bag.ids[low:high]
    counts = np.bincount(ids)
    shared = np.flatnonzero(counts > 1)
    shared = shared[np.argsort(-counts[shared], kind="stable")[:_MAX_WORDS]]
    columns = np.full(len(counts), len(shared))
    columns[shared] = np.arange(len(shared))
    vectors = np.zeros((end - start, len(shared) + 1), np.float32)
    vectors[rows, columns[ids]] = 1
    vectors *= np.append(np.sqrt(np.log((end - start + 2) / counts[shared])), 0).astype(np.float32)
    vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-6)
    return vectors @ vectors.T
