"""The friction that the coast so far promises at lower speeds: a line, dry + viscous * speed, through its laps.

Speeds are in counts/s, and frictions in counts/s².
"""

import micropython
from allowance import WHOLE
from micropython import const

_MEMORY = const(10)  # marks: air drag bends the line, so it must be drawn through the latest turns
_PER_SECOND = const(256)  # the unit of viscous drag
_MOST_FRICTION = const(1 << 20)  # keeps the products small
_LAST_TURN = const(32)  # under this, (speed / 16)² / friction means under a turn to go
_LEAD = const(8)  # a reach as long as from the line's one point to its other
_FURTHEST_REACH = const(32 * _LEAD)  # keeps the products small

# The room around the line, each as one part in so many. They were fitted to simulated rough builds.
_LAP_RISE = const(8)  # of the dry friction, which is what is rough: upward over a turn,
_LAP_FALL = const(10)  # downward over a turn,
_BRIEF_FALL = const(3)  # and downward for a moment, when a pull may help it
_BEND = const(12)  # of the whole friction: drag is not quite a line, and half turns keep some of the sensor's error
_GUESSED_SLOPE = const(16)  # of the friction, for each reach of a line through one mark
# And in quarters of the laps' own scatter about the line, for each reach.
_SCATTERS_UP = const(7)
_SCATTERS_DOWN = const(3)


class Trend:
    """Smoothing the laps once gives a point on the line, and smoothing them again an earlier one."""

    def __init__(self) -> None:
        self.restart()

    @micropython.native
    def restart(self) -> None:
        self.finishing = False  # from here on a hand may be setting the pace, so the line stands
        self._marks = self._speed = self._friction = self._earlier_speed = self._earlier_friction = 0
        self._dry = self._viscous = self._scatter = 0
        self._lead = 1

    @micropython.native
    def at(self, speed: int) -> int:
        return self._dry + self._viscous * min(speed, self._speed) // _PER_SECOND

    @micropython.native
    def feed(self, speed: int, friction: int, width: int, speed_now: int) -> None:
        """Takes a lap's mean speed and friction, so many marks after the last."""
        if self.finishing:
            return
        friction = min(friction, _MOST_FRICTION)
        marks = self._marks = self._marks + width
        span = min(marks, _MEMORY + width - 1)
        if marks > width:
            self._scatter += ((abs(friction - self.at(speed)) - self._scatter) * width + span // 2) // span
        speed = self._speed = self._speed + ((speed - self._speed) * width + span // 2) // span
        friction = self._friction = self._friction + ((friction - self._friction) * width + span // 2) // span
        self._earlier_speed += ((speed - self._earlier_speed) * width + span // 2) // span
        self._earlier_friction += ((friction - self._earlier_friction) * width + span // 2) // span
        lead = self._lead = max(1, self._earlier_speed - speed)
        slope = max(0, self._earlier_friction - friction) * _PER_SECOND // lead
        self._viscous = min(slope, friction * _PER_SECOND // max(1, speed))
        self._dry = friction - self._viscous * speed // _PER_SECOND
        self.finishing = (speed_now >> 4) * (speed_now >> 4) // _LAST_TURN < self.at(speed_now * 5 // 8)

    @micropython.native
    def excess(self, speed: int, friction: int) -> int:
        """How far a lap's friction lies above the line, in 64ths of what roughness explains."""
        promised = self.at(speed)
        if friction <= promised or not self._marks:
            return 0
        room = self._dry // _LAP_RISE + _SCATTERS_UP * self._scatter * self._reach(speed) // (4 * _LEAD)
        return (friction - promised) * WHOLE // (room + 1)

    @micropython.native
    def shortfall(self, speed: int, friction: int, whole_turn: bool) -> int:
        """Likewise below the line. Over less than a turn, roughness and a pull do not average out."""
        promised = self.at(speed)
        if friction >= promised or not self._marks:
            return 0
        reach = self._reach(speed)
        guess = self._friction // self._marks  # a line through few laps is unsure
        room = promised // _BEND + guess * reach // (_LEAD * _GUESSED_SLOPE)
        if whole_turn:
            room += self._dry // _LAP_FALL + _SCATTERS_DOWN * (self._scatter * reach // _LEAD + guess) // 4
        else:
            room += self._dry // _BRIEF_FALL
        return (promised - max(friction, 0)) * WHOLE // (room + 1)

    @micropython.native
    def _reach(self, speed: int) -> int:
        """How far beyond its points the line is stretched to come to this speed."""
        return min(max(0, self._speed - speed) * _LEAD // self._lead, _FURTHEST_REACH)
