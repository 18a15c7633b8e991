"""A user's own spider, which asks for labels."""

from collections.abc import AsyncIterator, Iterator
from typing import Any

from scrapy import Request, Spider
from scrapy.http import Response, TextResponse


class OwnSpider(Spider):
    name = "own"
    sitecls = True
    url: str

    @classmethod
    def update_settings(cls, settings: Any) -> None:
        quiet = {"LOG_LEVEL": "INFO", "TELNETCONSOLE_ENABLED": False, "REMOTE_CONTROL_ENABLED": False}
        settings.setdict(quiet | {"CONCURRENT_REQUESTS_PER_DOMAIN": 8, "DOWNLOAD_DELAY": 0}, priority="spider")

    async def start(self) -> AsyncIterator[Request]:
        yield Request(self.url)

    def parse(self, response: Response) -> Iterator[Request | dict[str, str]]:
        assert isinstance(response, TextResponse)
        yield {"heading": response.css("h1::text").get("")}
        yield from response.follow_all(css="a")
