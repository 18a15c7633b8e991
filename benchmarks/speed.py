"""Whole crawls of the largest and the smallest corpus sites, against the peer."""

import sys
from collections.abc import Iterator

from benchmarks.bench import OUTPUT, Bench, read_csv, table
from sitecls.training.folds import is_webkb

_LARGE, _SMALL = 4, 3
_SMALL_REPEATS = 3  # the fastest counts
_HEADER = "site | pages | rows, peer | rows, sitecls | peer, s | sitecls, s | times as fast | times less CPU"


def measure(bench: Bench) -> Iterator[str]:
    starts = bench.starts()
    sizes = {name: len(read_csv(bench.corpus / f"{name}.labels.csv")) for name in starts}
    by_size = sorted(sizes, key=sizes.__getitem__, reverse=True)
    modern, webkb = [name for name in by_size if not is_webkb(name)], list(filter(is_webkb, by_size))
    large, small = (webkb[:1], modern[-1:]) if bench.quick else (modern[:_LARGE] + webkb[:1], modern[-_SMALL:])
    bench.run(sys.executable, bench.peer, bench.corpus, "peer.pickle")
    peer_crawl = (sys.executable, "-m", "scrapy", "runspider", bench.peer, "-amodel=peer.pickle", "-O", OUTPUT)
    rows = []
    for name in large + small:
        peers, ours = [], []
        with bench.served(name) as site:
            url = site.url_of(starts[name])
            for _ in range(_SMALL_REPEATS if name in small else 1):
                peers.append(bench.run(*peer_crawl, f"-aurl={url}"))
                peer_rows = bench.rows()
                ours.append(bench.crawl(url=url, max_pages=100_000))
        peer, our = min(peers), min(ours)
        ratios = peer.wall / our.wall, peer.cpu / our.cpu
        rows.append((name, sizes[name], peer_rows, bench.rows(), peer.wall, our.wall, *ratios))
    yield table(_HEADER, rows)
