"""One page as it reads within its finished site, without the site's template."""

import re
from collections import Counter

from sitecls.page import Page
from sitecls.page.walker import HEADINGS
from sitecls.page.words import words
from sitecls.site.graph import Site

_MAX_TEXT = 6000  # characters: a page says early what it is
_TITLE_BREAK = re.compile(r" [|–—·•:-]+ ")


class Reading:
    def __init__(self, site: Site, number: int, page: Page) -> None:
        self.site, self.number, self.page = site, number, page
        parts = [part for part in page.parts if part.region not in ("nav", "footer")]
        self.steps = sorted({page.body_step}.union(*(part.steps for part in parts)))

        template, blocks = site.template, [block for part in parts for block in part.blocks]
        self.own = template.own_blocks(parts)
        self.shows_template = len(self.own) < len(blocks) or len(parts) < len(page.parts)
        self.repeated = [block.text for block in blocks if 1 < template.spread(block.text) < template.most]
        self.words = words(" ".join([block.text for block in self.own])[:_MAX_TEXT])
        self.counts = Counter(self.words)

        self.headings = [block for block in self.own if block.tag in HEADINGS]
        top = min(self.headings, key=lambda block: block.tag, default=None)
        self.start = self.own.index(top) if top else 0
        is_named = top and (top.tag == "h1" or top.text in page.title)
        self.name = top.text if top and is_named else _TITLE_BREAK.split(page.title, 1)[0]
        self.name_words = words(self.name)
