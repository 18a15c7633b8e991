from typing import Any

from sitecls.crawl.site import PageItem


class ClassifyPipeline:
    """Scores each page with the bag-of-words classifier. The scores are provisional: they steer the crawl."""

    def process_item(self, item: Any) -> Any:
        if isinstance(item, PageItem):
            item.scores = item.site.options.model.glance(item.page)
        return item
