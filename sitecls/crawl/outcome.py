"""One site's crawl from beginning to end, and why it ended."""

from typing import NamedTuple

from sitecls.crawl.fetching.network import Network
from sitecls.crawl.output.summary import Ending, SiteSummary
from sitecls.crawl.site import OpenSite
from sitecls.crawl.site_crawl import SiteCrawl
from sitecls.crawl.skips import Halt, Reason, Skip
from sitecls.site.finish import Examples

_FAILED_START = {
    Reason.ROBOTS: Ending.FORBIDDEN,
    Reason.REFUSED: Ending.REFUSED,
    Reason.MISSING: Ending.MISSING,
    Reason.NOT_HTML: Ending.MISSING,
    Reason.TOO_LARGE: Ending.MISSING,
    Reason.UNPARSABLE: Ending.MISSING,
    Reason.CERTIFICATE: Ending.CERTIFICATE,
}
_LOSSES = (Reason.ROBOTS, Reason.REFUSED, Reason.SERVER_ERROR, Reason.UNREACHABLE, Reason.CERTIFICATE, Reason.TRAP)


class Outcome(NamedTuple):
    summary: SiteSummary  # still without what relabelling finds
    examples: Examples | None = None


async def crawl_site(site: OpenSite, network: Network) -> Outcome:
    crawl, examples = SiteCrawl(site, network), None
    try:
        await crawl.open()
        if site.options.examples:
            urls = {typed: url async for typed, url in crawl.fetch_first(site.options.examples)}
            for typed, url in urls.items():
                if isinstance(url, Skip):
                    detail = f"the example {typed} cannot be used: {url}"
                    return Outcome(SiteSummary(site.name, Ending.BAD_INPUT, detail, failed=True))
            examples = Examples(min(site.options.categories), tuple(dict.fromkeys(map(str, urls.values()))))
        await crawl.explore()
    except Skip as skip:
        site.links.skip(site.scope.home, skip)
        detail = f"the start page {site.scope.home} gave no page: {skip}"
        crawl.client.halt(_FAILED_START.get(skip.reason, Ending.UNREACHABLE), detail)
    except Halt:
        pass
    site.links.give_up_traps()
    ended, detail = crawl.client.halted or ((Ending.STOPPED, "") if network.stopping.is_set() else _natural_end(site))
    summary = SiteSummary(site.name, ended, detail, failed=not site.store or ended == Ending.ERROR)
    summary.final_url, summary.requests = site.scope.home if site.store else "", crawl.client.requests
    summary.other_hosts = site.links.elsewhere.hosts()
    site.end_crawl()
    return Outcome(summary, examples)


def _natural_end(site: OpenSite) -> tuple[Ending, str]:
    skipped = site.links.skipped
    if site.is_shell():
        advice = "" if site.options.render else "; try -a render=1"
        return Ending.SHELL, f"the site is an empty JavaScript shell{advice}"
    losses = ", ".join(f"{skipped[reason]} {reason}" for reason in _LOSSES if skipped[reason])
    is_refused = skipped[Reason.REFUSED] > len(site.store)
    return Ending.REFUSED if is_refused else Ending.COMPLETE, losses and f"URLs skipped: {losses}"
