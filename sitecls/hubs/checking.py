"""Finding an XPath for a list, by trying it on the hub.

Pages are parsed as a browser does and users' XPaths run on parsel's tree, so the two can disagree.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from operator import itemgetter
from statistics import mode

from parsel import Selector

from sitecls.hubs.builders import most_specific
from sitecls.hubs.lists import HubList
from sitecls.hubs.wrapper import Context, Step, Wrapper
from sitecls.hubs.xpath import to_xpath
from sitecls.page.urls import resolve
from sitecls.site.graph import Site

_MAX_STRAYS = 0.1  # the share of an XPath's links that may lead to pages of another kind, outside its list
_GOOD_ENOUGH = 0.95
_UNSAVED, _NO_PAGE = -1, -2
_MAX_CONTEXT_WORK = 2_000_000  # links × characters: an XPath on a link's surroundings reads the hub again for each


class Hub:
    """A hub page as parsel sees it."""

    def __init__(self, site: Site, number: int) -> None:
        self.number, self._site = number, site
        self._root = Selector(html := site.html(number), type="html").root
        base = self._root.find(".//base[@href]")
        self._base = (base is not None and resolve(site.urls[number], base.get("href", ""))) or site.urls[number]
        self._links = [link for part in site.layouts[number] for link in part.links]
        self._is_small = len(self._links) * len(html) <= _MAX_CONTEXT_WORK
        self._tried: dict[str, list[int]] = {}

    def best_xpath(self, listed: HubList, labels: Sequence[str], working: dict[Wrapper, str]) -> tuple[str, set[int]]:
        """The plainest XPath that selects the list and little of another kind, with the pages that it selects."""
        members, anchors = set(listed.members), [link.anchor for link in listed.links]
        kind = mode(labels[page] for page in listed.members)
        wrapper, paths = most_specific(anchors), {anchor.path for anchor in anchors}
        own_unsaved = sum([target == _UNSAVED and anchor.path in paths for anchor, target in self._links])

        def quality(targets: list[int]) -> float:
            size = max(1, len(targets))
            strays = sum([page >= 0 and page not in members and labels[page] != kind for page in targets]) / size
            unsaved = max(0, targets.count(_UNSAVED) - own_unsaved) / size
            return (len(members.intersection(targets)) / len(members) - strays - unsaved / 2) * (strays <= _MAX_STRAYS)

        best: tuple[float, str, list[int]] = (0, "", [])
        known = [working[wrapper]] if wrapper in working else []
        for xpath in chain(known, _plainest_first(wrapper, with_context=self._is_small)):
            targets = self._targets(xpath)
            if (whole := quality(targets)) > _GOOD_ENOUGH:
                working[wrapper] = xpath
                return xpath, {page for page in targets if page >= 0}
            best = max(best, (whole, xpath, targets), key=itemgetter(0))
            # A section of a longer list, by its place: the last resort, as it holds only until the hub changes.
            if places := [place for place, page in enumerate(targets, 1) if page in members]:
                section = targets[places[0] - 1 : places[-1]]
                by_place = f"({xpath}[@href])[position() >= {places[0]} and position() <= {places[-1]}]"
                best = max(best, (0.8 * quality(section), by_place, section), key=itemgetter(0))
        return best[1], {page for page in best[2] if page >= 0}

    def _targets(self, xpath: str) -> list[int]:
        if xpath not in self._tried:
            # The same as `//`, which libxml2 takes several times longer over.
            hrefs = self._root.xpath(f"/descendant::{xpath.removeprefix('//')}/@href", smart_strings=False)
            urls = (resolve(self._base, href) for href in hrefs)
            self._tried[xpath] = [self._site.find(url) if url else _NO_PAGE for url in urls]
        return self._tried[xpath]


def _plainest_first(wrapper: Wrapper, with_context: bool) -> Iterator[str]:
    """Generalisations of a wrapper: the ends of its path, each from a named element, then with its context too."""
    steps = wrapper.steps
    plain = tuple(Step(step.tag, frozenset(sorted(step.names, key=lambda n: (-len(n), n))[:1])) for step in steps)
    starts = [start for start in reversed(range(len(steps) - 1)) if steps[start].names][:3]
    whole = Wrapper(steps, wrapper.rooted)
    paths = [*(Wrapper(plain[start:]) for start in starts), whole]
    paths += [Wrapper(steps[-size:]) for size in (3, 2, 1)]  # where the two parsers nest the page differently
    column, bold, heading, before, after = wrapper.context
    contexts = [Context(), Context(column), Context(column, bold, heading), Context(column, bold, "", before, after)]
    for context in dict.fromkeys(contexts[: 4 if with_context else 2]):
        yield from (to_xpath(path._replace(context=context), whole_classes=path is whole) for path in paths)
