"""From an href to the URL to fetch, and from a URL to the identity of its page."""

import re
from functools import lru_cache
from urllib.parse import quote, unquote_to_bytes, urljoin, urlsplit

from w3lib.url import safe_url_string

_BLANKS = "".join(map(chr, range(33)))
_DEFAULT_PORTS = {"http": 80, "https": 443}
_HOST = re.compile(r"[a-z0-9_-]{1,63}(?:\.[a-z0-9_-]{1,63})*\.?|\[[0-9a-f:.]+\]")
_OTHER_SCHEME = re.compile(r"(?!https?:)[a-z][a-z0-9+.-]*:", re.IGNORECASE)
# Most links need no repair, and joining them by hand is ten times faster.
_PLAIN = re.compile(
    r"(?:(?P<origin>https?://[\w.:-]+)?/|(?P<upwards>(?:\.\./)+|\./|(?=\w)))"
    r"(?P<folder>(?:[\w~-][\w~.,+-]*/)*)(?P<rest>(?:[\w~-][\w~.,+-]*)?(?:\?[\w~.,+=&/-]+)?)(?:#.*)?",
    re.ASCII,
)
_SESSION_IN_PATH = re.compile(r";(?:jsessionid|phpsessid|sid|sessionid)=[^/?;]*|/\((?:[A-Z]\(\w+\))+\)(?=/)", re.I)
_NOISE = re.compile(
    r"(?:(?:utm|pk|mtm|hsa|matomo)_\w+|[gd]clid|[gw]braid|gad_\w+|srsltid|(?:fb|tw|tt|y)clid|msclkid|igshid|li_fat_id"
    r"|mc_[ce]id|mkt_tok|_ga|_gl|_hs\w+|__hs\w+|hsctatracking|vero_id"
    r"|replytocom|add-to-cart|add_to_wishlist|_wpnonce|_pos|_sid|_ss|_psq|pr_(?:prod_strat|rec_id|rec_pid|ref_pid|seq)"
    r"|phpsessid|jsessionid|aspsessionid\w*|cfid|cftoken|oscsid|zenid)(?:=.*)?"
    # These names also number stories and conference sessions, so the value must look random.
    r"|(?:s|sid|sess|sessid|session|session_?id)=(?=.*\d)(?=.*[a-z])[0-9a-z]{16,}",
    re.IGNORECASE,
)


@lru_cache(maxsize=1 << 14)
def resolve(base: str, href: str) -> str:
    """The absolute http(s) URL of a link as a browser reads it, less fragment and password; empty if there is none.

    >>> resolve("https://acme.com/team/", " ..\\\\caf\u00e9 menu#top")
    'https://acme.com/caf%C3%A9%20menu'
    """
    return _join_plain(base, href) or _join_any(base, href)


def _join_plain(base: str, href: str) -> str:
    """Empty unless both are plain."""
    if not (link := _PLAIN.fullmatch(href)):
        return ""
    origin, upwards, folder, rest = link.groups()
    if not origin:
        if not (page := _PLAIN.fullmatch(base)) or not (origin := page["origin"]):
            return ""
        if upwards is not None:
            folder = "/".join([*page["folder"].split("/")[: -1 - upwards.count("..")], folder])
    root = f"{origin}/"
    return root + folder + rest if _repaired(root) == root else ""


def _join_any(base: str, href: str) -> str:
    path, mark, query = re.sub(r"[\t\r\n]", "", href.strip(_BLANKS)).partition("#")[0].partition("?")
    if _OTHER_SCHEME.match(path):
        return ""
    try:
        return _repaired(urljoin(base, path.replace("\\", "/") + mark + query))
    except ValueError:
        return ""


@lru_cache(maxsize=1 << 12)
def _repaired(url: str) -> str:
    try:
        parts = urlsplit(safe_url_string(url))
        host, port = parts.hostname or "", parts.port
    except ValueError:
        return ""
    host = f"[{host}]" if ":" in host else host
    if parts.scheme not in _DEFAULT_PORTS or not _HOST.fullmatch(host):
        return ""
    address = host if port in (None, _DEFAULT_PORTS[parts.scheme]) else f"{host}:{port}"
    return f"{parts.scheme}://{address}{_without_dots(parts.path)}{'?' if parts.query else ''}{parts.query}"


def _without_dots(path: str) -> str:
    if "/." not in path:
        return path or "/"
    kept: list[str] = []
    for segment in path.split("/")[1:]:
        if segment == "..":
            del kept[-1:]
        elif segment != ".":
            kept.append(segment)
    return "/" + "/".join([*kept, ""] if path.endswith(("/.", "/..")) else kept)


def origin_of(url: str) -> str:
    """`https://www.acme.com:8443`, for a URL from `resolve`."""
    return "/".join(url.split("/", 3)[:3])


def host_of(url: str) -> str:
    """`acme.com:8443`: with its port, if it has one, and without `www.`."""
    return url.split("/", 3)[2].removeprefix("www.")


def path_of(url: str) -> str:
    """`/team/?page=2`: the path and the query."""
    return url[len(origin_of(url)) :]


def without_noise(url: str) -> str:
    """The URL without tracking parameters, session ids, and those of "reply" and "add to cart" links."""
    address, _, query = url.partition("?")
    if ";" in address or "(" in address:
        address = _SESSION_IN_PATH.sub("", address)
    query = query and "&".join(pair for pair in query.split("&") if pair and not _NOISE.fullmatch(pair))
    return f"{address}?{query}" if query else address


@lru_cache(maxsize=1 << 14)
def url_key(url: str) -> str:
    """Equal for URLs that are spellings of one address, whatever their scheme, `www.`, escapes and noise.

    >>> url_key("https://www.acme.com/%7Eann?b=2&utm_source=x&a=1")
    'http://acme.com/~ann?a=1&b=2'
    """
    address, _, query = without_noise(url.partition("#")[0]).partition("://")[2].removeprefix("www.").partition("?")
    if "%" in address:
        host, slash, path = address.partition("/")
        address = host + slash + "/".join(_respelled(segment, "!$&'()*+,;=:@") for segment in path.split("/"))
    if not query:
        return f"http://{address}"
    pairs = [[_respelled(half, "") for half in pair.replace("+", " ").split("=", 1)] for pair in query.split("&")]
    return f"http://{address}?" + "&".join(map("=".join, sorted(pairs, key=lambda pair: pair[0])))


def _respelled(text: str, safe: str) -> str:
    return text if text.isalnum() and text.isascii() else quote(unquote_to_bytes(text), safe)
