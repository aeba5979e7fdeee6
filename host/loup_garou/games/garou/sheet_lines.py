"""From a pasted sheet to plain lines: without its bullets, bold marks, rules, tables and columns."""

import csv
import re
from collections.abc import Callable, Iterator
from itertools import pairwise, zip_longest

from ...core.values import tidy

type IsLabel = Callable[[str], object]

_MOST_COLUMNS = 4
_RULE = re.compile(r"\s*[-=_*─]{30,}\s*")  # across the page, so that it parts two blocks
_GAP = re.compile(r"(?<=[^\s:]) {2,}(?=\S)|(?<=:) {8,}(?=\S.*:$)")
_GAP_BEFORE_A_LABEL = re.compile(r"(?<=[^\s:,;.]) {2,}(?=[A-Z][a-z]+(?: [A-Za-z]+)?:)")
_BOLD = re.compile(r"\*\*|__")
_BULLET = re.compile(r"^[\s#>*•·–=_─-]+|^\s*\d+[.)]\s")
_TABBED_BULLET = re.compile(r"^\s*(?:[*•·o]|\d+[.)])\t")  # as a word processor copies it
_FILLER = re.compile(r"[ :–-]*")  # a cell with a dash for nothing, or with part of a rule
_JOINED_LABELS = re.compile(r"((?:\w+ ?/ ?)+\w+): (.+)")


def plain_lines(text: str, is_label: IsLabel) -> Iterator[str]:
    """An empty one follows each block."""
    block: list[str] = []
    for line in [*text.removeprefix("\ufeff").splitlines(), ""]:
        if line.strip() and not _RULE.fullmatch(line):
            block.append(line.rstrip())
        elif block:
            for row in _one_column(_untabled(block, is_label)):
                for part in _GAP_BEFORE_A_LABEL.split(_unmarked(row)):
                    yield from _unjoined(tidy(part))
            block = []


def _unmarked(line: str) -> str:
    return _BULLET.sub("", _BOLD.sub("", line))


def _cells(line: str, is_label: IsLabel) -> list[str]:
    """Of a row from a spreadsheet, a Markdown table or a CSV file. Any other line is one cell."""
    first, comma, rest = line.partition(",")
    if "\t" in line:
        cells = _TABBED_BULLET.sub("", line).split("\t")
    elif line.startswith("|"):
        cells = line.strip("|").split("|")
    elif comma and is_label(first) and not rest.startswith(" "):
        cells = next(csv.reader([line]))
    else:
        return [line]
    return ["" if _FILLER.fullmatch(cell) else _BOLD.sub("", cell).strip() for cell in cells]


def _untabled(block: list[str], is_label: IsLabel) -> list[str]:
    """A table's labels may stand along its top, or each before its values."""
    rows = [_cells(line, is_label) for line in block]
    headings = list(filter(None, rows[0]))
    if len(headings) > 1 and all(map(is_label, headings)):
        rows = [list(column) for column in zip_longest(*rows, fillvalue="")]
    return [_labelled(list(filter(None, row)), is_label) for row in rows]


def _labelled(cells: list[str], is_label: IsLabel) -> str:
    """As in "Breed: Homid, Auspice: Theurge"."""
    line = "".join(cells[:1])
    has_colons = ":" in line
    for last, cell in pairwise(cells):
        if last.endswith(":"):
            line += f" {cell}"
        elif has_colons and ":" in cell:
            line += f"  {cell}"
        elif is_label(last) or ":" not in line:
            line += f": {cell}"
        else:
            line += f", {cell}"
    return line


def _unjoined(line: str) -> list[str]:
    """From "Breed/Auspice: Lupus / Theurge", a line for each."""
    if found := _JOINED_LABELS.fullmatch(line):
        labels, values = (re.split(" ?/ ?", half) for half in found.groups())
        if len(labels) == len(values):
            return [f"{label}: {value}" for label, value in zip(labels, values, strict=True)]
    return [line]


def _one_column(block: list[str], most: int = _MOST_COLUMNS) -> list[str]:
    """Columns that stand side by side are put one under another."""
    gaps = _GAP.finditer(block[0]) if most > 1 else ()
    for gap in gaps:
        start = gap.end()
        if all(len(line) < start or re.fullmatch(r" \S", line[start - 1 : start + 1]) for line in block):
            left = [line[:start] for line in block]
            right = [line[start:] for line in block]
            return [*left, "", *_one_column(right, most - 1)]
    return [*block, ""]
