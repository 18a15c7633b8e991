"""Why a URL gave no page."""

import logging
from enum import StrEnum

from scrapy.exceptions import IgnoreRequest
from scrapy.statscollectors import StatsCollector

logger = logging.getLogger(__name__)


class Reason(StrEnum):
    """Each is counted in the stat `sitecls/skipped/<reason>`."""

    OFFSITE = "offsite"
    FILTERED = "filtered"
    ROBOTS = "robots"
    PRIVATE_ADDRESS = "private_address"
    TRAP = "trap"
    DUPLICATE = "duplicate"
    NOT_HTML = "not_html"
    TOO_LARGE = "too_large"
    UNPARSABLE = "unparsable"
    REDIRECT_LOOP = "redirect_loop"
    MISSING = "missing"
    REFUSED = "refused"
    SERVER_ERROR = "server_error"
    UNREACHABLE = "unreachable"
    CERTIFICATE = "certificate"


class Skip(IgnoreRequest):
    """The message is for users."""

    def __init__(self, reason: Reason, message: str = "") -> None:
        super().__init__(message or reason.replace("_", " "))
        self.reason = reason


class Halt(IgnoreRequest):
    """The site gets no more requests. The URL itself is not at fault, and a resumed crawl tries it again."""


def count_skip(stats: StatsCollector, url: str, why: Skip) -> None:
    stats.inc_value(f"sitecls/skipped/{why.reason}")
    logger.debug("Skipped %s (%s): %s", url, why.reason, why)
