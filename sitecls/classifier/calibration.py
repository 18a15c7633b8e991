"""Making a classifier's scores mean what they say on sites that it has not seen."""

import numpy as np
from sklearn.linear_model import LogisticRegression

from sitecls.arrays import Bools, Floats


def calibration(views: Floats, truth: Bools, weight: Floats) -> tuple[Floats, Floats]:
    """A slope and a shift for each output, from views × pages × categories of held-out logits (Platt's method)."""
    known = weight > 0
    yes, worth = truth[known], weight[known]
    slopes, shifts = np.ones(len(views)), np.zeros(len(views))
    if yes.any() and not yes.all():
        # A little doubt about every label keeps the slope finite when a few examples are perfectly separated.
        sure = np.where(yes, (worth[yes].sum() + 1) / (worth[yes].sum() + 2), 1 / (worth[~yes].sum() + 2))
        for number, logits in enumerate(views):
            learner = LogisticRegression(C=100).fit(
                np.tile(logits[known], 2)[:, None],
                np.repeat([1, 0], len(yes)),
                np.append(sure, 1 - sure) * np.tile(worth, 2),
            )
            if learner.coef_.item() > 0:
                slopes[number], shifts[number] = learner.coef_.item(), learner.intercept_.item()
    return slopes.repeat(truth.shape[1]), shifts.repeat(truth.shape[1])
