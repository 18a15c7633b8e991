"""What a request may reach and receive."""

import asyncio
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Self

from scrapy import Request, signals
from scrapy.crawler import Crawler
from scrapy.exceptions import CannotResolveHostError, StopDownload
from scrapy.http import Headers, Response
from scrapy.utils.defer import maybe_deferred_to_future
from scrapy.utils.httpobj import urlparse_cached
from scrapy.utils.reactor import is_reactor_installed
from twisted.internet.error import DNSLookupError

from sitecls.crawl.skips import Reason, Skip

PRIVATE_OK = "sitecls_private_ok"  # meta key: the site's start URL is itself private
IS_PAGE = "sitecls_page"  # meta key: only HTML is wanted


class Guard:
    """A downloader middleware that keeps public sites from private addresses, and stops non-pages at their headers."""

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        guard = cls()
        crawler.signals.connect(guard._headers_received, signals.headers_received)
        return guard

    async def process_request(self, request: Request) -> None:
        if request.meta.get(PRIVATE_OK):
            return
        try:
            _check(await address_of(urlparse_cached(request).hostname or ""))
        except CannotResolveHostError:
            if not request.meta.get("proxy"):  # behind a proxy, this machine may know no names
                raise

    def process_response(self, request: Request, response: Response) -> Response:
        # Scrapy's DNS cache pins the address that was checked, but users can turn that off.
        if response.ip_address and not request.meta.get(PRIVATE_OK) and not request.meta.get("proxy"):
            _check(response.ip_address)
        return response

    def _headers_received(self, headers: Headers, request: Request) -> None:
        if request.meta.get(IS_PAGE) and not may_be_html(headers):
            raise StopDownload(fail=False)


def may_be_html(headers: Headers) -> bool:
    content_type = headers.get(b"Content-Type")
    return not content_type or b"html" in content_type.partition(b";")[0].lower()


async def address_of(host: str) -> IPv4Address | IPv6Address:
    """Asks the resolver that the download will use."""
    if ":" in host:
        return ip_address(host)
    try:
        if not is_reactor_installed():
            return ip_address(await asyncio.to_thread(socket.gethostbyname, host))
        from twisted.internet import reactor

        return ip_address(await maybe_deferred_to_future(reactor.resolve(host)))  # type: ignore[arg-type]
    except (DNSLookupError, OSError, ValueError) as error:
        raise CannotResolveHostError(host) from error


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address):
        is_nat64 = int(address) >> 32 == 0x64FF9B << 64
        address = (
            address.ipv4_mapped or address.sixtofour or (IPv4Address(address.packed[12:]) if is_nat64 else address)
        )
    return address.is_global and not address.is_multicast


def _check(address: IPv4Address | IPv6Address) -> None:
    if not is_public(address):
        raise Skip(Reason.PRIVATE_ADDRESS, f"it leads to the private address {address}")
