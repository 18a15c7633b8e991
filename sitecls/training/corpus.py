"""A corpus folder: for each site `NAME.tar.xz`, `NAME.labels.csv` and, optionally, `NAME.fields.csv`."""

import csv
import posixpath
import tarfile
from collections.abc import Container, Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from scrapy.http import HtmlResponse

from sitecls.errors import InputError
from sitecls.files.labels import category_name
from sitecls.names.pairs import FIELDS
from sitecls.page import UnparsableError
from sitecls.page.urls import url_key
from sitecls.site.saved import MemorySite
from sitecls.training.labelled import LabelledSite

ORIGIN = "http://corpus.invalid/"
NO_CATEGORY = ("staff", "department")  # WebKB's further labels, which count as `other`


def site_names(folder: Path) -> list[str]:
    names = sorted(path.name.removesuffix(".tar.xz") for path in folder.glob("*.tar.xz"))
    if not names:
        raise InputError(f"{folder} is no corpus: it holds no NAME.tar.xz")
    if missing := [name for name in names if not (folder / f"{name}.labels.csv").exists()]:
        raise InputError(f"{folder} has {missing[0]}.tar.xz but no {missing[0]}.labels.csv")
    return names


def read_site(folder: Path, name: str) -> LabelledSite:
    """A corpus site with the URLs, text and redirects that a crawler gets from a static host."""
    saved, files = MemorySite(), set()
    for file, body in _files(folder / f"{name}.tar.xz"):
        with suppress(UnparsableError):
            saved.add(url_of(file), HtmlResponse(ORIGIN, body=body).text)
            files.add(file)
    parts = {part for page in saved.pages() for part in page.parts}
    links = {anchor.url for part in parts for anchor in part.anchors}
    for url in links.union(*(page.embedded for page in saved.pages())):
        if url.startswith(ORIGIN) and (served := _served_file(url, files)):
            saved.redirects[url_key(url)] = url_key(url_of(served))
    starts = {row["site"]: row["start"] for row in _rows(folder / "sites.csv", "site", "start")}
    start = starts.get(name, "index.html")
    labels = _rows(folder / f"{name}.labels.csv", "path", "label")
    if not any(row["path"] in files for row in labels):
        raise InputError(f"{name}.labels.csv names no page of {name}.tar.xz")
    return LabelledSite(
        name=name,
        saved=saved,
        start=start and url_of(start),
        labels={url_of(row["path"]): category_name(row["label"]) for row in labels},
        fields={url_of(row.pop("path")): row for row in _rows(folder / f"{name}.fields.csv", "path", "name", *FIELDS)},
    )


def url_of(file: str) -> str:
    return ORIGIN + quote(file.removesuffix("index.html") if posixpath.basename(file) == "index.html" else file)


def _served_file(url: str, files: Container[str]) -> str | None:
    path = unquote(urlsplit(url).path).lstrip("/")
    stem = path.rstrip("/")
    guesses = (path, posixpath.join(stem, "index.html"), posixpath.join(stem, "index.htm"), f"{stem}.html")
    return next((guess for guess in guesses if guess in files), None)


def _files(path: Path) -> Iterator[tuple[str, bytes]]:
    try:
        with tarfile.open(path, "r|*") as archive:
            for member in archive:
                if member.isfile() and (file := archive.extractfile(member)):
                    yield member.name.removeprefix("./"), file.read()
    except (tarfile.TarError, OSError) as error:
        raise InputError(f"cannot read {path}: {error}") from error


def _rows(path: Path, *columns: str) -> list[dict[str, str]]:
    if not path.exists():
        return []
    with path.open(newline="", encoding="utf-8-sig", errors="replace") as file:
        reader = csv.DictReader(file, restval="")
        if not set(columns) <= set(reader.fieldnames or ()):
            raise InputError(f"{path} must be UTF-8 CSV with the header {','.join(columns)}")
        return list(reader)
