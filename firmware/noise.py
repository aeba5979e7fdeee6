"""Measures a sensor's noise as it runs, so that every tolerance fits the build."""

import micropython
from dial import shortest
from micropython import const

_FAST = const(30)  # counts a sample, about 1.5 turns a second
_LEAST = const(7)  # rounding alone gives 5
_TO_LEVEL = const(57)  # the mean size of a third difference is 3.57 standard deviations
_GRAIN_TO_LEVEL = const(32)  # and that of a second difference is 2
_TURNING = const(3)  # counts a sample: more than noise makes at rest
_COARSEST = const(12)  # counts from edge to edge of a 100 P/R encoder, and a little more


class Noise:
    """`level` is the standard deviation of a reading, in 16ths of a count.

    It comes from third differences, in which a steady slowing cancels. At speed, timing errors add to it. A coarse
    encoder has no noise at rest, so the unevenness of its steps is remembered from spin to spin.
    """

    def __init__(self) -> None:
        self.level = 16
        self.gate = 13  # counts: 4.5 deviations of the change from step to step, and room for friction
        self.blur = 6  # counts: positions nearer than this may be the same
        self._readings = [0] * 16
        self._index = 0
        # Mean differences, in 256ths of a count.
        self._when_slow = self._when_fast = 1024
        self._grain = 0

    @micropython.native
    def feed(self, raw: int, step: int, change: int) -> None:
        """`step` and `change` are the sizes of the first and second differences."""
        readings = self._readings
        index = self._index = self._index + 1 & 15
        readings[index] = raw
        slow = step < _FAST
        third = raw - 3 * (readings[index - 4] - readings[index - 8]) - readings[index - 12]
        mean = self._when_slow if slow else self._when_fast
        # A flick, a catch or a misread is not noise, so no one reading may weigh much.
        mean += min(abs(shortest(third)) << 8, 2 * mean + 512 + 8 * step) - mean >> (6 if slow else 5)
        if slow:
            self._when_slow = self._when_fast = mean
        else:
            self._when_fast = mean
        if step >= _TURNING:
            self._grain += (min(change, _COARSEST) << 8) - self._grain >> 6
        self.level = max(_LEAST, max(mean, self._when_slow) // _TO_LEVEL, self._grain // _GRAIN_TO_LEVEL)
        self.gate = 2 + self.level * 11 // 16
        self.blur = 3 + self.level // 5
