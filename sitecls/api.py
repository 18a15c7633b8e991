"""Labelling saved pages, with no crawl."""

from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import replace
from functools import cache
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from parsel import Selector
from w3lib.encoding import html_to_unicode

from sitecls.batch import Batch
from sitecls.errors import InputError
from sitecls.model import load_model
from sitecls.page.urls import host_of, resolve
from sitecls.site.finish import LEARNERS, finish_site, known_learner
from sitecls.site.row import OTHER, Row

if TYPE_CHECKING:
    from scrapy.http import Response

Html = str | bytes | Path | Selector

_shipped_model = cache(load_model)  # loading it takes longer than labelling a small site


def label_pages(
    pages: "Mapping[str, Html | Response] | Iterable[tuple[str, Html | Response] | Response]",
    *,
    model: str | PathLike[str] | None = None,
    learner: str = LEARNERS[0],
) -> list[Row]:
    """Labels and names pages, and gives one `Row` for each, in their order.

    `pages` holds Scrapy responses, or pairs of URL and HTML (text, bytes, a file's `Path` or a parsel selector), or
    is a mapping of such pairs. Give each site whole: its list pages are the best evidence of what they link to.
    A page that cannot be parsed, or is not text, is `other` with a score of 0.

    >>> [row.title for row in label_pages({"https://acme.com/": "<title>Acme</title>"})]
    ['Acme']
    """
    learner, loaded = known_learner(learner), load_model(Path(model)) if model else _shipped_model()
    addresses = []
    with closing(Batch()) as batch:
        for page in pages.items() if isinstance(pages, Mapping) else pages:
            if not (isinstance(page, tuple | list) or hasattr(page, "url")):
                raise InputError(f"a page is a response or a pair of URL and HTML, not a {type(page).__name__}")
            given, source = page if isinstance(page, tuple | list) else (page.url, page)
            if not (url := resolve(given, given)):
                raise InputError(f"{given!r} is not an http or https URL; give each page the URL that it came from")
            addresses.append((given, url))
            if (html := _text(source)) is not None:
                request = getattr(source, "request", None)
                batch.add(url, html, getattr(request, "meta", {}).get("redirect_urls", ()))
        rows = batch.rows(lambda name, saved: finish_site(name, saved, loaded, learner))
    return [
        replace(rows[url], url=given) if url in rows else Row(host_of(url), given, OTHER, 0, OTHER, 0, "")
        for given, url in addresses
    ]


def _text(source: "Html | Response") -> str | None:
    if isinstance(source, str):
        return source
    if isinstance(source, bytes | Path):
        return html_to_unicode(None, source.read_bytes() if isinstance(source, Path) else source)[1]
    if isinstance(source, Selector):
        return str(source.get())
    if not hasattr(source, "url"):
        raise InputError(f"HTML is text, bytes, a path, a selector or a response, not a {type(source).__name__}")
    return getattr(source, "text", None)
