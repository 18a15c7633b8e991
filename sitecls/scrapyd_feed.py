"""Where a Scrapyd job's rows go."""

from scrapy.settings import BaseSettings


def default_feed(settings: BaseSettings, job: str) -> None:
    """Adds the job's own CSV, unless the user has chosen a feed. That of Scrapyd's `items_dir` is not a choice."""
    feeds = settings.getdict("FEEDS")
    if settings["SITECLS_JOB_FEED"] or all(str(uri).endswith(f"/{job}.jl") for uri in feeds):
        uri = settings["SITECLS_JOB_FEED"] or "results/%(_job)s.csv"
        settings.set("FEEDS", feeds | {uri: {"format": "csv", "mode": "overwrite"}}, priority="cmdline")
