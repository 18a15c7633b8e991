"""The site of an invented company, for a first crawl and for tests."""

from demo.server import DemoSite
from demo.site import DemoPage, pages

__all__ = ["DemoPage", "DemoSite", "pages"]
