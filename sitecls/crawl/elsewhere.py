"""The other hosts where a site seems to keep what is wanted."""

import re
from collections import Counter
from collections.abc import Iterable

from sitecls.page.urls import host_of

_SIGNS = {
    "bio": "team|leadership|executives|management|board of directors|our people",
    "job": "jobs?|careers?|vacanc(?:y|ies)|openings|open (?:roles|positions)|hiring|recruit(?:ing|ment)|join (?:us|our)"
    "|work (?:with|for) us|employment|karriere|stellenangebote|vacatures|emplois?|empleos?|workable|greenhouse|ashbyhq",
    "press": "press|newsroom|news|announcements|investors?|presse",
    "product": "products?|shop|store",
    "course": "courses?|catalog(?:ue)?|curriculum|syllabus|classes",
    "faculty": "faculty|professors|directory",
    "student": "students",
    "project": "projects|labs?|research groups?",
}
_MAX_HOSTS = 5


class Elsewhere:
    def __init__(self, categories: Iterable[str]) -> None:
        signs = (_SIGNS.get(name) or re.escape(name).replace(r"\-", "[ -]") + "s?" for name in categories)
        self._sign = re.compile(rf"(?<![a-z])(?:{'|'.join(signs)})(?![a-z])", re.IGNORECASE)
        self._links: Counter[str] = Counter()

    def consider(self, url: str, label: str = "") -> None:
        """A link off the site, with its text or the path that redirected to it."""
        host_and_folder = "/".join(url.partition("?")[0].split("/")[2:4])
        if not re.search(r"[.:]", host_of(url)):  # a broken link, such as http://news/
            return
        if self._sign.search(host_and_folder) or (len(label) < 60 and self._sign.search(label)):
            self._links[host_of(url)] += 1

    def hosts(self) -> list[str]:
        return [host for host, _ in self._links.most_common(_MAX_HOSTS)]
