"""`train` and `evaluate` on a few sites and on the whole corpus."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.bench import SITECLS, Bench, table
from sitecls.training.corpus import site_names

_FEW = 6


def measure(bench: Bench) -> Iterator[str]:
    rows = []
    for corpus in [_few_sites(bench)] + [bench.corpus] * (not bench.quick):
        for command, *options in (("train", "-o", "model.npz"), ("evaluate",)):
            rows.append((f"`{command}`", len(site_names(corpus)), *bench.run(*SITECLS, command, corpus, *options)))
    yield table("command | sites | s | CPU, s | peak MB of one process", rows)


def _few_sites(bench: Bench) -> Path:
    folder = bench.folder / "corpus"
    folder.mkdir(exist_ok=True)
    for pattern in ("sites.csv", *(f"{name}.*" for name in site_names(bench.corpus)[:_FEW])):
        for file in bench.corpus.glob(pattern):
            (folder / file.name).symlink_to(file)
    return folder
