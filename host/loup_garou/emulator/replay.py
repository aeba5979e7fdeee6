"""A trace as a moving pointer."""

import bisect
import math

from loup_garou.emulator.trace import Trace

_STILL = 1.0  # degrees: a pointer that keeps within this is at rest
_GLITCH_MS = 25  # a reading that is back within this time was a misread
_LEAD_MS = 500  # of a rest's end is always played, so that the board knows the noise before the flick


class Replay:
    """Moves as the trace did, along a smooth curve that never overshoots a row."""

    def __init__(self, trace: Trace) -> None:
        self.started = False
        self.unseen = False  # rows are missing here, in the middle of a movement
        self._trace = trace
        self._ms = trace.times[0]
        self._row = 0
        self._rest_ends_ms = self._ms
        self._slopes = (self._slope(0), self._slope(1))

    @property
    def ms_past_the_end(self) -> float:
        return self._ms - self._trace.times[-1]

    @property
    def cut_short(self) -> bool:
        """Whether the trace ends with the pointer still turning."""
        return self._is_turning(len(self._trace) - 1, looking=-1)

    def advance(self, seconds: float) -> float:
        times, angles = self._trace.times, self._trace.angles
        if self.started:
            self._ms += seconds * 1000
        if self._ms >= times[-1]:
            self.unseen = False
            return angles[-1]
        if self._ms >= times[self._row + 1]:
            self._row = bisect.bisect(times, self._ms, lo=self._row) - 1
            self._slopes = (self._slope(self._row), self._slope(self._row + 1))
            self.unseen = self._is_a_hole(self._row)
        row = self._row
        span, rise = times[row + 1] - times[row], angles[row + 1] - angles[row]
        share = (self._ms - times[row]) / span
        bulge = (1 - share) * (self._slopes[0] * span - rise) - share * (self._slopes[1] * span - rise)
        return angles[row] + share * (rise + (1 - share) * bulge)

    def skip_rest(self, beat_ms: int) -> int:
        """Leaps to shortly before the next movement, by whole beats, and returns the milliseconds passed over."""
        if self._ms < self._rest_ends_ms or self.ms_past_the_end >= 0:
            return 0
        self._rest_ends_ms = self._next_movement_ms()
        skipped = max(0, int(self._rest_ends_ms - _LEAD_MS - self._ms)) // beat_ms * beat_ms
        self._ms += skipped
        return skipped

    def _next_movement_ms(self) -> float:
        times, angles, here = self._trace.times, self._trace.angles, self.advance(0)
        still_ms, left_ms = self._ms, None
        for row in range(self._row + 1, len(times)):
            away = abs((angles[row] - here + 180) % 360 - 180)
            if left_ms is not None and times[row] - left_ms > _GLITCH_MS:
                break
            if away <= _STILL and abs(angles[row] - angles[row - 1]) < 360 - _STILL:
                still_ms, left_ms = times[row], None
            elif left_ms is None:
                left_ms = times[row]
                still_ms += (left_ms - still_ms) * _STILL / max(abs(angles[row] - angles[row - 1]), _STILL)
        return still_ms

    def _span(self, row: int) -> tuple[float, float]:
        """The length in ms of the span after this row, and its speed in degrees/ms."""
        times, angles = self._trace.times, self._trace.angles
        if not 0 <= row < len(times) - 1:
            return 1, 0
        ms = times[row + 1] - times[row]
        return ms, (angles[row + 1] - angles[row]) / ms

    def _slope(self, row: int) -> float:
        (ms_before, before), (ms_after, after) = self._span(row - 1), self._span(row)
        if before * after <= 0:
            return 0
        slope = (before * ms_after + after * ms_before) / (ms_before + ms_after)
        return math.copysign(min(abs(slope), 3 * abs(before), 3 * abs(after)), slope)

    def _is_turning(self, row: int, looking: int) -> bool:
        """By 2 degrees in the 30 ms after this row, or with `looking` at -1, before it."""
        here = self._trace[row]
        others = (self._trace[each] for each in range(row, len(self._trace) if looking > 0 else -1, looking))
        there = next((other for other in others if abs(other.ms - here.ms) >= 30), here)
        return abs(there.degrees - here.degrees) > abs(there.ms - here.ms) / 15

    def _is_a_hole(self, row: int) -> bool:
        """Whether a movement goes on, begins or ends unseen here. A trace may leave out the rows at rest."""
        (ms_before, before), (ms, speed), (ms_after, after) = self._span(row - 1), self._span(row), self._span(row + 1)
        if ms <= max(45, 4 * ms_before, 4 * ms_after):
            return False
        usual_step = max(abs(before) * ms_before, abs(after) * ms_after)
        moved = abs(speed) * ms > 2 * usual_step + 2
        turning = self._is_turning(row, looking=-1), self._is_turning(row + 1, looking=1)
        return all(turning) or (moved and any(turning))
