"""Puts an unchanged host program on the emulated board's clock, which runs slower than the wall's."""

import mmap
import os
import select
import time

with open(os.environ["PICO_CLOCK"], "rb") as _file:
    _seconds = memoryview(mmap.mmap(_file.fileno(), 8, access=mmap.ACCESS_READ)).cast("d")
_select = select.select


def _select_by_the_board(readers, writers, errors, timeout=None):
    if not timeout:
        return _select(readers, writers, errors, timeout)
    end = _seconds[0] + timeout
    while True:
        ready = _select(readers, writers, errors, 0.02)
        if any(ready) or _seconds[0] >= end:
            return ready


time.monotonic = lambda *_: 1000 + _seconds[0]
select.select = _select_by_the_board
