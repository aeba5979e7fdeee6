"""Says when the pointer's face is settled, on any friction and through a rebound.

Under dry friction, the last stretch of a coast takes as long as the thrice longer one before it. So the stop comes
that long after the last stretch began. This finds a dry stop, and outwaits an oily creep.
"""

import micropython
from coast import SPRING, Coast
from dial import TURN
from micropython import const
from track import RING, Track

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_SETTLE = const(11)  # samples of stillness after the stop: time for the measures to see a catch
_SETTLE_IN_DOUBT = const(14)  # where a rebound would change the face
_SETTLE_RINGING = const(26)  # and where one is under way
_USUAL_SPRING = const(25)  # 2.2 degrees: a rebound that may be yet to come
_SWUNG_BACK = const(8)  # samples without going further back, after which a rebound has shown its whole swing
_MOST_STEPS = const(12)  # along the track in one pass, to keep the beat


class Rest:
    def __init__(self, track: Track, coast: Coast, face_of: "Callable[[int], int]") -> None:
        self._track, self._coast, self._face_of = track, coast, face_of
        self.restart()

    def restart(self) -> None:
        self.near = self._far = self._track.sample  # when the last stretch began, and the one before it
        self._stopping = 0  # samples that the last stretch takes
        self._rebound_began = 0

    @micropython.native
    def has_come(self, here: int) -> bool:
        coast, sample = self._coast, self._track.sample
        if not self._find_stretches(here):
            return False
        still = sample - self.near - (self.near - self._far)
        if coast.rebounded:
            spun = coast.furthest - coast.flick_position > TURN
            swung_back = spun and sample - coast.deepest_sample >= _SWUNG_BACK
            return (still >= _SETTLE or swung_back) and self._rebound_is_harmless()
        self._stopping, self._rebound_began = self.near - self._far, sample
        return still >= _SETTLE and self._no_rebound_matters(still)

    def was_drawn_back(self) -> bool:
        """Whether it went back to another face than any spring could have taken it to."""
        coast = self._coast
        sprung = coast.furthest - SPRING
        return coast.position < sprung and self._face_at(sprung) != self._face_at(coast.position)

    @micropython.native
    def _find_stretches(self, here: int) -> bool:
        track = self._track
        sample, positions, stretch = track.sample, track.positions, track.noise.blur
        if abs(track.step) > 4 * stretch:
            self.near = self._far = sample
            return False
        near, far = max(self.near, sample - RING), max(self._far, sample - RING)
        steps = _MOST_STEPS
        while steps and near < sample and abs(here - positions[near & RING]) > stretch:
            near += 1
            steps -= 1
        while steps and far < near and abs(here - positions[far & RING]) > 4 * stretch:
            far += 1
            steps -= 1
        self.near, self._far = near, far
        return steps > 0

    def _no_rebound_matters(self, still: int) -> bool:
        furthest = self._coast.furthest
        wait = max(_SETTLE_IN_DOUBT, 2 * self._stopping)  # a rebound starts as slowly as the stop came
        if furthest - self._coast.position > self._track.noise.blur // 3:
            wait *= 2  # this may be its start
        if still >= wait:
            return True
        return self._face_at(furthest) == self._face_at(furthest - _USUAL_SPRING)

    def _rebound_is_harmless(self) -> bool:
        quiet = self._track.sample - max(self.near, self._rebound_began)
        if quiet >= max(_SETTLE_RINGING, 4 * self._stopping):
            return True  # swings that keep within a stretch for so long are of well under a degree
        coast = self._coast
        return self._face_at(coast.furthest) == self._face_at(min(coast.deepest, coast.furthest - _USUAL_SPRING))

    def _face_at(self, position: int) -> int:
        return self._face_of(self._coast.on_the_track(position) % TURN)
