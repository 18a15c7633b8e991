"""One site's URLs, followed through their redirects."""

import asyncio
from collections.abc import Callable
from typing import Any

from scrapy import Request
from scrapy.http import HtmlResponse, Response

from sitecls.crawl.fetching.client import Client
from sitecls.crawl.fetching.failures import skip_for_status
from sitecls.crawl.fetching.guard import IS_PAGE, may_be_html
from sitecls.crawl.fetching.redirects import redirect_target
from sitecls.crawl.fetching.robots import Robots
from sitecls.crawl.skips import Reason, Skip
from sitecls.page.urls import url_key

FETCHER = "sitecls_fetcher"  # meta key: the `Fetcher` that sent a request


class Fetcher:
    def __init__(self, client: Client) -> None:
        self.client, self.scope, self.robots = client, client.scope, Robots(client)
        self.received: set[str] = set()  # the keys of URLs that gave HTML
        self._in_flight: dict[str, asyncio.Event] = {}
        self._max_redirects = client.network.crawler.settings.getint("REDIRECT_MAX_TIMES")

    async def page(self, url: str, on_redirect: Callable[[str, str], None]) -> HtmlResponse:
        """The page at a URL, unless it was received before. `on_redirect` may refuse a hop by raising `Skip`."""
        for _ in range(self._max_redirects + 1):
            key = url_key(url)
            while other := self._in_flight.get(key):
                await other.wait()
            if key in self.received:
                raise Skip(Reason.DUPLICATE, "it was fetched already")
            self._in_flight[key] = asyncio.Event()
            try:
                response = await self._send(Request(url, meta={IS_PAGE: True, "verbatim_url": True}))
                if not (target := redirect_target(response)):
                    page = _as_page(response)
                    if renderer := self.client.network.renderer:
                        page = await renderer(page, self)
                    self.received.add(key)
                    return page
            finally:
                self._in_flight.pop(key).set()
            on_redirect(url, target)
            url = target
        raise Skip(Reason.REDIRECT_LOOP, "it redirects without end")

    async def resource(self, url: str, **request_arguments: Any) -> Response:
        """Anything else on the site, such as a sitemap or a script, whatever its status."""
        for _ in range(self._max_redirects + 1):
            if url not in self.scope:
                raise Skip(Reason.OFFSITE, f"{url} is off the site")
            response = await self._send(Request(url, **request_arguments))
            if not (url := redirect_target(response)):
                return response
            if response.status < 307:
                request_arguments.update(method="GET", body=None)
        raise Skip(Reason.REDIRECT_LOOP, "it redirects without end")

    async def _send(self, request: Request) -> Response:
        await self.robots.check(request.url)
        request.meta[FETCHER] = self
        return await self.client.send(request)


def _as_page(response: Response) -> HtmlResponse:
    if response.status not in (200, 203):
        raise skip_for_status(response.status)
    if may_be_html(response.headers):
        if isinstance(response, HtmlResponse):
            return response
        if b"Content-Type" in response.headers or response.body[:1024].lstrip().startswith(b"<"):
            return HtmlResponse(response.url, headers=response.headers, body=response.body)
    raise Skip(Reason.NOT_HTML, "it is not an HTML page")
