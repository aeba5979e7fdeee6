"""The fake sensors, as the firmware's drivers see them."""

import errno
import math
import random
from collections.abc import Callable, MutableSequence
from dataclasses import dataclass
from typing import Literal

from loup_garou.emulator.roughness import SMOOTH

Magnet = Literal["good", "strong", "weak", "missing"]
_STATUS_AND_GAIN = {"good": (0x20, 64), "strong": (0x28, 0), "weak": (0x30, 128), "missing": (0x10, 128)}
_BOUNCES = 0.3  # the share of a knob's edges
_DIR_CHANGES = 1 / 400  # the chance at each reading, which is about every two seconds


@dataclass(frozen=True)
class Mounting:
    """How a sensor's angle differs from the dial's."""

    zero: float = 0  # what it reads on the line between 6 and 1, in degrees
    direction: int = 1
    error: tuple[float, float] = (0, 0)  # degrees, once and twice a turn, from a magnet off centre
    error_phase: tuple[float, float] = (0, 0)
    noise: float = 0  # degrees, standard deviation

    def turns(self, degrees: float) -> float:
        angle = math.radians(degrees)
        once = self.error[0] * math.sin(angle + self.error_phase[0])
        twice = self.error[1] * math.sin(2 * angle + self.error_phase[1])
        return (self.zero + self.direction * (degrees + once + twice)) / 360


def any_mounting(rng: random.Random, error: float, noise: float) -> Mounting:
    share = rng.random()
    return Mounting(
        zero=rng.uniform(0, 360),
        direction=rng.choice([-1, 1]),
        error=(error * share, error * (1 - share)),
        error_phase=(rng.uniform(0, math.tau), rng.uniform(0, math.tau)),
        noise=noise,
    )


class AS5600:
    """An I2C bus with the chip on it. It has no way to be written to."""

    def __init__(self, mounting: Mounting, degrees: Callable[[], float], rng: random.Random) -> None:
        self.magnet: Magnet = "good"
        self.connected = True
        self.roughness = SMOOTH
        self.dir_floats = False  # the DIR pin has no wire, so `mirrored` changes now and then
        self.mirrored = False
        self._mounting, self._degrees, self._rng = mounting, degrees, rng
        self._counts = self._repeats = 0

    def readfrom_mem_into(self, address: int, register: int, buffer: bytearray) -> None:
        if address != 0x36 or not self.connected:
            raise OSError(errno.EIO)
        if register == 0x0C:
            buffer[:] = self.reading().to_bytes(2, "big")
        else:
            status, gain = _STATUS_AND_GAIN[self.magnet]
            buffer[0] = status if register == 0x0B else gain

    def reading(self) -> int:
        rng = self._rng
        turns = self._mounting.turns(self._degrees()) + rng.gauss(0, self._mounting.noise) / 360
        if self.dir_floats and rng.random() < _DIR_CHANGES:
            self.mirrored = not self.mirrored
        if rng.random() < self.roughness.stale:
            self._repeats = rng.randint(1, 3)
        if self._repeats:
            self._repeats -= 1
        else:
            self._counts = round(turns * (-4096 if self.mirrored else 4096)) % 4096
        if self.magnet == "missing":
            return rng.getrandbits(12)
        if rng.random() < self.roughness.misread:
            return rng.choice([self._counts ^ 1 << rng.randrange(12), rng.getrandbits(12)])
        return self._counts


class Encoder:
    """The PIO's state machine, counting from where the pointer stood at power-up."""

    def __init__(self, mounting: Mounting, degrees: Callable[[], float], pulses: int) -> None:
        self.grounds_a_pin = True  # as it does in three places out of four
        self._mounting, self._degrees, self._pulses = mounting, degrees, pulses
        self._start = 0

    def _edges(self) -> int:
        return round(self._mounting.turns(self._degrees()) * 4 * self._pulses)

    def active(self, _on: int) -> None:
        self._start = self._edges()

    def get(self, counts: MutableSequence[int]) -> None:
        counts[-1] = (self._edges() - self._start) & 0xFFFF


class Knob(Encoder):
    """A KY-040, with 20 clicks. A contact that has just opened or closed may be caught in a bounce."""

    def __init__(self, degrees: Callable[[], float], rng: random.Random) -> None:
        super().__init__(Mounting(), degrees, pulses=20)
        self._rng = rng
        self._last = 0

    def _edges(self) -> int:
        before, self._last = self._last, super()._edges()
        if self._last == before or self._rng.random() > _BOUNCES:
            return self._last
        return self._last - 1 if self._last > before else self._last + 1
