"""Training the link scorer on labelled sites."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from sitecls.arrays import Bools, Floats, Ints
from sitecls.focus.address import address_of
from sitecls.focus.features import Source, bare_features
from sitecls.focus.scorer import ANCHORS_PER_URL, BIAS, NO_OPINION, PAGE, WAY, LinkScorer
from sitecls.focus.ways import ways_to
from sitecls.site.graph import SharedPart, Site
from sitecls.site.row import OTHER
from sitecls.training.labelled import LabelledSite
from sitecls.training.truth import undecided

_PAGES_OF_A_KIND = 30  # a long list is mostly one lesson, many times over
_BARE_WEIGHT = 0.3
_UNLABELLED_WEIGHT = 0.1  # such a page is more likely than not a no
_WAY_WEIGHT = 3
_TYPICAL_COUNT = {PAGE: 10, WAY: 3}  # on one site
_WEIGHT_WITHOUT_CATEGORY = 0.2  # a careers page is the right guess even on a site that has no job open
# How far a field's weights may stray from zero. Topics and shapes carry over to other sites best.
_FREEDOM = dict.fromkeys("ABFKLMP", 2.0) | dict.fromkeys("DGHs", 1.2) | dict.fromkeys("abfghklp", 0.7) | {"d": 0.4}


class Example(NamedTuple):
    features: str  # separated by spaces
    label: str  # of the page that the link leads to; empty if unknown
    ways: frozenset[str]  # the categories that this page is on the way to
    weight: float


Lessons = list[Example]


def lessons(labelled: LabelledSite, site: Site) -> Lessons:
    """For a sample of pages, the first links to them that a crawl meets, and their URLs as a sitemap gives them."""
    labels = labelled.labels_of(site)
    parents = site.breadth_first(site.find(labelled.start))
    ways = [frozenset[str]()] * len(site)
    for category in {label for label in labels if label not in ("", OTHER) and not undecided(label)}:
        for page in ways_to({page for page, label in enumerate(labels) if label == category}, site, parents):
            ways[page] |= {category}

    kinds = defaultdict(list)
    for page in sorted(range(len(site)), key=lambda page: crc32(site.urls[page].encode())):
        segments = address_of(site.urls[page]).segments
        kinds[labels[page], ways[page], len(segments), segments[:-1][:1]].append(page)
    # Pages outside folders are less alike, so more of them are kept.
    sample = [page for kind, pages in kinds.items() for page in pages[: _PAGES_OF_A_KIND * (1 if kind[-1] else 3)]]

    examples = []
    for page, links in _first_links(site, parents, sample).items():
        weighted = [(features, 1 / len(links)) for features in links.values()]
        weighted.append((bare_features(address_of(site.urls[page])), _BARE_WEIGHT))
        examples += [Example(" ".join(features), labels[page], ways[page], weight) for features, weight in weighted]
    return examples


def fit(lessons: Sequence[Lessons], categories: tuple[str, ...], min_sites: int) -> LinkScorer:
    examples = [example for site in lessons for example in site]
    site_of = np.repeat(np.arange(len(lessons)), [len(site) for site in lessons])
    sites = Counter(feature for site in lessons for feature in {f for e in site for f in e.features.split()})
    features = [BIAS, *sorted(feature for feature, count in sites.items() if count >= min_sites)]
    scorer = LinkScorer(categories, features, np.zeros((len(features), 2, len(categories) + 1), np.float32))
    scorer.weights[0] = NO_OPINION

    freedom = np.array([5, *(_FREEDOM[feature[0]] for feature in features[1:])])
    columns, starts = scorer.encode(example.features.split() for example in examples)
    matrix = sparse.csr_matrix((freedom[columns], columns, [*starts, len(columns)]), (len(examples), len(features)))
    shares = np.array([example.weight for example in examples])
    for column, category in enumerate(categories):
        is_page = np.array([e.label == category for e in examples])
        is_way = np.array([category in e.ways for e in examples])
        certainty = np.array([category not in undecided(e.label) if e.label else _UNLABELLED_WEIGHT for e in examples])
        worth = np.where(np.isin(site_of, site_of[is_page]), 1, _WEIGHT_WITHOUT_CATEGORY) * shares
        for role, truth, emphasis in (PAGE, is_page, certainty), (WAY, is_way, np.where(is_way, _WAY_WEIGHT, 1)):
            weight = worth * emphasis * _evened(truth, shares, site_of, _TYPICAL_COUNT[role])
            used = weight > 0
            if truth[used].any() and not truth[used].all():
                learner = LogisticRegression(C=0.25, solver="liblinear", fit_intercept=False, tol=0.01, random_state=0)
                learner.fit(matrix[used], truth[used], weight[used])
                scorer.weights[:, role, column] = learner.coef_[0] * freedom
    return scorer


def _evened(truth: Bools, shares: Floats, site_of: Ints, typical: int) -> Floats:
    """Weights for the links that are a yes, so that a site with three teaches not much less than one with a hundred."""
    counts = np.bincount(site_of, truth * shares)[site_of]
    return np.where(truth, np.sqrt(typical / np.maximum(counts, 1)), 1)


def _first_links(site: Site, order: Iterable[int], pages: Iterable[int]) -> dict[int, dict[str, list[str]]]:
    """For each of the pages, the features of links to it by their DOM paths."""
    links: dict[int, dict[str, list[str]]] = {page: {} for page in pages}
    met: set[SharedPart] = set()
    for hub in order:
        for part in [part for part in site.layouts[hub] if part not in met]:
            met.add(part)
            source = Source(site.urls[hub], site.titles[hub], part.region, (link.anchor for link in part.links))
            for anchor, page in part.links:
                known = links.get(page)
                if known is not None and page != hub and len(known) < ANCHORS_PER_URL and anchor.path not in known:
                    known[anchor.path] = source.features(anchor)
    return links
