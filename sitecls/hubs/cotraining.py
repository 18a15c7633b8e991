"""One-step co-training, after Cohen, "Improving a Page Classifier with Anchor Extraction and Link Analysis"."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from sitecls.arrays import Floats
from sitecls.hubs.learners import Features, tree, winnow
from sitecls.hubs.lists import stretches
from sitecls.hubs.proposal import LinkIndex, propose
from sitecls.site.graph import Site


class CoTraining:
    """Algorithm 2 (`winnow`, `tree`), whose features are wrappers, and Algorithm 1 (`hubs`), whose are hub pages."""

    def __init__(self, site: Site, threshold: float) -> None:
        self._threshold = threshold
        self._stretches = list(stretches(site))
        self._index = LinkIndex(self._stretches)
        self._site = site
        self._linked = np.array([bool(links) for links in site.inbound])

    def relabel(self, scores: Floats, *learners: str) -> list[Floats]:
        """For each learner, new pages × categories of scores. A page that no link leads to keeps its own."""
        results = [scores.copy() for _ in learners]
        for category, own in enumerate(scores.T):
            tentative = own > self._threshold
            if not tentative.any():
                continue
            wrappers = self.wrapper_features(own) if set(learners) != {"hubs"} else []
            for learner, result in zip(learners, results, strict=True):
                learn: Callable[..., Floats] = tree if learner == "tree" else winnow
                learned = learn(self._hub_features if learner == "hubs" else wrappers, tentative)
                # The learners cut at 0.5; what they refuse must fall below our lower threshold too.
                learned = np.where(learned > 0.5, learned, learned * self._threshold / 0.5)
                result[self._linked, category] = learned[self._linked]
        return results

    def wrapper_features(self, scores: Floats) -> Features:
        selections = map(self._index.pages, propose(self._stretches, scores, self._threshold))
        # A wrapper of one page could only repeat that page's label.
        return [sorted(pages) for pages in dict.fromkeys(selections) if len(pages) > 1]

    @cached_property
    def _hub_features(self) -> Features:
        targets = {part: {link.target for link in part.links} - {-1} for part in self._site.parts}
        linked = (frozenset().union(*(targets[part] for part in layout)) for layout in self._site.layouts)
        return [sorted(pages) for pages in dict.fromkeys(linked) if pages]
