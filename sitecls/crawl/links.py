"""Which of a site's URLs are fetched, and in what order."""

import re
from collections import Counter
from collections.abc import Mapping

from scrapy.statscollectors import StatsCollector

from sitecls.crawl.elsewhere import Elsewhere
from sitecls.crawl.options import Options
from sitecls.crawl.scope import Scope
from sitecls.crawl.sites import address
from sitecls.crawl.skips import Reason, Skip, count_skip
from sitecls.crawl.traps import Traps
from sitecls.focus import Frontier
from sitecls.page import Page
from sitecls.page.urls import url_key

_FILE = re.compile(
    r"[^?]*/[^/?]+\.(?:pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|e?ps|dvi|epub|csv|ics|vcf|jpe?g|png|gif|webp|avif|svg|tiff?|bmp"
    r"|ico|mp[34]|mpe?g|m4[av]|mov|avi|wmv|webm|wav|ogg|zip|t?gz|tar|bz2|xz|rar|7z|exe|msi|dmg|apk|woff2?|ttf)(?:\?|$)",
    re.IGNORECASE,
)


class Links:
    """The frontier, behind the site's scope, the user's filters and the traps."""

    def __init__(self, scope: Scope, options: Options, stats: StatsCollector) -> None:
        self._scope, self._options, self._stats = scope, options, stats
        examples = list(filter(None, map(address, options.examples)))
        self.frontier = Frontier(options.model, options.categories, examples, self._admit)
        self.elsewhere = Elsewhere(options.categories or options.model.categories)
        self.skipped: Counter[Reason] = Counter()
        self.unwanted_run = 0  # pages in a row
        self._traps = Traps()
        self._trapped: dict[str, tuple[str, str]] = {}  # URLs with their verdict, by key; a later page may clear them
        self._cleared: list[str] = []
        self._claims: dict[int, int] = {}  # the content of the first page that names each canonical URL
        self._admitted: list[str] = []
        self._offsite: set[str] = set()

    def observe(self, requested: str, page: Page, scores: Mapping[str, float]) -> bool:
        """Takes in a page's links, and says whether the page looks wanted."""
        self._admitted, self._offsite = [], set()
        is_wanted = self.frontier.observe(requested, self._scope.to_follow(page), scores)
        self.unwanted_run = 0 if is_wanted else self.unwanted_run + 1
        for url in self._traps.observe(requested, page, self._admitted):
            self._free(url)
        self._seek_canonical(page)
        if self._offsite:
            labels = {anchor.url: anchor.text for anchor in page.anchors if anchor.url in self._offsite}
            for url in sorted(self._offsite):
                self.elsewhere.consider(url, labels.get(url, ""))
        return is_wanted

    def add_listed(self, url: str) -> None:
        """Takes in a URL of a sitemap."""
        self.frontier.add(url)
        if self._traps.vouch(url):
            self._free(url)

    def pop(self) -> str | None:
        while url := self._cleared.pop() if self._cleared else self.frontier.pop():
            if not (verdict := self._traps.verdict(url)):
                return url
            self.frontier.missed(url)
            self._trapped[url_key(url)] = url, verdict
        return None

    def give_up_traps(self) -> None:
        for url, verdict in self._trapped.values():
            self._count(url, Skip(Reason.TRAP, verdict))
        self._trapped.clear()

    def objection(self, url: str) -> Skip | None:
        allow, deny = self._options.allow, self._options.deny
        if url not in self._scope:
            return Skip(Reason.OFFSITE, "it is off the site")
        if (allow and not allow.search(url)) or (deny and deny.search(url)):
            return Skip(Reason.FILTERED, "allow= or deny= rules it out")
        return Skip(Reason.NOT_HTML, "its name is not that of a page") if _FILE.match(url) else None

    def skip(self, url: str, why: Skip) -> None:
        self.frontier.missed(url)
        if why.reason not in (Reason.OFFSITE, Reason.FILTERED):
            self._traps.missed(url)
        self._count(url, why)

    def _free(self, url: str) -> None:
        if trapped := self._trapped.pop(url_key(url), None):
            self._cleared.append(trapped[0])

    def _count(self, url: str, why: Skip) -> None:
        self.skipped[why.reason] += 1
        count_skip(self._stats, url, why)

    def _seek_canonical(self, page: Page) -> None:
        """A shop shows a product in each of its collections. These merge only once their original is fetched."""
        if page.canonical and page.canonical != page.url and self._scope.is_core(page.canonical):
            content = hash(tuple([part.key for part in page.parts]))
            if self._claims.setdefault(hash(page.canonical), content) != content:
                self.frontier.add(page.canonical)

    def _admit(self, url: str) -> bool:
        if not (objection := self.objection(url)):
            self._admitted.append(url)
            return True
        self.skip(url, objection)
        if objection.reason == Reason.OFFSITE:
            self._offsite.add(url)
        return False
