from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from sitecls.training import command

if TYPE_CHECKING:
    from sitecls.training.source import Source


class Command(command.LabelledCommand):
    makes_model = True

    def short_desc(self) -> str:
        return "Train a model on labelled pages, and print its cross-validated score"

    def add_options(self, parser: ArgumentParser) -> None:
        super().add_options(parser)
        parser.add_argument(
            "-o", "--output", type=Path, default="model.npz", metavar="FILE", help="the model (default: %(default)s)"
        )
        parser.add_argument("--no-score", action="store_true", help="skip cross-validation, which takes the longest")

    def use(self, source: "Source", opts: Namespace) -> None:
        from sitecls.evaluation.crossval import default_trials
        from sitecls.evaluation.tables import label_tables, markdown
        from sitecls.model import save_model
        from sitecls.training.trainer import Trainer

        trainer = Trainer(source.split)
        save_model(trainer.model(source.workers), opts.output)
        command.say(f"Wrote the model to {opts.output}; crawl with -a model={opts.output}")
        if not opts.no_score:
            print(source.split.describe(), flush=True)
            for table in label_tables(default_trials(source, trainer), source.split.categories):
                print(markdown(*table))
