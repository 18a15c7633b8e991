"""Learning the weights from pages whose fields are known."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sitecls.names.candidates import NOTHING, SETTLED, Candidate, intimacy
from sitecls.names.day_order import DayOrder
from sitecls.names.document import read_alone
from sitecls.names.namer import ANY_NAME, Namer
from sitecls.names.pairs import FIELDS, pair_for
from sitecls.names.ranking import Choices, Ranking, Weights
from sitecls.names.scoring import UNSCORED, known_fields, matches, true_labels
from sitecls.names.surroundings import Surroundings, batches, by_category
from sitecls.site.graph import Site
from sitecls.training.labelled import LabelledSite

_NAME_SEEDS = {
    NOTHING: 0.5,
    "agreed": 2, "name label": 5, "h1 whole": 1.5, "top heading": 1, "markup": 1,
    "title whole": 1, "title first": 0.5, "title of headless": 2, "page and title": 1, "page and anchor": 1,
    "site name": -4, "generic": -6, "easy field": -4, "bar": -3, "cut off": -2, "dangling": -2, "after label": -1,
    "fragment": -1, "fragment of echo": -2, "prose": -3, "shortens heading": -1.5,
    "person\tseparator": -3, "course\tfollows": 1.5, "course\tbelow 0": 1.5,
}  # fmt: skip
_PENALTY = 1.0
_KIND_PENALTY = 2.0
_EASY_PENALTY = 8.0  # few sites show each easy field, and they must not overturn what is known of the others
_PAGES_PER_SITE = 10  # a site with more examples counts for no more than this


class Lesson(NamedTuple):
    label: str
    choices: Choices
    truth: dict[str, str]


Lessons = list[Lesson]


class _Example(NamedTuple):
    """One choice: the features of each option, of which the last is to leave the field empty."""

    options: list[list[str]]
    right: list[bool]
    site: int
    weight: float


def lessons(labelled: LabelledSite, site: Site) -> Lessons:
    """Each known page twice: as its site shows it, and alone, as on a site of one page."""
    known, labels = known_fields(labelled, site), true_labels(labelled, site)
    surroundings, found = Surroundings(site), []
    for label, numbers in by_category(labels).items():
        for batch in batches(numbers):
            pages = surroundings.read(batch) if known.keys() & batch else {}
            for number in sorted(pages.keys() & known.keys()):
                alone = read_alone(site.urls[number], site.titles[number], site.html(number), DayOrder())
                for page in (pages[number], alone):
                    found.append(Lesson(label, Choices.of(page, pair_for(label)), known[number]))
    return found


def fit(lessons: Sequence[Lessons], min_sites: int) -> Namer:
    """Easy fields are learned beside the true names, and names beside the easy fields as they are then found."""
    pages = [
        (pair_for(lesson.label), lesson, site, min(0.5, _PAGES_PER_SITE / len(site_lessons)))
        for site, site_lessons in enumerate(lessons)
        for lesson in site_lessons
    ]
    weights: dict[str, Weights] = {}
    for column, field in FIELDS.items():
        examples = []
        for pair, (_, choices, truth), site, weight in pages:
            if pair.easy is field:
                spots = next((found.spots for found in choices.names if matches(found.value, truth["name"])), [])
                options = _options(choices.easy, intimacy(choices.easy, spots))
                examples.append(_Example(options, _right(choices.easy, truth.get(column, UNSCORED)), site, weight))
        weights[column] = _learn(examples, field.seeds, _EASY_PENALTY, min_sites)

    examples = []
    for pair, (_, choices, truth), site, weight in pages:
        if any(SETTLED in found.features for found in choices.names):
            continue
        easy = Ranking.of(choices.easy, weights[pair.easy.column] if pair.easy else {}, [])
        options = _options(choices.names, intimacy(choices.names, easy.spots))
        options = [[*option, *(f"{pair.kind}\t{feature}" for feature in option)] for option in options]
        examples.append(_Example(options, _right(choices.names, truth["name"]), site, weight))
    learned = _learn(examples, _NAME_SEEDS, _PENALTY, min_sites)
    shared = weights[ANY_NAME] = {name: weight for name, weight in learned.items() if "\t" not in name}
    tables: dict[str, dict[str, float]] = {}
    for name in sorted(learned.keys() - shared.keys()):
        kind, feature = name.split("\t")
        tables.setdefault(f"{kind} name", dict(shared))[feature] = shared.get(feature, 0.0) + learned[name]
    return Namer(weights | tables)


def _options(candidates: list[Candidate], related: list[list[str]]) -> list[list[str]]:
    return [*([*sorted(found.features), *near] for found, near in zip(candidates, related, strict=True)), [NOTHING]]


def _right(candidates: list[Candidate], truth: str) -> list[bool]:
    return [*(truth != UNSCORED and matches(found.value, truth) for found in candidates), not truth]


def _learn(examples: list[_Example], seeds: Weights, firmness: float, min_sites: int) -> dict[str, float]:
    """Make the right options likely under a softmax, with the weights held towards their seeds."""
    from scipy.optimize import minimize
    from scipy.sparse import csr_array

    examples = [example for example in examples if any(example.right)]
    seen = {(name, example.site) for example in examples for option in example.options for name in option}
    sites = Counter(name for name, _ in seen)
    names = sorted({name for name, count in sites.items() if count >= min_sites} | seeds.keys())
    if not examples:
        return dict(seeds)
    columns = {name: column for column, name in enumerate(names)}
    options = [[columns[name] for name in option if name in columns] for e in examples for option in e.options]
    cells = [column for option in options for column in option]
    ends = np.cumsum([0, *map(len, options)])
    features = csr_array((np.ones(len(cells)), cells, ends), shape=(len(options), len(names)))
    owner = np.repeat(np.arange(len(examples)), [len(example.options) for example in examples])
    right = np.concatenate([example.right for example in examples])
    importance = np.array([example.weight for example in examples])
    start = np.array([seeds.get(name, 0.0) for name in names], dtype=float)
    penalty = np.array([_KIND_PENALTY if "\t" in name else firmness for name in names])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(np.clip(features @ weights, -50, 50))
        total, good = np.bincount(owner, odds), np.bincount(owner, odds * right)
        slope = features.T @ (importance[owner] * odds * (1 / total[owner] - right / good[owner]))
        drift = weights - start
        return importance @ np.log(total / good) + penalty @ drift**2 / 2, slope + penalty * drift

    best = minimize(loss, start, jac=True, method="L-BFGS-B").x.round(2)
    return {name: weight for name, weight in zip(names, best.tolist(), strict=True) if weight or name == NOTHING}
