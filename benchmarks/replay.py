"""A crawl of a corpus site without the network, request for request as a static host would answer it."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self
from urllib.parse import unquote, urlsplit

from scrapy.linkextractors import IGNORED_EXTENSIONS

from sitecls.focus import Frontier
from sitecls.page import Page
from sitecls.page.urls import url_key
from sitecls.site.graph import Site
from sitecls.training.corpus import ORIGIN
from sitecls.training.labelled import LabelledSite

_FILES = tuple(f".{extension}" for extension in IGNORED_EXTENSIONS)
_AT_ONCE = 2


def admit(url: str) -> bool:
    return url.startswith(ORIGIN) and not url.partition("?")[0].lower().endswith(_FILES)


class BreadthFirst:
    """The baseline, with the interface of `Frontier`."""

    def __init__(self) -> None:
        self._seen: set[str] = set()
        self._waiting: dict[str, str] = {}

    def add(self, url: str) -> None:
        if (key := url_key(url)) not in self._seen and admit(url):
            self._seen.add(key)
            self._waiting[key] = url

    def mark(self, url: str) -> None:
        self._seen.add(url_key(url))
        self._waiting.pop(url_key(url), None)

    def missed(self, url: str) -> None:
        pass

    def observe(self, requested_url: str, page: Page, scores: Mapping[str, float]) -> bool:
        for url in (*(anchor.url for anchor in page.anchors), *page.embedded):
            self.add(url)
        return True

    def pop(self) -> str | None:
        return self._waiting.pop(next(iter(self._waiting))) if self._waiting else None


Order = Frontier | BreadthFirst


class Fetch(NamedTuple):
    page: int  # the distinct page that came back; -1 for a redirect or a dead link
    looks_wanted: bool = False


class Effort(NamedTuple):
    requests: int
    pages: int  # received, copies included, as `max_pages` counts them
    finds: int


@dataclass(frozen=True)
class Replica:
    name: str
    start: str
    pages: dict[str, Page]  # by `url_key`
    served: dict[str, str]  # from the key of a link to the key of the page that answers it
    numbers: dict[str, int]  # from a page's key to its number among the distinct pages
    labels: list[str]  # by number
    scores: dict[str, dict[str, float]]  # by key
    has_sitemap: bool = False

    @classmethod
    def of(
        cls, labelled: LabelledSite, site: Site, glance: Callable[[Page], dict[str, float]], has_sitemap: bool
    ) -> Self:
        pages = {url_key(page.url): page for page in labelled.saved.pages()}
        return cls(
            name=labelled.name,
            start=labelled.start,
            pages=pages,
            served={key: key for key in pages} | dict(labelled.saved.redirects),
            numbers={key: site.find(key) for key in pages},
            labels=labelled.labels_of(site),
            scores={key: glance(page) for key, page in pages.items()},
            has_sitemap=has_sitemap,
        )

    def crawl(self, order: Order, examples: Sequence[str] = ()) -> Iterator[Fetch]:
        """Answers come in the order of asking, and the sitemap comes after the first choice of links."""
        flying = deque((url, url) for url in (self.start, *examples))
        asked = {url_key(url) for url, _ in flying}
        sitemap = [page.url for page in self.pages.values() if self.has_sitemap]
        for url, _ in flying:
            order.mark(url)
        while flying:
            requested, url = flying.popleft()
            key = self.served.get(url_key(url))
            moved = key and _redirect(url, self.pages[key].url)
            if moved and url_key(moved) not in asked:
                asked.add(url_key(moved))
                order.mark(moved)
                flying.append((requested, moved))
                yield Fetch(-1)
            elif moved or not key:
                order.missed(requested)
                yield Fetch(-1)
            else:
                yield Fetch(
                    self.numbers[key], order.observe(requested, replace(self.pages[key], url=url), self.scores[key])
                )
            while len(flying) < _AT_ONCE and (chosen := order.pop()):
                asked.add(url_key(chosen))
                flying.append((chosen, chosen))
            for listed in sitemap:
                order.add(listed)
            sitemap.clear()

    def effort(self, fetches: Iterable[Fetch], category: str, goal: int) -> Effort:
        """What it takes to get `goal` pages of a category."""
        requests, pages, found = 0, 0, set()
        for page, _ in fetches:
            requests, pages = requests + 1, pages + (page >= 0)
            if page >= 0 and self.labels[page] == category:
                found.add(page)
            if len(found) == goal:
                break
        return Effort(requests, pages, len(found))


def _redirect(url: str, page_url: str) -> str | None:
    """A static host adds or drops the final slash."""
    path = urlsplit(url).path
    missing = page_url.count("/") - 2 - unquote(path).count("/")
    if not missing:
        return None
    return ORIGIN + (path + "/" if missing > 0 else path.rstrip("/")).lstrip("/")
