"""A face, drawn from the chip's own noise."""

import hashlib
import os

from micropython import const

# In MicroPython 1.25 both chips' `urandom` spends one bit of a ring oscillator on each bit that it gives, and that
# oscillator is biased. So many bits are hashed into each face.
_NOISE_BYTES = const(64)
_EVEN_SHARES = const(252)  # the bytes from here up would favour faces 1 to 4


def draw_face() -> int:
    while True:
        digest: bytes = hashlib.sha256(os.urandom(_NOISE_BYTES)).digest()
        for byte in digest:
            if byte < _EVEN_SHARES:
                return byte % 6 + 1
