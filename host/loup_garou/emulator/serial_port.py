"""The emulated Disc as a real serial port, on a pty. For Linux and macOS."""

import contextlib
import os
import select
import threading
import time

from loup_garou.emulator.physics import STEP
from loup_garou.emulator.rig import Rig

_HURRY = 10  # with `fast`, spins run at this many times their speed: more, and the host's pings would come too late


class SerialPort:
    """Any program can open `name`. Leaving the `with` block unplugs it."""

    def __init__(self, rig: Rig) -> None:
        import tty  # Windows has none

        self.rig = rig
        self._board_end, host_end = os.openpty()
        tty.setraw(host_end)
        self.name = os.ttyname(host_end)
        os.close(host_end)
        os.set_blocking(self._board_end, False)
        self._unsent = b""
        self._unplugged = threading.Event()
        self._thread = threading.Thread(target=self._serve, name=f"emulated Disc on {self.name}", daemon=True)

    def __enter__(self) -> SerialPort:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._unplugged.set()
        self._thread.join()
        os.close(self._board_end)

    def _serve(self) -> None:
        rig, due = self.rig, time.monotonic()
        while not self._unplugged.wait(max(0, due - time.monotonic())):
            before_us = rig.pico.clock.us
            rig.step()
            self._exchange()
            pace = _HURRY if rig.options.fast and rig.moving else 1
            due = max(due, time.monotonic() - 10 * STEP) + (rig.pico.clock.us - before_us) / 1e6 / pace

    def _exchange(self) -> None:
        usb = self.rig.pico.usb
        try:
            readable = select.select([self._board_end], [], [], 0)[0]
            data = os.read(self._board_end, 256) if readable else None
        except OSError:
            data = b""
        usb.open = data != b""  # with nobody at the other end, Linux fails the read and macOS ends the file
        usb.to_board += data or b""
        if usb.open and (unsent := self._unsent or usb.take()):
            self._unsent = unsent
            with contextlib.suppress(OSError):
                self._unsent = unsent[os.write(self._board_end, unsent) :]
