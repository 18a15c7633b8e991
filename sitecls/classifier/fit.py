"""Training a `Classifier` by logistic regression."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from sitecls.arrays import Bools, Floats
from sitecls.classifier.bags import Bag
from sitecls.classifier.linear import Classifier, FieldWeights, as_stored

_STRENGTH = 2.0  # the inverse of the penalty on weights
_LOOSE_BIAS = 3.0  # how freely loose pages may have a bias of their own
_CERTAIN = 8.0  # the logit for a category that has no examples, or only examples


class Lesson(NamedTuple):
    """One site's pages. `truth` and `weight` are pages × categories; a weight of 0 means unknown."""

    bags: Mapping[str, Bag]
    truth: Bools
    weight: Floats
    is_loose: bool = False  # picked for their labels, so these pages say nothing of how common a category is


def fit(lessons: Sequence[Lesson], views: Sequence[Mapping[str, float]], min_sites: int) -> Classifier:
    """Each view names its fields, and how freely each may be leaned on."""
    names = list(dict.fromkeys(name for view in views for name in view))
    fields = {name: _vocabulary([lesson.bags[name] for lesson in lessons], min_sites) for name in names}
    matrices = {name: _matrix(fields[name], [lesson.bags[name] for lesson in lessons]) for name in names}
    truth = np.vstack([lesson.truth for lesson in lessons])
    weight = np.vstack([lesson.weight for lesson in lessons])
    is_loose = np.concatenate([np.full(len(lesson.truth), lesson.is_loose) for lesson in lessons])
    loose = sparse.csr_matrix(_LOOSE_BIAS * is_loose[:, None])
    size = truth.shape[1]
    for field in fields.values():
        field.weights = np.zeros((len(field.words), len(views) * size), np.float32)

    # A field that only some pages have cannot speak of a category that none of them is in.
    is_taught = {name: (truth * weight)[np.diff(matrices[name].indptr) > 0].any(axis=0) for name in names}
    biases = []
    for number, view in enumerate(views):
        features = sparse.hstack([*(matrices[name] * emphasis for name, emphasis in view.items()), loose], "csr")
        learned = [_regress(features, yes, worth) for yes, worth in zip(truth.T, weight.T, strict=True)]
        *parts, (_, bias) = np.split(np.array(learned).T, np.cumsum([len(fields[name].words) for name in view]))
        for (name, emphasis), part in zip(view.items(), parts, strict=True):
            fields[name].weights[:, number * size : (number + 1) * size] = part * emphasis * is_taught[name]
        biases.append(bias)
    return Classifier(fields, np.concatenate(biases))


def _regress(features: Any, yes: Bools, worth: Floats) -> Floats:
    """A weight for each feature, then the bias."""
    answers = yes[worth > 0]
    if answers.all() or not answers.any() or not features.shape[1]:
        return np.append(np.zeros(features.shape[1]), _CERTAIN if answers.any() else -_CERTAIN)
    learner = LogisticRegression(C=_STRENGTH, solver="liblinear", dual=True, tol=0.1, max_iter=1000, random_state=0)
    learner.fit(features, yes, worth)
    return np.append(learner.coef_, learner.intercept_)


def _vocabulary(bags: Sequence[Bag], min_sites: int) -> FieldWeights:
    sites = Counter(chain.from_iterable(bag.words for bag in bags))
    field = FieldWeights(sorted(word for word, count in sites.items() if count >= min_sites), np.empty(0), np.empty(0))
    share = np.zeros(len(field.words) + 1)  # the mean over sites, so that one large site does not decide it
    for bag in bags:
        share[field.columns(bag)] += np.bincount(bag.ids, minlength=len(bag.words)) / bag.size / len(bags)
    field.rarity = as_stored(1 - np.log(share[:-1] + 1e-3))
    return field


def _matrix(field: FieldWeights, bags: Sequence[Bag]) -> Any:
    matrices = []
    for bag in bags:
        rows, columns, values = map(np.concatenate, zip(*field.entries(bag), strict=True))
        ends = np.searchsorted(rows, np.arange(bag.size + 1)).astype(np.int32)
        matrices.append(sparse.csr_matrix((values, columns, ends), (bag.size, len(field.words))))
    return sparse.vstack(matrices, "csr")
