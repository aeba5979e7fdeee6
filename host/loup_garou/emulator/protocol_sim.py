"""pyserial's handler for `sim://`. The emulated Disc has no thread: it runs inside `read`."""

import threading
import time
from typing import TYPE_CHECKING

from serial import PortNotOpenError, SerialBase, SerialException

from loup_garou.emulator.options import parse_options
from loup_garou.emulator.rig import Rig

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_HOST_BUFFER = 4096  # what an operating system holds for a program that is not reading
_BATCH = 1024  # in a hurry, bytes are handed over this many at a time
_FRAME = 0.008
_FURTHEST_BEHIND = 2.0  # seconds; a longer stall, such as a laptop's sleep, is not made up


class Serial(SerialBase):
    """Opening raises ValueError for a bad option or trace. At a trace's end, `read` raises SerialException."""

    def open(self) -> None:
        self.rig = Rig(parse_options(str(self.port)))
        self.rig.pico.usb.open = self.is_open = True
        self._received = bytearray()
        self._news = threading.Event()
        self._cancelled = False
        self._match_the_clock()

    def close(self) -> None:
        self.is_open = False

    def _reconfigure_port(self) -> None:
        """Speeds and parities mean nothing over USB."""

    @property
    def in_waiting(self) -> int:
        return len(self._received)

    def reset_input_buffer(self) -> None:
        self._received.clear()

    def cancel_read(self) -> None:
        self._cancelled = True
        self._news.set()

    def write(self, data: ReadableBuffer, /) -> int:
        if not self.is_open:
            raise PortNotOpenError
        self.rig.pico.usb.to_board += bytes(data)
        self._news.set()
        return len(bytes(data))

    def read(self, size: int = 1, /) -> bytes:
        if not self.is_open:
            raise PortNotOpenError
        deadline = None if self.timeout is None else time.monotonic() + self.timeout
        while len(self._received) < size:
            self._news.clear()
            self._run()
            if self.rig.ended and not self._received:
                raise SerialException("The trace has ended.")
            left = None if deadline is None else deadline - time.monotonic()
            if len(self._received) >= size or self._cancelled or self.rig.ended or (left is not None and left <= 0):
                break
            if self.rig.idle:
                self._news.wait(left)
                self._match_the_clock()
            elif not self.rig.options.fast:
                self._news.wait(_FRAME)
        self._cancelled = False
        data = bytes(self._received[:size])
        del self._received[:size]
        return data

    def _match_the_clock(self) -> None:
        self._ran_until = time.monotonic()  # the real moment that the emulated time has reached

    def _run(self) -> None:
        rig = self.rig
        if time.monotonic() - self._ran_until > _FURTHEST_BEHIND:
            self._match_the_clock()
        now = time.monotonic()
        while not rig.idle and not rig.ended and (rig.options.fast or self._ran_until < now):
            before_us = rig.pico.clock.us
            rig.step()
            if not rig.holding:
                self._ran_until += (rig.pico.clock.us - before_us) / 1e6 / rig.tempo
            if len(self._received) < _HOST_BUFFER:
                self._received += rig.pico.usb.take()
            # At rest the host gets each line at once, so that its answers fall at the same moments in every run.
            if rig.options.fast and len(self._received) >= (_BATCH if rig.moving else 1):
                return
