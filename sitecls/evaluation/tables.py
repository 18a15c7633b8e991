"""Outcomes as tables: each a header and rows of text."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, product

import numpy as np

from sitecls.evaluation.bios import bio_table
from sitecls.evaluation.trial import BASE, STACKED, Outcome
from sitecls.names.paper import paper_table
from sitecls.names.scoring import field_table
from sitecls.site.row import OTHER
from sitecls.training.folds import HELD_OUT, is_webkb
from sitecls.training.metric import SITE_CAP, Score, confusion
from sitecls.training.truth import undecided, unscored

Table = list[list[str]]
Groups = Mapping[str, Sequence[Outcome]]

_SCORE_BANDS = (0, 0.55, 0.65, 0.75, 0.85, 0.95, 1)


def markdown(title: str, table: Table) -> str:
    widths = [max(3, *map(len, column)) for column in zip(*table, strict=True)]
    rows = [table[0], ["-" * width for width in widths], *table[1:]]
    return "\n".join(["", f"## {title}", "", *(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)])


def label_tables(outcomes: Sequence[Outcome], categories: Sequence[str]) -> Iterator[tuple[str, Table]]:
    groups = _groups(outcomes)
    yield "Labels: macro-F1 and errors", _methods(groups, categories)
    yield "Each category, by the default learner", _per_category(groups, categories)


def further_tables(outcomes: Sequence[Outcome], categories: Sequence[str]) -> Iterator[tuple[str, Table]]:
    """Those that have no rows for these sites are left out."""
    groups = _groups(outcomes)
    main = next(iter(groups.values()))
    tables = {
        "Reliability: how often a label with a given score is right": _reliability(main, categories),
        "Parts of sites: macro-F1 and errors on the pages seen": _partial(main),
        "Categories that a site does not have": _absent(main, categories),
        "Three examples: mean F1 on the site's other pages": _examples(groups | {"all": outcomes}),
        "Executive bios, as in Table 1 of the hub-wrappers paper: accuracy (standard error)": bio_table(main),
        "Fields, given the true labels: full match": field_table(
            {group: sum((site.fields for site in sites), Counter()) for group, sites in groups.items()}
        ),
        "Fields, given our labels: full match": field_table(
            {group: sum((site.final_fields for site in sites), Counter()) for group, sites in groups.items()}
        ),
        "WebKB's course names, as in the intimate-learning paper": paper_table(
            [page for site in outcomes for page in site.course_pages]
        ),
    }
    return ((title, table) for title, table in tables.items() if len(table) > 1)


def _groups(outcomes: Sequence[Outcome]) -> dict[str, Sequence[Outcome]]:
    scored = [site for site in outcomes if site.verdicts]
    modern = [site for site in scored if not is_webkb(site.name)]
    groups = {
        "modern" if len(modern) < len(scored) else "all": modern,
        "never tuned on": [site for site in modern if site.name in HELD_OUT],
        "WebKB": [site for site in scored if is_webkb(site.name)],
    }
    return {name: sites for name, sites in groups.items() if sites}


def _score(sites: Sequence[Outcome], method: str, categories: Sequence[str]) -> Score:
    return Score.of(confusion(site.truth, site.verdicts[method].labels, categories) for site in sites)


def _methods(groups: Groups, categories: Sequence[str]) -> Table:
    table = [["method", *(cell for group in groups for cell in (f"{group}: macro-F1", "errors"))]]
    for method in next(iter(groups.values()))[0].verdicts:
        table.append([method, *_cells(_score(sites, method, categories) for sites in groups.values())])
    return table


def _per_category(groups: Groups, categories: Sequence[str]) -> Table:
    table = [["sites", "category", "pages", "precision", "recall", "F1"]]
    for group, sites in groups.items():
        score, pages = _score(sites, STACKED, categories), Counter(label for site in sites for label in site.truth)
        for category, *figures in zip(categories, score.precision, score.recall, score.f1, strict=True):
            if pages[category]:
                table.append([group, category, str(pages[category]), *(f"{figure:.3f}" for figure in figures)])
    return table


def _reliability(sites: Sequence[Outcome], categories: Sequence[str]) -> Table:
    pages = []
    for site in sites:
        labels, scores = site.verdicts[STACKED]
        sizes = Counter(labels)
        for truth, label, score in zip(site.truth, labels, scores, strict=True):
            if truth and label not in unscored(truth) and not (label == OTHER and undecided(truth)):
                is_right = label == (truth if truth in categories else OTHER)
                pages.append((label == OTHER, score, is_right, min(1, SITE_CAP / sizes[label])))
    is_other, score, is_right, weight = np.array(pages).reshape(-1, 4).T
    table = [["label", "score", "pages", "mean score", "right", "right, large sites scaled down"]]
    for other, (low, high) in product((False, True), pairwise(_SCORE_BANDS)):
        if (band := (is_other == other) & (low < score) & (score <= high)).any():
            shares = score[band].mean(), is_right[band].mean(), np.average(is_right[band], weights=weight[band])
            kind = OTHER if other else "a category"
            table.append([kind, f"{low:.2f} to {high:.2f}", str(band.sum()), *(f"{share:.2f}" for share in shares)])
    return table


def _partial(sites: Sequence[Outcome]) -> Table:
    kinds = defaultdict(list)
    for kind, confusions in (trial for site in sites for trial in site.partial):
        kinds[kind].append(confusions)
    table = [["the crawl", BASE, "errors", STACKED, "errors", "same pages in the whole site", "errors"]]
    for kind, trials in kinds.items():
        table.append([kind, *_cells(Score.of(trial[method] for trial in trials) for method in trials[0])])
    return table


def _absent(sites: Sequence[Outcome], categories: Sequence[str]) -> Table:
    pairs = [
        (site, category)
        for site in sites
        for category in categories
        if not any(label == category or category in undecided(label) for label in set(site.truth))
    ]
    table = [["method", "pairs of site and category", "with a false find"]]
    for method in (BASE, STACKED) if pairs else ():
        table.append([method, str(len(pairs)), str(sum(c in site.verdicts[method].labels for site, c in pairs))])
    return table


def _examples(groups: Groups) -> Table:
    table = [["sites", "pairs of site and category", "a kind that the model knows", "a kind that it does not"]]
    for group, sites in groups.items():
        if trials := [(site.name, *trial) for site in sites for trial in site.examples]:
            means = np.mean([trial[2:] for trial in trials], axis=0)
            table.append([group, str(len({trial[:2] for trial in trials})), *(f"{mean:.3f}" for mean in means)])
    return table


def _cells(scores: Iterable[Score]) -> list[str]:
    cells: list[str] = []
    for score in scores:
        cells += f"{score.macro_f1:.3f}" if (score.hits + score.misses).any() else "", f"{score.errors:.0f}"
    return cells
