"""A site's final rows, also when relabelling fails."""

import logging
from collections.abc import Iterator

from sitecls.model import Model
from sitecls.site.finish import Examples, finish_site
from sitecls.site.row import OTHER, Row
from sitecls.site.saved import SavedSite

logger = logging.getLogger(__name__)


def final_rows(
    name: str, saved: SavedSite, model: Model, learner: str, examples: Examples | None = None
) -> tuple[list[Row], str]:
    """The rows, and what went wrong if they carry base labels only."""
    try:
        return list(finish_site(name, saved, model, learner, examples)), ""
    except Exception as error:
        logger.exception("Relabelling %s failed", name)
        problem = f"relabelling failed ({error!r}), so its pages have their base labels"
    try:
        return list(finish_site(name, saved, model, "none")), problem
    except Exception:
        return list(_provisional_rows(name, saved, model)), problem


def _provisional_rows(name: str, saved: SavedSite, model: Model) -> Iterator[Row]:
    for page in saved.pages():
        label, score = max(model.glance(page).items(), key=lambda scored: scored[1])
        label, score = (label, round(score, 3)) if score >= 0.5 else (OTHER, round(1 - score, 3))
        yield Row(name, page.url, label, score, label, score, page.title)
