"""How far a job has come, in numbers and in words."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from sitecls.crawl.output.results import printable
from sitecls.crawl.output.summary import Ending, SiteSummary


@dataclass
class Progress:
    """Of a site that is being crawled. Its finds are provisional."""

    budget: int
    pages: int = 0
    finds: Counter[str] = field(default_factory=Counter)


@dataclass
class Tally:
    sites: int
    open: dict[str, Progress] = field(default_factory=dict)
    endings: Counter[Ending] = field(default_factory=Counter)
    pages: int = 0  # of the finished sites, as are the rest
    finds: Counter[str] = field(default_factory=Counter)
    changed: int = 0

    def finish(self, summary: SiteSummary) -> None:
        self.open.pop(summary.site, None)
        self.endings[summary.ended] += 1
        self.pages += summary.pages
        self.finds.update(summary.finds)
        self.changed += summary.changed

    def so_far(self) -> str:
        pages = self.pages + sum(site.pages for site in self.open.values())
        finds = sum((site.finds for site in self.open.values()), self.finds)
        if self.sites == 1 and (site := next(iter(self.open.values()), None)):
            return f"{pages:,} of at most {counted(site.budget, 'page')}; likely {listed(finds)}"
        return (
            f"{self.endings.total():,} of {counted(self.sites, 'site')} done; {pages:,} pages; likely {listed(finds)}"
        )

    def outcome(self) -> list[str]:
        return _outcome(f"All {self.sites:,} sites", self.pages, self.finds, self.changed, listed(self.endings))


def site_outcome(site: SiteSummary) -> list[str]:
    lines = _outcome(site.site, site.pages, site.finds, site.changed, site.why)
    if site.other_hosts:
        lines.append(f"  also see  {', '.join(site.other_hosts)} (to crawl them, add -a domains=)")
    return list(map(printable, lines))


def _outcome(heading: str, pages: int, finds: Mapping[str, int], changed: int, ended: str) -> list[str]:
    return [
        f"{heading}: {counted(pages, 'page')}",
        f"  found     {listed(finds)}",
        f"  hubs      changed {counted(changed, 'label')}",
        f"  ended     {ended}",
    ]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(counts: Mapping[str, int] | Mapping[Ending, int]) -> str:
    by_size = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    return printable(", ".join(f"{count:,} {name}" for name, count in by_size)) or "nothing"
