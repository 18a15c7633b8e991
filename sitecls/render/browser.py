"""Chromium, driven through scrapy-playwright."""

import asyncio
import logging
import re
from html import escape
from itertools import count

from playwright.async_api import Error
from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.http import TextResponse
from scrapy_playwright.handler import ScrapyPlaywrightDownloadHandler

from sitecls.render import launch_options
from sitecls.render.spares import Spares
from sitecls.render.tab import Fetch, Tab, TooLargeError

_LINK = re.compile(r"<a\s", re.IGNORECASE)


class NoBrowserError(Exception):
    """Chromium does not start."""


class RenderError(Exception):
    """One page could not be rendered."""


class Browser:
    def __init__(self, crawler: Crawler) -> None:
        self._settings = settings = crawler.settings
        logging.getLogger("scrapy-playwright").setLevel(logging.getLogger("scrapy").level)
        self._handler = ScrapyPlaywrightDownloadHandler(crawler)
        # Scrapy ends gracefully on these signals, and needs the browser until it has.
        ours = launch_options(settings["SITECLS_BROWSER"]) | {"handle_sigint": False, "handle_sigterm": False}
        theirs = self._handler.config.launch_options
        self._handler.config.launch_options = ours | theirs | {"args": ours["args"] + theirs.get("args", [])}
        self._tabs = asyncio.Semaphore(settings.getint("SITECLS_RENDER_TABS", 4))
        self._spares, self._numbers = Spares(), count()

    async def render(self, response: TextResponse, fetch: Fetch) -> str:
        """The HTML of a downloaded page once its scripts have run."""
        patience = self._settings.getfloat("SITECLS_RENDER_TIMEOUT", 20)
        tab = Tab(response.text, fetch, self._settings.getint("DOWNLOAD_MAXSIZE"), patience)
        async with self._tabs:
            request, html = self._request(response.url, tab), ""
            try:
                async with tab.watchdog:
                    await self._handler.download_request(request)
                    html = await tab.settled_html(request.meta["playwright_page"])
            except TimeoutError as error:
                raise RenderError(f"its scripts kept the browser busy for {patience:g} seconds") from error
            except (Error, TooLargeError) as error:
                reason = str(error).partition("\n")[0]
                if "Executable doesn't exist" in reason:
                    reason = "none is installed; put Chromium or Chrome on the PATH, or run playwright install chromium"
                raise (RenderError if tab.page else NoBrowserError)(reason) from error
            finally:
                if tab.page:
                    await self._spares.give_back(tab.page, is_sound=bool(html))
        if 2 * len(_LINK.findall(html)) < len(_LINK.findall(response.text)):
            html = response.text  # scripts that fail, or that leave for another page, can wipe this one
        # The crawler decides whether to follow a script's redirect, as it does for a meta refresh.
        return html + (tab.destination and f'<meta http-equiv="refresh" content="0; url={escape(tab.destination)}">')

    def _request(self, url: str, tab: Tab) -> Request:
        context = {"user_agent": self._settings["USER_AGENT"], "service_workers": "block", "accept_downloads": False}
        meta = {
            "playwright": True,
            "playwright_context": f"tab-{next(self._numbers)}",  # a new page gets its own, and so its own process
            "playwright_context_kwargs": context,
            "playwright_page": self._spares.take(),
            "playwright_include_page": True,
            "playwright_page_init_callback": tab.attach,
            "playwright_page_goto_kwargs": {"wait_until": "commit"},
        }
        return Request(url, meta=meta)

    async def close(self) -> None:
        await self._handler.close()
