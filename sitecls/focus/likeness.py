"""How much a page is like the user's examples."""

from itertools import combinations
from math import exp
from os.path import commonprefix
from statistics import fmean

from sitecls.focus.address import address_of
from sitecls.page import Page

_MOST_TEMPLATES = 10


class Likeness:
    """Judges by template and folder, so it needs no words and works in any language."""

    def __init__(self) -> None:
        self._templates: list[set[str]] = []
        self._folders: set[str] = set()
        self._stem = ""  # what the examples' folders begin with
        self._common: set[str] | None = None  # markup of the first other page, the start page: it tells nothing
        self._usual = 1.0  # the overlap between examples

    def add_example(self, page: Page) -> None:
        self._templates = [*self._templates, _markup(page)][:_MOST_TEMPLATES]
        self._folders.add(address_of(page.url).pattern)
        self._stem = commonprefix(list(self._folders))  # noqa: RUF071, by character is meant
        self._calibrate()

    def chance(self, page: Page) -> float:
        markup, address = _markup(page), address_of(page.url)
        if self._common is None:
            self._common = markup
            self._calibrate()
            return 0.0
        overlap = max((self._overlap(markup, template) for template in self._templates), default=0)
        logit = 8 * min(overlap / self._usual, 1) - 6
        if not address.pattern.startswith(self._stem):
            logit -= 4
        elif address.pattern in self._folders and address.folder.segments:
            logit += 3
        return 1 / (1 + exp(-logit))

    def _calibrate(self) -> None:
        self._usual = fmean([self._overlap(*pair) for pair in combinations(self._templates, 2)] or [0.8])

    def _overlap(self, one: set[str], other: set[str]) -> float:
        common = self._common or set()
        return (len((one & other) - common) + 1) / (len((one | other) - common) + 1)


def _markup(page: Page) -> set[str]:
    steps = (part.steps for part in page.parts if part.region in ("", "header"))
    return {*page.body_step.split(), *page.types}.union(*steps)
