"""Reading whatever rows a damaged file still gives. The file itself is never opened by SQLite, so it cannot change."""

from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from ..core.refusals import Refusal
from ..files import read_whole
from .database import Database
from .errors import SaveError

_MOST_MEGABYTES = 400
_LONGEST_GAP = 5_000  # rows missing one after another, before the search ends
_PAGE = 4096


def copy_in_memory(path: Path) -> Database:
    content = b""
    with suppress(Refusal):
        content = read_whole(path, _MOST_MEGABYTES)
    database = Database.in_memory(path, content + bytes(-len(content) % _PAGE))
    with suppress(SaveError):
        database.rows("PRAGMA writable_schema = ON")  # SQLite then puts up with a file that is cut short
    return database


def readable_rows(database: Database, table: str, columns: str) -> dict[int, Any]:
    with suppress(SaveError):
        return {row[0]: row for row in database.rows(f"SELECT number, {columns} FROM {table}") if type(row[0]) is int}
    rows = {}
    last_found = 0
    for number in count():
        with suppress(SaveError):
            rows[number] = database.row(f"SELECT number, {columns} FROM {table} WHERE number = ?", number)
            last_found = number
        if number - last_found > _LONGEST_GAP:
            break
    return rows
