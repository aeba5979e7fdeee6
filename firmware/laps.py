"""Measures the friction over whole turns. Speeds are in counts/s, and frictions in counts/s².

The speed over a sector is compared with the speed over the same sector a turn earlier. What depends on the angle, the
sensor's error and any pull, cancels, and roughness is averaged over a turn. So this sees even a steady hand's tremor.
"""

from array import array

import micropython
from allowance import WHOLE, Allowance
from dial import TURN
from micropython import const
from track import RATE
from trend import Trend

UNBOUNDED = const(1 << 22)

_MARKS = const(8)  # to a turn
_SECTOR = const(512)  # counts between marks
_WIDEST = const(16)  # marks in one measure
_TICKS = const(256)  # to a sample
_UNTIMED = const(-1)  # the pointer passed this mark while its readings were doubted
_FASTEST = const(500_000)  # just over what can be followed: it keeps the products small
_CLEAR = const(8)  # a measure waits until the change of speed is this many times its doubt
_DRIFT = const(32)  # friction may drift up by one part in this many at each mark
_CREEP = const(5)  # quarters of its mean speed, at most, that an oily finish's drag answers to
_FINISH_EVERY = const(4)  # samples between measures of the finish, to keep the beat


class Laps:
    def __init__(self) -> None:
        self.rise = Allowance(least=66, first=73, most=84, margin=10)
        # Against the trend.
        self.excess = Allowance(least=62, first=76, most=88, margin=42)
        self.fall = Allowance(least=54, first=66, most=74, margin=36)
        self.trend = Trend()
        self._times = array("i", [0] * 32)
        self.restart(0, 0)

    @micropython.native
    def restart(self, sample: int, position: int) -> None:
        self.rise.worst = self.excess.worst = self.fall.worst = 0
        self.lowest = self._ceiling = UNBOUNDED  # the least friction of any turn; and that with the drift since
        self._sample, self._position = sample, position
        self._next_mark = position + 1
        self._mark = self._measured_mark = -1
        self._lap_speed = self._lap_friction = self._lap_low = self._speed_now = 0
        self._lap_width = 0  # not 0 while the trend has yet to take the last lap
        self.trend.restart()

    @micropython.native
    def feed(self, sample: int, position: int, noise: int) -> bool:
        """Returns whether it measured a lap, which takes time."""
        step, unbroken = position - self._position, sample == self._sample + 1
        self._sample, self._position = sample, position
        if position < self._next_mark:
            if self._lap_width:
                self._follow_trend()
                return True
            if self.trend.finishing and sample % _FINISH_EVERY == 0 and step > 1 + noise // 8:
                self._measure_finish(sample, position)
            return False
        times, mark = self._times, self._mark
        while position >= self._next_mark:
            mark += 1
            times[mark & 31] = sample * _TICKS - (position - self._next_mark) * _TICKS // step if unbroken else _UNTIMED
            self._next_mark += _SECTOR
        self._mark = mark
        if not unbroken or mark < _MARKS or times[mark - _MARKS & 31] == _UNTIMED:
            return False
        if self._measured_mark < 0 or mark - self._measured_mark >= 32 - _MARKS:
            self._measured_mark = mark  # there is nothing to measure from
            return False
        return self._measure(noise)

    @micropython.native
    def _measure(self, noise: int) -> bool:
        times, mark, first = self._times, self._mark, self._measured_mark
        width = mark - first
        now = max(1, times[mark & 31] - times[first & 31])
        before = max(1, times[mark - _MARKS & 31] - times[first - _MARKS & 31])
        speed = min(width * (_SECTOR * RATE * _TICKS) // now, _FASTEST)
        earlier = min(width * (_SECTOR * RATE * _TICKS) // before, _FASTEST)
        drop = earlier - speed
        doubt = earlier // 32 * min(noise, 999) // (width * 40) + 1  # 4 deviations of the noise in the four times
        if abs(drop) < _CLEAR * doubt and width < _WIDEST:
            return False
        self._measured_mark = mark
        lap = times[mark & 31] - times[mark - _MARKS & 31] + (before - now) // 2
        lap_ms = max(1, lap * (1000 // RATE) // _TICKS)
        # A pull bends the measure more as the lap takes a greater share of the speed.
        share = abs(drop) * 64 // max(earlier, speed, 1)
        doubt += abs(drop) * (share * share // 400) // 64
        low = min(max(drop - doubt, 0) * 1000 // lap_ms, UNBOUNDED)
        high = max(1, min(min(drop + doubt, _FASTEST) * 1000 // lap_ms, UNBOUNDED))
        ceiling = self._ceiling + self._ceiling * min(width, _MARKS) // _DRIFT
        self.rise.worst = max(self.rise.worst, low * WHOLE // ceiling)
        self._ceiling = min(ceiling, high)
        self.lowest = min(self.lowest, high)
        self._lap_speed, self._lap_friction, self._lap_low = TURN * 1000 // lap_ms, low + high >> 1, low
        self._lap_width, self._speed_now = width, speed
        return True

    @micropython.native
    def _follow_trend(self) -> None:
        """In a pass of its own, to keep the beat."""
        self.excess.worst = max(self.excess.worst, self.trend.excess(self._lap_speed, self._lap_low))
        self.trend.feed(self._lap_speed, self._lap_friction, self._lap_width, self._speed_now)
        self._lap_width = 0

    @micropython.native
    def _measure_finish(self, sample: int, position: int) -> None:
        """Compares the speeds over the last two half turns, which averages out much of the roughness."""
        times, mark = self._times, self._mark
        first, middle = times[mark - 7 & 31], times[mark - 3 & 31]
        if first == _UNTIMED or middle == _UNTIMED:
            return
        now, distance = sample * _TICKS, position - self._next_mark + 4 * _SECTOR
        before = 4 * _SECTOR * RATE * _TICKS // max(_TICKS, middle - first)
        after = distance * (RATE * _TICKS) // max(_TICKS, now - middle)
        span_ms = max(1, (now - first) * (1000 // RATE) // _TICKS)
        friction = (before - after) * 2000 // span_ms
        # The speed that goes with that friction. In an oily creep it keeps nearer to the mean.
        mean = (4 * _SECTOR + distance) * 1000 // span_ms
        speed = min((before + after + mean) // 3, mean * _CREEP // 4)
        self.fall.worst = max(self.fall.worst, self.trend.shortfall(speed, friction, True))
