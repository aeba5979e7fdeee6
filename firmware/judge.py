"""Follows the pointer from rest to rest, and asks whether a hand could have chosen where it stopped.

Integers only, all under 2**30, so that nothing allocates. docs/protocol.md explains the method.
"""

import micropython
from coast import FOLLOW_THROUGH, Coast
from dial import TURN, shortest
from micropython import const
from protocol import FAIR, MIRROR, SENSOR, SOUND, TOUCHED, WEAK, WEAK_MAGNET
from rest import Rest
from track import BRIDGED, DOUBTED, JOLTED, RATE, UNSURE, Track

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

LEAST_TURNS = const(3)
_STIR = const(34)  # 3 degrees from where it stood, the pointer is moving
_STIRRED = const(4)  # samples for which it must be so: a misread is over sooner
_NUDGE = const(1200)  # less travel than this is not an attempt at a spin
_BRISK = const(100)  # counts in two samples, about 2.5 turns a second
_KNOCK = const(10)  # a movement that is over within this many samples was a knock
_AT_ONCE = FOLLOW_THROUGH + 20  # samples: a brisk flick that is over so soon was caught before it could be measured
_COASTED = const(28)  # free samples that tell a feeble flick from a shove
_TOO_NOISY = const(56)  # 0.3 degrees of noise: with a weak magnet, the face is then not to be trusted
_FORGET = const(64)  # at rest, the track begins again after this many samples
_ENDLESS = 300 * RATE


class Judge:
    def __init__(self, face_of: "Callable[[int], int]") -> None:
        """`face_of` gives the face at a reading, or 0 on a line."""
        self.moving = False
        self.just_flicked = False
        self.busy = False  # this sample took so long that other work should wait for the next
        self.mirrored = False  # the reading is its mirror image, or has not yet proved steady since it was
        self.raw = -1  # the reading, averaged when at rest
        # The last verdict.
        self.refusal = FAIR
        self.fault = SOUND
        self.travel = 0  # in counts; of a free coast, only those since the flick
        self.free_samples = 0  # how many of the latest samples were surely free of the finger

        self._track = Track()
        self._coast = Coast(self._track)
        self._rest = Rest(self._track, self._coast, face_of)
        self._anchor = self._mean = self._stirred = 0
        self._weak_magnet = False

    @micropython.native
    def feed(self, raw: int, fault: int) -> bool:
        """Takes the next sample, and returns True if it brings a verdict. A fault voids the spin under way."""
        track = self._track
        if self.raw < 0:
            track.place(raw)
            self._rest_at(track.position, track.position)
        last_trusted = track.kept + UNSURE
        news = track.feed(raw)
        self.busy = news == BRIDGED
        self.mirrored = track.mirror.unproven > 0
        if not self._stirred:
            self.fault = SOUND
        self._weak_magnet = fault == WEAK_MAGNET
        if fault and not self._weak_magnet:
            self.fault = self.fault or fault
        elif self.mirrored:
            self.fault = self.fault or MIRROR
        self.just_flicked = False
        if not self.moving:
            self._stand(news)
            return False
        self.raw = track.shown % TURN
        return news != DOUBTED and not self.busy and self._follow(news, last_trusted)

    def look_afresh(self) -> None:
        """The pointer has long been out of sight: wherever it is now, it did not jump there."""
        self.raw = -1

    def _rest_at(self, position: int, anchor: int) -> None:
        self.moving = False
        self.raw, self._anchor = position % TURN, anchor % TURN
        self._mean = position - anchor << 6
        self._stirred = 0

    @micropython.native
    def _stand(self, news: int) -> None:
        track = self._track
        away = shortest(track.position - self._anchor)
        if abs(away) > _STIR + track.noise.level // 4:
            self._stirred += 1
            if self._stirred == _STIRRED:
                self.moving = True
                self.raw = track.position % TURN
                self._coast.begin(away)
                self._rest.restart()
            return
        self._stirred = 0
        if news != DOUBTED:
            self._mean += (away << 6) - self._mean >> 3
            self.raw = (self._anchor + (self._mean + 32 >> 6)) % TURN
            if track.sample > _FORGET:
                track.restart(track.position % TURN)

    @micropython.native
    def _follow(self, news: int, last_trusted: int) -> bool:
        track, coast = self._track, self._coast
        here = track.here()
        coast.just_flicked = False
        if news == JOLTED:
            coast.jolt(last_trusted)
            self._rest.restart()
        self.busy = coast.follow(here)
        self.just_flicked = coast.just_flicked
        if track.sample - coast.began > _ENDLESS:
            coast.pushed = True
        elif not self._rest.has_come(here):
            return False
        # What is left of a rebound swings about its middle.
        self._rest_at(here, coast.on_the_track(coast.furthest + coast.deepest >> 1))
        return self._decide()

    def _decide(self) -> bool:
        coast, rest = self._coast, self._rest
        run = max(0, coast.furthest - coast.flick_position)
        self.free_samples = max(0, self._track.sample - coast.free_from)
        brisk = coast.flick_speed > _BRISK
        caught_at_once = brisk and rest.near < coast.flick_sample + _AT_ONCE
        touched = caught_at_once or not coast.is_free() or rest.was_drawn_back()
        if self._weak_magnet and self._track.noise.level > _TOO_NOISY:
            self.fault = self.fault or WEAK_MAGNET
        if self.fault:
            self.refusal = SENSOR
        elif touched:
            self.refusal = TOUCHED
        else:
            self.refusal = FAIR if run >= LEAST_TURNS * TURN else WEAK
        if run >= LEAST_TURNS * TURN and not self.fault:
            coast.learn()
        self.travel = max(abs(coast.position), run) if self.fault or touched else run
        return self.travel >= TURN or coast.pushed or self._was_an_attempt(run, brisk, touched)

    def _was_an_attempt(self, run: int, brisk: bool, touched: bool) -> bool:
        """Under a turn, only what began as a flick earns an answer. The rest are bumps, or the Disc being moved."""
        coast, rest = self._coast, self._rest
        if self.fault:
            return self.travel >= _NUDGE or brisk
        sudden_start = 4 * abs(coast.flick_position) < run
        # A coast averages half of its first speed, and a shove over three quarters.
        slowed_all_along = 11 * run < 4 * coast.flick_speed * (rest.near - coast.flick_sample)
        coasted = not touched and self.free_samples > _COASTED and sudden_start and slowed_all_along
        caught = brisk and rest.near - coast.began > _KNOCK
        return (coasted or caught) and run >= _NUDGE and not coast.swung
