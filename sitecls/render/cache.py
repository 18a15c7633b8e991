"""A site's pages share their scripts, so each is downloaded once."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable

from sitecls.render.tab import Resource

_ROOM = 64 << 20
_ENTRY_SIZE = 2000


class ResourceCache:
    """Holds downloads from their start, and forgets the least recently used."""

    def __init__(self) -> None:
        self._downloads: OrderedDict[Hashable, asyncio.Task[Resource | None]] = OrderedDict()
        self._sizes: dict[Hashable, int] = {}
        self._used = 0

    async def get(
        self, key: Hashable, download: Callable[[], Coroutine[None, None, Resource | None]]
    ) -> Resource | None:
        if key not in self._downloads:
            self._downloads[key] = asyncio.create_task(download())
        self._downloads.move_to_end(key)
        found = await asyncio.shield(self._downloads[key])  # other pages may be waiting for it too
        if key in self._downloads and key not in self._sizes:
            self._sizes[key] = _ENTRY_SIZE + (len(found.body) if found else 0)
            self._used += self._sizes[key]
            while self._used > _ROOM:
                self._used -= self._sizes.pop(self._downloads.popitem(last=False)[0], 0)
        return found
