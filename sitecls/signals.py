"""Signals that a crawl sends, for `crawler.signals.connect`."""

page_classified = object()
"""A page was received. Arguments: `site` (its name), `url`, `scores` (provisional, by category), `budget` (the
site's `max_pages`) and `wanted` (whether it looks like a page that was asked for)."""

item_promised = object()
"""An item is held, to be exported when its site is finished. Argument: `spider`."""

limit_reached = object()
"""A `CLOSESPIDER_*` limit was reached. Scrapy begins to close the spider a few turns of the event loop later."""

site_finished = object()
"""A site was exported, or failed. Arguments: `summary` (a `SiteSummary`), `rows` (all its `Row`s, wanted or not) and
`fetched` (its URLs in the order of fetching)."""

pipelines_closing = object()
"""The last moment at which held items can be released: pipelines and feeds are still open. Handlers may be async."""
