"""Commands from a pipe or a file, read a line at a time and never held whole."""

import io
import re
import sys
from collections.abc import Iterator
from itertools import count
from typing import TextIO, cast

from ..core.grammar import LONGEST_LINE, is_blank
from ..core.messages import msg
from ..core.refusals import Refusal


def script_lines() -> Iterator[str]:
    cast(io.TextIOWrapper, sys.stdin).reconfigure(encoding="utf-8-sig", errors="surrogateescape", newline=None)
    for number in count(1):
        line = _start_of_next_line(sys.stdin)
        if not line:
            return
        if "\0" in line or (re.search("[\udc80-\udcff]", line) and not is_blank(line)):
            raise Refusal(msg("Line {number} of the script is not UTF-8 text. Save it as UTF-8.", number=number))
        yield line.removesuffix("\n")


def _start_of_next_line(stream: TextIO) -> str:
    """Enough of it to tell that it is too long."""
    start = stream.readline(LONGEST_LINE + 1)
    piece = start
    while len(piece) > LONGEST_LINE and not piece.endswith("\n"):
        piece = stream.readline(1 << 20)
        if is_blank(start) and "#" not in start:
            start += piece.lstrip()[:1]  # or a command after all that space would be skipped as a blank
    return start
