"""Whether a page says anything that its site has not said before."""

import re
from collections import Counter
from urllib.parse import unquote

from sitecls.crawl.traps.shapes import MONTHS
from sitecls.page import Page
from sitecls.page.urls import path_of
from sitecls.page.words import words

_MAX_REMEMBERED = 200_000
_NEW_WORDS = 3  # a calendar in any language names a new month and a new weekday at most
_DATE_WORD = re.compile(rf"{MONTHS}|(?:mon|tues?|wed|wednes|thu|thurs|fri|sat|satur|sun)(?:day)?|.*0.*")
_NOT_FOUND = re.compile(
    r"\W*(?:(?:error|oops|sorry|404)\W+)*(?:404|(?:page |file )?not found|page (?:does not|doesn.t) exist)"
    r"\s*(?:$|[^\w\s])",
    re.IGNORECASE,
)


def says_not_found(page: Page) -> bool:
    """Such a page may differ from its like in a request id or in suggested links."""
    return bool(_NOT_FOUND.match(page.title))


class Novelty:
    def __init__(self) -> None:
        self.copies: Counter[int] = Counter()  # pages by content
        self._blocks: set[int] = set()
        self._menus: dict[int, int] = {}  # the hash of their text, by key
        self._words: set[str] = set()

    def read(self, page: Page) -> tuple[int, bool]:
        """The hash of a page's text, and whether a block of it is new in more than its digits."""
        if len(self._blocks) + len(self._menus) > _MAX_REMEMBERED:
            self._blocks, self._menus = set(), {}
        known = len(self._blocks)
        path = path_of(page.url)
        echoes = sorted({path, unquote(path), path.partition("?")[0]} - {"/"}, key=len, reverse=True)
        hashes = [self._read(page.title, echoes)]
        for part in page.parts:
            if (text_hash := self._menus.get(part.key)) is None:
                text_hash = self._read("\n".join([block.text for block in part.blocks]), echoes)
                if part.region:
                    self._menus[part.key] = text_hash
            hashes.append(text_hash)
        content = hash(tuple(hashes))
        self.copies[content] += 1
        return content, len(self._blocks) > known

    def _read(self, text: str, echoes: list[str]) -> int:
        for echo in echoes:  # "not found" pages like to quote the URL
            text = text.replace(echo, "")
        data = text.encode(errors="replace")
        self._blocks.update(map(hash, data.translate(None, b"0123456789").split(b"\n")))
        return hash(data)

    def has_new_words(self, page: Page) -> bool:
        """A stricter test, for pages that may only name their date or their filters."""
        new = set(words(" ".join(block.text for block in page.blocks))) - self._words
        self._words |= new
        return sum(not _DATE_WORD.fullmatch(word) for word in new - set(words(unquote(page.url)))) >= _NEW_WORDS
