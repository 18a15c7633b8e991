"""Finds kept against fetches saved, in replays of every corpus site for every category."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from benchmarks.bench import Bench, table
from benchmarks.replay import BreadthFirst
from benchmarks.trials import Trial, trials
from sitecls.training.truth import CATEGORIES

_VALUES = (10, 20, 30, 50, 75, 100, 150)
_HEADER = "patience | finds kept | finds kept, mean of pairs | fetches saved | where the site has none"


class Outcome(NamedTuple):
    finds: int
    pages: int


def measure(bench: Bench) -> Iterator[str]:
    runs = []
    for trial in trials(bench):
        pages = sum(fetch.page >= 0 for fetch in trial.replica.crawl(BreadthFirst()))
        for category in CATEGORIES:
            whole = Outcome(trial.reachable.count(category), pages)
            runs.append((whole, _outcomes(trial, category)))
    rows = []
    for value in _VALUES:
        ends = [(whole, outcomes.get(value, whole)) for whole, outcomes in runs]
        having, lacking = [end for end in ends if end[0].finds], [end for end in ends if not end[0].finds]
        kept = sum(end.finds for _, end in having) / sum(whole.finds for whole, _ in having)
        shares = kept, fmean(end.finds / whole.finds for whole, end in having), _saved(having), _saved(lacking)
        rows.append((value, *(f"{share:.1%}" for share in shares)))
    yield table(_HEADER, rows)


def _saved(ends: list[tuple[Outcome, Outcome]]) -> float:
    return 1 - sum(end.pages for _, end in ends) / sum(whole.pages for whole, _ in ends)


def _outcomes(trial: Trial, category: str) -> dict[int, Outcome]:
    """For each patience that runs out, how far the crawl has come by then."""
    outcomes: dict[int, Outcome] = {}
    found, unwanted = set(), 0
    received = (fetch for fetch in trial.replica.crawl(trial.frontier(category)) if fetch.page >= 0)
    for pages, fetch in enumerate(received, 1):
        if trial.replica.labels[fetch.page] == category:
            found.add(fetch.page)
        unwanted = 0 if fetch.looks_wanted else unwanted + 1
        if unwanted in _VALUES:
            outcomes.setdefault(unwanted, Outcome(len(found), pages))
        if unwanted == _VALUES[-1]:
            break
    return outcomes
