"""The Scrapy settings of the `site` spider. A project's settings and `-s` outrank them."""

from typing import Any

import scrapy
from scrapy.settings import SETTINGS_PRIORITIES, BaseSettings

RELABEL_PIPELINE = "sitecls.pipelines.relabel.RelabelPipeline"

_DEFAULTS = {
    "USER_AGENT": f"sitecls (Scrapy/{scrapy.__version__})",
    "ROBOTSTXT_OBEY": True,
    "AUTOTHROTTLE_ENABLED": True,
    "AUTOTHROTTLE_START_DELAY": 0.5,
    "AUTOTHROTTLE_MAX_DELAY": 10,
    "DOWNLOAD_DELAY": 0.25,
    "CONCURRENT_REQUESTS_PER_DOMAIN": 2,
    "CONCURRENT_REQUESTS": 128,
    "SITECLS_CONCURRENT_SITES": 64,
    "REACTOR_THREADPOOL_MAXSIZE": 64,  # a name that never resolves holds a thread
    "DNS_TIMEOUT": 20,
    "DOWNLOAD_HANDLERS": dict.fromkeys(["data", "file", "ftp", "s3"]),
    "DOWNLOAD_TIMEOUT": 30,
    "DOWNLOAD_MAXSIZE": 16 << 20,
    "DOWNLOAD_VERIFY_CERTIFICATES": True,
    "CONNECTION_KEEPALIVE_TIMEOUT": 15,
    "REDIRECT_MAX_TIMES": 10,
    "RESPONSE_MAX_ACTIVE_SIZE": 0,  # no response waits to be parsed, and this limit would let slow sites stall the rest
    "EVENT_LOOP_LAG_THRESHOLD": 0,  # its advice is for a spider's author, and a long page would bring it on
    "TELNETCONSOLE_ENABLED": False,
    "REMOTE_CONTROL_ENABLED": False,
    "FEED_MODE": "append",
    "ITEM_PROCESSOR": "sitecls.crawl.output.release.ReleasingPipelines",
    "LOG_LEVEL": "INFO",
}

# None removes one of Scrapy's components: its job is done per site in `sitecls.crawl`, or it is switched off above.
_COMPONENTS: dict[str, dict[str, Any]] = {
    "DOWNLOADER_MIDDLEWARES": {
        "scrapy.downloadermiddlewares.cookies.CookiesMiddleware": None,
        "scrapy.downloadermiddlewares.offsite.OffsiteMiddleware": None,
        "scrapy.downloadermiddlewares.redirect.MetaRefreshMiddleware": None,
        "scrapy.downloadermiddlewares.redirect.RedirectMiddleware": None,
        "scrapy.downloadermiddlewares.retry.RetryMiddleware": None,
        "scrapy.downloadermiddlewares.robotstxt.RobotsTxtMiddleware": None,
        "scrapy.downloadermiddlewares.uriuserinfo.UriUserInfoMiddleware": None,
        "sitecls.crawl.fetching.guard.Guard": 950,
    },
    "EXTENSIONS": {
        "scrapy.extensions.closespider.CloseSpider": None,
        "scrapy.extensions.spiderstate.SpiderState": None,
        "sitecls.crawl.close_spider.CloseSpiderOnFinds": 0,
        "sitecls.terminal.extension.Terminal": 0,
    },
    "FEED_EXPORTERS": {"csv": "sitecls.crawl.output.csv_exporter.SpreadsheetExporter"},
    "ITEM_PIPELINES": {
        "sitecls.pipelines.classify.ClassifyPipeline": 10,
        "sitecls.pipelines.anchors.AnchorPipeline": 20,
        RELABEL_PIPELINE: 30,
    },
}

_SWITCHED_EXTENSIONS = {
    "TELNETCONSOLE_ENABLED": "scrapy.extensions.telnet.TelnetConsole",
    "REMOTE_CONTROL_ENABLED": "scrapy.extensions.remote_control.RemoteControl",
}


def apply_defaults(settings: BaseSettings) -> None:
    settings.setdict(_DEFAULTS, priority="addon")
    _set_log_levels(settings)
    for name, components in _COMPONENTS.items():
        add_components(settings, name, components)
    # Importing these only to find them disabled would take a tenth of a second.
    unused = [path for switch, path in _SWITCHED_EXTENSIONS.items() if not settings.getbool(switch)]
    add_components(settings, "EXTENSIONS", dict.fromkeys(unused))


def _set_log_levels(settings: BaseSettings) -> None:
    """Scrapy is quiet unless a log was asked for. Levels on the loggers also save making lines that nobody reads."""
    level = settings["LOG_LEVEL"]
    is_asked = (settings.getpriority("LOG_LEVEL") or 0) >= SETTINGS_PRIORITIES["project"] or settings["LOG_FILE"]
    levels = {"scrapy": level if is_asked else "WARNING", "sitecls": level}
    settings.set("LOG_LEVELS", levels | settings.getdict("LOG_LEVELS"), priority="spider")


def add_components(settings: BaseSettings, name: str, components: dict[str, Any]) -> None:
    """Edits `NAME_BASE`, so that `NAME` remains the user's."""
    settings.set(f"{name}_BASE", settings.getdict(f"{name}_BASE") | components, priority="spider")
