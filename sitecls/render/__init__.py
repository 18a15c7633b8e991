"""Running a page's scripts in Chromium, for sites that build their lists that way."""

import os
import shutil
from importlib.util import find_spec
from typing import Any

from scrapy.settings import BaseSettings

from sitecls.errors import InputError

_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# The browser gets no network of its own: no name or address resolves, and WebRTC may not send UDP.
_OFFLINE = (
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)


def check_installed(settings: BaseSettings) -> None:
    if not find_spec("scrapy_playwright"):
        raise InputError('render=1 needs scrapy-playwright: run pip install ".[render]" in the sitecls folder')
    launch_options(settings["SITECLS_BROWSER"])


def launch_options(browser: str | None = None) -> dict[str, Any]:
    """Playwright's options for an offline Chromium: the given program, or one on the PATH, or else Playwright's own."""
    path = next(filter(None, map(shutil.which, [browser] if browser else _BROWSERS)), None)
    if browser and not path:
        raise InputError(f"SITECLS_BROWSER must name Chromium or Chrome, but {browser} is not a program")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0  # Chromium's sandbox refuses to start as root
    return {"executable_path": path, "args": list(_OFFLINE), "chromium_sandbox": not is_root}
