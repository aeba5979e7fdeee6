"""Measures the friction over whole turns. Speeds are in counts/s, and frictions in counts/s².

The speed over a sector is compared with the speed over the same sector a turn earlier. What depends on the angle, the
sensor's error and any pull, cancels, and roughness is averaged over a turn. So this sees even a steady hand's tremor.
"""

from array import array

import micropython
from allowance import WHOLE, Allowance
from micropython import const
from track import RATE

UNBOUNDED = const(1 << 22)

_MARKS = const(8)  # to a turn
_SECTOR = const(512)  # counts between marks
_WIDEST = const(16)  # marks in one measure
_TICKS = const(256)  # to a sample
_UNTIMED = const(-1)  # the pointer passed this mark while its readings were doubted
_FASTEST = const(500_000)  # just over what can be followed: it keeps the products small
_CLEAR = const(8)  # a measure waits until the change of speed is this many times its doubt
_DRIFT = const(32)  # friction may drift up by one part in this many at each mark
_RECENT = const(3)  # measures in the recent mean
_LAST_TURNS = const(48)  # under this, (speed / 16)² / friction means under 1.5 turns to go
_LEAST_LEAD = const(6)  # 64ths: speeds that differ by less give no trend


class Laps:
    def __init__(self) -> None:
        self.rise = Allowance(least=66, first=73, most=84)
        self._times = array("i", [0] * 32)
        self.restart(0, 0)

    @micropython.native
    def restart(self, sample: int, position: int) -> None:
        self.rise.worst = 0
        self.lowest = self._ceiling = UNBOUNDED  # the least friction of any turn; and that with the drift since
        self._sample, self._position = sample, position
        self._next_mark = position + 1
        self._mark = self._measured_mark = -1
        self._measures = self._mean_speed = self._mean_friction = self._recent_friction = self._dry = 0
        self._recent_speed = 1

    @micropython.native
    def foreseen(self, speed: int) -> int:
        """The friction that the coast so far promises at this lower speed."""
        share = min(speed * 4 // self._recent_speed, 64)
        return self._dry + (self._recent_friction - self._dry) * share // 64

    @micropython.native
    def feed(self, sample: int, position: int, noise: int) -> bool:
        """Returns whether it measured a lap, which takes time."""
        step, unbroken = position - self._position, sample == self._sample + 1
        self._sample, self._position = sample, position
        if position < self._next_mark:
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
        self._follow_trend((earlier + speed >> 5) + 1, low + high >> 1)
        return True

    @micropython.native
    def _follow_trend(self, speed: int, friction: int) -> None:
        """Draws a line from the whole coast's friction through its recent friction. Speeds here are divided by 16."""
        if speed * speed // _LAST_TURNS < self._recent_friction:
            return  # from here on, a hand may be setting the pace
        measures = self._measures = self._measures + 1
        self._mean_speed += (speed - self._mean_speed) // measures
        self._mean_friction += (friction - self._mean_friction) // measures
        recent = min(measures, _RECENT)
        speed = self._recent_speed = self._recent_speed + (speed - self._recent_speed) // recent
        friction = self._recent_friction = self._recent_friction + (friction - self._recent_friction) // recent
        lead = (self._mean_speed - speed) * 64 // speed
        if lead >= _LEAST_LEAD:
            self._dry = max(friction - max(0, self._mean_friction - friction) * 64 // lead, -friction)
