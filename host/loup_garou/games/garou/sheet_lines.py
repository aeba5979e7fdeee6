"""From a pasted sheet to plain lines: without its bullets, bold marks, rules and columns."""

import re
from collections.abc import Iterator

from ...core.values import tidy

_MOST_COLUMNS = 4
_RULE = re.compile(r"\s*[-=_*─]{30,}\s*")  # across the page, so that it parts two blocks
_GAP = re.compile(r"(?<=[^\s:]) {2,}(?=\S)|(?<=:) {8,}(?=\S.*:$)")
_MARKS = re.compile(r"\*\*|__|^[\s#>*•·–=_─-]+")


def plain_lines(text: str) -> Iterator[str]:
    """An empty one follows each block."""
    block: list[str] = []
    for line in [*text.removeprefix("\ufeff").splitlines(), ""]:
        if line.strip() and not _RULE.fullmatch(line):
            block.append(line.rstrip())
        elif block:
            yield from map(_plain, _one_column(block))
            block = []


def _plain(line: str) -> str:
    unmarked = _MARKS.sub("", line)
    return tidy(re.sub(r"^([^\t:]+)\t+", r"\1: ", unmarked))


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
