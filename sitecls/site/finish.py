"""From a site's saved pages to its final rows."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sitecls.arrays import Floats, sigmoid
from sitecls.errors import InputError
from sitecls.hubs.cotraining import CoTraining
from sitecls.hubs.explanation import explain
from sitecls.hubs.lists import hub_lists
from sitecls.model import Labeller
from sitecls.relabel.examples import find_like
from sitecls.relabel.signals import signals
from sitecls.relabel.stacked import Cases, relabel
from sitecls.site.evidence import Evidence, gather
from sitecls.site.graph import Site
from sitecls.site.row import OTHER, Row
from sitecls.site.saved import SavedSite
from sitecls.site.verdicts import THRESHOLD, Verdicts

LEARNERS = ("stacked", "winnow", "tree", "hubs", "none")


class Examples(NamedTuple):
    category: str
    urls: tuple[str, ...]


def known_learner(name: str | None) -> str:
    learner = (name or "").strip().lower() or LEARNERS[0]
    if learner not in LEARNERS:
        raise InputError(f"unknown learner {name!r}; choose from {', '.join(LEARNERS)}")
    return learner


def finish_site(
    name: str, saved: SavedSite, model: Labeller, learner: str = LEARNERS[0], examples: Examples | None = None
) -> Iterator[Row]:
    """One row for each distinct page, in the order of their URLs."""
    site = Site(saved)
    if not len(site):
        return
    lists = hub_lists(site)
    base, final = _judge(site, gather(site, lists), model, learner, examples)
    rows = [Row(name, *cells) for cells in zip(site.urls, *final, *base, site.titles, strict=True)]
    asked = [row.label != OTHER or row.base_label != OTHER for row in rows]
    for number, explanation in explain(site, lists, final.labels, asked).items():
        rows[number].hub, rows[number].wrapper, rows[number].selected = explanation
    model.names.fill(site, rows)
    yield from rows


def final_scores(site: Site, evidence: Evidence, views: Floats, model: Labeller, learner: str) -> Floats:
    """Pages × categories of probabilities after relabelling."""
    if learner == "stacked":
        return relabel(model.relabeller, Cases.of(signals(evidence, views)))
    base = sigmoid(views[0])
    return base if learner == "none" else CoTraining(site, THRESHOLD).relabel(base, learner)[0]


def _judge(site: Site, evidence: Evidence, model: Labeller, learner: str, examples: Examples | None) -> list[Verdicts]:
    """The base verdicts and the final ones."""
    views = model.views(evidence)
    scores, categories = final_scores(site, evidence, views, model, learner), model.categories
    if examples and (pages := sorted(set(map(site.find, examples.urls)) - {-1})):
        found = find_like(model.finder, evidence, sigmoid(views[0]), pages)[:, None]
        # The examples define their category, whatever the model calls such pages.
        kept = [column for column, category in enumerate(categories) if category != examples.category]
        scores = np.hstack([found, scores[:, kept] * np.where(found > THRESHOLD, 0, 1 - found)])
        categories = (examples.category, *(categories[column] for column in kept))
    return [Verdicts.of(sigmoid(views[0]), model.categories), Verdicts.of(scores, categories)]
