import sys
from contextlib import ExitStack

import pytest
from loopback import Stalling, flat_site

from demo import DemoSite, pages
from tests.deploy.project import copy_project, run
from tests.deploy.scrapyd_node import scrapyd, wait_until


@pytest.fixture(scope="module")
def nodes(tmp_path_factory):
    project = copy_project(tmp_path_factory.mktemp("project"))
    with (
        scrapyd(tmp_path_factory.mktemp("one")) as one,
        scrapyd(tmp_path_factory.mktemp("two"), "items_dir = items\njobs_dir = jobs") as two,
    ):
        config = project / "scrapy.cfg"
        second_target = f"\n[deploy:two]\nurl = http://{two.address}/\nproject = sitecls\n"
        config.write_text(config.read_text().replace("localhost:6800", one.address) + second_target)
        output = run(sys.executable, "-m", "scrapyd_client.deploy", "--deploy-all-targets", cwd=project)
        assert output.count('"status": "ok"') == 2, output
        assert one.ask("listspiders.json?project=sitecls")["spiders"] == ["site"]
        yield one, two


def test_a_job_labels_a_site_with_the_eggs_model_and_writes_its_own_csv(nodes):
    node = nodes[0]
    with DemoSite() as site:
        everything = node.schedule(url=site.url, report="results/%(_job)s.html")
        jobs = node.schedule(url=site.url, category="job")
        assert {row["url"]: row["label"] for row in node.rows(everything)} == site.labels
        assert {row["url"] for row in node.rows(jobs)} == {url for url, label in site.labels.items() if label == "job"}
    assert "Maren Okafor" in (node.folder / "results" / f"{everything}.html").read_text()


def test_a_cancelled_job_exports_what_it_has_fetched(nodes, serve):
    node, site = nodes[0], serve(routes := Stalling(flat_site(30)))
    job = node.schedule(url=site.url)
    assert routes.has_stalled()
    node.ask("cancel.json", job=job)
    assert sorted(row["url"] for row in node.rows(job)) == sorted(site.url + path[1:] for path in routes.answered)
    routes.go_on.set()


def test_a_job_that_is_scheduled_again_goes_on_where_it_stopped(nodes, serve):
    node, site = nodes[1], serve(routes := Stalling(flat_site(30)))
    node.schedule(url=site.url, jobid="again")
    assert routes.has_stalled()
    node.ask("cancel.json", job="again")
    assert len(node.rows("again")) == len(routes.answered) < len(routes.pages)
    routes.go_on.set()
    node.schedule(url=site.url, jobid="again")
    wait_until(lambda: len(routes.answered) >= len(routes.pages) and node.is_idle())
    assert sorted(row["url"] for row in node.rows("again")) == sorted(site.url + path[1:] for path in routes.pages)
    assert sorted(routes.answered) == sorted(routes.pages)


def test_the_shards_of_two_nodes_add_up_to_one_job(nodes, tmp_path):
    small = {path: page for path, page in pages().items() if path == "/" or path.startswith("/team/")}
    with ExitStack() as stack:
        sites = [stack.enter_context(DemoSite(small)) for _ in range(20)]  # ports are random: enough for both shards
        listed = tmp_path / "sites.txt"
        listed.write_text("\n".join(site.url for site in sites))
        jobs = [node.schedule(urls=listed, shard=f"{number}/2") for number, node in enumerate(nodes, 1)]
        first, second = (node.rows(job) for node, job in zip(nodes, jobs, strict=True))
        assert [site.requested.count("/") for site in sites] == [1] * len(sites)
        whole = nodes[0].rows(nodes[0].schedule(urls=listed))
    assert first and second
    assert len(whole) == len(sites) * len(small)
    assert sorted(first + second, key=str) == sorted(whole, key=str)
    assert len((nodes[1].folder / "items/sitecls/site" / f"{jobs[1]}.jl").read_text().splitlines()) == len(second)
