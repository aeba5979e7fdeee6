"""A fake Pico: the clock, USB, flash and pins that the firmware runs on."""

import errno
import io
import random
from collections.abc import Callable
from functools import partial
from types import SimpleNamespace as Fake
from typing import Any

from loup_garou.emulator import chips
from loup_garou.onboard import Interpreter, pins

TICKS_PERIOD = 1 << 30
FIFO_BYTES = 256
_RADIO_MS = 20  # a guess on the slow side, for waking a Pico W's radio chip to set its LED
_IN, _OUT, _PULL_UP, _PULL_DOWN = range(4)


class Clock:
    def __init__(self, ticks_at_start: int) -> None:
        self.us = 0
        self._ticks_at_start = ticks_at_start

    def ticks_us(self) -> int:
        return (self._ticks_at_start + self.us) % TICKS_PERIOD

    def sleep_us(self, us: int) -> None:
        self.us += us

    def sleep_ms(self, ms: int) -> None:
        self.us += ms * 1000

    @staticmethod
    def ticks_add(ticks: int, delta: int) -> int:
        return (ticks + delta) % TICKS_PERIOD

    @staticmethod
    def ticks_diff(end: int, start: int) -> int:
        return (end - start + TICKS_PERIOD // 2) % TICKS_PERIOD - TICKS_PERIOD // 2


class Usb:
    """When the FIFO is full, a write to an open port stalls and loses its end; to a closed one, old bytes go."""

    def __init__(self, clock: Clock, rng: random.Random) -> None:
        self.open = False
        self.to_board = bytearray()
        self._fifo = bytearray()
        self._clock, self._rng = clock, rng

    def take(self) -> bytes:
        taken = bytes(self._fifo)
        self._fifo.clear()
        return taken

    def write(self, data: memoryview) -> None:
        self._fifo += data
        if len(self._fifo) <= FIFO_BYTES:
            return
        if self.open:
            self._clock.sleep_ms(self._rng.randint(500, 1500))
            del self._fifo[FIFO_BYTES:]
        else:
            del self._fifo[:-FIFO_BYTES]

    def readinto(self, byte: bytearray) -> int:
        byte[0] = self.to_board.pop(0)
        return 1

    def ipoll(self, _timeout: int) -> tuple[int, ...]:
        return (1,) if self.to_board else ()


class Flash(dict[str, str]):
    """The board's files. As on littlefs, one that is being written stays empty until it is closed."""

    def open(self, name: str, mode: str = "r") -> io.StringIO:
        if mode == "w":
            self[name] = ""
            return _Draft(lambda text: self.__setitem__(name, text))
        if name not in self:
            raise OSError(errno.ENOENT)
        return io.StringIO(self[name])

    def rename(self, old: str, new: str) -> None:
        self[new] = self.pop(old)


class _Draft(io.StringIO):
    def __init__(self, keep: Callable[[str], None]) -> None:
        super().__init__()
        self._keep = keep

    def __exit__(self, *_: object) -> None:
        self._keep(self.getvalue())


def _no_answer(*_: object) -> None:
    raise OSError(errno.EIO)


class Pico:
    def __init__(self, sensor: chips.AS5600 | chips.Encoder, rng: random.Random) -> None:
        # The ticks wrap within the first ten seconds, so that every run crosses the wrap.
        self.clock = Clock(TICKS_PERIOD - rng.randrange(1_000_000, 10_000_000))
        self.usb = Usb(self.clock, rng)
        self.flash = Flash()
        self.led = 0
        self.wireless = False  # a Pico W, whose LED is slow to reach
        self._sensor, self._rng = sensor, rng

    def boot(self) -> Any:
        """Runs firmware/main.py up to its loop, and returns the firmware's Disc, whose `step` is one pass."""
        self.usb.take()
        self.usb.to_board.clear()
        return Interpreter(self._modules(), open=self.flash.open).load("main").assemble()

    def _level(self, pin: int | str, pull: int | None) -> int:
        """What a pin reads. One with nothing on it follows its pull."""
        if isinstance(self._sensor, chips.Knob):
            return pin in (pins.KNOB_CLK, pins.KNOB_DT) or pull == _PULL_UP
        if isinstance(self._sensor, chips.Encoder) and pin == pins.ENCODER_A:
            return not self._sensor.grounds_a_pin
        return pull == _PULL_UP

    def _light(self, lit: int) -> None:
        self.led = lit
        if self.wireless:
            self.clock.sleep_ms(_RADIO_MS)

    def _modules(self) -> dict[str, object]:
        pico, sensor = self, self._sensor

        class Pin:
            IN, OUT, PULL_UP, PULL_DOWN = _IN, _OUT, _PULL_UP, _PULL_DOWN
            board = Fake(WL_GPIO0=0) if self.wireless else Fake()

            def __init__(self, name: int | str, _mode: int = _IN, pull: int | None = None, value: int = 0) -> None:
                self.value = pico._light if name == "LED" else partial(pico._level, name, pull)

        bus = sensor if isinstance(sensor, chips.AS5600) else Fake(readfrom_mem_into=_no_answer)
        console = Fake(buffer=self.usb)
        return {
            "machine": Fake(Pin=Pin, I2C=lambda *_, **__: bus, unique_id=lambda: bytes(8)),
            "os": Fake(rename=self.flash.rename, urandom=self._rng.randbytes),
            "rp2": Fake(
                PIO=Fake(SHIFT_LEFT=0, SHIFT_RIGHT=1), asm_pio=lambda **_: id, StateMachine=lambda *_, **__: sensor
            ),
            "select": Fake(POLLIN=1, poll=lambda: Fake(register=lambda *_: None, ipoll=self.usb.ipoll)),
            "sys": Fake(stdin=console, stdout=console),
            "time": self.clock,
        }
