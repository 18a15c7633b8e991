"""The stretch of a page's HTML around its main heading, found without parsing the page."""

import re
from html import unescape
from itertools import islice
from typing import NamedTuple

from sitecls.names.text import key, pattern

_LANDMARK = pattern(r"<(?:h([1-3])\b|meta\b[^<>]{1,600}>|script\b[^<>]{0,200}ld\+json|html\b[^<>]{0,600}>)")
_WANTED_META = pattern(r"og:title|site_name|[pP]rice|[dD]ate|_time|issued|jobTitle|courseCode")
_TAG = pattern(r"<[^<>]*>")
_UNSEEN = (("<script", "</script>"), ("<style", "</style>"), ("<!--", "-->"), ("<template", "</template>"))
_MAX_LANDMARKS = 300
_MAX_HEADING = 1000


class Reach(NamedTuple):
    """Characters of HTML on either side of the heading."""

    before: int
    after: int

    def cut(self, html: str, title: str) -> str:
        """A small page of that stretch and of what the page tells machines. Without a heading, it shows nothing."""
        markup, title = [], key(title)
        titled = first_h1 = script_end = -1
        for found in islice(_LANDMARK.finditer(html), _MAX_LANDMARKS):
            if found.start() < script_end:
                continue
            if found[1]:
                if titled < 0 and _is_titled(html, found, title):
                    titled = found.start()
                elif first_h1 < 0 and found[1] == "1":
                    first_h1 = found.start()
            elif found[0].startswith("<script"):
                if (script_end := html.find("</script", found.end())) < 0:
                    break
                markup.append(f"{html[found.start() : script_end]}</script>")
            elif found[0].startswith("<html") or _WANTED_META.search(found[0]):
                markup.append(found[0])
        heading = titled if titled >= 0 else first_h1
        if heading < 0:
            return ""
        start = html.find("<", max(0, heading - self.before))
        for opening, closing in _UNSEEN:  # the stretch must not begin inside one of these
            end = html.rfind(closing, start, heading)
            if end >= 0 and html.find(opening, start, end) < 0:
                start = end + len(closing)
        return "".join([*markup, "<body>", html[start : html.rfind("<", heading, heading + self.after)]])


def _is_titled(html: str, heading: re.Match[str], title: str) -> bool:
    source = html[heading.start() : heading.start() + _MAX_HEADING].partition("</h")[0]
    return len(text := key(unescape(_TAG.sub("", source)))) > 3 and text in title
