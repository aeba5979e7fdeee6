"""What can go wrong with a save, in words that name the file."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from ..core.messages import msg
from ..core.refusals import Refusal


class SaveError(Refusal):
    """The file cannot be used, or the move could not be saved and so was not made."""


class Damaged(SaveError):
    """Recovery may help."""

    def __init__(self, path: Path) -> None:
        super().__init__(msg("{path} is damaged, or is not a loup-garou save. It was left as it is.", path=path))


class Replaced(SaveError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            msg("{path} was changed or replaced by another program. Open it again to go on.", path=path),
        )


def _explained(error: sqlite3.Error, path: Path) -> SaveError:
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_BUSY:
            reason = msg("{path} is open in another program. Close that one first.", path=path)
        case sqlite3.SQLITE_FULL:
            reason = msg("{path} cannot be saved: the disk is full. Free some space, then try again.", path=path)
        case sqlite3.SQLITE_READONLY:
            reason = msg("{path} cannot be saved: it or its folder is read-only.", path=path)
        case sqlite3.SQLITE_CANTOPEN:
            reason = msg("{path} cannot be opened: it must be a file, in a folder you can write to.", path=path)
        case sqlite3.SQLITE_IOERR:
            reason = msg("{path} cannot be read or saved: the disk is full or failing.", path=path)
        case _:
            return Damaged(path)
    return SaveError(reason)


@contextmanager
def reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise _explained(error, path) from error
    except (zlib.error, msgspec.DecodeError, LookupError, TypeError, UnicodeDecodeError) as error:
        raise Damaged(path) from error
    except OSError as error:
        raise SaveError(msg("{path} cannot be used: {cause}.", path=path, cause=error.strerror)) from error
