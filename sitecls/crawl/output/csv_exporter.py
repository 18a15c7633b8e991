"""CSV that a spreadsheet opens as text."""

import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import Any, TypeVar

from scrapy.exporters import CsvItemExporter

from sitecls.site.row import COLUMNS

_FORMULA = re.compile(r"[\t\r]|\s*[=+@＝＋－＠-]")

T = TypeVar("T")


def as_text(value: T) -> T | str:
    """Puts an apostrophe before what a spreadsheet would run as a formula."""
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


class SpreadsheetExporter(CsvItemExporter):
    """UTF-8 with a BOM, no formulas, and exactly one header, also with no rows or when appending."""

    def __init__(self, file: BytesIO, **kwargs: Any) -> None:
        if _has_content(file):
            kwargs["include_headers_line"] = False
        kwargs["encoding"] = kwargs.get("encoding") or ("utf-8" if _has_content(file) else "utf-8-sig")
        kwargs.setdefault("errors", "replace")
        super().__init__(file, **kwargs)

    def finish_exporting(self) -> None:
        if self._headers_not_written:
            self._write_headers_and_set_fields_to_export(dict.fromkeys(COLUMNS))
        super().finish_exporting()

    def _build_row(self, values: Iterable[Any]) -> Iterator[Any]:
        return map(as_text, super()._build_row(values))


def _has_content(file: BytesIO) -> bool:
    try:
        return file.tell() > 0
    except OSError:  # a pipe
        return False
