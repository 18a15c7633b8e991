"""Nested cross-validation: no part of a model, its calibration included, has seen the pages that it is scored on."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from sitecls.arrays import Floats
from sitecls.classifier.fields import PLAIN
from sitecls.evaluation.folded import FoldModels, fold_models, unseen_verdicts
from sitecls.evaluation.trial import Outcome, Trial, default_scores
from sitecls.training.heldout import HeldOut
from sitecls.training.source import Source
from sitecls.training.study import Study
from sitecls.training.trainer import Trainer


def full_trials(source: Source, parts: Sequence[str] = ()) -> list[Outcome]:
    """Every method on every site. The relabeller is also tried with each of `parts` alone, and without it."""
    split, workers = source.split, source.workers
    models = fold_models(Trainer(split), workers, parts)
    plain_classifiers = HeldOut(split, attrgetter("plain_bags"), [PLAIN])
    plain_classifiers.prepare([frozenset({fold}) for fold in split.folds], workers)
    plain = {fold: plain_classifiers.calibrated(frozenset({fold}))[0] for fold in split.folds}
    trials = []
    for study in sorted(split.studies, key=lambda study: -len(study.labels)):  # the slowest must not come last
        fold_of = split.fold_of[study.name]
        folds = [fold for fold in split.folds if fold in fold_of]
        own_models, own_plain = {fold: models[fold] for fold in folds}, {fold: plain[fold] for fold in folds}
        trials.append(Trial(source.readers[study.name], study, fold_of, own_models, own_plain))
    return sorted(workers.map(Trial.run, trials), key=attrgetter("name"))


def default_trials(source: Source, trainer: Trainer) -> list[Outcome]:
    """Only the base classifier and the default learner, which need no second reading of the sites."""
    split, models = source.split, fold_models(trainer, source.workers)
    outcomes = []
    for study in split.scored:
        verdicts = unseen_verdicts(split.fold_of[study.name], split.categories, partial(_scores, study, models))
        outcomes.append(Outcome(study.name, [], study.labels, verdicts))
    return outcomes


def _scores(study: Study, models: dict[int, FoldModels], fold: int) -> dict[str, Floats]:
    return default_scores(models[fold].labeller, study.evidence)
