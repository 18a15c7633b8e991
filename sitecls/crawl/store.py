"""The page store: a site's HTML in the job's state, and its parsed pages in memory as far as they fit."""

import pickle
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import IO, Any, cast

from sitecls.crawl.state import JobState
from sitecls.page import Page, Part
from sitecls.page.urls import url_key
from sitecls.site.duplicates import follow

PAGE, REDIRECT = "page", "redirect"


@dataclass
class Room:
    """The bytes of memory that are left for the parsed pages of all open sites."""

    free: int = 128 << 20


class StoredSite:
    """A `SavedSite`. Parsed pages that find no room go to a private temporary file, which beats parsing them again."""

    def __init__(self, name: str, state: JobState, room: Room) -> None:
        self.name, self._state, self._room = name, state, room
        self.redirects: dict[str, str] = {}
        self.numbers: dict[str, int] = {}  # the entry of each page's HTML, by URL, in the order of fetching
        self._by_key: dict[str, str] = {}
        self._kept: list[Page] = []
        self._taken = 0
        self._met: set[int] = set()  # the keys of all parts
        self._shared: dict[int, Part] = {}  # parts that spilled pages refer to
        self._spill: IO[bytes] | None = None
        self._spilled: list[int] = []  # offsets

    def __len__(self) -> int:
        return len(self.numbers)

    def add(self, requested: str, page: Page, html: str) -> None:
        self.restore(page, self._state.add(self.name, PAGE, requested, page.url, html))

    def restore(self, page: Page, number: int) -> None:
        """Takes in a page whose HTML is in the state already."""
        self.numbers[page.url], self._by_key[url_key(page.url)] = number, page.url
        if self._room.free > 0:
            size = 3000 + sum(_size(part) for part in page.parts if not (part.region and part.key in self._met))
            self._room.free -= size
            self._taken += size
            self._kept.append(page)
        else:
            self._write(page)
        self._met.update(part.key for part in page.parts)

    def add_redirect(self, url: str, target: str) -> None:
        if url_key(url) != url_key(target):
            self.redirects[url_key(url)] = url_key(target)
            self._state.add(self.name, REDIRECT, url, target)

    def find(self, url: str) -> str:
        """The `Page.url` that a URL has led to; empty if none."""
        return self._by_key.get(follow(self.redirects, self._by_key, url), "")

    def pages(self) -> Iterator[Page]:
        yield from self._kept
        for offset in self._spilled if self._spill else ():
            spill = cast("IO[bytes]", self._spill)
            spill.seek(offset)
            page, parts = pickle.load(spill)
            yield replace(page, parts=tuple(self._shared[part] if isinstance(part, int) else part for part in parts))

    def html(self, url: str) -> str:
        return self._state.text(self.numbers[url])

    def close(self) -> None:
        self._room.free += self._taken
        self._taken, self._kept, self._shared = 0, [], {}
        if self._spill:
            self._spill.close()

    def _write(self, page: Page) -> None:
        self._shared.update((part.key, part) for part in page.parts if part.region and part.key in self._met)
        parts: list[Any] = [part.key if part.key in self._shared else part for part in page.parts]
        self._spill = self._spill or tempfile.TemporaryFile()  # noqa: SIM115
        self._spilled.append(self._spill.seek(0, 2))
        pickle.dump((replace(page, parts=()), parts), self._spill, pickle.HIGHEST_PROTOCOL)


def _size(part: Part) -> int:
    return 300 + 8 * part.length + 140 * len(part.blocks) + 300 * len(part.anchors) + 8 * len(part.steps)
