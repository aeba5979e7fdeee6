"""Starts the Disc again when mpremote or Thonny, having stopped it, closes the port.

Those tools restart MicroPython without main.py, but this file always runs. It leaves a second keyboard plugged into
the prompt, which types a soft reset. main.py unplugs it for as long as the Disc is running.
"""
# The stubs leave out `os.dupterm`.
# mypy: disable-error-code="attr-defined"

import io
import os

from machine import mem32


class Restarter(io.IOBase):
    # MicroPython does not say whether the port is open. But both chips keep the host's last USB request at this
    # address, and a host that closes the port sends SET_CONTROL_LINE_STATE with DTR low.
    _LAST_REQUEST = 0x5010_0000
    _KIND_AND_DTR = 0x1_FFE0
    _HANG_UP = 0x0_2220
    _KEYS = b"\x15\x02\x04"  # clear the line, leave the raw prompt, and soft-reset

    def __init__(self) -> None:
        self._was_open = False
        self._typed = 0

    def readinto(self, key: bytearray) -> "int | None":
        if mem32[self._LAST_REQUEST] & self._KIND_AND_DTR != self._HANG_UP:
            self._was_open, self._typed = True, 0
            return None
        if not self._was_open or self._typed == len(self._KEYS):
            return None
        key[0] = self._KEYS[self._typed]
        self._typed += 1
        return 1

    def write(self, shown: bytes) -> int:
        return len(shown)

    def ioctl(self, _request: int, _argument: int) -> int:
        return 0


os.dupterm(Restarter())
