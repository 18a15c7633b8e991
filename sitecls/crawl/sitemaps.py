"""The URLs that a site's sitemaps list."""

import asyncio
import gzip
import json
import re
import zlib
from collections import Counter, deque
from collections.abc import AsyncGenerator, Iterator
from contextlib import suppress
from io import BytesIO
from itertools import islice
from typing import NamedTuple

from lxml import etree

from sitecls.crawl.fetching.fetcher import Fetcher
from sitecls.crawl.site import SITEMAP, OpenSite
from sitecls.crawl.skips import Skip
from sitecls.page.urls import origin_of, resolve, url_key

MAX_SIZE, MAX_FILES = 50 << 20, 50_000  # the protocol's own limits
FILES_AT_ONCE = 50
MIN_URLS = 100_000  # or ten times max_pages
_BATCH = 200
_ROOT = re.compile(rb"<(?:\w+:)?(urlset|sitemapindex)[\s>]")
_BARE_AMPERSAND = re.compile(rb"(<!\[CDATA\[.*?(?:\]\]>|\Z))|&(?!(?:amp|lt|gt|quot|apos|#\w+);)", re.DOTALL)
_LISTED = re.compile(rb"(http[^\r\n]*)")


class Sitemap(NamedTuple):
    is_index: bool
    urls: list[str]


class Sitemaps:
    """Feeds a site's frontier from the sitemaps that robots.txt names, those at the usual place, and their indexes."""

    def __init__(self, site: OpenSite, fetcher: Fetcher) -> None:
        self._site, self._fetcher = site, fetcher
        self._max_urls = max(MIN_URLS, site.options.max_pages * 10)
        self._met: set[str] = set()
        self.listed = 0  # URLs so far
        self.unread: deque[str] = deque()

    async def urls(self) -> AsyncGenerator[list[str], None]:
        """Those of the next few files, in batches, so that a long sitemap stalls no other site."""
        scope = self._site.scope
        named = [resolve(scope.home, url) for url in await self._fetcher.robots.sitemaps(scope.home)]
        usual = [scope.at_home(f"{folder}/sitemap.xml") for folder in (scope.folder, origin_of(scope.home)) if folder]
        self._meet([*named, *usual])
        for _ in range(FILES_AT_ONCE):
            if not self.unread or not (room := self._max_urls - self.listed):
                return
            sitemap = await self._read(self.unread.popleft())
            if sitemap.is_index:
                self._meet(sitemap.urls)
                continue
            # No one file takes all the room, or a blog's would crowd out the team's.
            urls = [url for url in sitemap.urls if scope.is_core(url)][: room // (2 if self.unread else 1)]
            self.listed += len(urls)
            for start in range(0, len(urls), _BATCH):
                yield urls[start : start + _BATCH]

    def _meet(self, files: list[str]) -> None:
        for url in files:
            if url and url_key(url) not in self._met and len(self._met) < MAX_FILES:
                self._met.add(url_key(url))
                self.unread.append(url)

    async def _read(self, url: str) -> Sitemap:
        site = self._site
        if url in site.sitemaps:
            return Sitemap(*json.loads(site.state.text(site.sitemaps[url])))
        sitemap = Sitemap(False, [])
        try:
            response = await self._fetcher.resource(site.scope.at_home(url), meta={"download_maxsize": MAX_SIZE})
            if response.status == 200:
                sitemap = await asyncio.to_thread(read_sitemap, response.url, response.body, self._max_urls)
        except Skip as skip:
            site.links.skip(url, skip)
        site.state.add(site.name, SITEMAP, url, text=json.dumps(sitemap))
        return sitemap


def read_sitemap(url: str, body: bytes, limit: int) -> Sitemap:
    """XML or a plain list, gzipped or not, whatever its name and content type. Anything else lists nothing."""
    if body.startswith(b"\x1f\x8b"):
        try:
            body = gzip.GzipFile(fileobj=BytesIO(body)).read(MAX_SIZE)
        except (OSError, EOFError, zlib.error):
            body = b""
    body = body.lstrip(b"\xef\xbb\xbf \t\r\n")
    if root := _ROOT.search(body):
        xml = body if body.startswith(b"<?xml") else body[root.start() :]  # plugins put comments and warnings first
        entries = _locations(_BARE_AMPERSAND.sub(lambda match: match[1] or b"&amp;", xml))
    elif body.startswith(b"http"):
        entries = (line[1].decode(errors="replace") for line in _LISTED.finditer(body))
    else:
        entries = _locations(body)
    urls = [resolve(url, entry) for entry in islice(entries, limit)]
    if root and root[1] == b"sitemapindex":
        return Sitemap(True, _varied_first(urls))
    return Sitemap(False, list(filter(None, urls)))


def _locations(xml: bytes) -> Iterator[str]:
    entries = etree.iterparse(BytesIO(xml), tag=("{*}url", "{*}sitemap"), recover=True, resolve_entities=False)
    with suppress(etree.XMLSyntaxError):
        for _, entry in entries:
            if location := entry.findtext("{*}loc"):
                yield location
            entry.clear()


def _varied_first(urls: list[str]) -> list[str]:
    """Puts `pages.xml` before the second of a hundred `posts-N.xml`."""
    met: Counter[str] = Counter()
    ranks = {}
    for url in filter(None, urls):
        kind = re.sub(r"\d+", "", url)
        met[kind] += 1
        ranks[url] = met[kind]
    return sorted(ranks, key=ranks.__getitem__)
