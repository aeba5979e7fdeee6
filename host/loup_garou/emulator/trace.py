"""Traces: CSV files of `ms,degrees`."""

import csv
import itertools
import math
import re
from array import array
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TextIO

from loup_garou.core.messages import msg

HEADER = ["ms", "degrees"]
LONGEST_MS = 24 * 3600 * 1000
LARGEST_MB = 100
LONGEST_LINE = 10_000  # characters
_MOST_TITLE_ROWS = 5
_LARGEST_NUMBER = 1e15


class Sample(NamedTuple):
    ms: float
    degrees: float


class Trace:
    """Rows in order of time, packed: the largest trace takes under 200 MB."""

    def __init__(self) -> None:
        self.times, self.angles = array("d"), array("d")

    def __len__(self) -> int:
        return len(self.times)

    def __getitem__(self, row: int) -> Sample:
        return Sample(self.times[row], self.angles[row])

    def unwrap(self) -> None:
        angles = self.angles
        if max(angles) - min(angles) > 400:  # more than a turn and its noise: they run on already
            return
        last = angles[0]
        for row, degrees in enumerate(angles):
            last = angles[row] = last + (degrees - last + 180) % 360 - 180


class TraceError(ValueError):
    """Its one argument is a message for the player."""


def write_trace(file: TextIO, samples: Iterable[tuple[float, float]]) -> None:
    """Writes each row as it comes, so an interrupted recording keeps what it had."""
    file.write(",".join(HEADER) + "\n")
    for ms, degrees in samples:
        file.write(f"{ms:.10g},{degrees:.2f}\n")


def read_trace(path: Path) -> Trace:
    """Its degrees run on past 360, whether or not the file's do."""
    try:
        if path.stat().st_size > LARGEST_MB * 10**6:
            raise TraceError(msg("The trace {path} is larger than {limit} MB. Split it.", path=path, limit=LARGEST_MB))
        with path.open(encoding="utf-8-sig") as file:
            trace = _Reader(path, file).read()
    except OSError as error:
        raise TraceError(msg("Cannot read the trace {path}: {cause}.", path=path, cause=error.strerror)) from error
    except UnicodeError as error:
        raise TraceError(msg("The trace {path} is not UTF-8 text. Save it as CSV UTF-8.", path=path)) from error
    except csv.Error as error:
        raise TraceError(msg("Cannot read the trace {path}: {cause}.", path=path, cause=str(error))) from error
    trace.unwrap()
    return trace


class _Reader:
    def __init__(self, path: Path, file: TextIO) -> None:
        self._path, self._file = path, file
        self._line = 0
        lines = self._lines()
        heading = self._find_heading(lines)
        self._separator = max(",;\t", key=heading.count)
        self._rows = csv.reader(itertools.chain([heading], lines), delimiter=self._separator, skipinitialspace=True)
        names = [name.strip().lower() for name in next(self._rows)]
        if any(names.count(name) != 1 for name in HEADER):
            raise self._no_header()
        self._columns = [names.index(name) for name in HEADER]
        self._width = len(names)

    def _lines(self) -> Iterator[str]:
        while line := self._file.readline(LONGEST_LINE + 1):
            self._line += 1
            if len(line) > LONGEST_LINE:
                raise TraceError(
                    msg(
                        "In the trace {path}, line {line} has over {limit} characters.",
                        limit=LONGEST_LINE,
                        **self._where,
                    )
                )
            yield line

    def _find_heading(self, lines: Iterator[str]) -> str:
        written = (line for line in lines if line.strip(' ,;"\t\n'))
        for line in itertools.islice(written, _MOST_TITLE_ROWS + 1):
            if set(HEADER) <= {name.strip(' "\n') for name in re.split("[,;\t]", line.lower())}:
                return line
        raise self._no_header()

    def _no_header(self) -> TraceError:
        return TraceError(msg("The trace {path} must begin with the header ms,degrees.", path=self._path))

    @property
    def _where(self) -> dict[str, object]:
        return {"path": self._path, "line": self._line}

    def read(self) -> Trace:
        trace, last_ms, end_ms = Trace(), -math.inf, math.inf
        for ms, degrees in self._samples():
            if last_ms < ms <= end_ms:
                trace.times.append(ms)
                trace.angles.append(degrees)
                last_ms, end_ms = ms, trace.times[0] + LONGEST_MS
            elif ms < last_ms:
                raise TraceError(msg("In the trace {path}, line {line} goes back in time.", **self._where))
            elif ms > end_ms:
                raise TraceError(
                    msg("In the trace {path}, line {line} is more than 24 hours after the start.", **self._where)
                )
        if not trace:
            raise TraceError(msg("The trace {path} has no rows of numbers.", path=self._path))
        return trace

    def _samples(self) -> Iterator[tuple[float, float]]:
        ms_column, degrees_column = self._columns
        least, most = max(self._columns) + 1, self._width
        for row in self._rows:
            if not any(row) or "".join(row).isspace():
                continue
            if len(row) < least or (len(row) > most and "".join(row[most:]).strip()):
                raise TraceError(
                    msg("In the trace {path}, line {line} does not have the header's columns.", **self._where)
                )
            yield self._number(row[ms_column]), self._number(row[degrees_column])

    def _number(self, cell: str) -> float:
        if "," in cell and self._separator != ";" and re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", cell.strip()):
            raise TraceError(
                msg(
                    "In the trace {path}, line {line} has '{cell}', whose comma may mark thousands or decimals.",
                    cell=cell.strip(),
                    **self._where,
                )
            )
        try:
            number = float(cell.replace(",", ".").replace("−", "-"))
        except ValueError:
            number = math.nan
        if not abs(number) < _LARGEST_NUMBER:
            raise TraceError(
                msg(
                    "In the trace {path}, line {line} has '{cell}' where a number belongs.",
                    cell=cell.strip()[:30],
                    **self._where,
                )
            )
        return number
