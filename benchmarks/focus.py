"""How many fetches the frontier saves against breadth-first, in replays of corpus sites."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import fmean, geometric_mean

from benchmarks.bench import Bench, table
from benchmarks.replay import BreadthFirst, Order, Replica
from benchmarks.trials import Pair, pairs
from sitecls.training.folds import HELD_OUT, is_webkb
from sitecls.training.truth import CATEGORIES

_EXAMPLES = 3


def measure(bench: Bench) -> Iterator[str]:
    every = pairs(bench)
    gains = [(pair, _gains(pair, pair.trial.frontier(pair.category))) for pair in every]
    subsets = {
        "all": gains,
        "modern sites": [each for each in gains if not is_webkb(each[0].trial.replica.name)],
        "WebKB": [each for each in gains if is_webkb(each[0].trial.replica.name)],
        "sites kept out of tuning": [each for each in gains if each[0].trial.replica.name in HELD_OUT],
        **{f"`{name}`": [each for each in gains if each[0].category == name] for name in CATEGORIES},
    }
    rows = [_row(name, [gain for _, gain in subset]) for name, subset in subsets.items() if subset]
    rows.append(_row("all, no site with a sitemap", [_with_sitemap(pair, False) for pair in every]))
    rows.append(_row("all, every site with a sitemap", [_with_sitemap(pair, True) for pair in every]))
    rows.append(_row("all, from three examples and a new name", [_from_examples(pair) for pair in every]))
    yield table("pairs | count | times fewer pages | times fewer requests | pairs worse than breadth-first", rows)
    yield table("no `category`, with a budget of | found by sitecls | by breadth-first", _spreads(every))


def _row(name: str, gains: list[tuple[float, float]]) -> tuple[object, ...]:
    pages, requests = zip(*gains, strict=True)
    return name, len(gains), geometric_mean(pages), geometric_mean(requests), sum(gain < 1 for gain in pages)


def _gains(pair: Pair, order: Order, examples: tuple[str, ...] = ()) -> tuple[float, float]:
    replica = pair.trial.replica
    theirs = replica.effort(replica.crawl(BreadthFirst(), examples), pair.category, pair.goal)
    ours = replica.effort(replica.crawl(order, examples), pair.category, pair.goal)
    return theirs.pages / ours.pages, theirs.requests / ours.requests


def _with_sitemap(pair: Pair, has_sitemap: bool) -> tuple[float, float]:
    trial = replace(pair.trial, replica=replace(pair.trial.replica, has_sitemap=has_sitemap))
    return _gains(Pair(trial, pair.category), trial.frontier(pair.category))


def _from_examples(pair: Pair) -> tuple[float, float]:
    replica = pair.trial.replica
    urls = {replica.numbers[key]: page.url for key, page in replica.pages.items()}
    targets = [url for number, url in sorted(urls.items()) if replica.labels[number] == pair.category]
    examples = tuple(Random(replica.name).sample(targets, _EXAMPLES))
    return _gains(pair, pair.trial.frontier("unknown", examples=examples), examples)


def _spreads(every: list[Pair]) -> Iterator[tuple[str, str, str]]:
    """The share of a category's pages that a short crawl for all categories gets, as a mean over the pairs."""
    trials = {pair.trial.replica.name: pair.trial for pair in every}
    ours = {name: _received(trial.replica, trial.frontier()) for name, trial in trials.items()}
    theirs = {name: _received(trial.replica, BreadthFirst()) for name, trial in trials.items()}

    def share(pair: Pair, pages: list[int], divisor: int) -> float:
        labels = pair.trial.replica.labels
        found = sum(labels[page] == pair.category for page in set(pages[: len(labels) // divisor]))
        return found / pair.trial.reachable.count(pair.category)

    for budget, divisor in (("a tenth", 10), ("a quarter", 4), ("half", 2)):
        means = [fmean(share(pair, got[pair.trial.replica.name], divisor) for pair in every) for got in (ours, theirs)]
        yield f"{budget} of the site", f"{means[0]:.0%}", f"{means[1]:.0%}"


def _received(replica: Replica, order: Order) -> list[int]:
    return list(islice((fetch.page for fetch in replica.crawl(order) if fetch.page >= 0), len(replica.labels) // 2))
