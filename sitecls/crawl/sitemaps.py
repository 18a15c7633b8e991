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

MAX_SIZE = 50 << 20  # the protocol's own limit
MIN_FILES = 50  # or a tenth of max_pages
MIN_URLS = 100_000  # or ten times max_pages
_BATCH = 200


class Sitemap(NamedTuple):
    is_index: bool
    urls: list[str]


class Sitemaps:
    """Feeds a site's frontier from the sitemaps that robots.txt names, those at the usual place, and their indexes."""

    def __init__(self, site: OpenSite, fetcher: Fetcher) -> None:
        self._site, self._fetcher = site, fetcher
        self._files_left = max(MIN_FILES, site.options.max_pages // 10)
        self._urls_left = max(MIN_URLS, site.options.max_pages * 10)

    async def urls(self) -> AsyncGenerator[list[str], None]:
        """In batches, so that a long sitemap stalls no other site."""
        scope = self._site.scope
        named = [resolve(scope.home, url) for url in await self._fetcher.robots.sitemaps(scope.home)]
        usual = [scope.at_home(f"{folder}/sitemap.xml") for folder in (scope.folder, origin_of(scope.home)) if folder]
        waiting, met = deque(filter(None, [*named, *usual])), set()
        while waiting and self._files_left and self._urls_left:
            if url_key(url := waiting.popleft()) in met:
                continue
            met.add(url_key(url))
            sitemap = await self._read(url)
            if sitemap.is_index:
                waiting += sitemap.urls[: self._files_left]
                continue
            # No one file takes all the room, or a blog's would crowd out the team's.
            is_last = all(url_key(other) in met for other in waiting)
            urls = [url for url in sitemap.urls if scope.is_core(url)][: self._urls_left // (1 if is_last else 2)]
            self._urls_left -= len(urls)
            for start in range(0, len(urls), _BATCH):
                yield urls[start : start + _BATCH]

    async def _read(self, url: str) -> Sitemap:
        site = self._site
        self._files_left -= 1
        if url in site.sitemaps:
            return Sitemap(*json.loads(site.state.text(site.sitemaps[url])))
        sitemap = Sitemap(False, [])
        try:
            response = await self._fetcher.resource(url, meta={"download_maxsize": MAX_SIZE})
            if response.status == 200:
                sitemap = await asyncio.to_thread(read_sitemap, response.url, response.body, self._urls_left)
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
    lines = (line.decode(errors="replace") for line in BytesIO(body) if line.startswith(b"http"))
    entries = lines if body.startswith(b"http") else _locations(body)
    urls = [resolve(url, entry) for entry in islice(entries, limit)]
    is_index = b"sitemapindex" in body[:4096]
    return Sitemap(is_index, _varied_first(urls) if is_index else list(filter(None, urls)))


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
