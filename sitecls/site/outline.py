"""A site as the tree of its URLs."""

import re
from collections import Counter
from collections.abc import Sequence
from urllib.parse import unquote, urlsplit

_INDEX_FILE = re.compile(r"(?:/(?:index|default))?\.(?:html?|php|aspx?|jsp)$", re.IGNORECASE)
_NUMBER = re.compile(r"\d+")


def url_segments(url: str) -> tuple[str, ...]:
    """The folders and the leaf of a URL, alike for `/a/b`, `/a/b/`, `/a/b.html` and `/a/b/index.html`."""
    _, _, path, query, _ = urlsplit(url)
    return tuple([segment for segment in (*_INDEX_FILE.sub("", unquote(path)).split("/"), query) if segment])


class Outline:
    def __init__(self, urls: Sequence[str]) -> None:
        # Subdomains say as much as folders do (`careers.acme.com`), so all but the main host count as one.
        hosts = [url.split("/", 3)[2].removeprefix("www.") for url in urls]
        main = min(hosts, key=lambda host: (len(host), host), default="")
        self.segments = [
            (() if host == main else (host.removesuffix(f".{main}"),)) + url_segments(url)
            for host, url in zip(hosts, urls, strict=True)
        ]
        self._inside = Counter(segments[:-1] for segments in self.segments if segments)
        numbers = {segments: number for number, segments in enumerate(self.segments)}
        self.parents = [  # the nearest page above each, the home page apart; -1 if there is none
            next((numbers[segments[:end]] for end in range(len(segments) - 1, 0, -1) if segments[:end] in numbers), -1)
            for segments in self.segments
        ]

    def children(self, number: int) -> int:
        return self._inside[self.segments[number]]

    def siblings(self, number: int) -> int:
        return self._inside[self.segments[number][:-1]]

    def folder(self, number: int) -> str:
        """The page's folder, alike for `/news/2023` and `/news/2024`."""
        return _NUMBER.sub("0", "/".join(self.segments[number][:-1]))

    def place(self, number: int) -> list[str]:
        """Words that pages share the more of, the more alike their URLs are."""
        segments = self.segments[number]
        folders = self.folder(number).split("/")
        return [f"{len(segments)} {'/'.join(folders[:end])}" for end in range(len(folders) + 1)]
