"""A corpus folder: for each site `NAME.tar.xz`, `NAME.labels.csv` and, optionally, `NAME.fields.csv`."""

import csv
import posixpath
import tarfile
from collections.abc import Container
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from scrapy.http import HtmlResponse

from sitecls.page import UnparsableError
from sitecls.page.urls import url_key
from sitecls.site.saved import MemorySite
from sitecls.training.labelled import LabelledSite

ORIGIN = "http://corpus.invalid/"


def site_names(folder: Path) -> list[str]:
    return sorted(path.name.removesuffix(".tar.xz") for path in folder.glob("*.tar.xz"))


def read_site(folder: Path, name: str) -> LabelledSite:
    """A corpus site with the URLs, text and redirects that a crawler gets from a static host."""
    saved, files = MemorySite(), set()
    with tarfile.open(folder / f"{name}.tar.xz") as archive:
        for member in archive:
            if file := archive.extractfile(member):
                with suppress(UnparsableError):
                    url = url_of(member.name)
                    saved.add(url, HtmlResponse(url, body=file.read()).text)
                    files.add(member.name)
    parts = {part for page in saved.pages() for part in page.parts}
    links = {anchor.url for part in parts for anchor in part.anchors}
    for url in links.union(*(page.embedded for page in saved.pages())):
        if url.startswith(ORIGIN) and (served := _served_file(url, files)):
            saved.redirects[url_key(url)] = url_key(url_of(served))
    start = next((row["start"] for row in _rows(folder / "sites.csv") if row["site"] == name), "index.html")
    return LabelledSite(
        name=name,
        saved=saved,
        start=start and url_of(start),
        labels={url_of(row["path"]): row["label"] for row in _rows(folder / f"{name}.labels.csv")},
        fields={url_of(row.pop("path")): row for row in _rows(folder / f"{name}.fields.csv")},
    )


def url_of(file: str) -> str:
    return ORIGIN + quote(file.removesuffix("index.html") if posixpath.basename(file) == "index.html" else file)


def _served_file(url: str, files: Container[str]) -> str | None:
    path = unquote(urlsplit(url).path).lstrip("/")
    stem = path.rstrip("/")
    guesses = (path, posixpath.join(stem, "index.html"), posixpath.join(stem, "index.htm"), f"{stem}.html")
    return next((guess for guess in guesses if guess in files), None)


def _rows(path: Path) -> list[dict[str, str]]:
    if not path.exists():
        return []
    with path.open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))
