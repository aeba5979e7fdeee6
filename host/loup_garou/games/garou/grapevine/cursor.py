"""Stepping through the values of a binary file."""

import struct
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta

from .records import Contents, Record, Row

_SHORT = struct.Struct("<h")
_LONG = struct.Struct("<i")
_SINGLE = struct.Struct("<f")
_DOUBLE = struct.Struct("<d")
_DAY_ZERO = date(1899, 12, 30)


class Misread(Exception):
    """The bytes are not what the layout has at this place."""


class Cursor:
    """Each method that takes `names` reads one value for each word of them, into `record`."""

    def __init__(self, content: bytes, contents: Contents) -> None:
        self.content = content
        self.contents = contents
        self.offset = 0
        self.record = Record("header")

    def since(self, version: float) -> bool:
        return self.contents.version >= version

    def _take(self, size: int) -> bytes:
        taken = self.content[self.offset : self.offset + size]
        if len(taken) < size:
            raise Misread("It is cut short")
        self.offset += size
        return taken

    def short(self) -> int:
        return int(_SHORT.unpack(self._take(_SHORT.size))[0])

    def double(self) -> float:
        return float(_DOUBLE.unpack(self._take(_DOUBLE.size))[0])

    def count(self) -> int:
        count = self.short()
        if count < 0:
            raise Misread("It is damaged")
        return count

    def text(self) -> str:
        return self._take(self.count()).decode("cp1252", errors="ignore")  # the five that it lacks are controls

    def texts(self, names: str) -> None:
        for name in names.split():
            self.record.fields[name] = self.text()

    def _numbers(self, names: str, shape: struct.Struct) -> None:
        for name in names.split():
            (number,) = shape.unpack(self._take(shape.size))
            self.record.fields[name] = f"{number:.7g}"

    def shorts(self, names: str) -> None:
        self._numbers(names, _SHORT)

    def longs(self, names: str) -> None:
        self._numbers(names, _LONG)

    def singles(self, names: str) -> None:
        self._numbers(names, _SINGLE)

    def doubles(self, names: str) -> None:
        self._numbers(names, _DOUBLE)

    def flags(self, names: str) -> None:
        for name in names.split():
            self.record.fields[name] = "yes" if self.short() else "no"

    def dates(self, names: str) -> None:
        for name in names.split():
            days = self.double()
            with suppress(OverflowError, ValueError):  # no rule needs a date, so an impossible one is left out
                self.record.fields[name] = str(_DAY_ZERO + timedelta(int(days))) if days else ""

    def lists(self, titles: str) -> None:
        """A list is known by its place, whatever it calls itself."""
        for title in titles.split():
            self.text()
            self._take(3 * _SHORT.size + _LONG.size)  # how Grapevine sorts, counts and shows it
            self.record.lists[title] = [Row(self.text(), self.text(), self.text()) for _ in self.parts()]

    def parts(self) -> Iterator[Record]:
        """Read a count, and give that many blank records in turn to read into."""
        whole = self.record
        for _ in range(self.count()):
            self.contents.count_row()
            self.record = Record("part")
            yield self.record
        self.record = whole
