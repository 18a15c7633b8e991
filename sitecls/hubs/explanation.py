"""The hub and the XPath that explain each label."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from typing import TYPE_CHECKING, NamedTuple

from sitecls.hubs.builders import most_specific
from sitecls.hubs.lists import HubList
from sitecls.hubs.wrapper import Context, Step, Wrapper
from sitecls.hubs.xpath import to_xpath
from sitecls.page.urls import resolve
from sitecls.site.graph import Site

if TYPE_CHECKING:
    from lxml.etree import _Element

_MAX_STRAYS = 0.1  # the share of an XPath's links that may lead to pages outside its list
_MAX_CONTEXT_LINKS = 500  # an XPath on a link's surroundings takes time quadratic in the hub
_MAX_TRIES = 4  # lists for each page


class Explanation(NamedTuple):
    hub: str
    wrapper: str


def explain(
    site: Site, lists: Sequence[HubList], labels: Sequence[str], asked: Sequence[bool]
) -> dict[int, Explanation]:
    """For each page asked about, the list that best supports its label, if one does.

    Pages are parsed as a browser does and users' XPaths run on parsel's tree, so each XPath is tried there first.
    """
    candidates: defaultdict[int, list[tuple[float, int]]] = defaultdict(list)
    for number, listed in enumerate(lists):
        support = _support(site, listed, labels)
        for page in listed.members:
            if asked[page] and labels[page] in support:
                candidates[page].append((-support[labels[page]], number))
    ranked = {page: [number for _, number in sorted(found)[:_MAX_TRIES]] for page, found in candidates.items()}

    explained: dict[int, Explanation] = {}
    working: dict[Wrapper, str] = {}
    queue: list[tuple[int, int, int, int]] = []  # by turn, then by hub, so that a hub is parsed once a turn
    homes = {number: _home(site, lists[number]) for number in {n for numbers in ranked.values() for n in numbers}}
    for page, numbers in ranked.items():
        heappush(queue, (0, homes[numbers[0]], numbers[0], page))
    hub = None
    results: dict[int, tuple[str, set[int]]] = {}
    while queue:
        turn, home, number, page = heappop(queue)
        if number not in results:
            hub = hub if hub and hub.number == home else _Hub(site, home)
            results[number] = hub.best_xpath(lists[number], working)
        xpath, selected = results[number]
        if page in selected:
            explained[page] = Explanation(site.urls[home], xpath)
        elif turn + 1 < len(ranked[page]):
            following = ranked[page][turn + 1]
            heappush(queue, (turn + 1, homes[following], following, page))
    return explained


def _support(site: Site, listed: HubList, labels: Sequence[str]) -> dict[str, float]:
    """How well a list speaks for the labels that most of its pages have: long, pure lists do, and menus hardly."""
    counts: defaultdict[str, int] = defaultdict(int)
    for page in listed.members:
        counts[labels[page]] += 1
    size = len(listed.members)
    is_menu = listed.is_menu(site)
    among_its_own = sum(labels[hub] == labels[listed.members[0]] for hub in listed.hubs[:5]) / len(listed.hubs[:5])
    worth = (0.01 if is_menu else 1) * (1 - 0.8 * among_its_own) / len(listed.hubs) ** 0.25
    least = 1 if is_menu else 0.5
    return {
        label: worth * count * (count / size) ** 4
        for label, count in counts.items()
        if count >= least * size and (size > 1 or not is_menu)
    }


def _home(site: Site, listed: HubList) -> int:
    """Of the pages that show a list, the one that a reader would call its hub."""
    members, first = set(listed.members), site.urls[listed.members[0]]

    def distance(hub: int) -> tuple[bool, bool, int]:
        url = site.urls[hub]
        above = first.startswith(url.rpartition("/")[0] + "/")
        return hub in members, not above, -len(url) if above and url.endswith("/") else len(url)

    return min(listed.hubs, key=distance)


class _Hub:
    """A hub page as parsel sees it."""

    def __init__(self, site: Site, number: int) -> None:
        from parsel import Selector

        self.number, self._site = number, site
        self._root: _Element = Selector(site.html(number), type="html").root
        base = self._root.find(".//base[@href]")
        self._base = (base is not None and resolve(site.urls[number], base.get("href", ""))) or site.urls[number]
        self._links = sum(len(part.links) for part in site.layouts[number])

    def best_xpath(self, listed: HubList, working: dict[Wrapper, str]) -> tuple[str, set[int]]:
        """The plainest XPath that selects the list and little else, with the list's pages that it selects."""
        members = set(listed.members)
        wrapper = most_specific([link.anchor for link in listed.links])
        best: tuple[float, str, set[int]] = (0, "", set())
        known = [working[wrapper]] if wrapper in working else []
        for xpath in dict.fromkeys([*known, *map(to_xpath, _looser_first(wrapper, self._links <= _MAX_CONTEXT_LINKS))]):
            targets = self._targets(xpath)
            selected = members.intersection(targets)
            strays = sum(target >= 0 and target not in members for target in targets) / max(1, len(targets))
            unsaved = targets.count(-1) / max(1, len(targets))
            quality = len(selected) / len(members) - strays - unsaved / 10
            if strays <= _MAX_STRAYS and quality > best[0]:
                best = (quality, xpath, selected)
                if quality == 1:
                    break
        if best[1]:
            working[wrapper] = best[1]
        return best[1:]

    def _targets(self, xpath: str) -> list[int]:
        links: list[_Element] = self._root.xpath(xpath)  # type: ignore[assignment]
        return [self._site.find(resolve(self._base, link.get("href", ""))) for link in links]


def _looser_first(wrapper: Wrapper, with_context: bool) -> Iterator[Wrapper]:
    """Generalisations of a wrapper: the ends of its path, each from a named element, then with its context too."""
    steps = wrapper.steps
    plain = tuple(Step(step.tag, frozenset(sorted(step.names, key=lambda n: (-len(n), n))[:1])) for step in steps)
    starts = [start for start in reversed(range(len(steps) - 1)) if steps[start].names][:3]
    paths = [*(Wrapper(plain[start:]) for start in starts), Wrapper(steps, wrapper.rooted)]
    paths += [Wrapper(steps[-size:]) for size in (3, 2, 1)]  # where the two parsers nest the page differently
    column, bold, heading, before, after = wrapper.context
    contexts = [Context(), Context(column), Context(column, bold, heading), Context(column, bold, "", before, after)]
    for context in contexts[: 4 if with_context else 2]:
        yield from (path._replace(context=context) for path in paths)
