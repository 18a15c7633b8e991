"""One site, labelled in every way by models that have not seen it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from sitecls.arrays import Floats, Ints, sigmoid
from sitecls.classifier.linear import Classifier
from sitecls.evaluation.folded import FoldModels, unseen_verdicts
from sitecls.hubs.cotraining import CoTraining
from sitecls.model import Labeller
from sitecls.names.paper import CoursePage, course_pages
from sitecls.names.scoring import Tally, score_site
from sitecls.relabel.examples import resemblance
from sitecls.relabel.signals import signals
from sitecls.relabel.stacked import Cases, relabel
from sitecls.site.evidence import Evidence
from sitecls.site.graph import Site
from sitecls.site.row import OTHER
from sitecls.site.verdicts import THRESHOLD, Verdicts
from sitecls.training.folds import is_webkb
from sitecls.training.metric import Score, confusion
from sitecls.training.study import SiteReader, Study

BASE, STACKED, PLAIN = "base", "stacked", "plain"
_PAPER_LEARNERS = ("hubs", "winnow", "tree")
_MIN_PAGES_FOR_EXAMPLES = 10
_EXAMPLES, _DRAWS = 3, 3
_PLAIN_LIFT = 1.2  # moves the cut to 0.2: F1 peaks at a cut of half its value, and a plain bag of words has a low one


class PartialTrial(NamedTuple):
    kind: str
    confusions: dict[str, Ints]  # by the base classifier, by the relabeller, and as in the whole site


class ExampleTrial(NamedTuple):
    """The F1 of one draw of examples."""

    category: str
    known: float  # to the model, under another name
    new: float


@dataclass
class Outcome:
    name: str
    urls: list[str]
    truth: list[str]  # empty where a page is not scored
    verdicts: dict[str, Verdicts] = field(default_factory=dict)  # by method
    partial: list[PartialTrial] = field(default_factory=list)
    examples: list[ExampleTrial] = field(default_factory=list)
    fields: Tally = field(default_factory=Counter)  # given the true labels
    final_fields: Tally = field(default_factory=Counter)  # given ours
    course_pages: list[CoursePage] = field(default_factory=list)


class Trial(NamedTuple):
    read: SiteReader
    study: Study
    fold_of: Ints
    models: Mapping[int, FoldModels]
    plain: Mapping[int, Classifier]

    def run(self) -> Outcome:
        labelled = self.read()
        courses = course_pages(labelled) if is_webkb(labelled.name) else []
        if not self.models:
            return Outcome(labelled.name, [], [], course_pages=courses)
        site, model = Site(labelled.saved), next(iter(self.models.values())).labeller
        learners = CoTraining(site, THRESHOLD)
        verdicts = unseen_verdicts(self.fold_of, model.categories, lambda fold: self._scores(learners, fold))
        outcome = Outcome(labelled.name, site.urls, self.study.labels, verdicts, course_pages=courses)
        if len(self.models) == 1:  # the site is in one fold, so one model is a stranger to all of it
            outcome.partial = list(self._partial(model, verdicts[STACKED]))
            outcome.examples = list(self._examples(model))
            outcome.fields = score_site(model.names, labelled, site)
            outcome.final_fields = score_site(model.names, labelled, site, verdicts[STACKED].labels)
        return outcome

    def _scores(self, learners: CoTraining, fold: int) -> dict[str, Floats]:
        (model, variants), evidence = self.models[fold], self.study.evidence
        views, scores = model.views(evidence), {}
        plain = self.plain[fold].views(self.study.plain_bags, len(model.categories))
        for start, own in (PLAIN, sigmoid(plain[0] + _PLAIN_LIFT)), (BASE, sigmoid(views[0])):
            scores[start] = own
            names = (f"{start} + {learner}" for learner in _PAPER_LEARNERS)
            scores |= zip(names, learners.relabel(own, *_PAPER_LEARNERS), strict=True)
        cases = Cases.of(signals(evidence, views))
        forests = {STACKED: model.relabeller} | {f"{STACKED} {name}": variants[name] for name in variants}
        return scores | {method: relabel(forest, cases) for method, forest in forests.items()}

    def _partial(self, model: Labeller, whole: Verdicts) -> Iterator[PartialTrial]:
        for kind, pages, evidence in self.study.samples[1:]:
            scores = default_scores(model, evidence)
            labels = {method: Verdicts.of(own, model.categories).labels for method, own in scores.items()}
            labels["whole"] = [whole.labels[page] for page in pages]
            truth = [self.study.labels[page] for page in pages]
            yield PartialTrial(kind, {key: confusion(truth, own, model.categories) for key, own in labels.items()})

    def _examples(self, model: Labeller) -> Iterator[ExampleTrial]:
        evidence, random = self.study.evidence, Random(self.study.name)
        scores, draws = sigmoid(model.views(evidence)[0]), []
        tasks: list[tuple[list[int], Floats]] = []
        for column, category in enumerate(model.categories):
            pages = [page for page, label in enumerate(self.study.labels) if label == category]
            ignorant = scores.copy()
            ignorant[:, column] = 0
            for _ in range(_DRAWS if len(pages) >= _MIN_PAGES_FOR_EXAMPLES else 0):
                draws.append((category, examples := random.sample(pages, _EXAMPLES)))
                tasks += (examples, scores), (examples, ignorant)
        found = map(model.finder.probabilities, resemblance(evidence, tasks))
        for category, examples in draws:
            rest = ["" if page in examples else label for page, label in enumerate(self.study.labels)]
            yield ExampleTrial(category, _f1(rest, next(found), category), _f1(rest, next(found), category))


def default_scores(model: Labeller, evidence: Evidence) -> dict[str, Floats]:
    """By the base classifier and by the default learner."""
    views = model.views(evidence)
    return {BASE: sigmoid(views[0]), STACKED: relabel(model.relabeller, Cases.of(signals(evidence, views)))}


def _f1(truth: list[str], found: Floats, category: str) -> float:
    labels = [category if score > THRESHOLD else OTHER for score in found.tolist()]
    return Score.of([confusion(truth, labels, [category])]).macro_f1
