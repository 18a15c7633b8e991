"""What the link scorer reads. A feature is a field's letter, a colon and a word."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from sitecls.focus.address import Address, address_of
from sitecls.focus.topics import TOPICS
from sitecls.page import Anchor, Page
from sitecls.page.words import words

UNLINKED = ["s:unlinked"]
_SHORT = 3  # words; a longer text is a headline, not the name of a section
_PERSON = re.compile(r"(?:[A-ZÀ-Þ][\w.'’-]*,? ){1,3}[A-ZÀ-Þ][\w.'’-]+")


def url_features(address: Address) -> list[str]:
    *folders, leaf = (*address.segments, address.query) if address.query else address.segments or ("",)
    leaf_words = words(leaf)
    size = _bucket(len(leaf_words))
    found = [f"s:depth{min(len(folders), 4)}", f"s:leaf{size}", *_folder_features(tuple(folders))]
    found += _worded("l", leaf_words[:8]) if len(leaf_words) > _SHORT else _worded("k", leaf_words)
    if address.paged:
        found.append("s:paged")
    if address.query:
        found.append("s:query")
    if leaf.isdigit():
        found.append("s:number")
    return found


def hub_features(page: Page) -> list[str]:
    """Of the page that holds the link."""
    segments = address_of(page.url).segments
    if not segments:
        return ["s:home"]
    leaf = words(segments[-1])
    return _worded("h", [*leaf, *words(page.title)[:2]]) if len(leaf) <= _SHORT else ["s:article"]


def anchor_features(anchor: Anchor, region: str, hub: Address, list_size: int) -> list[str]:
    text, target = words(anchor.text), address_of(anchor.url)
    found = [f"s:text{_bucket(len(text))}", f"s:in{region}", f"s:list{_bucket(list_size)}", _kinship(hub, target)]
    found += _worded("a", text[:10]) if len(text) > _SHORT else _worded("b", text)
    if _PERSON.fullmatch(anchor.text) and not any(word in TOPICS for word in text):
        found.append("s:person")
    return [*found, *_heading_features(anchor.heading), *_path_features(anchor.path)]


def list_sizes(anchors: Iterable[Anchor]) -> Counter[str]:
    """For each DOM path, how many URLs are linked there."""
    return Counter([path for path, _ in {(anchor.path, anchor.url) for anchor in anchors}])


def _worded(field: str, found: list[str]) -> list[str]:
    """A field's words and, under its capital letter, their topics."""
    topics = [f"{field.upper()}:{TOPICS[word]}" for word in found if word in TOPICS]
    return [*dict.fromkeys([f"{field}:{word}" for word in found] + topics)]


def _kinship(hub: Address, target: Address) -> str:
    if target.segments == hub.segments:
        return "s:same"
    if target.segments[:-1] == hub.segments[:-1]:
        return "s:sibling"
    if hub.segments and target.segments[: len(hub.segments)] == hub.segments:
        return "s:child"
    return "s:elsewhere"


def _bucket(count: int) -> int:
    return count if count < 4 else min(count.bit_length() + 1, 7)


@lru_cache(maxsize=1 << 10)
def _folder_features(folders: tuple[str, ...]) -> list[str]:
    named = [folder for folder in folders if not folder.isdigit()]
    dated = ["s:dated"] if len(named) < len(folders) else []
    return [*dated, *_worded("p", words(" ".join(named[-1:]))[:4]), *_worded("f", words(" ".join(named[:-1]))[:6])]


@lru_cache(maxsize=1 << 10)
def _heading_features(heading: str) -> list[str]:
    found = words(heading)
    return _worded("g", found) if len(found) <= 4 else []


@lru_cache(maxsize=1 << 10)
def _path_features(path: str) -> list[str]:
    return _worded("d", words(" ".join(path.rsplit("\n", 5)[:-5:-1])[:300]))
