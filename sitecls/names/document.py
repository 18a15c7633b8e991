"""A page as the extractor sees it, beside the other pages of its category."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import urlsplit

from selectolax.lexbor import LexborHTMLParser

from sitecls.names.day_order import DayOrder
from sitecls.names.lines import GLUE, Line, LineReader, Stamp
from sitecls.names.markup import read_markup
from sitecls.names.text import key, segments
from sitecls.page.walker import HEADINGS
from sitecls.site.graph import Site

_MAX_TITLE = 300
_MAX_ANCHORS = 4
_COPYRIGHT = re.compile(r"(?:©|&copy;|&#169;)([^<]{3,100})")


@dataclass(eq=False)
class Document:
    url: str
    title: str
    language: str
    lines: list[Line]
    stamps: list[Stamp]
    markup: dict[str, str]
    day_order: DayOrder
    site_names: frozenset[str]  # keys of the title segments that name the site or its section
    anchors: list[str] = field(default_factory=list)  # the commonest texts of the links that lead here
    template: set[int] = field(default_factory=set)  # lines that the site repeats on other pages

    @cached_property
    def own(self) -> dict[int, int]:
        """The rank of each line that is the page's own content, by line number."""
        numbers = (
            number
            for number, line in enumerate(self.lines)
            if number not in self.template
            and (line.places[0].tag in HEADINGS or not (line.places[0].linked and line.places[-1].linked))
        )
        return {number: rank for rank, number in enumerate(numbers)}

    @cached_property
    def headings(self) -> list[int]:
        return [number for number in self.own if self.lines[number].places[0].tag in HEADINGS]


def read_alone(url: str, title: str, html: str, day_order: DayOrder) -> Document:
    """What a page shows without its site."""
    tree = LexborHTMLParser(html)
    reader, title = LineReader(tree), title[:_MAX_TITLE]
    prominent = key(" ".join([title, *(line.text for line in reader.lines if line.places[0].tag in ("h1", "h2"))]))
    markup = read_markup(tree, prominent)
    hosts = (urlsplit(url).hostname or "").removeprefix("www.").split(".")
    names = {key(name) for name in (markup.get("og:site_name", ""), "".join(hosts), *hosts[:-1])}
    if (parts := _segment_keys(title))[1:] and (notice := _COPYRIGHT.search(html, max(0, len(html) - 5000))):
        names.update(part for part in (parts[0], parts[-1]) if part in key(notice[1]))
    language = ((tree.root and tree.root.attributes.get("lang")) or "")[:2].lower()
    return Document(url, title, language, reader.lines, reader.stamps, markup, day_order, frozenset(names))


class Surroundings:
    """What the rest of a site says about its pages."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.day_order = DayOrder(page for _, page in site.pages())

    @cached_property
    def _site_names(self) -> set[str]:
        return _repeated_segments(self.site.titles, share=0.25)

    def read(self, number: int) -> Document:
        return read_alone(self.site.urls[number], self.site.titles[number], self.site.html(number), self.day_order)

    def inform(self, documents: dict[int, Document]) -> None:
        """Give pages of one category, by page number, their anchors, and mark what they have in common."""
        site = self.site
        names = self._site_names | _repeated_segments([page.title for page in documents.values()], share=0.6)
        slots = {
            number: [(line.places[0].slot, line.text) for line in page.lines] for number, page in documents.items()
        }
        repeats = Counter(slot for page_slots in slots.values() for slot in set(page_slots))
        most_of_category, most_of_site = max(2, len(documents) / 2), max(1, len(site) / 2)
        for number, page in documents.items():
            page.site_names |= names
            titled = {part for part in _segment_keys(page.title) if part not in page.site_names}
            page.template = {
                line
                for line, slot in enumerate(slots[number])
                if (repeats[slot] > most_of_category or site.spread(slot[1].replace(GLUE, "")) > most_of_site)
                and key(slot[1]) not in titled
            }
            texts = Counter(anchor.text for anchor, _ in site.inbound[number] if anchor.text)
            page.anchors = sorted(texts, key=lambda text: (-texts[text], text))[:_MAX_ANCHORS]


def _segment_keys(title: str) -> list[str]:
    return [key(title[start:end]) for start, end in segments(title)]


def _repeated_segments(titles: Sequence[str], share: float) -> set[str]:
    distinct = {title[:_MAX_TITLE] for title in titles}
    counts = Counter(part for title in distinct for part in set(_segment_keys(title)))
    repeated = {part for part, count in counts.items() if count >= max(2, share * len(distinct))}
    shared_whole = (title for title, count in Counter(titles).items() if count >= max(3, share * len(titles)))
    return repeated.union(*map(_segment_keys, shared_whole))
