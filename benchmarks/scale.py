"""One generated site, ever larger, and one whose lists are huge."""

from collections.abc import Iterator

from benchmarks.bench import Bench, table
from benchmarks.generated import Company
from benchmarks.hosting import hosted


def measure(bench: Bench) -> Iterator[str]:
    rows, first_cpu = [], 0.0
    for size in (200, 2_000) if bench.quick else (2_000, 20_000, 100_000):
        company = Company.of(size + 10)
        with hosted(company) as (url,):
            cost = bench.crawl(url=url, max_pages=size)
        first_cpu = first_cpu or cost.cpu
        rows.append((bench.rows(size), cost.wall, cost.cpu, cost.cpu / first_cpu, 1000 * cost.cpu / size, cost.memory))
    yield table("pages | s | CPU, s | times the first | CPU per page, ms | peak MB", rows)

    hubs = []
    for links in (500, 5_000) if bench.quick else (5_000, 50_000):
        with hosted(Company(links, per_list=links)) as (url,):
            cost = bench.crawl(url=url, max_pages=1000)
        hubs.append((links, bench.rows(1000), cost.wall, cost.cpu, cost.memory))
    yield table("links on each of five hubs | pages | s | CPU, s | peak MB", hubs)
