"""Classifiers trained without some folds, and their scores for the pages of those folds."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

import numpy as np

from sitecls.arrays import Ints
from sitecls.classifier.bags import Bag
from sitecls.classifier.calibration import calibration
from sitecls.classifier.fit import Lesson, fit
from sitecls.classifier.linear import Classifier
from sitecls.training.folds import FOLD_COUNT, folds
from sitecls.training.study import Study
from sitecls.training.truth import targets
from sitecls.training.workers import Workers

Hidden = frozenset[int]  # folds
NEVER_HIDDEN = -1
MIN_SITES_TO_SPLIT = 3


class Split:
    """Each page's fold: by site, or by page where there are too few sites."""

    def __init__(self, studies: Sequence[Study], categories: Sequence[str], min_sites: int) -> None:
        self.studies, self.categories, self.min_sites = studies, tuple(categories), min_sites
        self.scored = [study for study in studies if not study.is_loose]
        self.by_site = len(self.scored) >= MIN_SITES_TO_SPLIT
        self.fold_of: dict[str, Ints] = {study.name: np.full(len(study.labels), NEVER_HIDDEN) for study in studies}
        if self.by_site:
            for fold, names in enumerate(folds(study.name for study in self.scored)):
                for name in names:
                    self.fold_of[name][:] = fold
        else:
            pages = sorted((label, s.name, page) for s in self.scored for page, label in enumerate(s.labels) if label)
            for place, (_, name, page) in enumerate(pages):
                self.fold_of[name][page] = place % FOLD_COUNT
        self.folds = sorted({int(fold) for folds in self.fold_of.values() for fold in folds} - {NEVER_HIDDEN})
        self.targets = {study.name: targets(study.labels, categories, study.is_loose) for study in studies}

    def describe(self) -> str:
        how = (
            "site"
            if self.by_site
            else f"page, as there are fewer than {MIN_SITES_TO_SPLIT} sites; others will score lower"
        )
        return f"Cross-validated in {len(self.folds)} folds, split by {how}."

    def sites_in(self, fold: int) -> list[Study]:
        return [study for study in self.scored if fold in self.fold_of[study.name]]

    def sites_left(self, hidden: Hidden) -> list[Study]:
        return [study for study in self.studies if not np.isin(self.fold_of[study.name], list(hidden)).all()]


class HeldOut:
    """One kind of classifier, for any set of hidden folds. Each is trained once."""

    def __init__(
        self, split: Split, bags: Callable[[Study], Mapping[str, Bag]], views: Sequence[Mapping[str, float]]
    ) -> None:
        self._split, self._bags, self._views = split, bags, views
        self._raw: dict[Hidden, Classifier] = {}

    def calibrated(self, hidden: Hidden) -> tuple[Classifier, dict[int, Classifier]]:
        """The classifier that has not seen these folds and, for each other fold, one that has not seen that either."""
        split, count = self._split, len(self._split.categories)
        inner = {fold: hidden | {fold} for fold in split.folds if fold not in hidden}
        self.prepare([hidden], Workers())
        views, truths, weights = [], [], []
        for fold, both in inner.items():
            # A category that the other folds lack says nothing about the scale of the scores.
            was_taught = sum((lesson.truth * lesson.weight).sum(axis=0) for lesson in self._lessons(both)) > 0
            for study in split.sites_in(fold):
                truth, weight = split.targets[study.name]
                views.append(self._raw[both].views(self._bags(study), count))
                truths.append(truth)
                weights.append(weight * (split.fold_of[study.name] == fold)[:, None] * was_taught)
        scale = calibration(np.hstack(views), np.vstack(truths), np.vstack(weights))
        return self._raw[hidden].rescaled(*scale), {f: self._raw[both].rescaled(*scale) for f, both in inner.items()}

    def prepare(self, hiddens: Iterable[Hidden], workers: Workers) -> None:
        """Train all that `calibrated` needs for these."""
        wanted = {hidden | {fold} for hidden in hiddens for fold in (*self._split.folds, NEVER_HIDDEN)}
        missing = sorted({hidden - {NEVER_HIDDEN} for hidden in wanted} - self._raw.keys(), key=len)
        train = partial(fit, views=self._views, min_sites=self._split.min_sites)
        self._raw |= zip(missing, workers.map_heavy(train, list(map(self._lessons, missing))), strict=True)

    def _lessons(self, hidden: Hidden) -> list[Lesson]:
        lessons = []
        for study in self._split.sites_left(hidden):
            truth, weight = self._split.targets[study.name]
            shown = ~np.isin(self._split.fold_of[study.name], list(hidden))
            lessons.append(Lesson(self._bags(study), truth, weight * shown[:, None], study.is_loose))
        return lessons
