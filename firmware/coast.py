"""One movement of the pointer: where its last flick was, and whether only friction has acted since."""

import micropython
from bends import Bends
from dial import TURN
from laps import Laps
from micropython import const
from track import RING, UNSURE, Track

SPRING = const(40)  # 3.5 degrees: felt gives back no more than this after the stop
FOLLOW_THROUGH = const(24)  # samples for which a finger may stay on the pointer after speeding it up
_SWING = const(2 * SPRING)  # a rebound overshoots by as much again, at most
_WIND_UP = const(300)  # 26 degrees: going further than this and back is a swing
_ONE_FLICK = const(8)  # samples: gains of speed so close together are one flick, however far it goes


class Coast:
    """Positions count from where the pointer stood, in the direction of the last flick. Speeds are per two samples."""

    def __init__(self, track: Track) -> None:
        self._track = track
        self._laps = laps = Laps()
        self._bends = bends = Bends(track, laps)
        self._allowances = (laps.rise, laps.excess, laps.fall, bends.rise, bends.fall)
        self.just_flicked = False
        self.furthest = self.deepest = 0  # `deepest` is as far as it has come back since it was furthest
        self._top_speed = 0
        self.begin(0)

    def begin(self, away: int) -> None:
        self._origin = self._track.position - away
        self._direction = 1 if away > 0 else -1
        self.began = self._track.sample
        self.position = 0
        self.pushed = False  # sped up or turned back after more than a turn
        self.swung = False  # went one way and then the other
        self._start_from(0, 0, self.began)
        self.free_from = self.began  # the last sample at which the finger may have been on it

    @micropython.native
    def on_the_track(self, position: int) -> int:
        return self._origin + position * self._direction

    def is_free(self) -> bool:
        for allowance in self._allowances:
            if allowance.worst > allowance.limit:
                return False
        return not self.pushed and not self.struck

    def learn(self) -> None:
        """Takes this coast's roughness for the build's, unless a hand clearly had a part in it."""
        if self.pushed or self.struck:
            return
        for allowance in self._allowances:
            if allowance.worst > allowance.most:
                return
        for allowance in self._allowances:
            allowance.learn()

    def jolt(self, began: int) -> None:
        """Something changed the speed at once, at this sample. It has been steady for the last few."""
        track = self._track
        speed = 2 * track.step * self._direction
        if self._is_faster(speed):
            since = track.sample - track.even_steps - 1
            self._flick((track.positions[since & RING] - self._origin) * self._direction, speed, since)
        elif began <= self.free_from and 4 * speed > 3 * self.flick_speed:
            self.free_from = max(self.free_from, track.sample)  # that was the finger leaving
        else:
            self.struck = True

    @micropython.native
    def follow(self, here: int) -> bool:
        """Returns whether this sample took long."""
        track = self._track
        sample, positions = track.sample, track.positions
        position = self.position = (here - self._origin) * self._direction
        speed = (track.position - positions[sample - 2 & RING]) * self._direction
        if self._is_faster(speed) or (speed < 0 and self.furthest - position > _SWING):
            self._flick(position, speed, sample)
            return True
        if position > self.furthest:
            self.furthest = self.deepest = position
            self.rebounded = False
        elif position < self.deepest:
            self.deepest, self.deepest_sample = position, sample
            self.rebounded = self.furthest - position > track.noise.blur
        if position - self.flick_position >= TURN:
            if self.flick_sample + _ONE_FLICK < sample < self.free_from:
                self.free_from = sample  # no finger follows through for more than a turn
        elif speed > self._top_speed:
            self._top_speed = speed
            self.free_from = max(self.free_from, sample + UNSURE)
        # The measures keep behind, with the samples that no bridge will replace.
        sure = sample - UNSURE
        position = (positions[sure & RING] - self._origin) * self._direction
        if sure <= self.free_from:
            self._measure_from(sure, position)
            return False
        measured_a_lap = self._laps.feed(sure, position, track.noise.level)
        self._bends.feed(sure, position, not self.rebounded)
        return measured_a_lap

    @micropython.native
    def _is_faster(self, speed: int) -> bool:
        """The sensor's error alone can make the speed seem to rise by 7%."""
        return abs(speed) > self.flick_speed + self.flick_speed // 10 + self._track.noise.level // 4

    @micropython.native
    def _flick(self, position: int, speed: int, sample: int) -> None:
        """The pointer has turned back or is faster than it has been, so the coast starts again from here."""
        if sample - self.flick_sample > _ONE_FLICK and self.furthest - self.flick_position > TURN:
            self.pushed = True
        if speed < 0:
            self.swung = self.swung or self.furthest > _WIND_UP
            self._direction, self.position, position = -self._direction, -self.position, -position
        self._start_from(position, abs(speed), sample)
        self.just_flicked = True

    @micropython.native
    def _start_from(self, position: int, speed: int, sample: int) -> None:
        self.flick_position, self.flick_speed, self.flick_sample = position, speed, sample
        self.free_from = sample + FOLLOW_THROUGH
        self.furthest = self.deepest = position
        self.deepest_sample = sample
        self.struck = self.rebounded = False
        self._top_speed = speed
        self._measure_from(sample, position)

    @micropython.native
    def _measure_from(self, sample: int, position: int) -> None:
        self._laps.restart(sample, position)
        self._bends.restart(sample, position, self._direction)
