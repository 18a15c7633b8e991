import gc
import os
from argparse import Namespace
from typing import Any, ClassVar

from scrapy.commands import crawl

from sitecls.crawl.garbage import rare_collections


class Command(crawl.Command):
    """Scrapy's own, quicker to start and to end, and without the debug lines from before a spider's settings apply."""

    default_settings: ClassVar[dict[str, Any]] = {"LOG_LEVEL": "INFO"}

    def run(self, args: list[str], opts: Namespace) -> None:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are small, and idle threads spin
        gc.freeze()
        with rare_collections():
            super().run(args, opts)
        gc.freeze()  # the process is about to end, and Python would search all its objects for garbage first
