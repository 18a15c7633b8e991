"""Browser pages that are used again, since opening one costs several times as much as playing a page in it."""

from contextlib import suppress
from weakref import WeakKeyDictionary

from playwright.async_api import Error, Page

_MAX_USES = 50  # bounds what scripts can pile up in a page's storage
_BLANKING_MILLISECONDS = 5000


class Spares:
    def __init__(self) -> None:
        self._idle: list[Page] = []
        self._uses: WeakKeyDictionary[Page, int] = WeakKeyDictionary()

    def take(self) -> Page | None:
        return self._idle.pop() if self._idle else None

    async def give_back(self, page: Page, is_sound: bool) -> None:
        self._uses[page] = self._uses.get(page, 0) + 1
        with suppress(Error):
            if is_sound and self._uses[page] < _MAX_USES and page.context.pages == [page]:
                await page.unroute("**")
                await page.goto("about:blank", wait_until="commit", timeout=_BLANKING_MILLISECONDS)
                await page.context.clear_cookies()
                self._idle.append(page)
                return
        with suppress(Error):
            await page.context.close()
