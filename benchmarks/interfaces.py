"""What the report, the add-on and the Python API cost, on generated sites."""

import pickle
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.bench import OUTPUT, Bench, table
from benchmarks.generated import Company
from benchmarks.hosting import hosted

_OWN_SPIDER = (sys.executable, "-m", "scrapy", "runspider", Path(__file__).with_name("own_spider.py"), "-O", OUTPUT)
_ADDON = '-sADDONS={"sitecls.addon.Addon": 0}'
_API = "import pickle, sitecls; sitecls.label_pages(pickle.load(open('pages.pickle', 'rb')))"


def measure(bench: Bench) -> Iterator[str]:
    rows = []
    for company in map(Company.of, (30, 300) if bench.quick else (30, 3_000)):
        size = len(company)
        with hosted(company) as (url,):
            crawl = bench.crawl(url=url, max_pages=size)
            report = bench.crawl(url=url, max_pages=size, report="report.html")
            own = bench.run(*_OWN_SPIDER, f"-aurl={url}")
            addon = bench.run(*_OWN_SPIDER, f"-aurl={url}", _ADDON)
        bench.rows(size)
        pages = {f"https://acme.invalid{path}": company.page(path) for path in company.paths()}
        (bench.folder / "pages.pickle").write_bytes(pickle.dumps(pages))
        api = bench.run(sys.executable, "-c", _API)
        for name, cost, baseline, base in (
            ("`report=`", report, "the crawl without it", crawl),
            ("add-on", addon, "the user's spider without it", own),
            ("`label_pages`", api, "a crawl of these pages", crawl),
        ):
            rows.append((name, size, cost.wall, cost.cpu, cost.memory, cost.cpu / base.cpu, baseline))
    yield table("interface | pages | s | CPU, s | peak MB | times the CPU | of", sorted(rows, key=lambda row: row[0]))
