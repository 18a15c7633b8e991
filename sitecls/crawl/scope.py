"""Which URLs belong to a site."""

import re
from collections.abc import Iterable
from dataclasses import replace

from sitecls.crawl.sites import address
from sitecls.page import Page, Part
from sitecls.page.urls import host_of, origin_of, path_of, url_key

_FOLDER = re.compile(r"(/[^?]*/)(?:(?:index|default)\.\w+)?(?:\?.*)?", re.IGNORECASE)


class Scope:
    """Hosts with their subdomains, and URL prefixes. A site that is a folder also has a fringe: the rest of its host,
    where pages are fetched if the folder links to them."""

    def __init__(self, start: str, domains: Iterable[str] = ()) -> None:
        self.home = start  # where the start URL led
        self.folder = _folder(start)
        self._hosts = set() if self.folder else {host_of(start)}
        self._adopted = ""  # the host that is the site's only because the start URL redirects to it
        self._prefixes: list[str] = []
        for url in filter(None, map(address, domains)):
            if path_of(url) == "/":
                self._hosts.add(host_of(url))
            else:
                self._prefixes.append(url_key(url).rstrip("/"))

    def move_home(self, url: str) -> None:
        """The start URL redirects to `url`."""
        if path_of(url) == path_of(self.home) + "/":
            self.folder = _folder(url)
            self._hosts -= {host_of(self.home)}
        elif self.folder and not _is_under(url_key(url), self.folder):
            path = path_of(url).partition("?")[0]
            self.folder = _folder(origin_of(url) + (path.rpartition("/")[0] if "." in path else path.rstrip("/")) + "/")
        self._hosts.discard(self._adopted)  # a consent or login page on the way is no part of the site
        self._adopted = "" if self.folder or host_of(url) in self._hosts else host_of(url)
        self._hosts |= {self._adopted} - {""}
        self.home = url

    def __contains__(self, url: str) -> bool:
        return self.is_core(url) or host_of(url) == host_of(self.home)

    def is_core(self, url: str) -> bool:
        """On the site, and not in its fringe."""
        if self.host_for(url) in self._hosts:
            return True
        return any(prefix and _is_under(url_key(url), prefix) for prefix in (self.folder, *self._prefixes))

    def host_for(self, url: str) -> str:
        """The site's host that the URL is on or under; failing that, the URL's own."""
        host = host_of(url)
        return host if host in self._hosts else next((own for own in self._hosts if host.endswith(f".{own}")), host)

    def at_home(self, url: str) -> str:
        """The URL with the scheme and `www.` that the start page turned out to have."""
        return origin_of(self.home) + path_of(url) if host_of(url) == host_of(self.home) else url

    def to_follow(self, page: Page) -> Page:
        """A page of the fringe leads only back into the site."""
        if not self.folder or self.is_core(page.url):
            return page
        parts = tuple(map(self._inward, page.parts))
        return replace(page, parts=parts, embedded=tuple(filter(self.is_core, page.embedded)))

    def _inward(self, part: Part) -> Part:
        return replace(part, key=~part.key, anchors=tuple(a for a in part.anchors if self.is_core(a.url)))


def _folder(url: str) -> str:
    match = _FOLDER.fullmatch(path_of(url))
    return url_key(origin_of(url) + match[1]).rstrip("/") if match and match[1].strip("/") else ""


def _is_under(key: str, prefix: str) -> bool:
    return key.startswith(prefix) and key[len(prefix) : len(prefix) + 1] in ("", "/", "?", "&")
