"""Runs the shipped extractor on made-up sites whose labels are given."""

import json
from functools import cache

from sitecls.model import load_model
from sitecls.site.graph import Site
from sitecls.site.row import OTHER, Row
from sitecls.site.saved import MemorySite

ORIGIN = "http://127.0.0.1:8000"


@cache
def shipped_namer():
    return load_model().names


def html(title, body, head="", lang="en"):
    return f'<!DOCTYPE html><html lang="{lang}"><head><title>{title}</title>{head}</head><body>{body}</body></html>'


def json_ld(kind, **properties):
    return f'<script type="application/ld+json">{json.dumps({"@type": kind, **properties})}</script>'


def fill(label, pages, others=None, namer=None, base_label=None):
    """The rows of `pages`, which are HTML by path. `others` are the site's pages without a label."""
    saved = MemorySite()
    for path, source in {**pages, **(others or {})}.items():
        saved.add(ORIGIN + path, source)
    site = Site(saved)
    labels = [label if url.removeprefix(ORIGIN) in pages else OTHER for url in site.urls]
    rows = [Row("", url, label, 1, base_label or label, 1, "") for url, label in zip(site.urls, labels, strict=True)]
    (namer or shipped_namer()).fill(site, rows)
    return [rows[site.find(ORIGIN + path)] for path in pages]


def alone(label, title, body, head="", lang="en"):
    """The row of a site's only page."""
    return fill(label, {"/item/page": html(title, body, head, lang)})[0]
