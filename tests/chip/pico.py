"""Real MicroPython on an emulated Pico behind a pty, and the installed command run against it on the board's clock."""

import json
import os
import random
import struct
import subprocess
import threading
from functools import cache
from pathlib import Path
from typing import NamedTuple

from loup_garou.emulator import hands, physics
from tests import outside
from tests.playing import PROGRAM

HERE = Path(__file__).parent
BOARD = os.environ.get("CHIP_BOARD", "RPI_PICO")
BUILD = Path(os.environ.get("CHIP_BUILD", HERE / "build"))
LONGEST_SECONDS = 90  # by the board's clock, after which its session counts as hung


@cache
def micropython():
    """The flash of a Pico that has only MicroPython. It is built once, which takes a minute or two."""
    if not (HERE / "node_modules").exists():
        subprocess.run([outside.program("npm"), "ci", "--silent"], cwd=HERE, check=True)
    image = BUILD / f"{BOARD}.bin"
    if not image.exists():
        outside.program("arm-none-eabi-g++")
        outside.program("cmake")
        subprocess.run([HERE / "build-micropython", BUILD, BOARD], check=True, stdout=subprocess.DEVNULL)
    return image


def symbols():
    rows = map(str.split, micropython().with_suffix(".symbols").read_text(encoding="ascii").splitlines())
    return {row[2]: int(row[0], 16) for row in rows if row[-1].startswith("time_ticks_")}


class Pass(NamedTuple):
    work_us: float
    late_us: float
    moving: bool


class Pico:
    """`sensor` is as5600, encoder, knob or none. The board starts with a copy of `flash`."""

    def __init__(self, folder, flash, sensor, *, pulses=600, build=physics.BUILDS["stiff"]):
        self.pointer, self._rng = physics.Pointer(build, degrees=83), random.Random(1)
        self.port = folder / "ttyACM0"  # mpremote treats a name in /dev/pts specially
        self._clock, self._programs = folder / "clock", []
        self._clock.write_bytes(bytes(8))
        board_end, host_end = os.openpty()
        outside.library("tty").setraw(host_end)
        os.set_blocking(board_end, False)
        self.port.unlink(missing_ok=True)
        self.port.symlink_to(os.ttyname(host_end))
        os.close(host_end)
        options = {
            "board": BOARD,
            "flash": flash,
            "symbols": symbols(),
            "pty": board_end,
            "clock": self._clock,
            "sensor": sensor,
            "pulses": pulses,
            "degrees": self.pointer.degrees,
        }
        command = [outside.program("node"), HERE / "board/main.mjs", json.dumps(options, default=str)]
        self._node = _piped(command, pass_fds=[board_end])
        os.close(board_end)
        own = {"PICO_CLOCK": self._clock, "PYTHONPATH": HERE / "clock", "LOUP_GAROU_HOME": folder / "home"}
        self._environment = os.environ | own
        self._unplugged = threading.Event()
        threading.Thread(target=self._guard, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._unplugged.set()
        self._kill()

    def _guard(self):
        while not self._unplugged.wait(1):
            if self.seconds > LONGEST_SECONDS or self._node.poll() is not None:
                self._kill()
                return

    def _kill(self):
        for program in [*self._programs, self._node]:
            program.kill()
            program.wait()

    def order(self, *order):
        """One of the orders in board/main.mjs."""
        print(json.dumps(order, default=str), file=self._node.stdin)
        return json.loads(self._node.stdout.readline())

    @property
    def seconds(self):
        return struct.unpack("d", self._clock.read_bytes())[0]

    def passes(self):
        """The sampling passes since this was last asked."""
        return [Pass(*each) for each in self.order("passes")]

    # The player's hand

    def _motion(self, finger):
        self.pointer.finger = finger
        degrees = [self.pointer.degrees]
        while not self.pointer.still:
            degrees.append(self.pointer.advance(physics.STEP))
        return degrees

    def move(self, hand):
        """Starts a motion now, and returns how long it will take."""
        degrees = self._motion(hand(self.pointer, self._rng))
        self.order("move", degrees)
        return len(degrees) * physics.STEP

    def place(self, degrees):
        self.order("run", self.move(lambda pointer, _: hands.place(pointer, degrees)))

    def spin_when_asked(self, each_hand):
        """Returns the angle at which each spin will stop."""
        motions = [self._motion(hand(self.pointer, self._rng)) for hand in each_hand]
        self.order("hand", motions)
        return [degrees[-1] % 360 for degrees in motions]

    # The player's computer

    def start(self, *arguments, program=PROGRAM):
        running = _piped([program, *map(str, arguments)], env=self._environment, stderr=subprocess.STDOUT)
        self._programs.append(running)
        return running

    def run(self, *arguments, typed="", **options):
        """Returns all that a program printed. It must succeed."""
        running = self.start(*arguments, **options)
        said = running.communicate(typed)[0]
        assert running.returncode == 0, said
        return said

    def disc(self, *arguments):
        return self.run("disc", *arguments, "--disc", self.port)

    def mpremote(self, *arguments):
        return self.run("connect", self.port, *arguments, program=Path(PROGRAM).with_name("mpremote"))

    def follow(self, guide):
        """Sets the pointer on each line that `disc calibrate` or `disc home` asks for, and returns its last words."""
        running = self.start("disc", guide, "--disc", self.port)
        lines = iter(range(6))
        for said in running.stdout:
            if "Turn the pointer exactly" in said:
                self.place(60 * next(lines))
                print(file=running.stdin)
        return said

    def watch(self, each_hand):
        """Each spin's true angle, and its face or refusal."""
        stops = self.spin_when_asked(each_hand)
        said = self.disc("watch", "--json", "--count", len(stops))
        verdicts = [json.loads(line) for line in said.splitlines() if line.startswith("{")]
        return stops, [verdict["face"] or verdict["refused"] for verdict in verdicts]


def _piped(command, **options):
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8", bufsize=1, **options)


def flashed(folder):
    """The flash of a new Pico after `disc flash`, and what that said."""
    image = folder / "flashed.bin"
    with Pico(folder, micropython(), "none") as pico:
        said = pico.disc("flash")
        pico.order("save", image)
    return image, said
