"""Which saved pages are one page."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from sitecls.page import Page
from sitecls.page.urls import url_key
from sitecls.site.saved import SavedSite

_NEARLY_THE_SAME = 0.9
_TEMPLATE_PAGES = 4  # text on fewer pages may be one page's copies


class Identity(NamedTuple):
    content: int
    canonical: str

    @classmethod
    def of(cls, page: Page, saved: SavedSite) -> "Identity":
        text = [block.text for part in page.parts for block in part.blocks]
        # Pages without text, such as framesets, differ in their markup alone.
        return cls(hash((page.title, *text) if text else saved.html(page.url)), page.canonical)


def follow(redirects: Mapping[str, str], known: Mapping[str, object], url: str) -> str:
    """The key of `url`, or of where its redirects first reach a known page."""
    key, passed = url_key(url), set()
    while key not in known and key in redirects and key not in passed:
        passed.add(key)
        key = redirects[key]
    return key


def originals(saved: SavedSite, identities: Mapping[str, Identity]) -> dict[str, str]:
    """For each saved URL, the URL that stands for its page. The order of fetching plays no part."""
    by_key = {url_key(url): url for url in identities}
    named = {
        url: by_key.get(follow(saved.redirects, by_key, identity.canonical), "")
        for url, identity in identities.items()
        if identity.canonical
    }
    first: dict[int, str] = {}
    for url in sorted(identities, key=lambda url: (named.get(url) != url, "?" in url, len(url), url)):
        first.setdefault(identities[url].content, url)
    original = {url: first[identity.content] for url, identity in identities.items()}

    claims = {url: original[target] for url, target in named.items() if target and original[target] != url}
    claims = {url: target for url, target in claims.items() if original[url] == url}
    alike = _comparer(saved.pages(), claims, len(first)) if claims else None
    merged: dict[str, str] = {}
    for url, target in sorted(claims.items()):
        if alike and _last(merged, target) != url and alike(url, target):
            merged[url] = target
    return {url: _last(merged, kept) for url, kept in original.items()}


def _last(merged: Mapping[str, str], url: str) -> str:
    while url in merged:
        url = merged[url]
    return url


def _comparer(pages: Iterable[Page], claims: Mapping[str, str], site_size: int) -> Callable[[str, str], bool]:
    """A test of nearly equal text. It leaves out the site's template, which would make all short pages alike."""
    involved = {*claims, *claims.values()}
    texts: dict[str, list[str]] = {}
    headings: dict[str, list[str]] = {}
    spread: Counter[int] = Counter()
    for page in pages:
        own = [block.text for part in page.parts if part.region in ("", "header") for block in part.blocks]
        spread.update(set(map(hash, own)))
        if page.url in involved:
            texts[page.url], headings[page.url] = own, [block.text for block in page.blocks if block.tag == "h1"]
    common = max(_TEMPLATE_PAGES, site_size / 2)

    def own_words(url: str) -> Counter[str]:
        return Counter(word for text in texts[url] if spread[hash(text)] < common for word in text.split())

    def alike(url: str, target: str) -> bool:
        if headings[url] != headings[target]:
            return False
        ours, theirs = own_words(url), own_words(target)
        return 2 * (ours & theirs).total() >= _NEARLY_THE_SAME * (ours.total() + theirs.total()) > 0

    return alike
