"""For each fold, models that have seen none of it, and their labels for its pages."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from sitecls.arrays import Floats, Ints
from sitecls.model import Labeller
from sitecls.relabel import stacked
from sitecls.relabel.forest import Forest
from sitecls.site.verdicts import Verdicts
from sitecls.training.trainer import Trainer
from sitecls.training.workers import Workers


class FoldModels(NamedTuple):
    labeller: Labeller
    variants: dict[str, Forest]  # relabellers with only one part of the method, or without it


def fold_models(trainer: Trainer, workers: Workers, parts: Sequence[str] = ()) -> dict[int, FoldModels]:
    folds = trainer.split.folds
    trainer.base.prepare([frozenset({fold}) for fold in folds], workers)
    return dict(zip(folds, workers.map_heavy(partial(_models, trainer, parts), folds), strict=True))


def _models(trainer: Trainer, parts: Sequence[str], fold: int) -> FoldModels:
    labeller, lessons = trainer.labeller(frozenset({fold}))
    left_out = {f"with only {part}": set(parts) - {part} for part in parts} | {
        f"without {part}": {part} for part in parts
    }
    return FoldModels(labeller, {name: stacked.fit(lessons, without) for name, without in left_out.items() if lessons})


def unseen_verdicts(
    fold_of: Ints, categories: Sequence[str], score: Callable[[int], Mapping[str, Floats]]
) -> dict[str, Verdicts]:
    """Each method's verdicts on a site, every page's from the models of its own fold."""
    merged: dict[str, Floats] = {}
    for fold in np.unique(fold_of[fold_of >= 0]).tolist():
        for method, scores in score(fold).items():
            merged[method] = np.where((fold_of == fold)[:, None], scores, merged.get(method, scores))
    return {method: Verdicts.of(scores, categories) for method, scores in merged.items()}
