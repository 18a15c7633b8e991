"""Steps 2 to 4 of Algorithm 2: from tentative labels to wrappers, and from wrappers to the pages that they select."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from sitecls.arrays import Floats
from sitecls.hubs.builders import BUILDERS
from sitecls.hubs.lists import Stretch
from sitecls.hubs.wrapper import Context, Wrapper, tags_of
from sitecls.page import Anchor

_MAX_GAP = 10  # words between the links of a triple or a quadruple
_MAX_LINKS_TO_BEST = 30  # the pairs of two pages' links would otherwise grow with the square of the site


def propose(stretches: Sequence[Stretch], scores: Floats, threshold: float) -> list[Wrapper]:
    """What each builder makes of each small training set."""
    distinct = {frozenset(map(_looks, anchors)): anchors for anchors in small_sets(stretches, scores, threshold)}
    built = (build(anchors) for anchors in distinct.values() for build in BUILDERS)
    return [wrapper for wrapper in dict.fromkeys(built) if wrapper]


def small_sets(stretches: Sequence[Stretch], scores: Floats, threshold: float) -> Iterator[Sequence[Anchor]]:
    """Sets of tentatively positive links so small that many are free of noise (Appendix A)."""
    positive = (scores > threshold).tolist()
    to_best: dict[int, dict[object, Anchor]] = {page: {} for page in np.argsort(-scores, kind="stable")[:2].tolist()}
    for stretch in stretches:
        run: list[Anchor] = []  # the last few links, each near the one before
        previous, previous_end = None, 0
        for (anchor, target), place in zip(stretch.links, stretch.places, strict=True):
            if not positive[target]:
                continue
            if target in to_best and len(to_best[target]) < _MAX_LINKS_TO_BEST:
                to_best[target][_looks(anchor)] = anchor
            if previous:
                yield previous, anchor
            run = [*run[-3:], anchor] if place - previous_end <= _MAX_GAP else [anchor]
            yield from (run[-size:] for size in (3, 4) if len(run) >= size)
            previous, previous_end = anchor, place + len(anchor.text.split())
    yield from product(*(links.values() for links in to_best.values()))


def _looks(anchor: Anchor) -> tuple[str, Context]:
    return anchor.path, Context.of(anchor)


class LinkIndex:
    """Applies wrappers to a whole site without trying each on every link."""

    def __init__(self, stretches: Sequence[Stretch]) -> None:
        self._targets: defaultdict[str, defaultdict[Context, set[int]]] = defaultdict(lambda: defaultdict(set))
        for stretch in stretches:
            for anchor, target in stretch.links:
                self._targets[anchor.path][Context.of(anchor)].add(target)
        self._paths_by_ending: defaultdict[str, list[str]] = defaultdict(list)
        self._by_feature: defaultdict[tuple[int, object], list[tuple[str, Context]]] = defaultdict(list)
        for path, contexts in self._targets.items():
            tags = tags_of(path).split("/")
            for start in range(len(tags)):
                self._paths_by_ending["/".join(tags[start:])].append(path)
            for context in contexts:
                for feature in enumerate(context):
                    self._by_feature[feature].append((path, context))

    def pages(self, wrapper: Wrapper) -> frozenset[int]:
        """The pages that the wrapper links to, from any hub."""
        if asked := [feature for feature in enumerate(wrapper.context) if feature[1]]:
            candidates = min((self._by_feature[feature] for feature in asked), key=len)
            found = [pair for pair in candidates if wrapper.context.admits(pair[1]) and wrapper.admits_path(pair[0])]
        else:
            paths = filter(wrapper.admits_path, self._paths_by_ending["/".join(step.tag for step in wrapper.steps)])
            found = [(path, context) for path in paths for context in self._targets[path]]
        return frozenset().union(*(self._targets[path][context] for path, context in found))
