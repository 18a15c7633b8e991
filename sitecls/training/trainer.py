"""Training a whole model, on all pages or without a fold."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from random import Random

import numpy as np

from sitecls import names
from sitecls.arrays import Bools, Floats, sigmoid
from sitecls.classifier.fields import GLANCE, VIEWS
from sitecls.classifier.linear import Classifier
from sitecls.focus import training as focus
from sitecls.model import Labeller, Model, load_model
from sitecls.relabel import stacked
from sitecls.relabel.examples import resemblance
from sitecls.relabel.forest import Forest
from sitecls.relabel.signals import signals
from sitecls.training.heldout import HeldOut, Hidden, Split
from sitecls.training.metric import SITE_CAP
from sitecls.training.partial import CUT_OFF, NARROW, NO_HUBS, NOTHING_WANTED, ONE_PAGE, THREE_PAGES
from sitecls.training.study import WHOLE, Study
from sitecls.training.workers import Workers

# With fewer, the parts that know no category (relabeller, finder, names) are taken from the shipped model.
MIN_SITES_FOR_ALL_PARTS = 20
_SAMPLE_WEIGHTS = {
    WHOLE: 1.0,
    CUT_OFF: 0.4,
    NARROW: 0.2,
    NO_HUBS: 0.2,
    THREE_PAGES: 0.5,
    ONE_PAGE: 0.5,
    NOTHING_WANTED: 0.2,
}
_EXAMPLE_COUNTS = (3, 3, 3, 2, 1)
_PAGES_PER_SIDE = 40
_MIN_FINDER_CASES = 500


class Trainer:
    def __init__(self, split: Split) -> None:
        self.split = split
        self.trains_all_parts = len(split.scored) >= MIN_SITES_FOR_ALL_PARTS
        self.base = HeldOut(split, attrgetter("evidence.bags"), VIEWS)

    def model(self, workers: Workers, hidden: Hidden = frozenset()) -> Model:
        """A model of which no part has seen the hidden folds."""
        split = self.split
        glance = HeldOut(split, attrgetter("glance_bags"), [GLANCE])
        for classifiers in (self.base, glance):
            classifiers.prepare([hidden], workers)
        links = focus.fit([study.link_lessons for study in split.sites_left(hidden)], split.categories, split.min_sites)
        return Model(**vars(self.labeller(hidden)[0]), provisional=glance.calibrated(hidden)[0], links=links)

    def labeller(self, hidden: Hidden) -> tuple[Labeller, list[list[stacked.Lesson]]]:
        """With what its relabeller learned from."""
        split = self.split
        base, inner = self.base.calibrated(hidden)
        if not self.trains_all_parts:
            shipped = load_model()
            return Labeller(split.categories, base, shipped.relabeller, shipped.finder, shipped.names), []
        unseen = [(study, inner[fold]) for fold in inner for study in split.sites_in(fold)]
        by_site = [list(self._relabel_lessons(*pair)) for pair in unseen]
        finder = self._finder([(s, sigmoid(site[0][0].base)) for (s, _), site in zip(unseen, by_site, strict=True)])
        name_lessons = [study.name_lessons for study in split.sites_left(hidden)]
        namer = names.fit(name_lessons, split.min_sites) if any(name_lessons) else load_model().names
        return Labeller(split.categories, base, stacked.fit(by_site), finder, namer), by_site

    def _relabel_lessons(self, study: Study, classifier: Classifier) -> Iterator[stacked.Lesson]:
        truth, weight = self.split.targets[study.name]
        for kind, pages, evidence in study.samples:
            found = signals(evidence, classifier.views(evidence.bags, len(self.split.categories)))
            if kind == WHOLE:  # the first sample
                weight = np.sqrt(weight * _worth_in_metric(truth, kin=1 + np.exp(found["likeness kin count"])))
            yield stacked.Cases.of(found), truth[pages], weight[pages] * _SAMPLE_WEIGHTS[kind]

    def _finder(self, sites: Sequence[tuple[Study, Floats]]) -> Forest:
        cases = [case for site in sites for case in self._finder_cases(*site)]
        if len(cases) < _MIN_FINDER_CASES:
            return load_model().finder
        columns, truth, weight = zip(*cases, strict=True)
        joined = {name: np.concatenate([case[name] for case in columns]) for name in columns[0]}
        return Forest.fit(joined, np.concatenate(truth), np.concatenate(weight))

    def _finder_cases(self, study: Study, scores: Floats) -> Iterator[tuple[dict[str, Floats], Bools, Floats]]:
        """Random examples of each category, with a sample of the pages that they should and should not find."""
        random, (truth, weight) = Random(study.name), self.split.targets[study.name]
        tasks = [
            (category, random.sample(np.flatnonzero(yes).tolist(), count))
            for category, yes in enumerate(truth.T)
            if yes.sum() >= 5
            for count in _EXAMPLE_COUNTS
        ]
        # Every other time the model is made not to know the category, as it does not know a user's own.
        known = [scores * (np.arange(truth.shape[1]) != c) if n % 2 else scores for n, (c, _) in enumerate(tasks)]
        found = resemblance(study.evidence, [(examples, k) for (_, examples), k in zip(tasks, known, strict=True)])
        for (category, examples), columns in zip(tasks, found, strict=True):
            yes, asked = truth[:, category], weight[:, category] > 0
            asked[examples] = False
            near = columns["kinship+"] >= np.quantile(columns["kinship+"], 0.8)
            for side in (asked & yes, asked & ~yes & near, asked & ~yes & ~near):
                pages = random.sample(np.flatnonzero(side).tolist(), min(_PAGES_PER_SIDE, side.sum()))
                worth = np.full(len(pages), side.sum() / max(1, len(pages)) * 10 / yes.sum())
                yield {name: values[pages] for name, values in columns.items()}, yes[pages], worth


def _worth_in_metric(truth: Bools, kin: Floats) -> Floats:
    """About what a mistake on each page would cost: a false hit as much as a miss, unless many like it come along."""
    share = np.minimum(1, SITE_CAP / (truth.sum(axis=0) + 5))
    return np.asarray(np.where(truth, share, np.minimum(share, SITE_CAP / kin)))
