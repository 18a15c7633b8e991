"""CSV that a spreadsheet opens as text."""

import os
import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import Any, TypeVar

from scrapy.exporters import CsvItemExporter
from scrapy.extensions.postprocessing import PostProcessingManager

from sitecls.site.row import COLUMNS

_FORMULA = re.compile(r"[\t\r]|\s*[=+@＝＋－＠-]")

T = TypeVar("T")


def as_text(value: T) -> T | str:
    """Puts an apostrophe before what a spreadsheet would run as a formula."""
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


class SpreadsheetExporter(CsvItemExporter):
    """UTF-8 with a BOM, no formulas, and exactly one header, also with no rows or when appending."""

    def __init__(self, file: BytesIO, **kwargs: Any) -> None:
        if is_continued := _is_appended_to(file):
            kwargs["include_headers_line"] = False
        kwargs["encoding"] = kwargs.get("encoding") or ("utf-8" if is_continued else "utf-8-sig")
        kwargs.setdefault("errors", "replace")
        super().__init__(file, **kwargs)

    def finish_exporting(self) -> None:
        if self._headers_not_written:
            self._write_headers_and_set_fields_to_export(dict.fromkeys(COLUMNS))
        super().finish_exporting()

    def _build_row(self, values: Iterable[Any]) -> Iterator[Any]:
        return map(as_text, super()._build_row(values))


def _is_appended_to(file: Any) -> bool:
    """Asks the disk, since a compressing plugin has put its own header into the buffer already."""
    target = file.file if isinstance(file, PostProcessingManager) else file
    return getattr(target, "mode", "") == "ab" and os.fstat(target.fileno()).st_size > 0
