"""The hub and the XPath that explain each label."""

from collections import defaultdict
from collections.abc import Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from sitecls.hubs.checking import Hub
from sitecls.hubs.lists import HubList
from sitecls.hubs.wrapper import Wrapper
from sitecls.site.graph import Site

_MAX_TRIES = 4  # lists for each page


class Explanation(NamedTuple):
    hub: str
    wrapper: str
    selected: tuple[str, ...]  # the URLs of its pages


def explain(
    site: Site, lists: Sequence[HubList], labels: Sequence[str], asked: Sequence[bool]
) -> dict[int, Explanation]:
    """For each page asked about, the list that best supports its label, if one does."""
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
    results: dict[int, tuple[Explanation, set[int]]] = {}
    while queue:
        turn, home, number, page = heappop(queue)
        if number not in results:
            hub = hub if hub and hub.number == home else Hub(site, home)
            xpath, selected = hub.best_xpath(lists[number], labels, working)
            results[number] = (
                Explanation(site.urls[home], xpath, tuple(site.urls[n] for n in sorted(selected))),
                selected,
            )
        explanation, selected = results[number]
        if page in selected:
            explained[page] = explanation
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
    least = 1 if is_menu else 0.2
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
