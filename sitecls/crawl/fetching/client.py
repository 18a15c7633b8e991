"""One site's requests: its budget, cookies, pauses and retries."""

import logging
from itertools import count
from time import monotonic

from scrapy import Request
from scrapy.exceptions import DownloadTimeoutError
from scrapy.http import Response
from scrapy.http.cookies import CookieJar

from sitecls.crawl.fetching.failures import asked_pause, skip_for_error
from sitecls.crawl.fetching.guard import PRIVATE_OK
from sitecls.crawl.fetching.network import Network, Pace
from sitecls.crawl.output.summary import Ending
from sitecls.crawl.scope import Scope
from sitecls.crawl.skips import Halt, Reason
from sitecls.page.urls import host_of

logger = logging.getLogger(__name__)

MAX_WAIT = 600  # seconds of Retry-After or Crawl-delay
MAX_PAUSES = 5  # for one URL
MAX_FAILURES = {Ending.UNREACHABLE: 20, Ending.REFUSED: 3}  # URLs in a row that got no answer; only pauses


class Client:
    def __init__(self, network: Network, scope: Scope, max_requests: int) -> None:
        self.network, self.scope, self.max_requests = network, scope, max_requests
        self.requests = 0
        self.private_ok = False
        self.halted: tuple[Ending, str] | None = None
        settings = network.crawler.settings
        self.retries = settings.getint("RETRY_TIMES") if settings.getbool("RETRY_ENABLED") else 0
        self._retry_statuses = set(map(int, settings.getlist("RETRY_HTTP_CODES")))
        self._keeps_cookies = settings.getbool("COOKIES_ENABLED")
        self._cookies: CookieJar | None = None
        self._paces: dict[str, Pace] = {}
        self._failures = 0

    def halt(self, ending: Ending, detail: str) -> Halt:
        self.halted = self.halted or (ending, detail)
        return Halt(self.halted[1])

    def slow_down(self, url: str, delay: float) -> None:
        pace = self._pace(self.scope.host_for(url))
        pace.delay, pace.single_file = max(pace.delay, delay), True
        pace.not_before = max(pace.not_before, monotonic() + delay)

    async def send(self, request: Request) -> Response:
        """The response, whatever its status. Raises `Skip` if there is none, and `Halt` if the site has ended."""
        host = self.scope.host_for(request.url)
        request.meta.update({"download_slot": host, PRIVATE_OK: self.private_ok})
        pace, has_turn, attempts = self._pace(host), False, count()
        try:
            while True:
                if pace.single_file and not has_turn:  # kept while retrying, so that no other request overtakes
                    has_turn = await pace.turn.acquire()
                async with pace.places:
                    await self.network.wait(pace)
                    if response := await self._attempt(request, next(attempts), host):
                        return response
        finally:
            if has_turn:
                pace.turn.release()

    def _pace(self, host: str) -> Pace:
        return self._paces.get(host) or self._paces.setdefault(host, self.network.pace(host))

    async def _attempt(self, request: Request, attempt: int, host: str) -> Response | None:
        """None if it is worth another try."""
        if self.requests >= self.max_requests:
            self.halt(Ending.REQUEST_LIMIT, f"{self.max_requests} requests, five times max_pages, were made")
        if self.halted:
            raise Halt(self.halted[1])
        self.requests += 1
        request.meta.pop("download_latency", None)
        try:
            response = await self._download(request)
        except Halt:
            raise
        except Exception as error:
            skip = skip_for_error(error)
            is_endless = isinstance(error, DownloadTimeoutError) and "download_latency" in request.meta
            if skip.reason != Reason.UNREACHABLE or is_endless:
                raise skip from error
            if attempt < self.retries:
                return None
            if host_of(request.url) == host_of(self.scope.home):  # a dead subdomain says nothing of the site
                self._count_failure(Ending.UNREACHABLE, f"the site stopped answering: {skip}")
            raise skip from error
        finally:
            if (pace := self._pace(host)).delay:
                pace.not_before = max(pace.not_before, monotonic() + pace.delay)
        if (seconds := asked_pause(response, attempt)) is None:
            self._failures = 0
            return None if response.status in self._retry_statuses and attempt < self.retries else response
        if seconds > MAX_WAIT:
            raise self.halt(Ending.REFUSED, f"the site asks for a pause of {seconds:.0f} s (HTTP {response.status})")
        if attempt >= MAX_PAUSES:
            self._count_failure(Ending.REFUSED, f"the site keeps answering HTTP {response.status}")
            return response
        seconds = max(seconds, 2**attempt // 2)  # what it asks for again and again is evidently too short
        logger.info("Pausing %s for %.0f s, as it asks (HTTP %d)", host, seconds, response.status)
        self.network.crawler.stats.inc_value("sitecls/pauses")
        self.network.pause(host, seconds)
        return None

    def _count_failure(self, ending: Ending, detail: str) -> None:
        self._failures += 1
        if self._failures >= MAX_FAILURES[ending]:
            raise self.halt(ending, detail)

    async def _download(self, request: Request) -> Response:
        if self._cookies is not None:
            request.headers.pop(b"Cookie", None)
            self._cookies.add_cookie_header(request)
        response = await self.network.download(request)
        if self._keeps_cookies and b"Set-Cookie" in response.headers:
            self._cookies = CookieJar() if self._cookies is None else self._cookies
            self._cookies.extract_cookies(response, request)
        return response
