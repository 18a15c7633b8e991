"""A crawl of a corpus site without the network, request for request as a static host would answer it."""

from collections import deque
from dataclasses import dataclass, replace
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from scrapy.linkextractors import IGNORED_EXTENSIONS

from sitecls.page.urls import url_key
from sitecls.training.corpus import ORIGIN

_FILES = tuple(f".{extension}" for extension in IGNORED_EXTENSIONS)


def admit(url):
    return url.startswith(ORIGIN) and not url.partition("?")[0].lower().endswith(_FILES)


class Fetch(NamedTuple):
    page: int  # the distinct page that came back; -1 for a redirect or a dead link
    looks_wanted: bool = False


@dataclass
class Replica:
    name: str
    start: str
    pages: dict  # by `url_key`
    served: dict  # from the key of a link to the key of the page that answers it
    numbers: dict  # from a page's key to its number among the distinct pages
    labels: list  # by number
    scores: dict  # by key, from a classifier that never saw the site

    @classmethod
    def of(cls, labelled, site, glance):
        pages = {url_key(page.url): page for page in labelled.saved.pages()}
        return cls(
            name=labelled.name,
            start=labelled.start,
            pages=pages,
            served={key: key for key in pages} | dict(labelled.saved.redirects),
            numbers={key: site.find(key) for key in pages},
            labels=[labelled.labels[url] for url in site.urls],
            scores={key: glance(page) for key, page in pages.items()},
        )

    def crawl(self, frontier, examples=(), sitemap=False, at_once=2):
        """Yields a `Fetch` for each request. Answers come in the order of asking."""
        flying = deque((url, url) for url in (self.start, *examples))
        asked = set()
        for url, _ in flying:
            frontier.mark(url)
            asked.add(url_key(url))
        for page in self.pages.values() if sitemap else ():
            frontier.add(page.url)
        while flying:
            requested, url = flying.popleft()
            key = self.served.get(url_key(url))
            if key is None:
                frontier.missed(requested)
                yield Fetch(-1)
            elif moved := _redirect(url, self.pages[key].url):
                yield Fetch(-1)
                if url_key(moved) not in asked:
                    asked.add(url_key(moved))
                    frontier.mark(moved)
                    flying.append((requested, moved))
                else:
                    frontier.missed(requested)
            else:
                page = self.pages[key] if self.pages[key].url == url else replace(self.pages[key], url=url)
                yield Fetch(self.numbers[key], frontier.observe(requested, page, self.scores[key]))
            while len(flying) < at_once and (url := frontier.pop()):
                asked.add(url_key(url))
                flying.append((url, url))


def _redirect(url, page_url):
    path = urlsplit(url).path
    missing = page_url.count("/") - 2 - unquote(path).count("/")
    if not missing:
        return None
    return ORIGIN + (path + "/" if missing > 0 else path.rstrip("/")).lstrip("/")


class BreadthFirst:
    """The baseline, with the interface of `Frontier`."""

    def __init__(self):
        self._seen, self._waiting = set(), {}

    def add(self, url):
        if (key := url_key(url)) not in self._seen and admit(url):
            self._seen.add(key)
            self._waiting[key] = url

    def mark(self, url):
        self._seen.add(url_key(url))
        self._waiting.pop(url_key(url), None)

    def missed(self, url):
        pass

    def observe(self, requested_url, page, scores):
        for url in (*(anchor.url for anchor in page.anchors), *page.embedded):
            self.add(url)
        return True

    def pop(self):
        return self._waiting.pop(next(iter(self._waiting))) if self._waiting else None
