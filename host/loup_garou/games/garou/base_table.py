"""The Storyteller's table as people edit it: a row by command, or the whole of it as a CSV file."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

from ....rules.garou import base, storyteller
from ....rules.garou.base import Base, Row, Setting
from ....rules.garou.sheet import Turn
from ....rules.moves import Refusal
from ....rules.words import counted, fold
from ... import values

LARGEST_FILE = 1 << 20
LONGEST_TEXT = 300
ROW = values.text("ROW", LONGEST_TEXT)
_HEADER = ("name", "value", "meaning", "source")
_FORMULA = re.compile(r"'*[-=+@]")  # a spreadsheet would run a cell that starts so


def read_setting(row: Row, text: str) -> Setting:
    what = f"The table's {row.name}"
    if row.choices == ("on", "off"):
        return "on" if values.SWITCH.read(text, what) else "off"
    if row.is_text:
        return str(values.text(longest=LONGEST_TEXT).read(text, what))
    kind = values.choice(row.choices) if row.choices else values.number(row.least, row.most)
    setting: Setting = kind.read(re.sub(r"(?<=\d)[.,]00?$", "", text), what)  # a spreadsheet may show 8 as 8.00
    return setting


def set_row(move: Turn, name: str, value: str | None = None) -> None:
    row = base.row_named(move.state.base, name)
    if not storyteller.edit(move, [(row, None if value is None else read_setting(row, value))]):
        move.say(f"The table's {row.name} stays as it was.")


def _rows(table: Base) -> list[Row]:
    return [*base.GENERAL, *base.named_rows(table), *base.RENOWN_NEEDS]


def show(move: Turn) -> None:
    for row in _rows(move.state.base):
        setting = base.value(move.state.base, row.name)
        if setting is not None or row in base.GENERAL:
            move.say(
                f"{row.name} = {'unknown' if setting is None else setting}: {row.meaning}. {source(row, setting)}."
            )


def source(row: Row, setting: Setting | None) -> str:
    return row.source if setting == row.default else "Set by the Storyteller"


def _path(file: str) -> Path:
    try:
        return Path(file.strip("\"'“”")).expanduser()
    except RuntimeError as error:
        raise Refusal(f"{file} starts with a home folder that is not known.") from error


def write_file(move: Turn, file: str, replace: bool = False) -> None:
    path, table = _path(file), move.state.base
    if path.suffix.lower() != ".csv":
        raise Refusal(f"The table is written as CSV, so the name must end in .csv, and {path.name} does not.")
    try:
        with path.open("w" if replace else "x", encoding="utf-8-sig", newline="") as out:
            writer = csv.writer(out)
            writer.writerow(_HEADER)
            for row in _rows(table):
                setting = base.value(table, row.name)
                cell = f"'{setting}" if _FORMULA.match(str(setting)) else setting
                writer.writerow([row.name, cell, row.meaning, source(row, setting)])
    except FileExistsError as error:
        raise Refusal(f"{path} exists. Choose another name, or ask to replace it.") from error
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}.") from error
    move.say(f"The table is written to {path.absolute()}.")


def _text(path: Path) -> str:
    try:
        if not path.is_file():
            raise Refusal(f"There is no file {path}.")
        if path.stat().st_size > LARGEST_FILE:
            raise Refusal(f"{path} is larger than 1 MB, which no table is.")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise Refusal(f"{path} is not UTF-8 text. Save it as CSV UTF-8.") from error
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from error


def _cells(path: Path) -> Iterator[tuple[int, str, str]]:
    """The line number, name and value of each row below the header, whichever separator the header uses."""
    text = _text(path)
    for separator in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        header = next((cells for line in reader if {"name", "value"} <= set(cells := list(map(fold, line)))), None)
        if header is None:
            continue
        if header.count("name") + header.count("value") > 2:
            raise Refusal(f"{path} has two columns with the same heading, name or value. Keep one of each.")
        for line in reader:
            if any(cell.strip() for cell in line[len(header) :]):
                raise Refusal(f"{path}, line {reader.line_num}: there are more cells than headings.")
            name, value = ((line + [""] * len(header))[header.index(column)] for column in ("name", "value"))
            if (name + value).strip() and not name.lstrip().startswith("#") and fold(name) != "name":
                yield reader.line_num, name, value
        return
    raise Refusal(f"{path} has no header row with the columns name and value.")


def read_file(move: Turn, file: str) -> None:
    """A row left out stays as it is, and an empty value goes back to how it came."""
    path = _path(file)
    edits: dict[str, tuple[Row, Setting | None]] = {}
    try:
        cells = list(_cells(path))
    except csv.Error as error:
        raise Refusal(f"{path} cannot be read as CSV: {error}.") from error
    for number, name, cell in cells:
        try:
            if not name.strip():
                raise Refusal("The name is empty.")
            row = base.row_named(move.state.base, ROW.read(values.tidy(name), "A row's name"))
            text = values.tidy(cell)
            text = text.removeprefix("'") if _FORMULA.match(text) or not row.is_text else text
            setting = read_setting(row, text) if text else None
            if edits.setdefault(fold(row.name), (row, setting))[1] != setting:
                raise Refusal(f"{row.name} is given twice, with different values.")
        except Refusal as refusal:
            raise Refusal(f"{path}, line {number}: {refusal} Nothing was changed.") from refusal
    changed = storyteller.edit(move, edits.values())
    move.say(f"Read {counted(len(edits), 'row')} of the table: {changed} changed.")
