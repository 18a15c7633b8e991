import subprocess
import sys
from pathlib import Path

from acme import JOBS, acme

from benchmarks.generated import Company
from benchmarks.replay import BreadthFirst, Replica
from sitecls.site.graph import Site
from sitecls.site.saved import MemorySite
from sitecls.training.corpus import ORIGIN
from sitecls.training.labelled import LabelledSite


def replica_of(routes, jobs=()):
    saved = MemorySite()
    for path, html in routes.items():
        saved.add(ORIGIN + path[1:], html)
    labelled = LabelledSite("acme", saved, ORIGIN, {ORIGIN + path[1:]: "job" for path in jobs})
    return Replica.of(labelled, Site(saved), lambda page: {}, has_sitemap=False)


def test_a_missing_corpus_is_named(tmp_path):
    command = [sys.executable, "-m", "benchmarks", "focus", "--corpus", tmp_path / "absent"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False)
    assert done.returncode == 2
    assert f"{tmp_path / 'absent'}, which is missing: give --corpus" in done.stderr


def test_a_replay_counts_dead_links_as_requests_only():
    routes = acme()
    del routes["/about/team/"]
    replica = replica_of(routes, JOBS)
    reachable = len(routes) - 6  # the team's pages have lost their hub
    assert replica.effort(replica.crawl(BreadthFirst()), "job", 6) == (reachable + 1, reachable, 6)


def test_every_page_of_a_generated_site_is_distinct_and_linked():
    company = Company(items=7, per_list=3)
    replica = replica_of({path: company.page(path) for path in company.paths()})
    assert sorted(fetch.page for fetch in replica.crawl(BreadthFirst())) == list(range(len(company)))
