"""The on-board LED: steady when ready, flickering during a spin, two flashes and a pause for a fault."""

import micropython
from machine import Pin

# One bit for each 64 ms.
READY = 0b1111111111111111
SPINNING = 0b0101010101010101
FAULT = 0b0000000000110011


class Led:
    def __init__(self) -> None:
        self._pin = Pin("LED", Pin.OUT)
        # A Pico W's LED is on its radio chip, and reaching that takes too long to do in a spin.
        self._is_slow = hasattr(Pin.board, "WL_GPIO0")
        self._lit = 1
        self._pin.value(1)

    @micropython.native
    def show(self, pattern: int, ms: int) -> None:
        lit = pattern >> (ms >> 6 & 15) & 1
        if lit != self._lit and not (self._is_slow and pattern == SPINNING):
            self._lit = lit
            self._pin.value(lit)
