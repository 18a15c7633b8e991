"""Scoring extracted fields against known ones."""

from collections import Counter
from collections.abc import Mapping, Sequence

from sitecls.names.namer import Namer
from sitecls.names.pairs import FIELDS, pair_for
from sitecls.names.text import key
from sitecls.site.graph import Site
from sitecls.site.row import OTHER, Row
from sitecls.training.labelled import LabelledSite
from sitecls.training.truth import CATEGORIES

UNSCORED = "?"
Tally = Counter[tuple[str, str]]  # by column, how many values were "right", "given" and "stated"; tallies add up


def matches(value: str, truth: str) -> bool:
    """Whether the value is one of the spellings in `truth`, whatever its case, spaces and punctuation."""
    return bool(value and truth) and key(value) in map(key, truth.split(" | "))


def known_fields(labelled: LabelledSite, site: Site) -> dict[int, dict[str, str]]:
    """By page number."""
    return {number: fields for url, fields in sorted(labelled.fields.items()) if (number := site.find(url)) >= 0}


def true_labels(labelled: LabelledSite, site: Site) -> list[str]:
    """Each page's category; `other` where it has none, or a doubtful one."""
    return [label if label in CATEGORIES else OTHER for label in labelled.labels_of(site)]


def score_site(namer: Namer, labelled: LabelledSite, site: Site, labels: Sequence[str] | None = None) -> Tally:
    """Fill and score a site's rows, given each page's predicted label or, by default, its true one."""
    if not labelled.fields:
        return Counter()
    labels = true_labels(labelled, site) if labels is None else labels
    rows = [Row(labelled.name, url, label, 1, label, 1, "") for url, label in zip(site.urls, labels, strict=True)]
    namer.fill(site, rows)
    return score_rows(labelled, site, rows)


def score_rows(labelled: LabelledSite, site: Site, rows: Sequence[Row]) -> Tally:
    tally: Tally = Counter()
    for url, truth in labelled.fields.items():
        easy, number = pair_for(labelled.labels.get(url, OTHER)).easy, site.find(url)
        for column in ("name", easy.column) if easy else ("name",):
            if truth.get(column, UNSCORED) != UNSCORED:
                value = getattr(rows[number], column) if number >= 0 else ""
                tally[column, "right"] += matches(value, truth[column])
                tally[column, "given"] += bool(value)
                tally[column, "stated"] += bool(truth[column])
    return tally


def figures(tally: Tally, column: str) -> tuple[float, float, float]:
    """Precision, recall and F1."""
    right, given, stated = (tally[column, count] for count in ("right", "given", "stated"))
    return right / max(1, given), right / max(1, stated), 2 * right / max(1, given + stated)


def field_table(tallies: Mapping[str, Tally]) -> list[list[str]]:
    """A header, then the full-match figures of each field in each group of sites."""
    return [["sites", "field", "values", "precision", "recall", "F1"]] + [
        [group, column, str(tally[column, "stated"]), *(f"{figure:.3f}" for figure in figures(tally, column))]
        for group, tally in tallies.items()
        for column in ("name", *FIELDS)
        if tally[column, "stated"]
    ]
