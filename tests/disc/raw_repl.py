"""A Pico on a pty, as flashing sees one: the friendly and the raw REPL, and a folder for its flash.

Once the firmware is in the folder, a soft reset starts an emulated Disc on the same port.
"""

import builtins
import errno
import os
import select
import threading
from types import SimpleNamespace

from loup_garou import onboard
from loup_garou.emulator.options import parse_options
from loup_garou.emulator.rig import Rig
from tests import outside

BANNER = b"raw REPL; CTRL-B to exit\r\n>"
BOARD = "c0ffee"
FIRMWARE = {path.name: path.read_bytes() for path in onboard.files()}


class Unplugged(Exception):
    pass


class ReplPico:
    def __init__(self, folder, options="hand=0&calibrated=0", flashed=False):
        self.folder, self._options = folder, parse_options(f"sim://?seed=1&{options}")
        self.commands = 0
        self.unplug_at = None  # the number of the command that never runs
        self.garble = self.full = self.deaf = False
        self.rig = None
        self.version = (1, 25, 0, "")
        folder.mkdir(exist_ok=True)
        for name, data in FIRMWARE.items() if flashed else ():
            (folder / name).write_bytes(data)
        self._master, self._slave = outside.library("pty").openpty()
        outside.library("tty").setraw(self._slave)
        os.set_blocking(self._master, False)
        self.port = os.ttyname(self._slave)
        self._input = bytearray()
        self._plugged = True
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._plugged = False
        self._thread.join()

    @property
    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}

    def _receive(self, seconds):
        if not self._plugged:
            raise Unplugged
        if select.select([self._master], [], [], seconds)[0]:
            self._input += os.read(self._master, 4096)

    def _read(self):
        while not self._input:
            self._receive(0.05)
        return self._input.pop(0)

    def _write(self, data):
        if select.select([], [self._master], [], 0.5)[1]:
            os.write(self._master, data)

    def _run(self):
        try:
            self._main()
            while True:
                byte = self._read()
                if byte == 1 and not self.deaf:
                    self._raw_repl()
                elif byte == 4:
                    self._write(b"MPY: soft reboot\r\n")
                    self._main()
        except Unplugged:
            os.close(self._master)
            os.close(self._slave)

    def _main(self):
        if not FIRMWARE.items() <= self.files.items():
            return
        rig = Rig(self._options)
        rig.firmware._board = int(BOARD, 16)  # so that it passes for a physical one
        self.rig, usb = rig, rig.pico.usb
        usb.open = True
        while 3 not in self._input:
            usb.to_board += self._input
            self._input.clear()
            rig.step()
            self._write(usb.take())
            self._receive(0.002)
        self._write(b"Traceback (most recent call last):\r\nKeyboardInterrupt: \r\n>>> ")

    def _raw_repl(self):
        self._write(b"\r\n" + BANNER)
        scope, typed = self._fresh_scope(), bytearray()
        while (byte := self._read()) != 2:
            if byte == 4 and typed:
                self._write(b"OK")
                self._execute(typed, scope)
            elif byte == 1:
                self._write(BANNER)
            elif byte == 4:
                scope = self._fresh_scope()
                self._write(b"OK\r\nMPY: soft reboot\r\n" + BANNER)
            elif byte not in b"\x03\r":
                typed.append(byte)
                continue
            typed.clear()
        self._write(b"\r\nMicroPython v1.25.0; Raspberry Pi Pico with RP2040\r\n>>> ")

    def _execute(self, code, scope):
        self.commands += 1
        if self.commands == self.unplug_at:
            raise Unplugged
        self._printed, trouble = "", ""
        try:
            exec(code.decode(), scope)
        except OSError as error:
            trouble = f"Traceback (most recent call last):\r\nOSError: {error.errno}\r\n"
        self._write(f"{self._printed}\x04{trouble}\x04>".encode())

    def _print(self, value, end="\r\n"):
        self._printed += f"{value}{end}"

    def _open(self, name, mode):
        file = (self.folder / name).open(mode, buffering=0)
        if "w" not in mode:
            return file

        def write(data):
            if self.full:
                raise OSError(errno.ENOSPC, "")
            file.write(data[:-1] + b"?" if self.garble else data)

        return SimpleNamespace(write=write, close=file.close)

    def _fresh_scope(self):
        modules = {
            "os": SimpleNamespace(
                listdir=lambda: list(self.files),
                rename=lambda old, new: (self.folder / old).replace(self.folder / new),
                remove=lambda name: (self.folder / name).unlink(),
            ),
            "sys": SimpleNamespace(implementation=SimpleNamespace(version=self.version)),
            "hashlib": __import__("hashlib"),
        }
        own = {"open": self._open, "print": self._print, "__import__": lambda name, *_: modules[name]}
        return {"__builtins__": vars(builtins) | own}
