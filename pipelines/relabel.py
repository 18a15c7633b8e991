import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from sitecls.crawl.finished import FinishedSite
from sitecls.crawl.finishing import final_rows
from sitecls.crawl.outcome import Outcome
from sitecls.crawl.output.release import Held
from sitecls.crawl.output.summary import Ending
from sitecls.crawl.site import OpenSite, PageItem


class RelabelPipeline:
    """Holds each page in its site's store, then proposes wrappers and relabels when the site ends."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(3)  # a large site must stall neither the crawl nor small sites

    def process_item(self, item: Any) -> Any:
        if isinstance(item, PageItem):
            item.site.store.add(item.requested, item.page, item.html)
            raise Held(item.page.url)
        return item

    async def finish(self, site: OpenSite, outcome: Outcome) -> FinishedSite:
        summary, options = outcome.summary, site.options
        if not site.store or summary.ended == Ending.BAD_INPUT:
            return FinishedSite(summary, [], [])
        rows, problem = await asyncio.get_running_loop().run_in_executor(
            self._threads, final_rows, site.name, site.store, options.model, options.learner, outcome.examples
        )
        if problem:
            summary.ended, summary.detail, summary.failed = Ending.ERROR, problem, True
        return FinishedSite(summary, rows, list(site.store.numbers))
