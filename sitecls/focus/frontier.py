"""The URLs of one site that wait to be fetched, the most promising first."""

from array import array
from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

import numpy as np

from sitecls.arrays import Floats, Ints
from sitecls.focus.address import address_of, turns_page
from sitecls.focus.features import Source
from sitecls.focus.goal import Goal
from sitecls.focus.ledger import REFUSED, Ledger
from sitecls.focus.links import LinkTable
from sitecls.focus.scorer import ANCHORS_PER_URL, LinkScorer
from sitecls.focus.shortlist import Shortlists
from sitecls.page import Anchor, Page, Part
from sitecls.page.urls import url_key

_FIND = 0.45  # the reward from which a page looks wanted
_WAY_WORTH = 0.7  # against a wanted page
_HUB_SHARE = 0.6  # of its sample's chance: the pages in hand come before the next page of their list
_HALVING_STREAK = 8


class Model(Protocol):
    @property
    def categories(self) -> tuple[str, ...]: ...
    @property
    def links(self) -> LinkScorer: ...


class Frontier:
    """With nothing `wanted`, it spreads the crawl over all categories. `admit` is asked once about each new URL."""

    def __init__(
        self, model: Model, wanted: frozenset[str], examples: Sequence[str], admit: Callable[[str], bool]
    ) -> None:
        self._admit = admit
        self._goal = Goal(model.categories, wanted, examples)
        self._ledger = Ledger()
        self._table = LinkTable(model.links, self._goal.aims)
        self._shortlists = Shortlists(max(64, 256 // len(self._goal.aims)))
        self._next: list[int] = []
        self._paths: list[tuple[str, ...] | None] = []  # of each URL's anchors; None when no more are of use
        self._samples = array("i")  # for a likely hub, a page of the kind that it lists; otherwise -1
        self._folder_samples: dict[int, int] = {}  # the same, by the hash of an address
        self._finds: dict[int, Floats] = {}
        self._unlisted_streak = 0  # finds in a row that no fetched page links to
        self._parts: set[int] = set()
        self._contents: set[int] = set()

    def add(self, url: str) -> None:
        """Take in a URL without an anchor, such as a sitemap's."""
        if url_key(url) not in self._ledger.numbers and (number := self._meet(url)) != REFUSED:
            self._table.note_bare(number, url)

    def mark(self, url: str) -> int:
        """Never hand out this URL: it is fetched some other way. Returns its number."""
        if (number := self._ledger.numbers.get(key := url_key(url), REFUSED)) == REFUSED:
            number = self._enter(key, url)
            self._table.note_bare(number, url)
        if self._ledger.waits(number):
            self._ledger.take(number)
            self._paths[number] = None
        return number

    def pop(self) -> str | None:
        while self._ledger.waiting:
            if not self._next:
                count = min(1 + len(self._contents) // 100, 8)  # a long crawl loses nothing by choosing a few at once
                self._next = self._shortlists.best(count, self._worth, self._table.families)
            if self._ledger.waits(number := self._next.pop()):
                self._ledger.take(number)
                self._paths[number] = None
                return self._ledger.urls[number]
        return None

    def missed(self, url: str) -> None:
        """Learn that a URL brought no new page."""
        if (number := self._ledger.numbers.get(url_key(url), REFUSED)) != REFUSED:
            self._ledger.release_twins(number)
            self._table.learn_missed(number)

    def observe(self, requested_url: str, page: Page, scores: Mapping[str, float]) -> bool:
        """Take in a fetched page's links and learn from its provisional scores. Says whether it looks wanted."""
        number = self.mark(requested_url)
        if page.url != requested_url:
            self.mark(page.url)
        content = hash((page.title, page.embedded, *[part.key for part in page.parts]))
        if content in self._contents:
            self._table.learn_missed(number)
            return False
        self._contents.add(content)

        reward = self._goal.judge(requested_url, page, scores)
        is_find = max(reward.tolist()) > _FIND
        if is_find:
            self._finds[number], self._paths[number] = reward, ()
            self._table.credit_hub(number, reward)
            self._seek_hubs_above(number, page.url)
        self._unlisted_streak = self._unlisted_streak + 1 if is_find and not self._table.is_linked(number) else 0
        self._table.learn_fetched(number, reward, self._follow(number, page))
        return bool(is_find) or self._goal.wants_every_page

    def _follow(self, hub: int, page: Page) -> Floats:
        """Take in a page's links. Returns, for each aim, the chance that a wanted page is among the new ones."""
        fresh: dict[int, Anchor] = {}
        for part in page.parts:
            if part.anchors and part.key not in self._parts:
                self._parts.add(part.key)
                self._read(hub, page, part, fresh)
        for url in page.embedded:
            self.add(url)
        if not fresh:
            return np.zeros(len(self._goal.aims), np.float32)

        numbers, here = np.array(list(fresh)), address_of(page.url)
        promise = self._table.chances(numbers).page
        pagers = [number for number, anchor in fresh.items() if turns_page(here, anchor.url, anchor.text)]
        pagers += [self._ledger.numbers[url_key(url)] for url in page.embedded if turns_page(here, url)]
        if pagers:
            sample = int(numbers[promise.max(axis=1).argmax()])
            for pager in set(pagers) - {REFUSED}:
                self._samples[pager] = sample
        chance: Floats = 1 - np.exp(-promise.sum(axis=0))
        return chance

    def _read(self, hub: int, page: Page, part: Part, fresh: dict[int, Anchor]) -> None:
        source, numbers = Source(page.url, page.title, part.region, part.anchors), self._ledger.numbers
        for anchor in part.anchors:
            if (number := numbers.get(anchor.url)) is None:
                number = self._meet(anchor.url)
            if number in (REFUSED, hub) or (paths := self._paths[number]) is None or anchor.path in paths:
                continue
            self._paths[number] = (*paths, anchor.path) if len(paths) + 1 < ANCHORS_PER_URL else None
            if number in self._finds:
                self._table.credit_list(number, self._finds[number], part, anchor)
            else:
                self._table.note_anchor(number, hub, part, anchor, source.features(anchor))
                if not paths:
                    fresh[number] = anchor
                    if number < len(self._paths) - 1:  # a sitemap brought it earlier
                        self._shortlists.add(number)

    def _seek_hubs_above(self, find: int, url: str) -> None:
        """`/team/` is likely to list more pages like `/team/ada/`."""
        folder = address_of(url).folder
        while folder.segments and hash(folder) not in self._folder_samples:
            self._folder_samples[hash(folder)] = find
            for hub in self._ledger.at(folder):
                self._samples[hub] = find
                self._shortlists.add(hub)
            folder = folder.folder

    def _meet(self, url: str) -> int:
        key, numbers = url_key(url), self._ledger.numbers
        if key not in numbers:
            numbers[key] = self._enter(key, url) if self._admit(url) else REFUSED
        return numbers[key]

    def _enter(self, key: str, url: str) -> int:
        number = self._ledger.enter(key, url)
        self._table.append(url)
        self._paths.append(())
        self._samples.append(self._folder_samples.get(hash(address_of(url)), -1))
        self._shortlists.add(number)
        return number

    def _worth(self, numbers: Ints) -> Floats:
        page, way, alive = self._table.chances(numbers)
        samples = np.frombuffer(self._samples, np.intc).take(numbers)
        if len(hubs := (samples >= 0).nonzero()[0]):
            way[hubs] = np.maximum(way[hubs], _HUB_SHARE * self._table.chances(samples[hubs]).page)
        if self._unlisted_streak:  # relabelling needs the hubs, so a sitemap's pages must not take the whole budget
            page[~self._table.are_linked(numbers)] /= 1 + self._unlisted_streak / _HALVING_STREAK
        worth = (page + _WAY_WORTH * way) @ self._goal.weights() * alive / self._table.weariness(numbers)
        return (worth + 1e-12) * self._ledger.pulls(numbers)
