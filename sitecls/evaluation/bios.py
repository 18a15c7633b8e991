"""Table 1 of the hub-wrappers paper: executive bios, from a plain bag of words."""

from collections.abc import Sequence

import numpy as np
from scipy import stats

from sitecls.arrays import Floats
from sitecls.evaluation.trial import PLAIN, STACKED, Outcome
from sitecls.training.metric import confusion

_METHODS = (PLAIN, f"{PLAIN} + tree", f"{PLAIN} + winnow", STACKED)
_IN_THE_PAPER = ["0.916", "0.954", "0.964", ""]
_MIN_BIOS = 3  # the paper chose sites with a list of them


def bio_table(sites: Sequence[Outcome]) -> list[list[str]]:
    """The tests pair each method with the plain bag of words, site by site, and have two tails."""
    sites = [site for site in sites if site.truth.count("bio") >= _MIN_BIOS]
    if len(sites) < 2:
        return []
    counts = np.array([[confusion(s.truth, s.verdicts[m].labels, ["bio"])[0] for m in _METHODS] for s in sites])
    pages = counts.sum(axis=2)
    accuracy = (counts[..., 0] + counts[..., 3]) / pages
    error = np.sqrt(accuracy * (1 - accuracy) / pages)
    gains = (accuracy[:, 1:] - accuracy[:, :1]).T
    return [
        ["site", *_METHODS],
        *([site.name, *map("{:.3f} ({:.3f})".format, *row)] for site, *row in zip(sites, accuracy, error, strict=True)),
        ["mean", *(f"{mean:.3f}" for mean in accuracy.mean(axis=0))],
        ["mean in the paper", *_IN_THE_PAPER],
        ["sites better / worse", "", *(f"{(gain > 0).sum()} / {(gain < 0).sum()}" for gain in gains)],
        ["sign test, p", "", *(f"{sign_test(gain):.4f}" for gain in gains)],
        ["t test, p", "", *(f"{t_test(gain):.4f}" for gain in gains)],
    ]


def sign_test(gains: Floats) -> float:
    return float(stats.binomtest(int((gains > 0).sum()), np.count_nonzero(gains)).pvalue) if gains.any() else 1.0


def t_test(gains: Floats) -> float:
    return float(stats.ttest_1samp(gains, 0).pvalue) if np.ptp(gains) else float(not gains.any())
