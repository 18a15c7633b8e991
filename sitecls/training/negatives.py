"""Pages to learn `other` from, since users list mostly the pages that they want."""

from collections.abc import Sequence
from random import Random

import numpy as np

from sitecls.arrays import sigmoid
from sitecls.hubs.lists import hub_lists
from sitecls.model import Labeller
from sitecls.relabel.examples import resemblance
from sitecls.site.evidence import gather
from sitecls.site.graph import Site
from sitecls.site.row import OTHER
from sitecls.training.labelled import LabelledSite

_UNLIKE = 0.15
_EXAMPLES_AT_ONCE = 3  # as many as the finder was trained with
_MAX_EXAMPLES = 30


def draw_negatives(labelled: LabelledSite, categories: Sequence[str], model: Labeller) -> dict[str, str]:
    """Labels for the unlisted pages that are unlike the site's examples.

    They say nothing about a category that has no example on this site: any of them might be one.
    """
    site = Site(labelled.saved)
    labels = labelled.labels_of(site)
    if all(labels) or set(labels).isdisjoint(categories):
        return {}
    evidence = gather(site, hub_lists(site))
    scores, tasks = sigmoid(model.views(evidence)[0]), []
    for category in categories:
        pages = [page for page, label in enumerate(labels) if label == category]
        pages = Random(0).sample(pages, min(len(pages), _MAX_EXAMPLES))
        groups = (pages[max(0, end - _EXAMPLES_AT_ONCE) : end] for end in range(len(pages), 0, -_EXAMPLES_AT_ONCE))
        tasks += [(group, scores) for group in groups]
    likeness = np.max(list(map(model.finder.probabilities, resemblance(evidence, tasks))), axis=0)
    label = "".join(f"?{category}" for category in categories if category not in labels) or OTHER
    return {
        url: label for url, own, like in zip(site.urls, labels, likeness, strict=True) if not own and like < _UNLIKE
    }
