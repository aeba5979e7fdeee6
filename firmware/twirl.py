"""The judge of a knob. A knob does not coast, so a brisk twirl only asks for a face to be drawn.

It then spins an imaginary pointer to that face, and the rest of the firmware takes that for a real one.
"""

from array import array

from dial import TURN, shortest
from entropy import draw_face
from micropython import const
from protocol import FAIR, SOUND, WEAK

# Distances are in edges, four to a click, and times in samples.
_TWIRL = const(16)  # four clicks, so that five are enough even if the knob drops one
_ATTEMPT = const(12)  # less than this is a bump, and gets no answer
_BRISK = const(100)  # a twirl takes half a second at most
_STRIDES = const(6)  # and moves on in this many samples at least, which a rattle of the contacts does not
_SLACK = const(2)  # going back this far is a bounce, or the detent settling
_PAUSE = const(50)  # after this long with no progress, the hand has let go
_SPIN = const(160)  # how long the imaginary pointer turns
_SPIN_TURNS = const(2)


class Twirl:
    def __init__(self) -> None:
        self.moving = False
        self.just_flicked = False
        self.mirrored = self.busy = False
        self.raw = TURN // 12  # where the imaginary pointer is
        self.refusal = FAIR
        self.fault = SOUND
        self.travel = self.free_samples = 0  # there is no coast

        self._last = -1
        self._sample = self._progress_at = 0
        self._spent = False  # this turning has had its face
        self._direction = 1
        self._position = self._furthest = self._strides = 0
        self._reached_at = array("i", [0] * _TWIRL)  # when each of the last edges was first passed
        self._stop = self._distance = self._spin_left = 0

    def feed(self, raw: int, _fault: int) -> bool:
        """Takes the next sample, and returns True if it brings a verdict. A late sample cannot spoil a count."""
        step = shortest(raw - self._last) if self._last >= 0 else 0
        self._last = raw
        self.just_flicked = False
        if not self.moving and not self._spent:
            if not step:
                return False
            self._begin(step)
        self._sample += 1
        if self._follow(step) and not self._spent:
            self._draw()
        if self._spin_left:
            return self._spin_on()
        return self._has_paused() and self._let_go()

    def look_afresh(self) -> None:
        self._last = -1

    def _has_paused(self) -> bool:
        return self._sample - self._progress_at > _PAUSE

    def _begin(self, step: int) -> None:
        self.moving = self.just_flicked = True
        self._sample = self._progress_at = 0
        self._set_out(1 if step > 0 else -1)

    def _set_out(self, direction: int) -> None:
        self._direction = direction
        self._position = self._furthest = self._strides = 0

    def _follow(self, step: int) -> bool:
        """Returns whether the knob has now gone far enough one way, and quickly enough."""
        self._position += step * self._direction
        if self._furthest - self._position > _SLACK:
            self._set_out(-self._direction)
            self._progress_at = self._sample
        if self._position <= self._furthest:
            return False
        self._strides += 1
        self._progress_at = self._sample
        while self._furthest < self._position:
            self._furthest += 1
            self._reached_at[self._furthest % _TWIRL] = self._sample
        took = self._sample - self._reached_at[(self._furthest + 1) % _TWIRL]
        return self._furthest >= _TWIRL and self._strides >= _STRIDES and took <= _BRISK

    def _draw(self) -> None:
        """Nothing that the hand does from here on can change the face, or void it."""
        self._spent = self.just_flicked = True
        self._stop = (2 * draw_face() - 1) * TURN // 12
        ahead = (self._stop - self.raw) * self._direction % TURN
        self._distance = (_SPIN_TURNS * TURN + ahead) * self._direction
        self._spin_left = _SPIN

    def _spin_on(self) -> bool:
        left = self._spin_left = self._spin_left - 1
        self.raw = (self._stop - self._distance * left * left // (_SPIN * _SPIN)) % TURN
        if left:
            return False
        self.moving, self.refusal = False, FAIR
        self._spent = not self._has_paused()
        return True

    def _let_go(self) -> bool:
        was_an_attempt = not self._spent and self._furthest >= _ATTEMPT and self._strides >= _STRIDES
        self.moving = self._spent = False
        self.refusal = WEAK
        return was_an_attempt
