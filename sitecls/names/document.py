"""A page as the extractor sees it."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from sitecls.names.day_order import DayOrder
from sitecls.names.lines import Line, LineReader, Stamp
from sitecls.names.markup import read_markup
from sitecls.names.text import key, pattern, segments, visible
from sitecls.page.parser import parse_tree
from sitecls.page.walker import HEADINGS

MAX_TITLE = 300
_COPYRIGHT = pattern(r"(?:©|&copy;|&#169;|Copyright)([^<]{3,100})")
_LOGO = pattern(r"logo|site-?_?(?:title|name)|navbar-brand|home-link")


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
        numbers = [
            number
            for number, line in enumerate(self.lines)
            if number not in self.template
            and (line.places[0].tag in HEADINGS or not (line.places[0].linked and line.places[-1].linked))
        ]
        return {number: rank for rank, number in enumerate(numbers)}

    @cached_property
    def headings(self) -> list[int]:
        return [number for number in self.own if self.lines[number].places[0].tag in HEADINGS]

    @cached_property
    def top(self) -> int:
        """The line of the heading under which the page's subject most likely begins; -1 if there is none."""
        lines, title = self.lines, key(self.title)
        texts = {number: key(lines[number].text) for number in self.headings[:20]}
        return min(
            (number for number, text in texts.items() if text not in self.site_names),
            key=lambda number: (texts[number] not in title, lines[number].places[0].tag),
            default=-1,
        )


def read_alone(url: str, title: str, html: str, day_order: DayOrder) -> Document:
    """What a page shows without its site."""
    tree, title = parse_tree(html), visible(title[:MAX_TITLE])
    reader = LineReader(tree, title)
    headings = [key(line.text) for line in reader.lines if line.places[0].tag in ("h1", "h2")]
    markup = read_markup(tree, "".join([key(title), *headings]))
    names = {key(markup.get("og:site_name", "")), *_host_names(url.partition("//")[2].partition("/")[0])}
    if (parts := segment_keys(title))[1:]:
        signs = [line.text for line in reader.lines[:4] if _LOGO.search(line.places[0].near)]
        signed = key(" ".join(signs + _COPYRIGHT.findall(html[-2000:])))
        names.update(part for part in (parts[0], parts[-1]) if part in signed)
        opens = next((place for place, text in enumerate(headings) if text.startswith(parts[0])), 0)
        if parts[-1] in headings[:opens] or ("|" in title and key(title) in headings and len(parts) == 2):
            names.add(parts[-1])  # a banner above the page's own heading, or a heading that copies the title
    language = ((tree.root and tree.root.attributes.get("lang")) or "")[:2].lower()
    return Document(url, title, language, reader.lines, reader.stamps, markup, day_order, frozenset(names))


@lru_cache(maxsize=1 << 10)
def segment_keys(title: str) -> tuple[str, ...]:
    return tuple([key(title[start:end]) for start, end in segments(title)])


@lru_cache(maxsize=64)
def _host_names(host: str) -> list[str]:
    labels = host.partition(":")[0].removeprefix("www.").split(".")
    return [key(name) for name in ("".join(labels), *labels[:-1])]
