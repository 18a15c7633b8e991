"""The URLs that a crawl has met, and which of them still wait."""

from array import array

import numpy as np

from sitecls.arrays import Floats, Ints
from sitecls.focus.address import Address, address_of

REFUSED = -1
_TWIN_PULL = 0.02
_MOST_TWINS = 8


class Ledger:
    """Twins, such as `/a/` and `/a/index.html`, are most likely one page: once one is taken, the rest are put off."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}  # by `url_key`
        self.urls: list[str] = []
        self.waiting = 0
        self._pulls = array("f")  # 1 while a URL waits, less while its twin stands in for it, 0 once it is taken
        self._by_address: dict[int, int] = {}
        self._twins: dict[int, list[int]] = {}

    def enter(self, key: str, url: str) -> int:
        number = self.numbers[key] = len(self.urls)
        self.urls.append(url)
        self._pulls.append(1)
        self.waiting += 1
        address = address_of(url)
        if not address.paged and (first := self._by_address.setdefault(hash(address), number)) != number:
            twins = self._twins.setdefault(first, [first])
            if not all(map(self.waits, twins)):
                self._pulls[number] = _TWIN_PULL
            if len(twins) < _MOST_TWINS:
                self._twins[number] = twins
                twins.append(number)
        return number

    def at(self, address: Address) -> list[int]:
        """The URLs that spell an address."""
        first = self._by_address.get(hash(address))
        return [] if first is None else self._twins.get(first, [first])

    def waits(self, number: int) -> bool:
        return self._pulls[number] > 0

    def pulls(self, numbers: Ints) -> Floats:
        return np.frombuffer(self._pulls, np.float32).take(numbers)

    def take(self, number: int) -> None:
        self.waiting -= 1
        self._pulls[number] = 0
        self._set_twins(number, _TWIN_PULL)

    def release_twins(self, number: int) -> None:
        self._set_twins(number, 1)

    def _set_twins(self, number: int, pull: float) -> None:
        for twin in filter(self.waits, self._twins.get(number, ())):
            self._pulls[twin] = pull
