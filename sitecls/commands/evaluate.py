from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from sitecls.training import command

if TYPE_CHECKING:
    from sitecls.training.source import Source


class Command(command.LabelledCommand):
    def short_desc(self) -> str:
        return "Cross-validate every learner on labelled pages"

    def add_options(self, parser: ArgumentParser) -> None:
        super().add_options(parser)
        parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="a CSV of each page's labels")
        parser.add_argument("--parts", action="store_true", help="also score each part of the relabeller")

    def use(self, source: "Source", opts: Namespace) -> None:
        from sitecls.evaluation.crossval import full_trials
        from sitecls.evaluation.pages import write_pages
        from sitecls.evaluation.tables import further_tables, label_tables, markdown
        from sitecls.relabel.signals import PARTS

        print(source.split.describe(), flush=True)
        outcomes = full_trials(source, PARTS if opts.parts else ())
        for tables in (label_tables, further_tables):
            for table in tables(outcomes, source.split.categories):
                print(markdown(*table))
        if opts.output:
            write_pages(outcomes, opts.output)
