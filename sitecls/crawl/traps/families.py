"""Which links belong together, as the URLs of one calendar, filtered list or pager."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple
from urllib.parse import unquote

from sitecls.crawl.traps.shapes import Shape, is_paging
from sitecls.page.urls import path_of

_PAGER = re.compile(r"[?&]\w*page\w*=\d|[^/]/page/\d+/?$", re.IGNORECASE)


class Kind(Enum):
    CALENDAR = auto()
    FILTERS = auto()
    PAGER = auto()
    COMPANIONS = auto()  # one for each page, such as `login?next=…`
    COPIES = auto()  # the links of a much-copied or "not found" page


class Family(NamedTuple):
    kind: Kind
    name: str


class Families:
    def __init__(self) -> None:
        self._tokens: set[str] = set()  # the path segments, their terms and the query pairs of all URLs
        self._companions: set[str] = set()  # less the address of their page

    def of(self, url: str, page: Shape, links: dict[str, Shape], is_calendar: bool) -> list[Family | None]:
        """The family of each new link of a page."""
        has_filters, here = self._has_filters(page, list(links.values())), unquote(path_of(url))
        families: list[Family | None] = []
        for target, link in links.items():
            if link.pairs and self._is_companion(target, here):
                families.append(Family(Kind.COMPANIONS, link.pattern))
            elif link.is_dated or (is_calendar and link.is_like(page)):
                families.append(Family(Kind.CALENDAR, link.pattern))
            elif link.is_like(page) and link.turns_page_of(page) and _PAGER.search(path_of(target)):
                # The plain list has a run of its own, and all its sorted and filtered forms share another.
                name = link.pattern.partition("&")[0] + "?" * any(not is_paging(pair) for pair in link.pairs)
                families.append(Family(Kind.PAGER, name))
            elif self._recombines(link, page) or (has_filters and self._choices(link, page)):
                name = "/".join([*link.segments, "?"]) if link.pairs else link.segments[0]
                families.append(Family(Kind.FILTERS, name))
            else:
                families.append(None)
        for link in links.values():
            self._tokens.update(link.segments, link.terms, link.pairs)
        return families

    def _is_companion(self, url: str, page_path: str) -> bool:
        address, _, query = url.partition("?")
        if len(page_path) < 2 or page_path not in (query := unquote(query)):
            return False
        rest = f"{address}?{query.replace(page_path, '')}"
        is_known = rest in self._companions
        self._companions.add(rest)
        return is_known

    def _recombines(self, link: Shape, page: Shape) -> bool:
        """Whether the link is a new combination of known filters."""
        if len(link.pairs) > 1 and link.segments == page.segments:
            return len(link.pairs - page.pairs) <= 1 and link.pairs <= self._tokens
        is_known = len(link.segments) > 2 and not link.pairs and self._tokens.issuperset(link.segments)
        return is_known and not any(map(str.isdigit, link.segments[-1]))

    def _has_filters(self, page: Shape, links: Sequence[Shape]) -> bool:
        """A list's items differ from it in one way, their id, and its filters in several."""
        return len({self._choices(link, page) for link in links} - {frozenset()}) > 1

    def _choices(self, link: Shape, page: Shape) -> frozenset[str]:
        """The parameters, or known words of the path, by which a link narrows a page that is narrowed already."""
        if link.pairs:
            if len(page.pairs) > 1 and link.segments == page.segments and link.names >= page.names:
                return link.changed_names(page)
        elif len(page.terms) > 1 and page.terms < link.terms <= self._tokens:
            return frozenset(term for term in link.terms - page.terms if not term.isdigit())
        return frozenset()
