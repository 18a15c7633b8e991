"""Feed failures, which Scrapy only logs, and the paths of other output files."""

import codecs
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryFile

from scrapy.crawler import Crawler
from scrapy.extensions.feedexport import FeedExporter, FeedSlot, FileFeedStorage, apply_uri_params
from scrapy.settings import BaseSettings

from sitecls.errors import InputError


def output_path(crawler: Crawler, template: str) -> Path:
    """A writable path, with feed placeholders such as `%(time)s` and `%(name)s` filled in."""
    now = datetime.now(UTC).replace(microsecond=0).isoformat().replace(":", "-")
    values = {"name": crawler.spidercls.name, **vars(crawler.spider or crawler), "time": now, "batch_time": now}
    try:
        path = Path(apply_uri_params(str(template), {**values, "batch_id": 1}).removeprefix("file://")).expanduser()
    except (KeyError, TypeError) as error:
        raise InputError(f"cannot fill the placeholder in {template}: {error}") from error
    _check_writable(path)
    return path


def check_feeds(crawler: Crawler) -> None:
    """Finds out before the crawl what would otherwise be found out after it."""
    feeds = crawler.settings.getdict("FEEDS")
    working = {slot.uri_template for slot in _slots(crawler)}
    if len(working) < len(feeds):
        names = ", ".join(str(uri).rpartition("@")[2] for uri in feeds if str(uri) not in working)  # no passwords
        raise InputError(f"cannot write the feed {names}: its storage, format or a placeholder is unknown")
    for slot in _slots(crawler):
        try:
            codecs.lookup(slot.feed_options["encoding"] or "utf-8")
        except LookupError as error:
            raise InputError(f"cannot write the feed: {error}") from error
        if isinstance(slot.storage, FileFeedStorage):
            _check_writable(path := Path(slot.storage.path))
            if slot.feed_options["mode"] == "create" and path.exists():
                raise InputError(f"cannot write {path}: it exists, and the feed mode is 'create'")


def check_files_differ(crawler: Crawler) -> None:
    """No output may replace an input or another output."""
    given = {name: crawler.settings[f"SITECLS_{name.upper()}"] for name in ("urls", "model", "summary", "report")}
    files = [(f"{name}=", Path(given[name]).expanduser()) for name in ("urls", "model") if given[name]]
    files += [(f"{name}=", output_path(crawler, given[name])) for name in ("summary", "report") if given[name]]
    storages = [slot.storage for slot in _slots(crawler)]
    files += [("the feed", Path(storage.path)) for storage in storages if isinstance(storage, FileFeedStorage)]
    uses: dict[Path, str] = {}
    for use, path in files:
        if (first := uses.setdefault(path.resolve(), use)) != use and not path.is_char_device():
            raise InputError(f"{first} and {use} both name {path}; give each a file of its own")


def check_job_folder(settings: BaseSettings) -> None:
    """Takes an unusable `JOBDIR` away from Scrapy's scheduler, which would end in a traceback."""
    try:
        if settings["JOBDIR"]:
            _check_writable(Path(settings["JOBDIR"], "requests.seen"))
    except InputError as error:
        folder = settings["JOBDIR"]
        settings.set("JOBDIR", None, priority="cmdline")
        raise InputError(f"cannot use JOBDIR {folder}: it is not a folder that can be written") from error


def spare_empty_feeds(crawler: Crawler) -> None:
    """Feeds without rows are not opened, so that existing files stay as they are."""
    for slot in _slots(crawler):
        slot.store_empty = False


def flush_feeds(crawler: Crawler) -> str:
    """Puts the rows so far on disk. A feed that cannot take them is given up, and the reason returned."""
    slots, problem = _slots(crawler), ""
    for slot in list(slots):
        if slot.file:
            try:
                slot.file.flush()
            except OSError as error:
                problem = f"cannot write the feed: {error}"
                slots.remove(slot)
                with suppress(OSError):
                    slot.file.close()
    return problem


def has_unstored_feed(crawler: Crawler) -> bool:
    """Known once the feeds are closed. Scrapy counts a storage's failure, but not an exporter's."""
    failures = ("feedexport/failed_count/", "feedexport/conflicts/")
    is_counted = any(name.startswith(failures) for name in crawler.stats.get_stats())
    return is_counted or any(slot._exporting for slot in _slots(crawler))


def _slots(crawler: Crawler) -> list[FeedSlot]:
    exporter = crawler.get_extension(FeedExporter)
    return exporter.slots if exporter else []


def _check_writable(path: Path) -> None:
    try:
        nearest = next(place for place in (path.absolute(), *path.absolute().parents) if place.exists())
        if not path.exists():
            TemporaryFile(dir=nearest).close()
        elif path.is_file() or path.is_dir():  # opening a pipe would disturb its reader
            path.open("r+b").close()
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error
