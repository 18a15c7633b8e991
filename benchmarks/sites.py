"""Many small sites in one job: generated ones and, where the corpus is at hand, real ones."""

from collections.abc import Iterator
from contextlib import ExitStack

from benchmarks.bench import Bench, table
from benchmarks.generated import Company
from benchmarks.hosting import hosted
from sitecls.training.folds import is_webkb

_HEADER = "sites | pages | s | CPU per page, ms | sites per minute per core | peak MB"


def measure(bench: Bench) -> Iterator[str]:
    company, rows = Company(items=3), []
    for count in (10, 100) if bench.quick else (100, 1_000):
        with hosted(company, count) as urls:
            rows.append(_row(bench, "generated", urls, count * len(company)))
    if bench.corpus.exists() and bench.server.exists():
        with ExitStack() as stack:
            chosen = [start for start in bench.starts().items() if not is_webkb(start[0])][:: 20 if bench.quick else 3]
            urls = [stack.enter_context(bench.served(name)).url_of(start) for name, start in chosen]
            rows.append(_row(bench, "of the corpus", urls))
    yield table(_HEADER, rows)


def _row(bench: Bench, kind: str, urls: list[str], expected: int | None = None) -> tuple[object, ...]:
    (bench.folder / "sites.txt").write_text("\n".join(urls))
    cost, pages = bench.crawl(urls="sites.txt", max_pages=100), bench.rows(expected)
    return f"{len(urls):,} {kind}", pages, cost.wall, 1000 * cost.cpu / pages, 60 * len(urls) / cost.cpu, cost.memory
