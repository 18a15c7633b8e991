"""Spreading training and evaluation over the machine's cores."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from joblib import Parallel, cpu_count, delayed

T = TypeVar("T")
R = TypeVar("R")

_MAX_WORKERS = 5  # one for each fold; each holds a copy of the lessons
_SITES_PER_WORKER = 5  # fewer are done before a process has started


class Workers(NamedTuple):
    processes: int = 1

    @classmethod
    def for_sites(cls, sites: int) -> "Workers":
        return cls(max(1, min(_MAX_WORKERS, cpu_count(), sites // _SITES_PER_WORKER)))

    def map(self, function: Callable[[T], R], items: Sequence[T]) -> list[R]:
        return list(Parallel(self.processes, max_nbytes=None)(map(delayed(function), items)))

    def map_heavy(self, function: Callable[[T], R], items: Sequence[T]) -> list[R]:
        """For a function that carries much data: each process is sent it once, with an equal share of the items."""
        count = min(self.processes, len(items))
        shares = self.map(lambda share: list(map(function, share)), [items[first::count] for first in range(count)])
        return [shares[place % count][place // count] for place in range(len(items))]
