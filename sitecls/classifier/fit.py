"""Training a `Classifier` by logistic regression."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from sitecls.arrays import Bools, Floats
from sitecls.classifier.bags import Bag
from sitecls.classifier.linear import Classifier, FieldWeights


class Lesson(NamedTuple):
    """One site's pages. `truth` and `weight` are pages × categories; a weight of 0 means unknown."""

    bags: Mapping[str, Bag]
    truth: Bools
    weight: Floats


def fit(lessons: Sequence[Lesson], emphasis: Mapping[str, float], min_sites: int, strength: float = 10) -> Classifier:
    """`emphasis` names the fields to use, and how freely each may be leaned on."""
    fields = {name: _vocabulary([lesson.bags[name] for lesson in lessons], min_sites) for name in emphasis}
    blocks = [
        [_matrix(field, lesson.bags[name]) * emphasis[name] for name, field in fields.items()] for lesson in lessons
    ]
    features = sparse.vstack([sparse.hstack(row, "csr") for row in blocks], "csr")
    truth = np.vstack([lesson.truth for lesson in lessons])
    weight = np.vstack([lesson.weight for lesson in lessons])

    weights, bias = np.zeros((features.shape[1], truth.shape[1]), np.float32), np.full(truth.shape[1], -20.0)
    for category, (yes, worth) in enumerate(zip(truth.T, weight.T, strict=True)):
        known = worth > 0
        if yes[known].any() and not yes[known].all() and features.shape[1]:
            learner = LogisticRegression(C=strength, solver="liblinear", dual=True, tol=0.1, random_state=0)
            learner.fit(features[known], yes[known], worth[known])
            weights[:, category], bias[category] = learner.coef_[0], learner.intercept_[0]
    ends = np.cumsum([len(field.words) for field in fields.values()])
    for (name, field), part in zip(fields.items(), np.split(weights, ends[:-1]), strict=True):
        field.weights = part * emphasis[name]
    return Classifier(fields, bias)


def _vocabulary(bags: Sequence[Bag], min_sites: int) -> FieldWeights:
    sites = Counter(word for bag in bags for word in bag.words)
    field = FieldWeights(sorted(word for word, count in sites.items() if count >= min_sites), np.empty(0), np.empty(0))
    share = np.zeros(len(field.words) + 1)  # the mean over sites, so that one large site does not decide it
    for bag in bags:
        columns = np.array([field.index.get(word, -1) for word in bag.words], np.int32)
        share[columns] += np.bincount(bag.ids, minlength=len(bag.words)) / bag.size / len(bags)
    field.rarity = (1 - np.log(share[:-1] + 1e-3)).astype(np.float32)
    return field


def _matrix(field: FieldWeights, bag: Bag) -> Any:
    rows, columns, values = field.entries(bag)
    return sparse.csr_matrix((values, (rows, columns)), shape=(bag.size, len(field.words)))
