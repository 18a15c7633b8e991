"""Endless URL spaces, recognised by what their pages fail to bring."""

from sitecls.crawl.traps.traps import Traps

__all__ = ["Traps"]
