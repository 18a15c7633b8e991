"""Whether a page says anything that its site has not said before."""

import re
from collections import Counter
from urllib.parse import unquote

from sitecls.crawl.traps.shapes import DATE_WORDS
from sitecls.page import Page
from sitecls.page.urls import path_of
from sitecls.page.words import words

_MAX_REMEMBERED = 200_000
_DATE_WORD = re.compile(rf"{DATE_WORDS}|.*0.*")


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

    def count_new_words(self, page: Page) -> int:
        """A stricter test, for pages that may only name their date or their filters."""
        new = set(words(" ".join(block.text for block in page.blocks))) - self._words
        self._words |= new
        return sum(not _DATE_WORD.fullmatch(word) for word in new - set(words(unquote(page.url))))
