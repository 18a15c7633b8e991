"""What a crawl is after, and how far it has come."""

from collections.abc import Mapping, Sequence

import numpy as np

from sitecls.arrays import Floats
from sitecls.focus.likeness import Likeness
from sitecls.page import Page
from sitecls.page.urls import url_key
from sitecls.site.row import OTHER

# A glance at a page of an unseen site scores low even when it is right, so its odds are sharpened and raised.
_ODDS_POWER, _ODDS_BOOST = 1.5, 14
_FAIRNESS = 0.75  # the power by which a category's finds lower the worth of its next one


class Goal:
    """Its aims are categories of the model. Under a name that the model lacks, those that the examples resemble."""

    def __init__(self, categories: Sequence[str], wanted: frozenset[str], examples: Sequence[str]) -> None:
        self.wants_every_page = OTHER in wanted
        self._known = wanted <= {*categories, OTHER}
        self.aims = sorted(wanted) if wanted and wanted <= set(categories) else list(categories)
        self._examples = set(map(url_key, examples))
        self._likeness = Likeness()
        self._finds = np.zeros(len(self.aims), np.float32)
        self._resemblance = np.full(len(self.aims), 1e-3, np.float32)

    def judge(self, requested_url: str, page: Page, scores: Mapping[str, float]) -> Floats:
        """For each aim, how far a fetched page counts as a find, from 0 to 1."""
        glance = np.array([scores[aim] for aim in self.aims], np.float32)
        reward: Floats
        if not self._examples:
            raised = _ODDS_BOOST * glance**_ODDS_POWER
            reward = raised / (raised + (1 - glance) ** _ODDS_POWER)
        elif url_key(requested_url) in self._examples:
            self._likeness.add_example(page)
            self._resemblance += glance
            reward = np.ones_like(glance)
        else:
            reward = np.full_like(glance, self._likeness.chance(page))
        self._finds += reward
        return reward

    def weights(self) -> Floats:
        """What a find is worth now, for each aim."""
        return (1 + self._finds) ** -_FAIRNESS if self._known else self._resemblance
