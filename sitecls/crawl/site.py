"""All that is known of one site while it is crawled."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass, field

from scrapy.statscollectors import StatsCollector

from sitecls.crawl.links import Links
from sitecls.crawl.options import Options
from sitecls.crawl.scope import Scope
from sitecls.crawl.skips import Skip
from sitecls.crawl.state import JobState
from sitecls.crawl.store import PAGE, REDIRECT, Room, StoredSite
from sitecls.page import Page, PageParser, UnparsableError
from sitecls.page.urls import url_key

HOME, SKIPPED, SITEMAP = "home", "skipped", "sitemap"  # kinds of entry in the job's state
_SHELL_WORDS = 6
_PLACEHOLDER = re.compile(r"javascript|loading|browser|\benable", re.IGNORECASE)


class OpenSite:
    def __init__(
        self, name: str, scope: Scope, options: Options, state: JobState, room: Room, stats: StatsCollector
    ) -> None:
        self.name, self.scope, self.options, self.state = name, scope, options, state
        self.store = StoredSite(name, state, room)
        self.links = Links(scope, options, stats)
        self.parser = PageParser()
        self.sitemaps: dict[str, int] = {}  # the entries of those that an earlier run has read

    def move_home(self, url: str) -> None:
        self.scope.move_home(url)
        self.state.add(self.name, HOME, url)

    def skip(self, url: str, why: Skip) -> None:
        self.links.skip(url, why)
        if self.state.outlives_job:
            self.state.add(self.name, SKIPPED, url, why.reason)

    async def resume(self) -> None:
        """Replays what an earlier run of the job has fetched."""
        for number, kind, url, target in self.state.entries(self.name):
            if kind == HOME:
                self.scope.move_home(url)
            elif kind == SITEMAP:
                self.sitemaps[url] = number
            elif kind == SKIPPED:
                self.links.frontier.mark(url)
            elif kind == REDIRECT:
                self.store.redirects[url_key(url)] = url_key(target)
            elif kind == PAGE:
                with suppress(UnparsableError):
                    page = self.parser.parse(target, self.state.text(number))
                    self.links.observe(url, page, self.options.model.glance(page))
                    self.store.restore(page, number)
                await asyncio.sleep(0)

    def end_crawl(self) -> None:
        """Frees the frontier for relabelling, by hand: it is part of reference cycles, and collections are rare."""
        vars(self.links).clear()
        vars(self.parser).clear()

    def close(self) -> None:
        self.end_crawl()
        self.store.close()
        vars(self).clear()

    def is_shell(self) -> bool:
        """Whether its pages hold scripts, but next to no text and no links to each other."""
        for page in self.store.pages():
            texts = (b.text for part in page.parts if not part.region for b in part.blocks if b.tag != "noscript")
            words = sum(len(text.split()) for text in texts if len(text) > 300 or not _PLACEHOLDER.search(text))
            links = (*page.embedded, *(anchor.url for anchor in page.anchors))
            if words > _SHELL_WORDS or any(url in self.scope and url != page.url for url in links):
                return False
        return any("<script" in self.store.html(url).lower() for url in list(self.store.numbers)[:1])


@dataclass(eq=False)
class PageItem:
    """A fetched page on its way through the pipelines. It is held there; feeds see final rows only."""

    site: OpenSite
    requested: str  # before any redirect
    page: Page = field(repr=False)
    html: str = field(repr=False)
    scores: dict[str, float] = field(default_factory=dict)  # provisional
