from typing import Any, ClassVar

from scrapy.commands import crawl


class Command(crawl.Command):
    """Scrapy's own, without the debug lines that it prints before a spider's settings apply."""

    default_settings: ClassVar[dict[str, Any]] = {"LOG_LEVEL": "INFO"}
