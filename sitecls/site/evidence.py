"""All that labelling needs of a site, as arrays. Training, evaluation and crawling share it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np

from sitecls.arrays import Floats, Ints
from sitecls.classifier.bags import Bag, BagBuilder
from sitecls.classifier.fields import site_fields, site_kind
from sitecls.classifier.homemade import HomemadePages
from sitecls.classifier.reading import Reading
from sitecls.classifier.shape import Shape
from sitecls.hubs.lists import HubList
from sitecls.site.graph import Site


class Membership(NamedTuple):
    """Page `pages[i]` is in the list numbered `lists[i]`."""

    lists: Ints
    pages: Ints

    @classmethod
    def of(cls, groups: Sequence[Sequence[int]]) -> "Membership":
        sizes = np.fromiter(map(len, groups), np.int32)
        return cls(np.arange(len(groups), dtype=np.int32).repeat(sizes), np.fromiter(chain(*groups), np.int32))


@dataclass(frozen=True)
class Evidence:
    bags: dict[str, Bag]
    shapes: Floats  # pages × the logarithms of their `Shape`
    members: Membership  # the pages that each list leads to
    hubs: Membership  # the pages that show it
    is_menu: Ints  # by list
    folders: Ints  # by page, a number for its folder
    parents: Ints  # by page, the page above it or -1

    def __len__(self) -> int:
        return len(self.shapes)


def gather(site: Site, lists: Sequence[HubList]) -> Evidence:
    listed_in: list[list[str]] = [[] for _ in site.urls]
    for number, listed in enumerate(lists):
        name = str(number)
        for member in listed.members:
            listed_in[member].append(name)

    bags, shapes = BagBuilder(), np.zeros((len(site), len(Shape._fields)), np.float32)
    homemade = HomemadePages()
    for number, page in site.pages():
        reading = Reading(site, number, page)
        shapes[number] = shape = Shape.of(reading)
        bags.add(number, {**site_fields(reading), "shape": shape.words()})
        homemade.consider(reading)
        paths = [anchor.path for anchor, _ in site.inbound[number]]
        place = site.outline.place(number)
        bags.add(number, {"steps": reading.steps, "paths": paths, "lists": listed_in[number], "place": place})

    menus = [listed.is_menu(site) for listed in lists]
    built = bags.bags(len(site))
    return Evidence(
        bags=built | homemade.bags(built["shape"]) | {"site": site_kind(built["mentions"])},
        shapes=np.log2(1 + shapes),
        members=Membership.of([listed.members for listed in lists]),
        hubs=Membership.of([[] if menu else listed.hubs for listed, menu in zip(lists, menus, strict=True)]),
        is_menu=np.array(menus, np.int8),
        folders=np.unique([hash(site.outline.folder(n)) for n in range(len(site))], return_inverse=True)[1],
        parents=np.array(site.outline.parents, np.int32),
    )
