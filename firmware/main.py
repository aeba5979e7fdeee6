"""Wires the Disc together, and runs it. There is no watchdog: it would reset the board under mpremote."""
# The stubs leave out `os.dupterm`.
# mypy: disable-error-code="attr-defined"

import gc
import os

from detection import find_sensor
from disc import Disc
from led import Led
from machine import unique_id


def as_id(data: bytes) -> int:
    """Folds bytes into 24 bits. A long integer would allocate whenever it is sent."""
    number = 0
    for byte in data:
        number = (number * 61 + byte) % 16_777_213
    return number


def assemble() -> Disc:
    light = Led()  # first, for a Pico W takes a while to start the chip that holds it
    return Disc(find_sensor(), light, board=as_id(unique_id()), boot=as_id(os.urandom(4)))


if __name__ == "__main__":
    disc = assemble()
    gc.collect()  # a large function's frame is borrowed from the heap, and a full one is slow to search
    restarter = os.dupterm(None)  # see boot.py
    try:
        while True:
            disc.step()
    finally:
        os.dupterm(restarter)
