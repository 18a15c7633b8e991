"""The URLs of one site that wait to be fetched."""

from collections.abc import Callable, Mapping, Sequence

from sitecls.page import Page
from sitecls.page.urls import url_key


class Frontier:
    def __init__(
        self, model: object, wanted: frozenset[str], examples: Sequence[str], admit: Callable[[str], bool]
    ) -> None:
        self._wanted, self._admit = wanted, admit
        self._seen: set[str] = set()
        self._parts: set[int] = set()
        self._waiting: dict[str, str] = {}

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, url: str) -> None:
        if (key := url_key(url)) not in self._seen:
            self._seen.add(key)
            if self._admit(url):
                self._waiting[key] = url

    def mark(self, url: str) -> None:
        self._seen.add(url_key(url))
        self._waiting.pop(url_key(url), None)

    def observe(self, requested_url: str, page: Page, scores: Mapping[str, float]) -> bool:
        self.mark(requested_url)
        self.mark(page.url)
        for part in page.parts:
            if part.key not in self._parts:
                self._parts.add(part.key)
                for anchor in part.anchors:
                    self.add(anchor.url)
        for url in page.embedded:
            self.add(url)
        return any(score > 0.3 for name, score in scores.items() if not self._wanted or name in self._wanted)

    def pop(self) -> str | None:
        return self._waiting.pop(next(iter(self._waiting))) if self._waiting else None
