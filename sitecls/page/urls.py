"""From an href to the URL to fetch, and from a URL to the identity of its page."""

from functools import lru_cache
from urllib.parse import urljoin

from w3lib.url import canonicalize_url, safe_url_string


@lru_cache(maxsize=1 << 14)
def resolve(base: str, href: str) -> str:
    """The absolute http(s) URL of a link, without its fragment; empty if there is none."""
    try:
        url = safe_url_string(urljoin(base, href.strip().replace("\\", "/")).partition("#")[0])
    except ValueError:
        return ""
    return url if url.startswith(("http://", "https://")) else ""


@lru_cache(maxsize=1 << 14)
def url_key(url: str) -> str:
    """Equal for URLs that are spellings of one address."""
    return canonicalize_url(url) if "?" in url or "%" in url else url
