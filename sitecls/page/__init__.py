"""One HTML page, parsed once into its text, links and markup."""

from sitecls.page.content import Anchor, Block, Page, Part
from sitecls.page.parser import PageParser, UnparsableError

__all__ = ["Anchor", "Block", "Page", "PageParser", "Part", "UnparsableError"]
