"""From what users type to the sites of one job."""

import re
from collections.abc import Sequence
from hashlib import blake2b
from pathlib import Path

from sitecls.errors import InputError
from sitecls.files.site_list import ListedSite, read_site_list
from sitecls.page.urls import resolve, url_key

_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*://", re.IGNORECASE)
_HOST = r"(?:(?:[\w-]+\.)+(?!(?:s?html?|php|aspx?|jsp|cfm|pdf)\b)[^\W\d_]{2,}|\d+\.\d+\.\d+\.\d+|localhost)(?::\d+)?"
_NEXT_URL = re.compile(rf"\s|$|{_SCHEME.pattern}|{_HOST}(?:/|\s*$)", re.IGNORECASE)
_BETWEEN_URLS = re.compile(r"[\r\n]+|\s(?=https?://)", re.IGNORECASE)  # as `url="$(cat sites.txt)"` gives
_WITH_PATH = re.compile(r"[^/]/[^/]|\?")


def split_urls(text: str) -> list[str]:
    """A comma ends a URL unless it stands in a path or query and no address follows it.

    >>> split_urls("acme.com,example.org/map?at=1,2, https://uni.edu/")
    ['acme.com', 'example.org/map?at=1,2', 'https://uni.edu/']
    """
    urls: list[str] = []
    for piece in _BETWEEN_URLS.sub(", ", text).split(","):
        if urls and _WITH_PATH.search(urls[-1]) and not _NEXT_URL.match(piece):
            urls[-1] += "," + piece
        else:
            urls.append(piece)
    return [url.strip() for url in urls if url.strip()]


def spellings(typed: str) -> list[str]:
    """The URLs that a typed address may mean, best first; none if it is no web address."""
    if not (url := address(typed)):
        return []
    return [url] if _SCHEME.match(typed.strip()) else [url, address(typed, "http")]


def address(typed: str, scheme: str = "https") -> str:
    """The URL that a typed address most likely means; empty if it is no web address."""
    typed = typed.strip()
    url = typed if _SCHEME.match(typed) else f"{scheme}://{typed.lstrip('/')}"
    is_personal = re.match(r"\w+://[^/?#]*@", url)  # an e-mail address, or a password that would end up in the output
    return "" if is_personal else resolve(url, url)


def listed_sites(url: str, file: str, domains: Sequence[str], shard: str) -> list[ListedSite]:
    """Each site of this shard once, under the first name that the user gave it."""
    if not url and not file:
        raise InputError("no site to crawl: add -a url=https://acme.com or -a urls=FILE")
    if url.lower().endswith((".txt", ".csv")) and "://" not in url and Path(url).is_file():
        raise InputError(f"{url} is a file: give a list of sites as -a urls={url}")
    listed = [ListedSite(typed) for typed in split_urls(url)] + (read_site_list(file) if file else [])
    if not listed:
        raise InputError(f"{file or url} names no site")
    for domain in domains:
        if not address(domain):
            raise InputError(f"domains: {domain!r} is neither a host nor a URL prefix")
    part, parts = _shard(shard or "1/1")
    sites: dict[str, ListedSite] = {}
    for site in listed:
        identity = url_key(start).rstrip("/") if (start := address(site.url)) else site.url
        if int.from_bytes(blake2b(identity.encode(errors="replace"), digest_size=8).digest()) % parts == part - 1:
            first = sites.get(identity, ListedSite(site.url, tuple(domains)))
            sites[identity] = ListedSite(first.url, tuple(dict.fromkeys(first.domains + site.domains)))
    return list(sites.values())


def _shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,9}) */ *([0-9]{1,9})", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise InputError(f"shard must be K/N with K from 1 to N, such as 2/8, not {text!r}")
    return int(match[1]), int(match[2])
