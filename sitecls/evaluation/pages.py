"""The CSV of `evaluate -o`, for reading the errors."""

from collections.abc import Sequence
from pathlib import Path

from sitecls.crawl.output.csv_exporter import SpreadsheetExporter
from sitecls.errors import InputError
from sitecls.evaluation.trial import STACKED, Outcome


def write_pages(outcomes: Sequence[Outcome], path: Path) -> None:
    """A row for each labelled page: its truth, the default learner's label and score, and each other method's label."""
    try:
        with path.open("wb") as file:
            exporter = SpreadsheetExporter(file)  # type: ignore[arg-type]
            for site in outcomes:
                for page, (url, truth) in enumerate(zip(site.urls, site.truth, strict=True)):
                    if truth:
                        labels = {method: verdicts.labels[page] for method, verdicts in site.verdicts.items()}
                        final = {"label": labels.pop(STACKED), "score": site.verdicts[STACKED].scores[page]}
                        exporter.export_item({"site": site.name, "url": url, "truth": truth, **final, **labels})
            exporter.finish_exporting()
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error
