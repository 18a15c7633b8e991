"""What the commands `train` and `evaluate` share. Scrapy imports it for every command, so it stays light."""

import os
import sys
from abc import abstractmethod
from argparse import ArgumentParser, Namespace
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from scrapy.commands import ScrapyCommand
from scrapy.exceptions import UsageError

from sitecls.errors import InputError

if TYPE_CHECKING:
    from sitecls.training.source import Source


def say(line: str) -> None:
    """Progress, with no control character of a file's or a site's."""
    print("".join(char if char.isprintable() else "?" for char in line), file=sys.stderr, flush=True)


class LabelledCommand(ScrapyCommand):
    """A command that reads labelled sites, and may write a file."""

    makes_model = False
    requires_crawler_process = False
    default_settings: ClassVar[dict[str, Any]] = {"LOG_LEVEL": "WARNING"}

    def syntax(self) -> str:
        return "[options] <labels.csv or corpus folder>"

    def add_options(self, parser: ArgumentParser) -> None:
        super().add_options(parser)
        parser.add_argument(
            "--extra-pages",
            type=int,
            default=300,
            metavar="N",
            help="pages to fetch from each site besides the labelled ones (default: %(default)s)",
        )

    def run(self, args: list[str], opts: Namespace) -> None:
        from sitecls.training.source import open_source

        assert self.settings is not None
        if len(args) != 1:
            raise UsageError("name one labels.csv or corpus folder" + (f", not: {' '.join(args)}" if args else ""))
        if opts.extra_pages < 0:
            raise UsageError("--extra-pages cannot be negative")
        if isinstance(sys.stdout, TextIOWrapper):  # a label may not fit the console's encoding
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            if opts.output:
                _check_output(opts.output, Path(args[0]))
            self.use(open_source(Path(args[0]), self.settings, opts.extra_pages, say, self.makes_model), opts)
        except InputError as error:
            say(f"error: {error}")
            self.exitcode = 1

    @abstractmethod
    def use(self, source: "Source", opts: Namespace) -> None: ...


def _check_output(output: Path, source: Path) -> None:
    """Before the work, which may take minutes."""
    if output.is_dir() or not output.parent.is_dir() or not os.access(output.parent, os.W_OK):
        raise InputError(f"cannot write {output}: it is a folder, or its folder is missing or read-only")
    if output.exists() and source.exists() and output.samefile(source):
        raise InputError(f"writing {output} would replace the labels")
