"""Corpus sites, each with a model whose steering parts have not seen it."""

import gc
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache, cached_property
from operator import attrgetter
from typing import NamedTuple

from benchmarks.bench import Bench
from benchmarks.replay import BreadthFirst, Replica, admit
from sitecls.classifier.fields import GLANCE
from sitecls.focus import Frontier
from sitecls.focus import training as focus
from sitecls.model import Model, load_model
from sitecls.site.graph import Site
from sitecls.training.corpus import read_site, site_names
from sitecls.training.folds import is_webkb
from sitecls.training.heldout import HeldOut, Split
from sitecls.training.study import Study
from sitecls.training.truth import CATEGORIES

_MIN_SITES_PER_FEATURE = 3
_QUICK_SITES = 15


@dataclass(frozen=True)
class Trial:
    replica: Replica
    model: Model

    def frontier(self, *categories: str, examples: tuple[str, ...] = ()) -> Frontier:
        return Frontier(self.model, frozenset(categories), examples, admit)

    @cached_property
    def reachable(self) -> list[str]:
        """The label of each page that a whole crawl gets."""
        pages = {fetch.page for fetch in self.replica.crawl(BreadthFirst())}
        return [self.replica.labels[page] for page in pages - {-1}]


class Pair(NamedTuple):
    trial: Trial
    category: str

    @property
    def goal(self) -> int:
        """90% of the category's pages that a crawl can reach."""
        return -(-9 * self.trial.reachable.count(self.category) // 10)


@cache
def trials(bench: Bench) -> list[Trial]:
    gc.disable()  # the parsed corpus is millions of objects, and none is garbage
    sites = [
        read_site(bench.corpus, name) for name in site_names(bench.corpus)[: _QUICK_SITES if bench.quick else None]
    ]
    graphs, studies = [Site(site.saved) for site in sites], []
    for site, graph in zip(sites, graphs, strict=True):
        studies.append(study := Study.of(site, graph))
        study.add_steering(site, graph)
    split = Split(studies, CATEGORIES, _MIN_SITES_PER_FEATURE)
    models: dict[str, Model] = {}
    for fold, provisional in HeldOut(split, attrgetter("glance_bags"), [GLANCE]).calibrated(frozenset())[1].items():
        lessons = [study.link_lessons for study in split.sites_left(frozenset({fold}))]
        links = focus.fit(lessons, split.categories, split.min_sites)
        model = replace(load_model(), provisional=provisional, links=links)
        models |= {study.name: model for study in split.sites_in(fold)}
    found = [
        Trial(Replica.of(site, graph, models[site.name].glance, is_webkb(site.name)), models[site.name])
        for site, graph in zip(sites, graphs, strict=True)
        if site.start
    ]
    gc.freeze()
    gc.enable()
    return found


def pairs(bench: Bench) -> list[Pair]:
    """Sites of 100 pages or more, each with the categories that have from 5 to a quarter of them."""
    return [
        Pair(trial, category)
        for trial in trials(bench)
        if len(labels := trial.replica.labels) >= 100
        for category, count in sorted(Counter(labels).items())
        if category in CATEGORIES and 5 <= count <= len(labels) / 4 and category in trial.reachable
    ]
