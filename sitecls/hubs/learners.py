"""The final learners of the paper. Each learns a site's tentative labels from boolean features, then labels it again.

A feature is the set of pages that have it. A learner returns a confidence for each page, with 0.5 as the cut.
"""

from collections.abc import Collection, Sequence

import numpy as np

from sitecls.arrays import Bools, Floats, sigmoid

Features = Sequence[Collection[int]]

_PROMOTION = 1.2
_EPOCHS = 4
_MARGIN = 0.5


def winnow(features: Features, tentative: Bools) -> Floats:
    """Balanced Winnow with a margin. Its weights are averaged over the run, as noisy labels never let them settle."""
    active: list[list[int]] = [[0] for _ in tentative]
    for feature, pages in enumerate(features, 1):
        for page in pages:
            active[page].append(feature)
    columns = [np.array(page) for page in active]
    # A feature's positive and negative weights are reciprocal, so one exponent holds both.
    exponents, late = np.zeros(len(features) + 1), np.zeros(len(features) + 1)
    random, step = np.random.default_rng(0), np.log(_PROMOTION)
    order = np.concatenate([random.permutation(len(tentative)) for _ in range(_EPOCHS)]).tolist()
    for turn, page in enumerate(order):
        sign = 1 if tentative[page] else -1
        if sign * np.sinh(exponents[columns[page]]).sum() < _MARGIN:
            exponents[columns[page]] += sign * step
            late[columns[page]] += sign * step * turn / len(order)
    weights = np.sinh(exponents - late)
    return sigmoid(np.array([weights[page].sum() for page in columns]) * 2 / _MARGIN)


def tree(features: Features, tentative: Bools) -> Floats:
    """A decision tree split by information gain and pruned, as C4.5's is."""
    from scipy import sparse
    from sklearn.tree import DecisionTreeClassifier

    pages = np.array([page for feature in features for page in feature], np.int32)
    ends = np.cumsum([0, *map(len, features), 0], dtype=np.int32)
    matrix = sparse.csc_matrix((np.ones(len(pages), np.float32), pages, ends), (len(tentative), len(features) + 1))
    learner = DecisionTreeClassifier(
        criterion="entropy", min_samples_leaf=2, ccp_alpha=2 / len(tentative), random_state=0
    )
    leaves = learner.fit(matrix, tentative).apply(matrix)
    shares: Floats = ((np.bincount(leaves, tentative) + 0.5) / (np.bincount(leaves) + 1))[leaves]
    return shares
