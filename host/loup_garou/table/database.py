"""The SQLite file under a save: its lock, its transactions, and noticing when it is swapped."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

from ..core.messages import msg
from .errors import Damaged, Replaced, SaveError, reporting

FORMAT = 2
APPLICATION_ID = int.from_bytes(b"LpGr")


class Database:
    """One that is being played holds SQLite's write lock between moves, so that others can only read.

    It has a rollback journal in place of a write-ahead log, so that the one file is always the whole game.
    """

    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self.path = path
        self.connection = connection
        self.playing = False
        self._stamp: tuple[int, ...] = ()

    @classmethod
    def open(cls, path: Path, *, playing: bool) -> Self:
        with reporting(path):
            if not path.exists():
                raise SaveError(msg("{path} does not exist.", path=path))
            database = cls(path, _connect(path))
        try:
            database._check_header()
            if playing:
                database._take_lock()
        except SaveError:
            database.close()
            raise
        return database

    @classmethod
    def in_memory(cls, path: Path, content: bytes = b"") -> Self:
        """`path` is only what messages call it."""
        connection = sqlite3.connect(":memory:", isolation_level=None)
        if content:
            connection.deserialize(content)
        return cls(path, connection)

    def close(self) -> None:
        self.connection.close()

    def _check_header(self) -> None:
        if self.pragma("application_id") != APPLICATION_ID or self.format < 1:
            raise Damaged(self.path)
        if self.format > FORMAT:
            raise SaveError(
                msg("{path} was saved by a newer loup-garou. Upgrade to open it. It was left as it is.", path=self.path)
            )
        with reporting(self.path):
            if self.path.stat().st_size < self.size:
                raise Damaged(self.path)

    def _take_lock(self) -> None:
        self.rows("PRAGMA synchronous = EXTRA")
        self.rows("PRAGMA fullfsync = ON")  # macOS's plain fsync leaves the data in the drive's cache
        self.rows("BEGIN IMMEDIATE")
        self.rows("PRAGMA busy_timeout = 3000")  # from now on only a reader can be in the way, and not for long
        self.playing = True
        self._stamp = self._present_stamp()

    @property
    def format(self) -> int:
        return int(self.pragma("user_version"))

    @property
    def size(self) -> int:
        return int(self.pragma("page_count") * self.pragma("page_size"))

    def check_pages(self) -> None:
        if self.pragma("quick_check(1)") != "ok":
            raise Damaged(self.path)

    def content(self) -> bytes:
        """The whole file. Reading it by its name would drop this program's lock."""
        with reporting(self.path):
            return self.connection.serialize()

    def pragma(self, name: str) -> Any:
        return self.row(f"PRAGMA {name}")[0]

    def rows(self, query: str, *values: object) -> list[Any]:
        with reporting(self.path):
            return self.connection.execute(query, values).fetchall()

    def row(self, query: str, *values: object) -> Any:
        if rows := self.rows(query, *values):
            return rows[0]
        raise Damaged(self.path)

    def insert(self, table: str, rows: Iterable[Sequence[object]]) -> None:
        with reporting(self.path):
            self.connection.executemany(f"INSERT OR REPLACE INTO {table} VALUES (?, ?, ?)", rows)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        try:
            with reporting(self.path):
                self.connection.rollback()  # beginning afresh makes SQLite look at the file, not at its cache
                self.connection.execute("BEGIN IMMEDIATE")
                yield
                self.connection.execute("COMMIT")
        finally:
            self._lock_again()

    def _lock_again(self) -> None:
        with suppress(sqlite3.Error, SaveError):  # this move's fate is settled; the next one tries again, and reports
            self.connection.rollback()
            if self.playing:
                self._stamp = self._present_stamp()
                self.connection.execute("BEGIN IMMEDIATE")

    def _present_stamp(self) -> tuple[int, ...]:
        try:
            status = self.path.stat()
        except OSError as error:
            raise Replaced(self.path) from error
        return status.st_ino, status.st_size, status.st_mtime_ns

    def reconnect_if_touched(self) -> bool:
        """A program that copies over the file heeds no lock, and SQLite would go on with the old pages."""
        if not self.playing or self._present_stamp() == self._stamp:
            return False
        self.close()
        with reporting(self.path):
            self.connection = _connect(self.path)
        self._take_lock()
        return True


def _connect(path: Path) -> sqlite3.Connection:
    """By its full name, since SQLite gives ":memory:" and "file:…" meanings of its own."""
    return sqlite3.connect(path.absolute(), isolation_level=None, timeout=0.5)
