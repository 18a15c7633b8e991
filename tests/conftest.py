from functools import partial

import pytest
from crawling import run_crawl
from hypothesis import HealthCheck, settings
from loopback import Server

settings.register_profile("untimed", suppress_health_check=[HealthCheck.too_slow])  # the machine may be busy
settings.load_profile("untimed")


@pytest.fixture(scope="module")
def serve():
    """`serve(routes)` starts a `loopback.Server`, which runs until the module's tests are done."""
    servers = []

    def start(routes, **options):
        servers.append(Server(routes, **options))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def crawl(tmp_path):
    """`crawl(url, category="bio", settings={...})` runs the `site` spider to its end and gives a `crawling.Run`."""
    return partial(run_crawl, tmp_path)
