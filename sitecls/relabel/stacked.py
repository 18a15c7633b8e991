"""The stacked relabeller: it learns across sites when a page's surroundings should overrule its own score."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from sitecls.arrays import Bools, Floats, sigmoid
from sitecls.relabel.forest import Forest
from sitecls.relabel.signals import Signals

_FORESTS = 4
_MODESTY = 0.9  # on new sites the trees are a little too sure
_OUT_OF_THE_QUESTION = -5.5  # most pairs of page and category score below this, and so do their kin


class Cases(NamedTuple):
    """The pairs of page and category that are worth a second look."""

    base: Floats  # pages × categories of logits
    open: Bools  # pages × categories
    columns: dict[str, Floats]  # each signal, for the open pairs

    @classmethod
    def of(cls, signals: Signals) -> "Cases":
        base = signals["own score+"]
        is_open = np.maximum(base, signals["likeness kin logit+"]) > _OUT_OF_THE_QUESTION
        columns = {
            name: np.broadcast_to(values, base.shape)[is_open].astype(np.float32) for name, values in signals.items()
        }
        return cls(base, is_open, columns)


def relabel(forest: Forest, cases: Cases) -> Floats:
    """Pages × categories of probabilities."""
    scores = sigmoid(cases.base)
    scores[cases.open] = forest.probabilities(cases.columns)
    return scores


Lesson = tuple[Cases, Bools, Floats]  # with pages × categories of truth and of weight


def fit(sites: Sequence[Sequence[Lesson]], without: Collection[str] = ()) -> Forest:
    """The lessons' base scores must come from models that never saw their sites.

    Trees can learn single sites by heart, so this is the mean of forests that each miss some of them.
    """
    forests = []
    for missed in range(_FORESTS):
        lessons = [lesson for place, site in enumerate(sites) if place % _FORESTS != missed for lesson in site]
        truth = np.concatenate([truth[cases.open] for cases, truth, _ in lessons])
        weight = np.concatenate([weight[cases.open] for cases, _, weight in lessons])
        names = [name for name in lessons[0][0].columns if name.split()[0] not in without]
        columns = {name: np.concatenate([cases.columns[name] for cases, _, _ in lessons])[weight > 0] for name in names}
        forests.append(Forest.fit(columns, truth[weight > 0], weight[weight > 0], seed=missed))
    mean = Forest.mean(forests)
    return replace(mean, leaves=mean.leaves * _MODESTY)
