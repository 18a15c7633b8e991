"""What a page's label says about each category."""

from collections.abc import Sequence

import numpy as np

from sitecls.arrays import Bools, Floats

CATEGORIES = ("bio", "course", "faculty", "job", "press", "product", "project", "student")
_PEOPLE = frozenset({"bio", "faculty", "student"})
_FULL_WEIGHT_PAGES = 30


def undecided(label: str) -> frozenset[str]:
    """The categories that a label such as `?press` or `?press?job` leaves open."""
    if label in ("?people", "?bio"):
        return _PEOPLE
    return frozenset(label.split("?")[1:] if label.startswith("?") else [])


def unscored(label: str) -> frozenset[str]:
    """The metric also forgives taking one kind of person for another."""
    if label in ("faculty", "student", "staff"):
        return frozenset({"bio"})
    return _PEOPLE - {"bio"} if label == "bio" else undecided(label)


def targets(labels: Sequence[str], categories: Sequence[str], loose: bool = False) -> tuple[Bools, Floats]:
    """For training: pages × categories of truth and of weight. An empty label is unknown.

    A site's many pages of one label are mostly one template, so together they count as a few.
    """
    kinds, kind_of, counts = np.unique(labels, return_inverse=True, return_counts=True)
    truth = np.array([[kind == category for category in categories] for kind in kinds])
    known = np.array([[kind != "" and category not in undecided(kind) for category in categories] for kind in kinds])
    cap = _FULL_WEIGHT_PAGES * np.where(truth.any(axis=1), 1, 3) * (2.5 if loose else 1)
    return truth[kind_of], (known * np.minimum(1, cap / counts)[:, None])[kind_of]
