"""From a site's saved pages to its final rows."""

from collections.abc import Iterator
from typing import NamedTuple

from sitecls.arrays import sigmoid
from sitecls.classifier.bags import BagBuilder
from sitecls.classifier.fields import site_fields
from sitecls.model import Model
from sitecls.site.graph import Site
from sitecls.site.row import OTHER, Row
from sitecls.site.saved import SavedSite

LEARNERS = ("stacked", "winnow", "tree", "hubs", "none")


class Examples(NamedTuple):
    category: str
    urls: tuple[str, ...]


def finish_site(
    name: str, saved: SavedSite, model: Model, learner: str = "stacked", examples: Examples | None = None
) -> Iterator[Row]:
    site, bags = Site(saved), BagBuilder()
    for number, page in site.pages():
        bags.add(number, site_fields(site, number, page))
    if not len(site):
        return
    for url, title, scores in zip(
        site.urls, site.titles, sigmoid(model.base.logits(bags.bags(len(site)))), strict=True
    ):
        best = float(scores.max())
        label, score = (model.categories[scores.argmax()], best) if best > 0.2 else (OTHER, 1 - best)
        yield Row(name, url, label, round(score, 3), label, round(score, 3), title)
