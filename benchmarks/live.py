"""Real crawls of served corpus sites, to check the replays."""

from collections.abc import Iterator
from operator import truediv
from statistics import geometric_mean

from benchmarks.bench import Bench, BenchError, table
from benchmarks.replay import BreadthFirst, Fetch
from benchmarks.trials import Pair, pairs
from sitecls.model import save_model
from sitecls.page.urls import url_key
from sitecls.training.corpus import ORIGIN, url_of

_STRIDE = 3  # a crawl is a process of its own, so not every pair gets one
_WHOLE_SITE = 100_000


def measure(bench: Bench) -> Iterator[str]:
    replayed, crawled = [], []
    for pair in pairs(bench)[::_STRIDE]:
        replica = pair.trial.replica
        theirs, ours = (
            replica.effort(replica.crawl(order), pair.category, pair.goal).pages
            for order in (BreadthFirst(), pair.trial.frontier(pair.category))
        )
        replayed.append(theirs / ours)
        crawled.append(theirs / _pages_needed(bench, pair, guess=2 * ours))
    row = len(crawled), geometric_mean(replayed), geometric_mean(crawled), max(map(truediv, replayed, crawled))
    yield table("pairs | times fewer pages, replayed | times fewer pages, crawled | worst crawl ÷ its replay", [row])


def _pages_needed(bench: Bench, pair: Pair, guess: int) -> int:
    """By the server's count."""
    replica, model = pair.trial.replica, bench.folder / "fold.npz"
    save_model(pair.trial.model, str(model))
    with bench.served(replica.name, replica.has_sitemap) as site:
        for budget in (guess, _WHOLE_SITE):
            site.served.clear()
            url = site.url + replica.start.removeprefix(ORIGIN)
            bench.crawl(at_once=2, url=url, category=pair.category, model=model, max_pages=budget)
            fetches = [Fetch(replica.numbers[url_key(url_of(file))]) for file in site.served]
            if (effort := replica.effort(fetches, pair.category, pair.goal)).finds == pair.goal:
                return effort.pages
    raise BenchError(f"the crawl of {replica.name} got {effort.finds} of {pair.goal} {pair.category} pages")
