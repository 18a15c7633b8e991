"""The `labels.csv` of `train` and `evaluate`."""

import re
from pathlib import Path

from sitecls.errors import InputError
from sitecls.files.table import Line, Table, is_address, read_table

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_LABEL_HEADERS = ("label", "labels", "pagelabel", "category", "class", "type", "kind", "pagetype", "tag")


def category_name(typed: str) -> str:
    return " ".join(_CONTROL.sub(" ", typed).lower().split())


def read_labels(path: str | Path) -> dict[str, str]:
    """Each URL, as typed, with its label in lower case. A row without a label is left out."""
    table = read_table(path)
    column = _label_column(table)
    first: dict[str, Line] = {}
    for line in table.lines:
        url, label = line.cell(table.address_column), category_name(line.cell(column))
        if url and label:
            if "," in label:  # `category=` could not name it
                raise InputError(
                    f"{path}, line {line.number}: the label {label!r} holds a comma; give each page one label"
                )
            if category_name((earlier := first.setdefault(url, line)).cell(column)) != label:
                raise InputError(f"{path}: lines {earlier.number} and {line.number} give {url} different labels")
    if not first:
        raise InputError(f"{path} has no row with both a URL and a label")
    return {url: category_name(line.cell(column)) for url, line in first.items()}


def _label_column(table: Table) -> int:
    if (named := table.column(_LABEL_HEADERS)) is not None:
        return named
    filled = {place for line in table.lines for place, cell in enumerate(line.cells) if cell and not is_address(cell)}
    if len(others := filled - {table.address_column}) != 1:
        raise InputError(f"{table.path}: no column is headed `label`; it needs the columns `url` and `label`")
    return others.pop()
