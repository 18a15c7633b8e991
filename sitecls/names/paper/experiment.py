"""The paper's experiment on WebKB's course pages."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

import numpy as np

from sitecls.names.paper.pages import CoursePage
from sitecls.names.paper.stages import Found, Learner
from sitecls.names.scoring import UNSCORED, matches
from sitecls.names.text import key

SEEDS, UNLABELLED, TEST = 10, 174, 40
_HEADER = ["method", "full: precision", "recall", "partial: precision", "recall", "paper, full", "paper, partial"]
_REPORTED = {"baseline": ("3.11% / 0.31%", ""), "intimate learning": ("44.7% / 44.1%", "45.8% / 46.5%")}


def paper_table(pages: Sequence[CoursePage], draws: int = 20) -> list[list[str]]:
    """A header, then each method's mean over seeded draws. Empty if there are too few pages."""
    pages = sorted(pages, key=lambda page: (page.source, page.name or ""))  # whatever order the sites came in
    known = [number for number, page in enumerate(pages) if page.name not in (None, UNSCORED)]
    if len(known) < SEEDS + TEST or len(pages) < SEEDS + UNLABELLED + TEST:
        return []
    results: dict[str, list[list[float]]] = {}
    for draw in range(draws):
        random = Random(draw)
        drawn = random.sample(known, SEEDS + TEST)
        rest = random.sample(sorted(set(range(len(pages))) - set(drawn)), UNLABELLED)
        seeds, unlabelled, test = ([pages[n] for n in numbers] for numbers in (drawn[:SEEDS], rest, drawn[SEEDS:]))
        for method, found, truths in _run(Learner(seeds, unlabelled, test), test):
            figures = [*_precision_recall(found, truths, matches), *_precision_recall(found, truths, _shares_word)]
            results.setdefault(method, []).append(figures)
    return [_HEADER] + [
        [method, *(f"{mean:.1%}" for mean in np.mean(figures, axis=0)), *_REPORTED.get(method, ("", ""))]
        for method, figures in results.items()
    ]


def _run(learner: Learner, test: Sequence[CoursePage]) -> Iterator[tuple[str, Found, list[str]]]:
    true_names = [page.name or "" for page in test]
    numbers = learner.numbers()
    names = learner.names(numbers)
    yield "course numbers", numbers, [page.number for page in test]
    yield "baseline", learner.names(), true_names
    yield "intimate learning", names, true_names
    yield "with co-training", learner.names(learner.numbers(names)), true_names


def _precision_recall(found: Found, truths: list[str], is_right: Callable[[str, str], bool]) -> tuple[float, float]:
    """Of the distinct values given for each test page, the share that is right; and the share of true values found."""
    given = {
        (page - SEEDS - UNLABELLED, key(value)): value
        for (page, _), values in found.items()
        if page >= SEEDS + UNLABELLED
        for value in values
    }
    right = [page for (page, _), value in given.items() if is_right(value, truths[page])]
    return len(right) / max(1, len(given)), len(set(right)) / max(1, sum(map(bool, truths)))


def _shares_word(value: str, truth: str) -> bool:
    return matches(value, truth) or not {*map(key, value.split())}.isdisjoint(filter(None, map(key, truth.split())))
