"""Which pages of a finished site lead to a category."""

from collections import defaultdict

from sitecls.site.graph import Site

_MOST_HUBS = 3  # a part that more pages show is a menu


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
