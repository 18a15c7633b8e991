"""The ways through a finished site: how a crawl meets its pages, and which pages lead to a category."""

from collections import defaultdict, deque

from sitecls.site.graph import SharedPart, Site

_MOST_HUBS = 3  # a part that more pages show is a menu


def breadth_first(site: Site, start: int) -> dict[int, int]:
    """For each page, in the order of finding, the page on which it is found; -1 if no link led to it."""
    parents: dict[int, int] = {}
    met: set[SharedPart] = set()
    for root in (start, *range(len(site))):
        if root < 0 or root in parents:
            continue
        parents[root], queue = -1, deque([root])
        while queue:
            page = queue.popleft()
            parts = [part for part in site.layouts[page] if part not in met]
            met.update(parts)
            for target in (link.target for part in parts for link in part.links):
                if target >= 0 and target not in parents:
                    parents[target] = page
                    queue.append(target)
    return parents


def ways_to(targets: set[int], site: Site, parents: dict[int, int]) -> set[int]:
    """The hubs whose targets are mostly not on a larger hub, and the pages that lead to these hubs."""
    listed: defaultdict[int, set[int]] = defaultdict(set)
    for part in site.parts:
        if len(part.hubs) <= _MOST_HUBS and (found := {link.target for link in part.links} & targets):
            for hub in part.hubs:
                listed[hub] |= found
    ways, left = set(), set(targets)
    hubs = [page for page, parent in parents.items() if page in listed and parent >= 0 and page not in targets]
    for hub in sorted(hubs, key=lambda hub: -len(listed[hub])):
        if len(listed[hub] & left) >= max(min(2, len(targets)), len(listed[hub]) / 2):
            left -= listed[hub]
            while parents[hub] >= 0 and hub not in ways:
                ways.add(hub)
                hub = parents[hub]
    return ways - targets
