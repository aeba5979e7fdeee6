"""Reads the sensor on a steady beat, and owns up when it could not."""

from time import sleep_us, ticks_add, ticks_diff, ticks_us

import micropython
from dial import TURN, shortest
from protocol import COUNTER_MASK, GAP, SOUND, WEAK_MAGNET
from sensor import BLIND, Sensor
from track import RATE

PERIOD_MS = 1000 // RATE
_PERIOD_US = 1000 * PERIOD_MS
_LATEST_US = 2 * _PERIOD_US  # a reading that is later than this leaves a gap
_SHADOW = 4  # motion first seen this many samples after a fault began unseen


class Sampler:
    def __init__(self, sensor: Sensor) -> None:
        self.ms = 0
        self.raw = 0  # while the sensor is blind, the last reading
        self.blind_ms = 0
        self.fault = SOUND
        self._sensor = sensor
        self._due = ticks_us()
        self._shadow = 0

    @micropython.native
    def take(self) -> int:
        """Waits for the next sample, and returns the milliseconds since the last."""
        self._due = ticks_add(self._due, _PERIOD_US)
        early = ticks_diff(self._due, ticks_us())
        if 0 < early <= _PERIOD_US:
            sleep_us(early)
        late = ticks_diff(ticks_us(), self._due)
        raw = self._sensor.read()
        fault, warning = self._sensor.fault, SOUND
        if fault == WEAK_MAGNET:
            fault, warning = SOUND, fault  # it must hide no gap
        elapsed = PERIOD_MS
        if not -_PERIOD_US < late < _LATEST_US:
            fault = fault or GAP
            elapsed += abs(late) // 1000
            self._due = ticks_us()
            late = 0
        self.ms = self.ms + elapsed & COUNTER_MASK

        if fault:
            self.fault, self._shadow = fault, _SHADOW
        elif self._shadow:
            self._shadow -= 1
        else:
            self.fault = warning
        if raw == BLIND:
            self.blind_ms = min(self.blind_ms + elapsed, COUNTER_MASK)
        else:
            self.blind_ms = 0
            # A late reading is dated back to when it was due.
            self.raw = (raw - (shortest(raw - self.raw) * late + _PERIOD_US // 2) // (_PERIOD_US + late)) % TURN
        return elapsed
