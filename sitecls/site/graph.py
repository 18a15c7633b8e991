"""A finished site: its distinct pages, numbered, and the links between them."""

from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property

from sitecls.page import Anchor, Page, Part
from sitecls.page.urls import url_key
from sitecls.page.words import words
from sitecls.site.duplicates import Identity, follow, originals
from sitecls.site.links import Link, ThriftyLinks
from sitecls.site.outline import Outline, url_segments
from sitecls.site.saved import SavedSite
from sitecls.site.template import Template

_MANY_ANCHORS = 200_000
_NEARLY_ALL = 0.7
_MAX_INBOUND = 300  # for each page


@dataclass(slots=True, eq=False)
class SharedPart:
    """The links of one `Part`, held once however many pages show it."""

    region: str
    length: int
    links: list[Link]
    hubs: list[int] = field(default_factory=list)  # the pages that show it


class Site:
    """Pages are numbered in the order of their URLs. Their text stays in the store, so a large site fits in memory."""

    def __init__(self, saved: SavedSite) -> None:
        self.saved = saved
        identities, titles, layouts = {}, {}, {}
        anchors = 0
        texts: dict[int, tuple[int, ...]] = {}
        for page in saved.pages():
            identities[page.url], titles[page.url] = Identity.of(page, saved), page.title
            layouts[page.url] = [part.key for part in page.parts]
            for part in page.parts:
                if part.key not in texts:
                    anchors += len(part.anchors)
                    texts[part.key] = tuple([hash(block.text) for block in part.blocks])

        original = originals(saved, identities)
        self.urls = sorted(set(original.values()))
        self.titles = [titles[url] for url in self.urls]
        self._numbers = {url: number for number, url in enumerate(self.urls)}
        self._by_key = {url_key(url): self._numbers[kept] for url, kept in sorted(original.items())}

        parts = self._shared_parts(is_large=anchors > _MANY_ANCHORS)
        self.layouts: list[list[SharedPart]] = []  # each page's parts, in order
        for number, url in enumerate(self.urls):
            for key in dict.fromkeys(layouts[url]):
                parts[key].hubs.append(number)
            self.layouts.append([parts[key] for key in layouts[url]])
        self.parts = list(dict.fromkeys(part for layout in self.layouts for part in layout))
        from_the_top = sorted(self.urls, key=lambda url: (len(url_segments(url)), len(url)))
        self.template = Template([[texts[key] for key in layouts[url]] for url in from_the_top])

    def _shared_parts(self, is_large: bool) -> dict[int, SharedPart]:
        find = cache(self.find)
        link = (
            ThriftyLinks((a for part in self._distinct_parts() for a in part.anchors), find).link if is_large else None
        )
        return {
            part.key: SharedPart(
                part.region, part.length, [link(a) if link else Link(a, find(a.url)) for a in part.anchors]
            )
            for part in self._distinct_parts()
        }

    def _distinct_parts(self) -> Iterator[Part]:
        met = set()
        for _, page in self.pages():
            for part in page.parts:
                if part.key not in met:
                    met.add(part.key)
                    yield part

    def __len__(self) -> int:
        return len(self.urls)

    def find(self, url: str) -> int:
        """The number of the page that a URL leads to, or -1."""
        return self._by_key.get(follow(self.saved.redirects, self._by_key, url), -1)

    def pages(self) -> Iterator[tuple[int, Page]]:
        """Each distinct page with its number, in the store's order."""
        return ((self._numbers[page.url], page) for page in self.saved.pages() if page.url in self._numbers)

    def html(self, number: int) -> str:
        return self.saved.html(self.urls[number])

    def breadth_first(self, start: int) -> dict[int, int]:
        """Every page in the order of a crawl from `start`, with the page on which it is first found, or -1."""
        parents: dict[int, int] = {}
        met: set[SharedPart] = set()
        for root in [start] * (start >= 0) + list(range(len(self))):
            queue = deque([] if root in parents else [root])
            parents.setdefault(root, -1)
            while queue:
                page = queue.popleft()
                for _, target in (link for part in self.layouts[page] if part not in met for link in part.links):
                    if target >= 0 and target not in parents:
                        parents[target] = page
                        queue.append(target)
                met.update(self.layouts[page])
        return parents

    @cached_property
    def title_words(self) -> frozenset[str]:
        """The words of nearly every title: the site's name and motto."""
        counts = Counter(word for title in self.titles for word in set(words(title)))
        return frozenset(word for word, count in counts.items() if count >= max(3, _NEARLY_ALL * len(self)))

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.urls)

    @cached_property
    def inbound(self) -> list[list[tuple[Anchor, SharedPart]]]:
        """For each page, the anchors of other pages that lead to it. A menu's anchor is there once."""
        inbound: list[list[tuple[Anchor, SharedPart]]] = [[] for _ in self.urls]
        for part in self.parts:
            for anchor, target in part.links:
                if target >= 0 and len(inbound[target]) < _MAX_INBOUND and part.hubs != [target]:
                    inbound[target].append((anchor, part))
        return inbound
