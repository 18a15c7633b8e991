"""One page, played in the browser until its scripts have settled."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from importlib.resources import files
from time import monotonic
from typing import NamedTuple

from playwright.async_api import Error, Page, Route
from scrapy import Request

MAX_REQUESTS = 100
_POLL_SECONDS = 0.1
# Counted in polls, which slow down with the page on a busy machine.
_QUIET_POLLS = 3
_RESTLESS_POLLS = 40  # a clock or a carousel never settles
_CAN_BUILD_CONTENT = ("script", "xhr", "fetch")
_PROBE = files("sitecls.render").joinpath("probe.js").read_text(encoding="utf-8")


class Resource(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes


class Wish(NamedTuple):
    """A request of the page's scripts."""

    url: str
    method: str
    headers: dict[str, str]
    body: bytes


Fetch = Callable[[Wish], Awaitable[Resource | None]]


class TooLargeError(Exception):
    """The scripts have grown the page past the size limit."""


class Tab:
    """Answers every request of a page whose browser is offline. `fetch` gives None for what it refuses."""

    def __init__(self, html: str, fetch: Fetch, max_size: int, patience: float) -> None:
        self.page: Page | None = None
        self.destination = ""  # where a script tried to send the reader
        self.watchdog = asyncio.timeout(None)
        self._html: str | None = html
        self._fetch, self._max_size, self._patience = fetch, max_size, patience
        self._asked: set[tuple[str, bytes]] = set()
        self._requests = self._pending = 0
        self._last_answer, self._polls_since_answer = monotonic(), 0

    async def attach(self, page: Page, request: Request) -> None:
        self.page = page
        self._feed_watchdog()
        if page is not request.meta["playwright_page"]:  # a spare has it already
            await page.add_init_script(_PROBE)
        await page.route("**", self._answer)

    async def settled_html(self, page: Page) -> str:
        size = still_polls = 0
        self._last_answer = monotonic()
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            (size, is_waiting), previous = await page.evaluate("sitecls_probe()"), size
            if 0 < self._max_size < size:
                raise TooLargeError(f"its scripts made it larger than {self._max_size} bytes")
            self._feed_watchdog()
            still_polls = 0 if is_waiting or previous not in (0, size) else still_polls + 1
            self._polls_since_answer = idle_polls = self._polls_since_answer + 1
            is_quiet = idle_polls >= _RESTLESS_POLLS or min(idle_polls, still_polls) >= _QUIET_POLLS
            if (is_quiet and not self._pending) or monotonic() - self._last_answer >= self._patience:
                return await page.content()

    def _feed_watchdog(self) -> None:
        self.watchdog.reschedule(asyncio.get_running_loop().time() + self._patience)

    async def _answer(self, route: Route) -> None:
        request = route.request
        with suppress(Error):  # the page may be gone before its answer comes
            if request.is_navigation_request() and not request.frame.parent_frame:
                await self._navigate(route)
            elif request.resource_type == "stylesheet":  # bundlers give up when one fails to load
                await route.fulfill(content_type="text/css", body="")
            elif request.resource_type in _CAN_BUILD_CONTENT and (
                found := await self._resource(
                    Wish(request.url, request.method, request.headers, request.post_data_buffer or b"")
                )
            ):
                await route.fulfill(status=found.status, headers=found.headers, body=found.body)
            else:
                await route.abort()

    async def _navigate(self, route: Route) -> None:
        html, self._html = self._html, None
        if html is not None:
            await route.fulfill(content_type="text/html; charset=utf-8", body=html.encode(errors="replace"))
        else:
            if route.request.method == "GET":
                self.destination = route.request.url
            await route.fulfill(status=204)  # "no content" keeps the browser on the page

    async def _resource(self, wish: Wish) -> Resource | None:
        self._requests += 1
        if self._requests > MAX_REQUESTS or wish.method not in ("GET", "HEAD", "POST"):
            return None
        if (wish.url, wish.body) in self._asked:  # polling does not keep the page open
            return await self._fetch(wish)
        self._asked.add((wish.url, wish.body))
        self._pending += 1
        try:
            return await self._fetch(wish)
        finally:
            self._pending -= 1
            self._last_answer, self._polls_since_answer = monotonic(), 0
