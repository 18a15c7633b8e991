"""Find and name the bios, jobs, press releases, products, courses, people and projects of a site."""

from importlib import import_module
from typing import TYPE_CHECKING

from sitecls.errors import InputError

if TYPE_CHECKING:
    from sitecls.api import label_pages
    from sitecls.site.row import Row

__all__ = ["InputError", "Row", "label_pages"]


def __getattr__(name: str) -> object:
    """Every Scrapy command imports this package, so the API is loaded when it is first used."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("sitecls.api"), name)
