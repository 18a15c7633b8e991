"""What each URL of a site promises: the link scorer's opinion, corrected by the fate of URLs like it."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sitecls.arrays import Bools, Floats, Ints
from sitecls.focus.address import Address, address_of
from sitecls.focus.beliefs import Beliefs, grown
from sitecls.focus.features import bare_features
from sitecls.focus.scorer import LinkScorer
from sitecls.page import Anchor, Part

# A URL's groups: its folder, its top folder at its depth, its ending (`/`, `.php`), the list in which it was first
# met wherever that list stands, and that list's run under one heading on one page.
_GROUPS = _FOLDER, _SECTION, _ENDING, _LIST, _RUN = range(5)
_DOUBTS = {_FOLDER: 0.6, _SECTION: 0.3, _LIST: 1.6, _RUN: 0.6}
_MIXED = 0.1  # the members of a menu, or of the root folder, say little about one another
_WEARINESS = np.array([0, 0.05, 0, 0.05, 0], np.float32)  # by group, for each page in a row that brought nothing
_ALIVE = 2  # the logit that a URL brings a new page
_BATCH = 1000


class Chances(NamedTuple):
    page: Floats  # URLs × aims: that it is a wanted page
    way: Floats  # URLs × aims: that it leads to wanted pages that are not known yet
    alive: Floats  # URLs: that it brings a new page at all


class LinkTable:
    """URLs are numbered from 0 in the order of `append`. An aim is a category that the crawl looks for."""

    def __init__(self, scorer: LinkScorer, aims: Sequence[str]) -> None:
        def outcomes(page: float, way: float, alive: float) -> Floats:
            return np.array([page] * len(aims) + [way] * len(aims) + [alive], np.float32)

        self._scorer, self._aims, self._columns = scorer, len(aims), scorer.columns(aims)
        self._ending_doubt = outcomes(0, 0, 3)
        # How much each kind of evidence weighs. A dead link says little about what its neighbours hold.
        self._fetched, self._missed = outcomes(1, 1, 1), outcomes(0.05, 0.03, 1)
        self._listed, self._led = outcomes(1.5, 0, 0), outcomes(0, 0.3, 0)

        self._beliefs = Beliefs(len(self._fetched))
        self._priors = np.zeros((64, len(self._fetched)), np.float32)
        self._groups = np.zeros((64, len(_GROUPS)), np.int32)
        self._hubs = array("i")  # the page with each URL's first anchor, or -1
        self._anchors = array("B")  # how many are in each prior
        self._unscored: list[tuple[int, list[str], bool]] = []

    def append(self, url: str) -> None:
        number, address, group = len(self._hubs), address_of(url), self._beliefs.group
        self._hubs.append(-1)
        self._anchors.append(0)
        self._priors, self._groups = grown(self._priors, number + 1), grown(self._groups, number + 1)
        segments, file = address.segments, url.partition("?")[0].rpartition("/")[2]
        doubt = 1 if len(segments) > 1 or address.query else _MIXED
        ending = file.rpartition(".")[2] if "." in file else bool(file)
        self._groups[number, :_LIST] = (
            group((_FOLDER, address.pattern), doubt * _DOUBTS[_FOLDER]),
            group((_SECTION, segments[:-1][:1], len(segments), address.paged), doubt * _DOUBTS[_SECTION]),
            group((_ENDING, ending, bool(address.query)), self._ending_doubt),
        )

    def note_bare(self, number: int, url: str) -> None:
        self._note(number, bare_features(address_of(url)), linked=False)

    def note_anchor(self, number: int, hub: int, part: Part, anchor: Anchor, features: list[str]) -> None:
        if self._hubs[number] < 0:
            self._hubs[number] = hub
            self._groups[number, _LIST:] = self._lists(part, anchor, address_of(anchor.url))
        self._note(number, features, linked=True)

    def is_linked(self, number: int) -> bool:
        return self._hubs[number] >= 0

    def are_linked(self, numbers: Ints) -> Bools:
        return np.frombuffer(self._hubs, np.intc).take(numbers) >= 0

    def families(self, numbers: Ints) -> Ints:
        """Equal for URLs of one folder and list."""
        groups = self._groups.take(numbers, axis=0).astype(np.int64)
        return groups[:, _FOLDER] << 32 | groups[:, _LIST]

    def chances(self, numbers: Ints) -> Chances:
        self._score()
        found = self._beliefs.chances(self._priors.take(numbers, axis=0), self._groups.take(numbers, axis=0))
        return Chances(found[:, : self._aims], found[:, self._aims : -1], found[:, -1])

    def weariness(self, numbers: Ints) -> Floats:
        """1 or more. Chances that were low already hardly fall, so this is what leaves a barren list."""
        return 1 + self._beliefs.droughts.take(self._groups.take(numbers, axis=0)) @ _WEARINESS

    def learn_fetched(self, number: int, page: Floats, way: Floats) -> None:
        self._beliefs.count_fetch(self._groups[number], max(*page.tolist(), *way.tolist()))
        self._learn(number, self._groups[number], np.concatenate((page, way, [1]), dtype=np.float32), self._fetched)

    def learn_missed(self, number: int) -> None:
        self._learn(number, self._groups[number], np.zeros_like(self._missed), self._missed)

    def credit_hub(self, number: int, page: Floats) -> None:
        """A find speaks for pages like the one that led to it."""
        if (hub := self._hubs[number]) >= 0:
            self._learn(hub, self._groups[hub], np.concatenate((page, page, [1]), dtype=np.float32), self._led)

    def credit_list(self, number: int, page: Floats, part: Part, anchor: Anchor) -> None:
        """An earlier find speaks for a list that turns out to hold it."""
        lists = np.array(self._lists(part, anchor, address_of(anchor.url)))
        self._learn(number, lists, np.concatenate((page, page, [1]), dtype=np.float32), self._listed)

    def _learn(self, number: int, groups: Ints, outcome: Floats, weight: Floats) -> None:
        self._score()
        self._beliefs.learn(self._priors[number], groups, outcome, weight)

    def _lists(self, part: Part, anchor: Anchor, address: Address) -> tuple[int, int]:
        doubt = _MIXED if part.region in ("nav", "footer") else 1
        return (
            self._beliefs.group((_LIST, anchor.path, address.segments[:-1][:1]), doubt * _DOUBTS[_LIST]),
            self._beliefs.group((_RUN, part.key, anchor.path, anchor.heading), doubt * _DOUBTS[_RUN]),
        )

    def _note(self, number: int, features: list[str], linked: bool) -> None:
        self._unscored.append((number, features, linked))
        if len(self._unscored) >= _BATCH:
            self._score()

    def _score(self) -> None:
        """A URL's prior is the mean over its anchors, or the bare URL's while it has none."""
        if not self._unscored:
            return
        logits = self._scorer.logits([features for _, features, _ in self._unscored]).take(self._columns, axis=1)
        logits = np.column_stack((logits, np.full(len(logits), _ALIVE, np.float32)))
        for (number, _, linked), row in zip(self._unscored, logits, strict=True):
            if count := self._anchors[number]:
                self._priors[number] += (row - self._priors[number]) / (count + 1)
            else:
                self._priors[number] = row
            self._anchors[number] += linked
        self._unscored.clear()
