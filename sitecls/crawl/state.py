"""What a job has done so far, in SQLite: under `JOBDIR` to outlive the process, else in a temporary file."""

import json
import sqlite3
import sys
import threading
from pathlib import Path
from typing import Any

from sitecls.errors import InputError

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

FORMAT = 1
_TABLES = """
CREATE TABLE IF NOT EXISTS job (arguments TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS entry (site TEXT NOT NULL, kind TEXT NOT NULL, url TEXT NOT NULL, target TEXT, text BLOB);
CREATE INDEX IF NOT EXISTS entry_by_site ON entry (site);
"""


class JobState:
    """A log of entries for each site. Each is committed at once, so `kill -9` loses none. Safe across threads."""

    def __init__(self, folder: str | None = None, arguments: object = None) -> None:
        """A stopped job can go on only with equal `arguments`, which are JSON data."""
        self._path = Path(folder, "sitecls.sqlite") if folder else None
        self.outlives_job = bool(folder)
        self._lock = threading.Lock()
        self._compressor = zstd.ZstdCompressor(level=-1)
        try:
            if self._path:
                self._path.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(self._path or "", timeout=0, isolation_level=None, check_same_thread=False)
            self._prepare(json.dumps(arguments))
        except (OSError, sqlite3.Error) as error:
            cause = "another crawl is using it" if "locked" in str(error) else error
            raise InputError(f"cannot use JOBDIR {folder}: {cause}") from error

    def _prepare(self, arguments: str) -> None:
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
        if self._run("PRAGMA user_version")[0][0] > FORMAT:
            raise InputError(f"{self._path} was written by a newer version of sitecls")
        journal, synchronous = ("WAL", "NORMAL") if self._path else ("OFF", "OFF")
        self._db.executescript(
            f"PRAGMA journal_mode = {journal}; PRAGMA synchronous = {synchronous};"
            f"BEGIN; {_TABLES} PRAGMA user_version = {FORMAT}; COMMIT;"
        )
        if not self._run("SELECT 1 FROM entry LIMIT 1"):
            self._run("REPLACE INTO job (rowid, arguments) VALUES (1, ?)", arguments)
        elif self._run("SELECT arguments FROM job") != [(arguments,)]:
            raise InputError(f"{self._path} holds a stopped crawl with other arguments; repeat those, or delete it")

    def add(self, site: str, kind: str, url: str, target: str = "", text: str = "") -> int:
        """Returns the entry's number."""
        with self._lock:
            packed = text and self._compressor.compress(text.encode(errors="replace"), zstd.ZstdCompressor.FLUSH_FRAME)
            cursor = self._db.execute("INSERT INTO entry VALUES (?, ?, ?, ?, ?)", (site, kind, url, target, packed))
            return cursor.lastrowid or 0

    def entries(self, site: str) -> list[tuple[int, str, str, str]]:
        """Number, kind, URL and target, oldest first."""
        return self._run("SELECT rowid, kind, url, target FROM entry WHERE site = ? ORDER BY rowid", site)

    def text(self, number: int) -> str:
        packed = self._run("SELECT text FROM entry WHERE rowid = ?", number)[0][0]
        return zstd.decompress(packed).decode() if packed else ""

    def forget(self, site: str, but: int = 0) -> None:
        self._run("DELETE FROM entry WHERE site = ? AND rowid != ?", site, but)

    def close(self, keep: bool = False) -> None:
        self._db.close()
        if self._path and not keep:
            self._path.unlink()

    def _run(self, statement: str, *values: object) -> list[Any]:
        with self._lock:
            return self._db.execute(statement, values).fetchall()
