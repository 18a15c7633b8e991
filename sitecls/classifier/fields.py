"""The fields of a page that the classifiers read."""

import re
from functools import lru_cache
from itertools import chain
from urllib.parse import unquote, urlsplit

from sitecls.classifier.bags import Fields
from sitecls.page import Block, Page
from sitecls.page.words import words
from sitecls.site.graph import Site

GLANCE = {"folders": 1.0, "leaf": 0.7, "title": 1.0, "opening": 1.5, "schema": 0.7}
FIELDED = {
    "folders": 1.0,
    "parent": 1.0,
    "leaf": 1.0,
    "title": 1.0,
    "schema": 1.0,
    "text": 1.0,
    "lead": 1.0,
    "markup": 1.0,
    "anchors": 1.0,
    "hubs": 1.0,
}

_INDEX_FILE = re.compile(r"(?:/(?:index|default))?\.(?:html?|php|aspx?|jsp)$", re.IGNORECASE)
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


def url_segments(url: str) -> list[str]:
    """The folders and the leaf of a URL, alike for `/a/b`, `/a/b/`, `/a/b.html` and `/a/b/index.html`."""
    _, _, path, query, _ = urlsplit(url)
    return [segment for segment in (*_INDEX_FILE.sub("", unquote(path)).split("/"), query) if segment]


def glance_fields(page: Page) -> Fields:
    """What can be told from the page alone, quickly."""
    *folders, leaf = url_segments(page.url) or [""]
    blocks = [b for part in page.parts if part.region in ("", "header") for b in part.blocks if not b.linked]
    start = next((place for place, block in enumerate(blocks) if block.tag == "h1"), 0)
    return {
        "folders": words(" ".join(folders)),
        "leaf": words(leaf),
        "title": words(f"{page.title} {_first_heading(blocks)}"),
        "opening": words(" ".join([block.text[:400] for block in blocks[start : start + 30]])[:1200]),
        "schema": [*page.types, *words(page.meta.get("og:type", ""))],
    }


def site_fields(site: Site, number: int, page: Page) -> Fields:
    """What is known of the page once its site is finished."""
    common = max(2, len(site) / 2)
    own = [
        b
        for part in page.parts
        if part.region not in ("nav", "footer")
        for b in part.blocks
        if site.spread(b.text) < common
    ]
    text = words(" ".join([block.text for block in own])[:8000])
    *folders, leaf = url_segments(page.url) or [""]
    inbound = site.inbound[number][:30]
    steps = {step for part in page.parts if part.region not in ("nav", "footer") for step in part.steps}
    return {
        "folders": words(" ".join(folders)),
        "parent": words(folders[-1]) if folders else [],
        "leaf": words(leaf),
        "title": words(f"{page.title} {_first_heading(own)}"),
        "schema": [*page.types, *words(page.meta.get("og:type", ""))],
        "text": text,
        "lead": text[:50],
        "markup": sorted(set(chain.from_iterable(map(_step_words, [page.body_step, *steps])))),
        "anchors": words(" ".join([anchor.text for anchor, _ in inbound])),
        "hubs": words(
            " ".join([f"{a.heading} {site.titles[part.hubs[0]]}" for a, part in inbound if len(part.hubs) < 4])
        ),
    }


def _first_heading(blocks: list[Block]) -> str:
    return next((block.text for block in blocks if block.tag == "h1"), "")


@lru_cache(maxsize=1 << 14)
def _step_words(step: str) -> list[str]:
    return words(_CAMEL_HUMP.sub(" ", step))
