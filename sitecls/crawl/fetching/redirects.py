from urllib.parse import quote_from_bytes

from scrapy.http import Response

from sitecls.page.urls import resolve

_ASCII = bytes(range(128))


def redirect_target(response: Response) -> str:
    """Empty unless the response redirects to an http(s) URL."""
    location = response.headers.get(b"Location") if response.status in (301, 302, 303, 307, 308) else None
    return resolve(response.url, quote_from_bytes(location, _ASCII)) if location else ""
