"""What a URL's form says about its place in the site."""

import re
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from sitecls.focus.topics import TOPICS

_INDEX_FILE = re.compile(r"(?:/(?:index|default))?\.(?:html?|php|aspx?|jsp)$")
_PAGED_PATH = re.compile(r"[/_-](?:page|seite|pagina)[/_-]?\d+/?$|/p\d{1,3}/?$")
_PAGED_QUERY = re.compile(r"(?:^|&)(?:[\w-]*(?:paged?|seite|pagina)(?:_?n[a-z]*)?|pg|start|offset)=\d+")
_PAGER_TEXT = re.compile(r"\d{1,3}|[»›>→]+|\W*(?:next|older|load more|weiter|suivante?|siguiente)\b.{0,10}", re.I)
_VALUES = re.compile(r"=[^&]*")
_NUMBER = re.compile(r"\d+")
_LONGEST = 400


class Address(NamedTuple):
    """Alike for `/a/b`, `/a/b/`, `/a/b.html` and `/a/b/index.html`."""

    host: str
    segments: tuple[str, ...]  # without the page number
    query: str  # likewise
    paged: bool  # it is a later page of a list

    @property
    def folder(self) -> "Address":
        return Address(self.host, self.segments if self.query else self.segments[:-1], "", False)

    @property
    def pattern(self) -> str:
        """Equal for the pages of one folder, and of folders that differ in their numbers only."""
        folder = _NUMBER.sub("0", "/".join(self.segments if self.query else self.segments[:-1]))
        return f"{self.host}/{folder}?{self.query and _VALUES.sub('', self.query)}{'+' * self.paged}"


def turns_page(here: Address, url: str, text: str = "") -> bool:
    """Whether a link looks like one to another page of the list that it stands under."""
    there = address_of(url)
    return (there.paged and there.segments == here.segments) or bool(_PAGER_TEXT.fullmatch(text))


@lru_cache(maxsize=1 << 10)
def address_of(url: str) -> Address:
    """
    >>> address_of("https://careers.acme.com/Berlin/page/2/?team=sales")
    Address(host='careers.acme.com', segments=('careers', 'berlin'), query='team=sales', paged=True)
    """
    place, _, query = url[:_LONGEST].lower().partition("://")[2].partition("?")
    host, _, path = place.removeprefix("www.").partition("/")
    path, in_path = _PAGED_PATH.subn("", _INDEX_FILE.sub("", "/" + unquote(path)))
    query, in_query = _PAGED_QUERY.subn("", query) if query else ("", 0)
    subdomain = host.partition(".")[0]
    segments = (subdomain if subdomain in TOPICS and host.count(".") > 1 else "", *path.split("/"))
    named = tuple(filter(None, segments))
    if named[-4::2] == ("collections", "products") and len(named) > 3:  # a shop repeats a product in each collection
        named = named[:-4] + named[-2:]
    return Address(host, named, query.lstrip("&"), bool(in_path or in_query))
