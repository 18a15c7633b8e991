"""Training the link scorer on labelled sites."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np

from sitecls.focus.address import address_of
from sitecls.focus.features import UNLINKED, anchor_features, hub_features, list_sizes, url_features
from sitecls.focus.scorer import BIAS, PAGE, WAY, LinkScorer
from sitecls.site.graph import Site
from sitecls.site.row import OTHER
from sitecls.training.labelled import LabelledSite
from sitecls.training.truth import undecided

T = dict(c=0.3, absent=0.3, topic=2.0, shape=1.5, d=0.5, long=0.5, per=12, unl=0.3, wayw=3.0, anchors=3, cover=0.5)


class Example(NamedTuple):
    features: str  # separated by spaces
    label: str  # of the page that the link leads to; empty if unknown
    ways: frozenset[str]  # the categories that this page is on the way to
    weight: float


Lessons = list[Example]


def lessons(labelled: LabelledSite, site: Site) -> Lessons:
    """The first few links that a crawl would meet to each page, and its bare URL as a sitemap gives it."""
    if not labelled.start:
        return []
    labels = [labelled.labels.get(url, "") for url in site.urls]
    parents = _breadth_first(site, site.find(labelled.start))
    ways: defaultdict[int, set[str]] = defaultdict(set)
    for label in sorted({label for label in labels if label not in ("", OTHER) and not undecided(label)}):
        for page in _ways_to({page for page, its in enumerate(labels) if its == label}, site, parents):
            ways[page].add(label)

    kinds = defaultdict(list)
    for page, url in enumerate(site.urls):
        address = address_of(url)
        kinds[labels[page], frozenset(ways[page]), address.segments[:-1][:1], len(address.segments)].append(page)
    weights = {}
    for (_, _, folder, _), pages in kinds.items():  # a long list is mostly one lesson, many times over
        kept = sorted(pages, key=lambda page: crc32(site.urls[page].encode()))[: T["per"] * (1 if folder else 3)]
        weights |= dict.fromkeys(kept, 1.0)

    links = defaultdict(list)
    for page, features in _links(site, parents, set(weights)):
        links[page].append(features)
    examples = []
    for page in sorted(weights):
        bare = url_features(address_of(site.urls[page])) + UNLINKED
        for features, share in [(bare, T["unl"]), *((features, 1 / len(links[page])) for features in links[page])]:
            examples.append(Example(" ".join(features), labels[page], frozenset(ways[page]), share * weights[page]))
    return examples


def _breadth_first(site: Site, start: int) -> dict[int, int]:
    """The page on which each page is first found, or -1, in the order of finding."""
    parents: dict[int, int] = {}
    met = set()
    for root in [start] * (start >= 0) + list(range(len(site))):
        queue = deque([] if root in parents else [root])
        parents.setdefault(root, -1)
        while queue:
            page = queue.popleft()
            for part in site.layouts[page]:
                if part not in met:
                    met.add(part)
                    for _, target in part.links:
                        if target >= 0 and target not in parents:
                            parents[target] = page
                            queue.append(target)
    return parents


def _ways_to(targets: set[int], site: Site, parents: dict[int, int]) -> set[int]:
    """The few hubs that list the targets, each good for those that no better hub lists, and the pages before them."""
    listed: defaultdict[int, set[int]] = defaultdict(set)
    for part in site.parts:
        if len(part.hubs) <= 3 and (found := {target for _, target in part.links if target in targets}):
            for hub in part.hubs:
                listed[hub] |= found
    order = {page: place for place, page in enumerate(parents)}
    ways, left = set(), set(targets)
    for hub in sorted(listed.keys() - targets, key=lambda hub: (-len(listed[hub]), order[hub])):
        if len(listed[hub] & left) >= max(min(2, len(targets)), T["cover"] * len(listed[hub])):
            left -= listed[hub] if parents[hub] >= 0 else set()
            while hub >= 0 and hub not in ways:
                ways.add(hub)
                hub = parents[hub]
    return {page for page in ways - targets if parents[page] >= 0}


def _links(site: Site, parents: dict[int, int], wanted: set[int]) -> Iterator[tuple[int, list[str]]]:
    hubs = {number: hub_features(page) for number, page in site.pages()}
    paths: defaultdict[int, set[str]] = defaultdict(set)
    met = set()
    for hub in parents:
        address = address_of(site.urls[hub])
        for part in site.layouts[hub]:
            if part in met:
                continue
            met.add(part)
            sizes = list_sizes(anchor for anchor, _ in part.links)
            for anchor, page in part.links:
                if (
                    page in wanted
                    and page != hub
                    and len(paths[page]) < T["anchors"]
                    and anchor.path not in paths[page]
                ):
                    paths[page].add(anchor.path)
                    context = anchor_features(anchor, part.region, address, sizes[anchor.path])
                    yield page, [*url_features(address_of(anchor.url)), *context, *hubs[hub]]


def fit(lessons: Sequence[Lessons], min_sites: int) -> LinkScorer:
    from scipy import sparse
    from sklearn.linear_model import LogisticRegression

    examples = [example for site in lessons for example in site]
    categories = sorted({e.label for e in examples if e.label not in ("", OTHER) and not undecided(e.label)})
    sites = Counter(feature for site in lessons for feature in {f for e in site for f in e.features.split()})
    features = [BIAS, *sorted(feature for feature, count in sites.items() if count >= min_sites)]
    index = {feature: column for column, feature in enumerate(features)}
    rows = [[0, *filter(None, map(index.get, example.features.split()))] for example in examples]
    freedom = np.array([_freedom(feature) for feature in features])
    columns = np.array([column for row in rows for column in row], int)
    ends = np.cumsum([0, *map(len, rows)])
    matrix = sparse.csr_matrix((freedom[columns], columns.astype(np.int32), ends), (len(rows), len(features)))
    site_of = np.repeat(np.arange(len(lessons)), [len(site) for site in lessons])

    weights = np.zeros((len(features), 2, len(categories)), np.float32)
    for column, category in enumerate(categories):
        is_page = np.array([e.label == category for e in examples])
        is_way = np.array([category in e.ways for e in examples])
        known = np.array([e.label != "" and category not in undecided(e.label) for e in examples])
        worth = np.array([e.weight for e in examples]) * np.where(np.isin(site_of, site_of[is_page]), 1, T["absent"])
        for role, truth, weight in (
            (PAGE, is_page, worth * known),
            (WAY, is_way, worth * np.where(is_way, T["wayw"], 1)),
        ):
            used = weight > 0
            if truth[used].any() and not truth[used].all():
                learner = LogisticRegression(
                    C=T["c"], solver="liblinear", fit_intercept=False, tol=1e-2, random_state=0
                )
                weights[:, role, column] = learner.fit(matrix[used], truth[used], weight[used]).coef_[0] * freedom
            else:
                weights[0, role, column] = -3
    return LinkScorer(tuple(categories), features, weights)


def _freedom(feature: str) -> float:
    """How far a feature's weight may stray from zero. Topics and shapes carry over to other sites best."""
    if feature == BIAS:
        return 5
    if feature[0] in "DGH":
        return T["topic"] * T.get("ctx", 0.6)
    if feature[0].isupper():
        return T["topic"]
    return {"s": T["shape"], "d": T["d"], "a": T["long"], "l": T["long"]}.get(feature[0], T.get("word", 1.0))
