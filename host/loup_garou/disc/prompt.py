"""MicroPython's raw prompt, which is its documented way for a program to run code on a board."""

import ast
import time
from typing import Any

import serial

PATIENCE_SECONDS = 5.0
_ENTER = b"\r\x03\x03\r\x01"  # interrupt whatever runs, and ask for the raw prompt
_ENTERED = b"raw REPL; CTRL-B to exit\r\n>"
_END = b"\x04"  # runs the code that was sent, or soft-resets if there is none; and ends each part of the answer
_RESTART = b"\x03\r\x02\x04"  # interrupt, leave the raw prompt, and soft-reset: main.py runs, and the USB port stays
_CHUNK = 2048


class BoardError(OSError):
    """The board raised this exception, or did not answer."""

    @property
    def is_flash_full(self) -> bool:
        return str(self).endswith(("OSError: 28", "ENOSPC"))


class Prompt:
    def __init__(self, port: serial.Serial) -> None:
        self._port = port
        port.write_timeout = PATIENCE_SECONDS

    def enter(self) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        self._port.timeout = PATIENCE_SECONDS / 10
        self._port.write(_ENTER)
        while not self._port.read_until(_ENTERED).endswith(_ENTERED):
            if time.monotonic() > deadline:
                raise BoardError("no answer")
            self._port.write(_ENTER)  # the program may have swallowed the request as it stopped
        self._port.timeout = PATIENCE_SECONDS
        self._soft_reset()

    def _soft_reset(self) -> None:
        """Frees the memory, and stops the timers, of whatever was running."""
        self._port.write(_END)
        self._read_until(b"soft reboot\r\n")
        self._read_until(_ENTERED)

    def restart(self) -> None:
        self._port.write(_RESTART)

    def _read_until(self, ending: bytes) -> bytes:
        heard = self._port.read_until(ending)
        if not heard.endswith(ending):
            raise BoardError("no answer")
        return heard.removesuffix(ending)

    def run(self, code: str) -> str:
        """Returns what it printed."""
        self._port.write(code.encode() + _END)
        self._read_until(b"OK")
        printed = self._read_until(_END)
        traceback = self._read_until(_END + b">")
        if traceback:
            raise BoardError(traceback.decode(errors="replace").strip().splitlines()[-1])
        return printed.decode(errors="replace")

    def value(self, expression: str) -> Any:
        try:
            return ast.literal_eval(self.run(f"print(repr({expression}))"))
        except (SyntaxError, ValueError) as error:
            raise BoardError("a garbled answer") from error

    def read(self, name: str) -> bytes:
        self.run(f"file = open({name!r}, 'rb')")
        data = b"".join(iter(lambda: self.value(f"file.read({_CHUNK})"), b""))
        self.run("file.close()")
        return data

    def write(self, name: str, data: bytes) -> None:
        self.run(f"file = open({name!r}, 'wb')")
        for start in range(0, len(data), _CHUNK):
            self.run(f"file.write({data[start : start + _CHUNK]!r})")
        self.run("file.close()")

    def sha256(self, name: str) -> bytes:
        self.run(
            "import hashlib\n"
            "hashed = hashlib.sha256()\n"
            f"with open({name!r}, 'rb') as file:\n"
            f" while chunk := file.read({_CHUNK}):\n"
            "  hashed.update(chunk)"
        )
        return bytes(self.value("hashed.digest()"))
