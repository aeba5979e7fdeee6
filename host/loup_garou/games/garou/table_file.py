"""The Storyteller's table as a CSV file."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

from ...core.commands import Query
from ...core.fields import Field, flag, word
from ...core.moves import Move, Report
from ...core.refusals import Refusal
from ...core.values import tidy
from ...core.words import fold
from ...files import read_whole, write_whole
from .rules import inputs, storyteller
from .rules.acting import Onward
from .rules.english import counted
from .rules.table import Row, Setting, StorytellersTable
from .rules.world import World

MOST_MEGABYTES = 1

_HEADER = ("name", "value", "meaning", "source")
_FORMULA = re.compile(r"'*[-=+@]")  # a spreadsheet would run a cell that starts so


def typed_path(file: str) -> Path:
    try:
        return Path(file.strip("\"'“”")).expanduser()
    except RuntimeError as error:
        raise Refusal(f"{file} starts with a home folder that is not known.") from error


def read_text(path: Path) -> str:
    if not path.is_file():
        raise Refusal(f"There is no file {path}.")
    try:
        return read_whole(path, MOST_MEGABYTES).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Refusal(f"{path} is not UTF-8 text. Save it as UTF-8.") from error


def _as_csv(table: StorytellersTable) -> bytes:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(_HEADER)
    for row in table.rows():
        setting = table.value(row)
        cell = f"'{setting}" if _FORMULA.match(str(setting)) else setting
        writer.writerow([row.name, cell, row.meaning, row.source_of(setting)])
    return out.getvalue().encode("utf-8-sig")


def _header(lines: Iterator[list[str]]) -> list[str] | None:
    for line in lines:
        headings = [fold(cell) for cell in line]
        if "name" in headings and "value" in headings:
            return headings
    return None


def _cells(path: Path) -> Iterator[tuple[int, str, str]]:
    """The line number, name and value of each row below the header, whichever separator the header uses."""
    text = read_text(path)
    for separator in ",;\t|":
        reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
        header = _header(reader)
        if header:
            break
    else:
        raise Refusal(f"{path} has no header row with the columns name and value.")
    if header.count("name") + header.count("value") > 2:
        raise Refusal(f"{path} has two columns with the same heading, name or value. Keep one of each.")
    for line in reader:
        if any(cell.strip() for cell in line[len(header) :]):
            raise Refusal(f"{path}, line {reader.line_num}: there are more cells than headings.")
        cells = dict(zip(header, line, strict=False))
        name = cells.get("name", "")
        value = cells.get("value", "")
        is_comment = name.lstrip().startswith("#") or fold(name) == "name"
        if (name + value).strip() and not is_comment:
            yield reader.line_num, name, value


def _read_row(table: StorytellersTable, name: str, cell: str) -> tuple[Row, Setting | None]:
    if not name.strip():
        raise Refusal("The name is empty.")
    row = table.row_named(storyteller.ROW.read(tidy(name), "A row's name"))
    text = tidy(cell)
    if _FORMULA.match(text) or not row.is_text:
        text = text.removeprefix("'")
    return row, storyteller.read_setting(row, text) if text else None


class ExportTable(Query[World], verb="table-export", help="Write the table to a CSV file."):
    file: Field[str] = word(inputs.FILE, "The file")
    replace: Field[bool] = flag("Replace a file of that name", default=False)

    def answer(self, report: Report[World]) -> None:
        path = typed_path(self.file)
        if path.suffix.lower() != ".csv":
            raise Refusal(f"The table is written as CSV, so the name must end in .csv, and {path.name} does not.")
        if path.exists() and not self.replace:
            raise Refusal(f"{path} exists. Choose another name, or ask to replace it.")
        write_whole(path, _as_csv(report.state.table))
        report.say(f"The table is written to {path.absolute()}.")


class ImportTable(Onward, verb="table-import", help=f"Read the table from a CSV file of up to {MOST_MEGABYTES} MB."):
    file: Field[str] = word(inputs.FILE, "The file")

    def apply(self, move: Move[World]) -> None:
        """A row left out stays as it is, and an empty value goes back to how it came."""
        path = typed_path(self.file)
        edits: dict[str, tuple[Row, Setting | None]] = {}
        try:
            cells = list(_cells(path))
        except csv.Error as error:
            raise Refusal(f"{path} cannot be read as CSV: {error}.") from error
        for number, name, cell in cells:
            try:
                row, setting = _read_row(move.state.table, name, cell)
                _, first_setting = edits.setdefault(fold(row.name), (row, setting))
                if first_setting != setting:
                    raise Refusal(f"{row.name} is given twice, with different values.")
            except Refusal as refusal:
                raise Refusal(f"{path}, line {number}: {refusal.reason} Nothing was changed.") from refusal
        changed = storyteller.edit(move, edits.values())
        move.say(f"Read {counted(len(edits), 'row')} of the table: {changed} changed.")
