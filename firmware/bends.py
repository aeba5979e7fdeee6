"""Measures the friction from moment to moment, over spans from 60 to 960 ms. This sees a catch, and the last turn.

Friction never grows as the pointer slows, and falls no faster than its trend, roughness aside. A hand that brakes
makes it grow; one that carries the pointer makes it fall. Speeds are in counts/s, and frictions in counts/s².
"""

from array import array

import micropython
from allowance import WHOLE, Allowance
from laps import UNBOUNDED, Laps
from micropython import const
from track import RATE, RING, SUM_MASK, Track

_SHORTEST = const(4)  # samples in each third of a span
_LONGEST = const(64)
_STEADY = const(16)  # a shorter third can read too low when stale readings catch up
_ERROR_REACH = const(550)  # counts: over more than this, the sensor's error bends the track no further
_TOO_LATE = const(64)  # counts, or 5.6 degrees: so near the stop felt grabs, and a catch can move it no further
_FASTEST = const(30_000)  # whose square is still a small integer


class Bends:
    def __init__(self, track: Track, laps: Laps) -> None:
        self.rise = Allowance(least=54, first=66, most=76, margin=16)  # over a ceiling that has room for a pull
        self.fall = Allowance(least=54, first=66, most=74, margin=36)
        self._track, self._laps = track, laps
        self._ceilings = array("i", [0] * 128)
        self.restart(0, 0, 1)

    @micropython.native
    def restart(self, sample: int, position: int, direction: int) -> None:
        self.rise.worst = self.fall.worst = 0
        self._first, self._position, self._direction = sample, position, direction
        self._ceiling = UNBOUNDED  # the most friction that there should be here
        self._passes = 0

    @micropython.native
    def feed(self, sample: int, position: int, coasting: bool) -> None:
        """Takes one measure: of the shortest span every other time, of the next every fourth time, and so on."""
        # A pull can add to the friction: by up to a half, and only as fast as the pointer turns.
        ceiling = self._ceiling + self._ceiling // 16 * min(abs(position - self._position), 999) // 96
        self._ceiling = min(ceiling, self._laps.lowest * 3 // 2, UNBOUNDED)
        self._position = position
        passes = self._passes = self._passes + 1
        third = _SHORTEST * (passes & -passes)
        if third <= _LONGEST and sample - 3 * third >= self._first:
            self._measure(sample, third, coasting)
        self._ceilings[passes & 127] = self._ceiling

    @micropython.native
    def _measure(self, sample: int, third: int, coasting: bool) -> None:
        """Compares the mean positions in the span's three thirds. Distances are in quarters of a count."""
        before, after = self._advance(sample - third, third), self._advance(sample, third)
        reach = min(abs(before) >> 2, _ERROR_REACH)
        noise = self._track.noise
        doubt = noise.level // 2 + 6  # noise and rounding
        doubt += 16 * noise.gate // third  # a misread too small to be doubted, two samples wide
        doubt += reach * reach // 1900  # 1.2 degrees of the sensor's error
        squared = third * third >> 4  # 625 quarters over this are counts/s²
        if before - after > doubt and before > 0:
            middle = self._passes - 3 * third // 2
            allowed = self._ceilings[middle & 127] if middle > 0 else UNBOUNDED
            speed = min(before * (RATE // 4) // third, _FASTEST)
            if speed * speed // (2 * _TOO_LATE) > allowed:
                low = min((before - after - doubt) * 625 // squared, UNBOUNDED)
                self.rise.worst = max(self.rise.worst, low * WHOLE // allowed)
        # A span that holds the stop would read too low.
        if coasting and third >= _STEADY and after > doubt and 2 * after > before:
            high = max(1, min((before - after + doubt) * 625 // squared, UNBOUNDED))
            shortfall = self._laps.trend.shortfall((before + after) * (RATE // 8) // third, high, False)
            self.fall.worst = max(self.fall.worst, shortfall)
            # The pull may have grown since the span's middle.
            self._ceiling = min(self._ceiling, high + high // 16 * (160 + reach * 3 // 4) // 64)

    @micropython.native
    def _advance(self, sample: int, third: int) -> int:
        """From the mean position in the third before last to that in the last."""
        sums = self._track.sums
        wrapped = sums[sample & RING] - 2 * sums[sample - third & RING] + sums[sample - 2 * third & RING]
        return ((wrapped + (SUM_MASK >> 1) & SUM_MASK) - (SUM_MASK >> 1)) * 4 * self._direction // third
