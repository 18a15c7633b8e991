"""What a page tells machines about itself: `<meta>` tags and schema.org data."""

import json
from collections.abc import Iterator
from html import unescape
from typing import Any

from selectolax.lexbor import LexborHTMLParser

from sitecls.names.text import key, pattern, visible

_PROPERTIES = ("name", "headline", "title", "jobTitle", "courseCode", "datePublished", "dateModified")
_OFFER_PROPERTIES = ("price", "lowPrice", "priceCurrency")
_NOT_THE_SUBJECT = pattern("Organization|WebSite|Corporation|Business|List|Image|Review")
PUBLISHED_TAGS = (
    *("datepublished", "article:published_time", "og:published_time", "dc.date.issued", "dcterms.issued", "pubdate"),
    *("publish_date", "publishdate", "parsely-pub-date", "dc.date"),
)
MODIFIED_TAGS = ("datemodified", "article:modified_time", "og:updated_time")
PRICE_TAGS = ("price", "lowprice", "product:price:amount", "og:price:amount")
CURRENCY_TAGS = ("pricecurrency", "product:price:currency", "og:price:currency")
_TAGS = frozenset(
    ("og:title", "og:site_name", "jobtitle", "coursecode", *PUBLISHED_TAGS, *MODIFIED_TAGS, *PRICE_TAGS, *CURRENCY_TAGS)
)
_MAX_ITEMS = 50
_MAX_VALUE = 300


def read_markup(tree: LexborHTMLParser, prominent: str) -> dict[str, str]:
    """Values by lower-case property. `prominent` is the page's title and headings: a schema.org item that is named
    after none of them describes something else."""
    markup: dict[str, str] = {}
    for node in tree.css("script[type='application/ld+json' i]")[:_MAX_ITEMS]:
        try:
            items = list(_items(json.loads(node.text(), strict=False)))
        except (ValueError, RecursionError):
            continue
        for item in items:
            name = item.get("headline") or item.get("title") or item.get("name") or ""
            if key(unescape(str(name)[:_MAX_VALUE])) in prominent or "Page" in str(item.get("@type")):
                markup = _properties(item) | markup
    for node in tree.css("[content]"):
        attributes = node.attributes
        name = attributes.get("property") or attributes.get("name") or attributes.get("itemprop") or ""
        is_about_page = node.tag == "meta" or name == "priceCurrency"  # a shown price or date may be a teaser's
        if is_about_page and name.lower() in _TAGS and (content := attributes["content"]):
            markup.setdefault(name.lower(), content)
    return {name: visible(value[:_MAX_VALUE]) for name, value in markup.items()}


def _items(data: Any) -> Iterator[dict[str, Any]]:
    if isinstance(data, list):
        for entry in data[:_MAX_ITEMS]:
            yield from _items(entry)
    elif isinstance(data, dict):
        yield from _items(data.get("@graph") or data.get("mainEntity"))
        if not _NOT_THE_SUBJECT.search(str(data.get("@type"))):
            yield data


def _properties(item: dict[str, Any]) -> dict[str, str]:
    offer = next(_items(item.get("offers")), {})
    offer = next(_items(offer.get("offers") or offer.get("priceSpecification")), {}) | offer
    found = {name: item.get(name) for name in _PROPERTIES} | {name: offer.get(name) for name in _OFFER_PROPERTIES}
    if "Page" in str(item.get("@type")):  # its name is the page's title again
        del found["name"]
    return {name.lower(): str(value) for name, value in found.items() if value and isinstance(value, str | int | float)}
