"""A browser sends a link's query in the encoding of the page that holds it, and old servers expect just that."""

import re
from html import unescape
from urllib.parse import quote

_QUERY = re.compile(r"""(\bhref\s*=\s*(["'])[^"'?#<>]{0,2083}\?)((?:(?!\2)[^<>]){1,2083})""", re.IGNORECASE)
_MAYBE_NOT_ASCII = re.compile(r"[^\0-\x7f]|&#?\w+;")


def with_escaped_queries(html: str, encoding: str) -> str:
    """The page with those letters percent-encoded, after which its links mean the same in any encoding."""

    def escaped(match: re.Match[str]) -> str:
        letter = unescape(match[0])
        return match[0] if letter.isascii() or "&" in letter else quote(letter, "", encoding, "xmlcharrefreplace")

    if encoding.startswith("utf"):
        return html
    return _QUERY.sub(lambda link: link[1] + _MAYBE_NOT_ASCII.sub(escaped, link[3]), html)
