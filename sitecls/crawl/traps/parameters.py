"""Query parameters that turn out to make no difference, such as a session id under an unknown name."""

import re
from collections import defaultdict

from sitecls.page.urls import url_key

_ENOUGH_PAGES = 2
_ENOUGH_VALUES = 5  # `page=1` changes nothing either, but it is a single value
_MAX_PARAMETERS = 20
# `page=2` or `id=7` may change nothing on one page and everything on the next.
_COUNTER = re.compile(r"(?!sid=|.*sess).*=\d{1,3}", re.IGNORECASE)


class IdleParameters:
    def __init__(self) -> None:
        self._contents: dict[tuple[str, str], int] = {}  # by a parameter's name and the rest of the URL
        self._echoes: defaultdict[str, set[tuple[str, int]]] = defaultdict(set)  # values that gave a known content
        self._telling: set[str] = set()
        self._idle: set[str] = set()

    def observe(self, url: str, content: int) -> None:
        key = url_key(url)
        if "?" not in key:
            self._contents["", key] = content
        for name, pair, rest in _parameters(key):
            known = self._contents.get((name, rest))
            if known is not None and known != content:
                self._telling.add(name)
            elif content in (known, self._contents.get(("", rest))):
                self._echoes[name].add((pair, content))
            self._contents[name, rest] = content
            self._judge(name)

    def is_repeat(self, url: str) -> bool:
        """Whether a page was fetched whose URL differs in an idle parameter alone."""
        return bool(self._idle) and any(
            name in self._idle and ((name, rest) in self._contents or ("", rest) in self._contents)
            for name, pair, rest in _parameters(url_key(url))
            if not _COUNTER.fullmatch(pair)
        )

    def _judge(self, name: str) -> None:
        if name in self._telling:
            self._idle.discard(name)
        elif name not in self._idle and len(echoes := self._echoes[name]) >= _ENOUGH_VALUES:
            values, contents = map(set, zip(*echoes, strict=True))
            if len(values) >= _ENOUGH_VALUES and len(contents) >= _ENOUGH_PAGES:
                self._idle.add(name)


def _parameters(key: str) -> list[tuple[str, str, str]]:
    """Each parameter's name, its `name=value`, and the URL without it."""
    address, _, query = key.partition("?")
    pairs = query.split("&")[:_MAX_PARAMETERS] if query else []
    return [
        (pair.partition("=")[0], pair, f"{address}?{'&'.join(p for p in pairs if p != pair)}".removesuffix("?"))
        for pair in pairs
    ]
