"""Which link to fetch next."""

from sitecls.focus.frontier import Frontier

__all__ = ["Frontier"]
