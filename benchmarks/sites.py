"""Many small generated sites in one job."""

from collections.abc import Iterator

from benchmarks.bench import Bench, table
from benchmarks.generated import Company
from benchmarks.hosting import hosted


def measure(bench: Bench) -> Iterator[str]:
    company, rows = Company(items=3), []
    for count in (10, 100) if bench.quick else (100, 1_000):
        with hosted(company, count) as urls:
            (bench.folder / "sites.txt").write_text("\n".join(urls))
            cost = bench.crawl(urls="sites.txt")
        rows.append((count, bench.rows(count * len(company)), cost.wall, cost.cpu, 60 * count / cost.cpu, cost.memory))
    yield table("sites | pages | s | CPU, s | sites per minute per core | peak MB", rows)
