"""Which link to fetch next."""

from sitecls.focus.frontier import Frontier
from sitecls.focus.scorer import LinkScorer

__all__ = ["Frontier", "LinkScorer"]
