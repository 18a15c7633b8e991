"""Which of a page's text is its site's, and not its own."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from sitecls.page import Block, Part

Texts = Sequence[Iterable[int]]  # the hash of each block of a page, part by part

_PARAGRAPH = 80  # characters
_ENOUGH_PROSE = 400


class Template:
    def __init__(self, pages: Sequence[Texts]) -> None:
        """The pages come from the top of the site downwards."""
        spread = Counter(chain.from_iterable(set().union(*texts) for texts in pages))
        self._spread = {text: count for text, count in spread.items() if count > 1}
        self.most, self._several = max(3, len(pages) / 2), max(5, len(pages) / 20)
        common = {text for text, count in self._spread.items() if count >= self.most}
        # Most pages of a shop say `Add to cart`. Its front page does not, so that tells what they are.
        self._front = next(filter(None, (common.intersection(chain(*texts)) for texts in pages)), set[int]())

    def spread(self, text: str) -> int:
        """On how many pages a block's text stands."""
        return self._spread.get(hash(text), 1)

    def own_blocks(self, parts: Iterable[Part]) -> list[Block]:
        """Less the front page's template, a section's sidebars, and stock paragraphs beside prose of the page's own."""
        kept = []
        for part in parts:
            limit = min(self.most, self._several) if part.region else float("inf")
            for block in part.blocks:
                if (code := hash(block.text)) not in self._front and (spread := self._spread.get(code, 1)) < limit:
                    kept.append((block, spread >= self._several))
        prose = sum([len(block.text) for block, is_stock in kept if not is_stock and not block.linked])
        longest_stock = _PARAGRAPH if prose >= _ENOUGH_PROSE else float("inf")
        return [block for block, is_stock in kept if not is_stock or len(block.text) <= longest_stock]
