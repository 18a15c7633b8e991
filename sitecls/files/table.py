"""A text file or a spreadsheet's CSV as rows of cells, and the columns in it."""

import csv
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from sitecls.errors import InputError

MAX_BYTES = 200_000_000
# A list of addresses has too few words to tell all code pages apart, so only Excel's usual ones are offered.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "cp1252", "cp1251", "cp932", "gb18030", "latin_1"]
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_COMMENT = re.compile(r"#(?!\d)")  # `#1 Plumbing` is a name
_SEPARATORS = ",;\t|"
_ADDRESS = re.compile(
    r"(?:https?://\S.*|(?:localhost|\[[0-9a-f:]+\]|\d+(?:\.\d+){3}|(?:[\w-]+\.)+[^\W\d_][\w-]+\.?)(?::\d+)?(?:[/?#].*)?)",
    re.IGNORECASE,
)
# In order of preference: a row of our own export has both a `url` and a `site`.
_ADDRESS_HEADERS = (
    "url",
    "website",
    "homepage",
    "webaddress",
    "page",
    "site",
    "link",
    "domain",
    "web",
    "host",
    "address",
)
_ADDRESS_ENDINGS = {"website": 2, "domain": 1, "url": 1}  # `Company website` before `LinkedIn URL`


class Line(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass
class Table:
    path: str
    header: list[str]  # in lower case, letters and digits only; empty if there is none
    lines: list[Line]  # below the header
    address_column: int

    def column(self, names: Collection[str]) -> int | None:
        """The column with the first of these names that the header has."""
        return next((self.header.index(name) for name in names if name in self.header), None)


def is_address(text: str) -> bool:
    return bool(_ADDRESS.fullmatch(text))


def read_table(path: str | Path) -> Table:
    """The table of a file that has a column of web addresses. Titles above it, blank rows and comments are left out."""
    lines = _split(path, _text(Path(path)))
    first = next((place for place, line in enumerate(lines) if any(map(is_address, line.cells))), None)
    if first is None:
        raise InputError(f"{path} holds no web address")
    named = [place for place, line in enumerate(lines[: first + 20]) if _is_header(line)]
    above = [place for place in named if place < first]
    place = above[-1] if above else named[0] if named and len(lines[named[0]].cells) > len(lines[first].cells) else -1
    is_unnamed = place < 0 or (place < first and len(lines[place].cells) == 1)  # a title may say "Sites"
    if is_unnamed and first and len(lines[first - 1].cells) >= len(lines[first].cells) > 1:
        place = first - 1
    header = [_plain(cell) for cell in lines[place].cells] if place >= 0 else []
    body = [line for line in lines[place + 1 if header else first :] if list(map(_plain, line.cells)) != header]
    return Table(str(path), header, body, _address_column(str(path), header, body))


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    if len(content) > MAX_BYTES:
        raise InputError(f"{path} is larger than {MAX_BYTES // 10**6} MB")
    decoded = from_bytes(content, threshold=1, cp_isolation=_ENCODINGS).best()
    if decoded is None or content.startswith(_WORKBOOKS):
        raise InputError(f"{path} is not a text file; save it as CSV")
    return str(decoded).lstrip("\ufeff")


def _split(path: str | Path, text: str) -> list[Line]:
    rows = [_without_remark(row) + "\n" for row in re.split(r"\r\n?|\n", text)]
    separator = max(_SEPARATORS, key=lambda separator: _fit(rows[:200], separator))
    if not _fit(rows[:200], separator)[1]:  # a plain list: a comma belongs to its URL
        separator = "\0"
    reader = csv.reader([*rows, "\n"], delimiter=separator, skipinitialspace=True)
    try:
        lines = [Line(reader.line_num, _trimmed(cells)) for cells in reader]
    except csv.Error as error:
        raise InputError(f"{path}: line {reader.line_num} is not CSV: {error}") from error
    if lines[-1].cells:  # the empty row at the end went into a cell
        number = lines[-2].number + 1 if lines[1:] else 1
        raise InputError(f"{path}: line {number} opens a quotation mark that is never closed")
    return [line for line in lines if line.cells and not (_COMMENT.match(line.cells[0]) and not _is_header(line))]


def _without_remark(row: str) -> str:
    """`acme.com  # our oldest customer`"""
    if "#" in row and (match := re.match(r"\s*([^\s,;|]+) +# ", row)) and is_address(match[1]):
        return match[1]
    return row


def _fit(rows: list[str], separator: str) -> tuple[bool, int]:
    """How well a separator cuts: whether it frees a header, and on how many rows an address."""
    cut = [_trimmed(row.split(separator)) for row in rows if separator in row]
    freed = [cells for cells in cut if any(is_address(cell.strip('"')) for cell in cells)]
    if any(_is_header(Line(0, cells)) for cells in cut):
        return True, len(freed) + 1
    listed = sum(bool(row.strip()) and not row.startswith("#") for row in rows)
    within_url = all(
        re.search(r"[^/:]/[^" + separator + r"]*[" + separator + r"]\S", row) for row in rows if separator in row
    )
    return False, 0 if within_url and 2 * len(freed) <= listed else len(freed)


def _trimmed(cells: list[str]) -> list[str]:
    cells = [cell.strip().strip("\u200b\ufeff") for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _plain(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell.lower())


def _rank(name: str) -> int:
    """How surely a header names the column of addresses; 0 if it does not."""
    exact = [rank for rank, known in enumerate(_ADDRESS_HEADERS) if name in (known, known + "s") and name != "domains"]
    if exact:
        return 2 + len(_ADDRESS_HEADERS) - exact[0]
    return next((rank for ending, rank in _ADDRESS_ENDINGS.items() if len(name) < 25 and name.endswith(ending)), 0)


def _is_header(line: Line) -> bool:
    return any(_rank(_plain(cell)) for cell in line.cells) and not any(map(is_address, line.cells))


def _address_column(path: str, header: list[str], lines: list[Line]) -> int:
    sample = lines[:200]
    columns = range(max((len(line.cells) for line in sample), default=0))
    counts = {column: sum(is_address(line.cell(column)) for line in sample) for column in columns}
    most = max(counts.values(), default=0)
    if not most:
        raise InputError(f"{path} holds no web address below its header")
    names = dict(enumerate(header))
    ranks = {
        column: -1 if names.get(column) == "domains" else _rank(names.get(column, ""))
        for column, count in counts.items()
        if 2 * count > most or (count and _rank(names.get(column, "")))
    }
    best = [column for column, rank in ranks.items() if rank == max(ranks.values())]
    if len(best) > 1:
        raise InputError(f"{path}: columns {best[0] + 1} and {best[1] + 1} both hold addresses; head one of them `url`")
    return best[0]
