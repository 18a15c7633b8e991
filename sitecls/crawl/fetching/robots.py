"""robots.txt, after RFC 9309."""

import asyncio
import logging

from scrapy import Request
from scrapy.robotstxt import RobotParser
from scrapy.utils.misc import build_from_crawler, load_object

from sitecls.crawl.fetching.client import MAX_WAIT, Client
from sitecls.crawl.fetching.failures import skip_for_status
from sitecls.crawl.fetching.redirects import redirect_target
from sitecls.crawl.skips import Reason, Skip
from sitecls.page.urls import origin_of

logger = logging.getLogger(__name__)

MAX_SIZE = 512 << 10
MAX_REDIRECTS = 5
TIMEOUT = 10


class Robots:
    """The rules of each origin that one site's crawl meets."""

    def __init__(self, client: Client) -> None:
        self._client, self._crawler = client, client.network.crawler
        settings = self._crawler.settings
        self._obey = settings.getbool("ROBOTSTXT_OBEY")
        self._agent = settings["ROBOTSTXT_USER_AGENT"] or settings["USER_AGENT"] or ""
        self._rules: dict[str, asyncio.Task[RobotParser | Skip | None]] = {}

    async def check(self, url: str) -> None:
        """Raises `Skip` unless the URL may be fetched."""
        rules = await self._rules_for(url) if self._obey else None
        if isinstance(rules, Skip):
            raise Skip(rules.reason, str(rules))
        if rules and not rules.allowed(url, self._agent):
            raise Skip(Reason.ROBOTS, "robots.txt forbids it")

    async def sitemaps(self, url: str) -> list[str]:
        rules = await self._rules_for(url)
        return list(rules.sitemaps()) if isinstance(rules, RobotParser) else []

    def forget(self) -> None:
        self._rules.clear()

    def _rules_for(self, url: str) -> asyncio.Task[RobotParser | Skip | None]:
        origin = origin_of(url)
        if origin not in self._rules:
            self._rules[origin] = asyncio.create_task(self._read(origin))
        return self._rules[origin]

    async def _read(self, origin: str) -> RobotParser | Skip | None:
        """A missing file allows everything, and one that cannot be read allows nothing."""
        try:
            body = await self._download(f"{origin}/robots.txt")
        except Skip as skip:
            if skip.reason in (Reason.SERVER_ERROR, Reason.REFUSED, Reason.TOO_LARGE):
                return Skip(Reason.ROBOTS, f"robots.txt cannot be read, which forbids the whole site: {skip}")
            return Skip(skip.reason, f"{skip}, on asking for robots.txt")
        if not body:
            return None
        body = body if len(body) <= MAX_SIZE else body[:MAX_SIZE].rpartition(b"\n")[0]
        parser = load_object(self._crawler.settings["ROBOTSTXT_PARSER"])
        rules: RobotParser = build_from_crawler(parser, self._crawler, body)
        if self._obey and (delay := rules.crawl_delay(self._agent)) and delay > 0:
            if delay > MAX_WAIT:
                return Skip(Reason.ROBOTS, f"robots.txt asks for {delay:g} s between requests; the limit is {MAX_WAIT}")
            logger.info("%s asks for %g s between requests", origin, delay)
            self._client.slow_down(f"{origin}/", delay)
        return rules

    async def _download(self, url: str) -> bytes:
        timeout = min(TIMEOUT, self._crawler.settings.getfloat("DOWNLOAD_TIMEOUT"))
        for _ in range(MAX_REDIRECTS + 1):
            response = await self._client.send(Request(url, meta={"download_timeout": timeout}))
            if response.status == 429 or 500 <= response.status < 600:
                raise skip_for_status(response.status)
            if not (url := redirect_target(response)):
                break
        return response.body if 200 <= response.status < 300 else b""
