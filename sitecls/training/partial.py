"""Sites as a short, narrow or linkless crawl sees them, to train the relabeller on and to test it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from sitecls.page import Page
from sitecls.site.graph import Site
from sitecls.site.row import OTHER

CUT_OFF, NARROW, THREE_PAGES, NO_HUBS = "cut off at a third", "one category and its hubs", "three pages", "no hubs"
ONE_PAGE, NOTHING_WANTED = "one page", "no page of any category"
_MAX_PAGES = 150


@dataclass
class _Portion:
    """A `SavedSite` of some of a site's pages."""

    site: Site
    kept: list[Page]

    @property
    def redirects(self) -> Mapping[str, str]:
        return self.site.saved.redirects

    def pages(self) -> Iterable[Page]:
        return self.kept

    def html(self, url: str) -> str:
        return self.site.saved.html(url)


def partial_sites(site: Site, start: str, labels: Sequence[str], seed: str) -> Iterator[tuple[str, Site]]:
    """Each with the name of its kind."""
    pages, random = dict(site.pages()), Random(seed)
    everything = range(len(site))

    def portion(numbers: Iterable[int], linked: bool = True) -> Site:
        kept = [pages[number] for number in sorted(set(numbers))]
        return Site(_Portion(site, kept if linked else [_without_links(page) for page in kept]))

    def some(numbers: Sequence[int], most: int) -> list[int]:
        return random.sample(numbers, min(most, len(numbers)))

    yield CUT_OFF, portion(list(site.breadth_first(site.find(start)))[: -(-len(site) // 3)])
    yield NO_HUBS, portion(some(everything, _MAX_PAGES), linked=False)
    wanted = [number for number in everything if labels[number] != OTHER and labels[number][:1] not in "?"]
    for _ in range(3 if wanted else 0):
        yield THREE_PAGES, portion(some(wanted, count := random.randint(1, 2)) + some(everything, 3 - count))
    # Without these, a page that stands alone would look wanted for that alone.
    unwanted = [number for number in everything if labels[number] == OTHER]
    yield NOTHING_WANTED, portion(some(unwanted, _MAX_PAGES // 2))
    yield THREE_PAGES, portion(some(unwanted, 3))
    yield ONE_PAGE, portion([max(0, site.find(start))])
    for pages_of_a_kind in wanted, unwanted:
        yield ONE_PAGE, portion(some(pages_of_a_kind, 1))
    if wanted:
        label = labels[random.choice(wanted)]
        found = some([number for number in wanted if labels[number] == label], _MAX_PAGES)
        hubs = sorted({part.hubs[0] for number in found for _, part in site.inbound[number]})
        yield NARROW, portion(found + some(hubs, 10) + some(everything, 5))


def _without_links(page: Page) -> Page:
    return replace(page, parts=tuple(replace(part, anchors=()) for part in page.parts))
