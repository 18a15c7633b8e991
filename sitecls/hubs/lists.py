"""The lists of links on a site's pages."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from operator import attrgetter
from typing import NamedTuple

from sitecls.hubs.wrapper import tags_of
from sitecls.page import Anchor
from sitecls.site.graph import SharedPart, Site
from sitecls.site.links import Link

_FEW_HUBS = 3


class Stretch(NamedTuple):
    """Links that stand on one page, in order: a page's own, or those of a menu that many pages share."""

    hubs: list[int]
    links: list[Link]
    places: list[int]  # words before each link
    in_menu: bool  # by its markup


class HubList(NamedTuple):
    hubs: list[int]  # the pages that show it
    members: tuple[int, ...]  # the pages that it leads to, in order, each once
    links: list[Link]
    in_menu: bool

    def is_menu(self, site: Site) -> bool:
        return self.in_menu or len(self.hubs) > max(_FEW_HUBS, len(site) / 2)


def stretches(site: Site) -> Iterator[Stretch]:
    """All links between saved pages. A menu comes once, which keeps the work linear in the site's own content."""
    menus = set(filter(_stands_apart, site.parts))
    for part in site.parts:
        if part in menus and (links := [link for link in part.links if link.target >= 0]):
            yield Stretch(part.hubs, links, [link.anchor.place for link in links], part.region in ("nav", "footer"))
    for hub, layout in enumerate(site.layouts):
        links, places, start = [], [], 0
        for part in layout:
            if part not in menus:
                own = [link for link in part.links if 0 <= link.target != hub]
                links += own
                places += [start + link.anchor.place for link in own]
            start += part.length
        if links:
            yield Stretch([hub], links, places, False)


def _stands_apart(part: SharedPart) -> bool:
    is_common, is_long = len(part.hubs) > _FEW_HUBS, len(part.links) > _FEW_HUBS
    if part.region == "footer":  # a card in a list may have a footer too
        return is_common or is_long
    return part.region == "nav" or (is_common and is_long)


def hub_lists(site: Site) -> list[HubList]:
    """Links grouped by tag path and column, and those again by classes and by heading. Equal lists are merged."""
    found: dict[tuple[tuple[int, ...], bool], HubList] = {}
    for hubs, links, _, in_menu in stretches(site):
        distinct: dict[tuple[int, ...], list[Link]] = {}
        for group in _grouped(links, lambda anchor: (tags_of(anchor.path), anchor.column)):
            distinct.setdefault(members := _members(group), group)
            if len(members) > 2:
                for section in _grouped(group, attrgetter("path")) + _grouped(group, attrgetter("heading")):
                    if len(members := _members(section)) > 1:
                        distinct.setdefault(members, section)
        for members, group in distinct.items():
            found.setdefault((members, in_menu), HubList([], members, group, in_menu)).hubs.extend(hubs)
    return list(found.values())


def _grouped(links: list[Link], key: Callable[[Anchor], Hashable]) -> list[list[Link]]:
    groups: defaultdict[Hashable, list[Link]] = defaultdict(list)
    for link in links:
        groups[key(link.anchor)].append(link)
    return list(groups.values())


def _members(links: list[Link]) -> tuple[int, ...]:
    return tuple(dict.fromkeys([link.target for link in links]))
