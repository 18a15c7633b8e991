"""Counts that say whether a page is about one thing or many, and where it sits in its site."""

import re
from collections import Counter
from typing import NamedTuple

from sitecls.classifier.reading import Reading

_INDEX = re.compile(r"/(?:(?:index|home|welcome|default|main)[^/]*)?$", re.IGNORECASE)
_PERSON_NAME = re.compile(
    r"(?:(?:Dr|Prof|Mr|Mr?s|Ing)\.?[ -])*[A-ZÀ-Þ][^\W\dA-Z]+(?:[ -][A-ZÀ-Þ][^\W\d]*\.?){1,3}(?:,.{,30})?"
)
_SHARE = 30  # a share, as a count out of this many


class Shape(NamedTuple):
    size: int
    blocks: int
    longest_block: int
    linked_share: int
    repeated_share: int
    headings: int
    linked_headings: int
    list_items: int
    cells: int
    years: int
    name_length: int
    name_is_personal: int
    name_echoes: int
    longest_list: int
    links_elsewhere: int
    links_downward: int
    inbound: int
    inbound_from_outside: int
    inbound_from_inside: int
    inbound_reach: int
    in_menu: int
    linked_by_name: int
    depth: int
    children: int
    siblings: int
    is_index: int
    named_as_folder: int
    name_in_url: int
    links_upward: int
    mutual_links: int

    @classmethod
    def of(cls, reading: Reading) -> "Shape":
        site, own, number = reading.site, reading.own, reading.number
        sizes = [len(block.text) for block in own]
        size = sum(sizes) or 1
        tags = Counter([block.tag for block in own if not block.linked])
        links = [link for part in site.layouts[number] if len(part.hubs) < site.template.most for link in part.links]
        listed = {(anchor.path, target) for anchor, target in links if 0 <= target != number}
        inbound, name = site.inbound[number], reading.name.lower()
        folder = reading.page.url.rpartition("/")[0] + "/"
        sources = {part.hubs[0] for _, part in inbound}
        from_inside = sum([site.urls[hub].startswith(folder) for hub in sources])
        *above, leaf = site.outline.segments[number] or [""]
        targets = {target for _, target in listed}
        return cls(
            size=size,
            blocks=len(own),
            longest_block=max(sizes, default=0),
            linked_share=_SHARE * sum([len(block.text) for block in own if block.linked]) // size,
            repeated_share=_SHARE * sum(map(len, reading.repeated)) // size,
            headings=len(reading.headings),
            linked_headings=sum([block.linked for block in reading.headings]),
            list_items=tags["li"],
            cells=tags["td"],
            years=reading.counts["0000"],
            name_length=len(reading.name_words),
            name_is_personal=bool(_PERSON_NAME.fullmatch(reading.name[:100])),
            name_echoes=reading.counts[reading.name_words[0]] if reading.name_words else 0,
            longest_list=max(Counter([path for path, _ in listed]).values(), default=0),
            links_elsewhere=sum([target < 0 for _, target in links]),
            links_downward=sum([site.urls[target].startswith(folder) for target in targets]),
            inbound=len(inbound),
            inbound_from_outside=len(sources) - from_inside,
            inbound_from_inside=from_inside,
            inbound_reach=100 * max([len(part.hubs) for _, part in inbound], default=0) // (len(site) + 20),
            in_menu=any(part.region for _, part in inbound if len(part.hubs) > 3),
            linked_by_name=any(anchor.text.lower() == name for anchor, _ in inbound),
            depth=2 ** min(8, len(site.outline.segments[number])) - 1,  # shapes are compared by their logarithms
            children=site.outline.children(number),
            siblings=site.outline.siblings(number),
            is_index=bool(_INDEX.search(reading.page.url)),
            named_as_folder=bool(above) and above[-1].lower() in leaf.lower(),
            name_in_url=sum([word in leaf.lower() for word in reading.name_words[:10] if len(word) > 2]),
            links_upward=site.outline.parents[number] in targets,
            mutual_links=len(targets & sources),
        )

    def words(self) -> list[str]:
        return [f"{name} {(count + 1).bit_length()}" for name, count in zip(self._fields, self, strict=True)]
