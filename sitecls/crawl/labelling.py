"""The job of the `site` spider: crawl, relabel and export each listed site."""

import logging

from scrapy.crawler import Crawler
from scrapy.utils.asyncio import is_asyncio_available
from scrapy.utils.misc import load_object

from sitecls.crawl.defaults import RELABEL_PIPELINE
from sitecls.crawl.finished import FinishedSite
from sitecls.crawl.job import Job
from sitecls.crawl.options import Options
from sitecls.crawl.outcome import crawl_site
from sitecls.crawl.output.feeds import check_feeds, check_files_differ
from sitecls.crawl.output.results import Results
from sitecls.crawl.output.summary import Ending, SiteSummary
from sitecls.crawl.sites import address
from sitecls.crawl.state import JobState
from sitecls.errors import InputError
from sitecls.files.site_list import ListedSite

logger = logging.getLogger(__name__)

_DECISIVE = ("CATEGORY", "EXAMPLES", "ALLOW", "DENY", "DOMAINS", "MODEL", "LEARNER", "RENDER")


class LabellingJob(Job):
    def __init__(self, crawler: Crawler, options: Options) -> None:
        """Raises `InputError` for what would make the crawl a waste."""
        settings = crawler.settings
        if not (pipeline := crawler.get_item_pipeline(load_object(RELABEL_PIPELINE))):
            raise InputError("the site spider needs its RelabelPipeline, which ITEM_PIPELINES disables")
        if not is_asyncio_available():
            raise InputError("the site spider needs Scrapy's default, asyncio reactor: remove TWISTED_REACTOR")
        check_feeds(crawler)
        check_files_differ(crawler)
        arguments = {name: str(settings[f"SITECLS_{name}"] or "") for name in _DECISIVE}
        super().__init__(crawler, options, JobState(settings["JOBDIR"], arguments))
        self._pipeline, self.results = pipeline, Results(crawler, options)
        self._unfinished = len(options.sites)
        if options.render:
            from sitecls.render.renderer import Renderer  # an optional extra

            if renderer := crawler.get_extension(Renderer):
                self.network.renderer = renderer.render

    async def label_all(self) -> None:
        await self.run(self.options.sites, self._label)

    def end(self) -> str:
        """Why the job has failed, if it has. Its state is kept if running it again would save work."""
        failure = self.results.failure()
        self.state.close(keep=bool(self._unfinished or self.results.lost_output()))
        return failure

    async def _label(self, listed: ListedSite) -> None:
        finished = FinishedSite.load(self.state, listed.url) or await self._crawl(listed)
        await self.results.add(*finished)
        self._unfinished -= finished.summary.ended not in (Ending.STOPPED, Ending.NOT_STARTED)
        if self.results.write_error:
            self.network.stopping.set()

    async def _crawl(self, listed: ListedSite) -> FinishedSite:
        name = listed.url
        if not address(name):
            return FinishedSite(SiteSummary(name, Ending.BAD_INPUT, _why_no_site(name), failed=True), [], [])
        if self.network.stopping.is_set() and not self.state.entries(name):
            return FinishedSite(SiteSummary(name, Ending.NOT_STARTED), [], [])
        try:
            with self.opened(listed, self.options) as site:
                finished: FinishedSite = await self._pipeline.finish(site, await crawl_site(site, self.network))
        except Exception as error:
            logger.exception("Error while crawling %s", name)
            return FinishedSite(SiteSummary(name, Ending.ERROR, f"the crawl failed: {error!r}", failed=True), [], [])
        if not self.state.outlives_job or not finished.rows:
            self.state.forget(name)
        elif finished.summary.ended not in (Ending.STOPPED, Ending.ERROR):
            finished.save(self.state)
        return finished


def _why_no_site(typed: str) -> str:
    advice = "; give a password with the settings HTTPAUTH_USER, HTTPAUTH_PASS and HTTPAUTH_DOMAIN"
    return "it is not an http or https address" + (advice if "@" in typed and "://" in typed else "")
