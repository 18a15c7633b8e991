"""From a site as the user typed it to its first page."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address
from urllib.parse import urlsplit

from scrapy.exceptions import CannotResolveHostError
from scrapy.http import HtmlResponse

from sitecls.crawl.fetching.fetcher import Fetcher
from sitecls.crawl.fetching.guard import address_of, is_public
from sitecls.crawl.site import OpenSite
from sitecls.crawl.sites import spellings
from sitecls.crawl.skips import Reason, Skip
from sitecls.page import Page


async def fetch_start(site: OpenSite, fetcher: Fetcher) -> HtmlResponse:
    """The site follows the start URL's redirects. Without a scheme, https is tried and then http."""

    def on_redirect(url: str, target: str) -> None:
        site.store.add_redirect(url, target)
        site.move_home(target)

    client, urls, failure = fetcher.client, await _candidates(site.name), None
    client.private_ok = await is_private(urls[0])
    retries = client.retries
    for url in urls:
        site.move_home(url)
        client.retries = retries if url == urls[-1] else 0
        try:
            response = await fetcher.page(url, on_redirect)
        except Skip as skip:
            failure = failure if failure and failure.reason == Reason.CERTIFICATE else skip
            if skip.reason not in (Reason.UNREACHABLE, Reason.CERTIFICATE, Reason.SERVER_ERROR):
                break
            fetcher.robots.forget()
        else:
            client.private_ok = client.private_ok and await is_private(response.url)
            return response
        finally:
            client.retries = retries
    raise failure or AssertionError


def follow_refresh(site: OpenSite, start: Page) -> None:
    """A start page that only sends browsers on is a redirect too."""
    is_prompt = re.match(r"\s*\d(?:\.\d*)?[;,\s]", start.meta.get("refresh", ""))
    stays = (site.scope.is_core(anchor.url) and anchor.url != start.url for anchor in start.anchors)
    if is_prompt and start.embedded and not site.scope.is_core(start.embedded[-1]) and not any(stays):
        site.move_home(start.embedded[-1])


async def is_private(url: str) -> bool:
    address = await _address(url)
    return address is not None and not is_public(address)


async def _candidates(typed: str) -> list[str]:
    urls = spellings(typed)
    if len(urls) > 1 and not await _address(urls[0]):  # some domains have only a `www.` host
        with_www = [url.replace("://", "://www.", 1) for url in urls]
        return with_www if await _address(with_www[0]) else urls
    return urls


async def _address(url: str) -> IPv4Address | IPv6Address | None:
    with suppress(CannotResolveHostError):
        return await address_of(urlsplit(url).hostname or "")
    return None
