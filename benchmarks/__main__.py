"""Prints each section as a Markdown table."""

import argparse
import os
import platform
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from benchmarks.bench import Bench, BenchError

SHARED = Path(__file__).resolve().parents[2] / "shared"
# Each is a module with a function `measure`, and needs these files.
SECTIONS = {
    "speed": ("corpus", "server", "peer"),
    "scale": (),
    "sites": (),
    "interfaces": (),
    "focus": ("corpus",),
    "patience": ("corpus",),
    "live": ("corpus", "server"),
    "training": ("corpus",),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)}; by default all")
    parser.add_argument("--corpus", type=Path, default=SHARED / "corpus", help="the folder of labelled sites")
    parser.add_argument("--server", type=Path, default=SHARED / "serve.py", help="the script that serves one of them")
    parser.add_argument("--peer", type=Path, default=SHARED / "peer.py", help="the spider to compare with")
    parser.add_argument("--quick", action="store_true", help="small inputs, to check that a section runs")
    given = parser.parse_args()
    sections = given.sections or list(SECTIONS)
    for section in sections:
        if section not in SECTIONS:
            parser.error(f"there is no section {section!r}; choose from {', '.join(SECTIONS)}")
        for need in SECTIONS[section]:
            if not (path := getattr(given, need)).exists():
                free = ", ".join(name for name, needs in SECTIONS.items() if not needs)
                parser.error(f"{section} needs {path}, which is missing: give --{need} PATH, or run only {free}")

    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    failed = False
    with TemporaryDirectory(prefix="sitecls-bench-") as folder:
        bench = Bench(given.corpus.resolve(), given.server.resolve(), given.peer.resolve(), Path(folder), given.quick)
        for section in sections:
            print(f"\n## {section}", flush=True)
            start = monotonic()
            try:
                for table in import_module(f"benchmarks.{section}").measure(bench):
                    print(f"\n{table}", flush=True)
            except BenchError as error:
                failed = True
                print(f"{section} failed: {error}", file=sys.stderr)
            print(f"({section} took {monotonic() - start:.0f} s)", file=sys.stderr)
    sys.exit(failed)


if __name__ == "__main__":
    main()
