"""What the rest of a site says about its pages."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from sitecls.names.day_order import DayOrder
from sitecls.names.document import MAX_TITLE, Document, read_alone, segment_keys
from sitecls.names.lines import GLUE
from sitecls.names.stock import is_stock
from sitecls.names.text import key, visible
from sitecls.site.graph import Site
from sitecls.site.row import OTHER

logger = logging.getLogger(__name__)

_BATCH = 100  # pages that teach each other, and are in memory together
_MAX_ANCHORS = 4
_MAX_TITLES = 500  # a sample of this size shows what titles have in common


def by_category(labels: Iterable[str]) -> dict[str, list[int]]:
    groups: dict[str, list[int]] = {}
    for number, label in enumerate(labels):
        if label != OTHER:
            groups.setdefault(label, []).append(number)
    return groups


def batches(numbers: Sequence[int]) -> list[Sequence[int]]:
    """Even runs of pages. Neighbours in the order of URLs stay together, as they share a template."""
    count = -(-len(numbers) // _BATCH)
    return [numbers[batch * len(numbers) // count : (batch + 1) * len(numbers) // count] for batch in range(count)]


class Surroundings:
    def __init__(self, site: Site) -> None:
        self.site = site
        self._day_order = DayOrder(lambda: (page for _, page in site.pages()))
        titles = site.titles[:: 1 + len(site) // _MAX_TITLES]
        self._often_in_titles = _repeated_segments(titles, share=0.25)
        self._always_in_titles = _repeated_segments(titles, share=0.9) if len(titles) > 3 else set()

    def read(self, numbers: Iterable[int], cut: Callable[[str, str], str] | None = None) -> dict[int, Document]:
        """Pages of one category, by number. `cut` picks what to read from a page's HTML, given its title."""
        site, pages = self.site, {}
        for number in numbers:
            url, title, html = site.urls[number], site.titles[number], site.html(number)
            try:
                pages[number] = read_alone(url, title, cut(html, title) if cut else html, self._day_order)
            except Exception:  # one odd page must not cost the site its rows
                logger.warning("No name was read from %s", url, exc_info=True)
        self._mark_site_names(list(pages.values()))
        self._mark_template(list(pages.values()))
        for number, page in pages.items():
            texts = Counter([anchor.text for anchor, _ in site.inbound[number] if anchor.text])
            page.anchors = [visible(text) for text in sorted(sorted(texts), key=lambda t: -texts[t])[:_MAX_ANCHORS]]
        return pages

    def _mark_site_names(self, pages: list[Document]) -> None:
        names = self._often_in_titles | _repeated_segments([page.title for page in pages], share=0.6)
        for page in pages:
            first, *others = segment_keys(page.title) or ("",)
            # The terms of one course, or the colours of one product, share their own name as well as the site's.
            is_own = (
                first in names
                and first not in self._always_in_titles
                and not names.isdisjoint(others[-1:])
                and any(line.places[0].tag == "h1" and key(line.text).startswith(first) for line in page.lines)
            )
            page.site_names |= names - self._in_own_heading(page)
            if is_own or (first not in names and not names.isdisjoint(others[-1:])):
                page.site_names -= {first}

    def _in_own_heading(self, page: Document) -> set[str]:
        """What follows the name in a heading that is all of the title but its end, as "Remote" follows many a job."""
        parts = segment_keys(page.title)
        if len(parts) < 3 or not any(
            line.places[0].tag == "h1" and key(line.text) == "".join(parts[:-1]) for line in page.lines
        ):
            return set()
        return {part for part in parts[1:-1] if not is_stock(part)} - self._always_in_titles

    def _mark_template(self, pages: list[Document]) -> None:
        slots = [[(line.places[0].slot, line.text) for line in page.lines] for page in pages]
        repeats = Counter([slot for page_slots in slots for slot in set(page_slots)])
        most_of_category, most_of_site, spread = (
            max(2, len(pages) / 2),
            max(1, len(self.site) / 2),
            self.site.template.spread,
        )
        common = {
            slot
            for slot, count in repeats.items()
            if count > most_of_category or spread(slot[1].replace(GLUE, "")) > most_of_site
        }
        for page, page_slots in zip(pages, slots, strict=True):
            titled = set(segment_keys(page.title)) - page.site_names
            page.template = {
                line for line, slot in enumerate(page_slots) if slot in common and key(slot[1]) not in titled
            }


def _repeated_segments(titles: Sequence[str], share: float) -> set[str]:
    copies = Counter(title[:MAX_TITLE] for title in titles)
    counts = Counter([part for title in copies for part in set(segment_keys(title))])
    repeated = {part for part, count in counts.items() if count >= max(2, share * len(copies))}
    shared_whole = (title for title, count in copies.items() if count >= max(3, share * len(titles)))
    return repeated.union(*map(segment_keys, shared_whole))
