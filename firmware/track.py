"""Where the pointer has been, from readings that may be wrong, stale or mirrored.

A free pointer's speed barely changes in 5 ms. When a reading breaks that, those after it are doubted until they run in
a line again. If the line carries on from the old one, the sensor erred and the gap is bridged. If it carries on from
the old one's mirror image, the DIR pin has changed. If it does neither, something struck the pointer.
"""
# Viper supplies `ptr32`.
# ruff: noqa: F821
# mypy: disable-error-code="name-defined"

from array import array

import micropython
from dial import TURN, shortest
from micropython import const
from mirror import HANDS_PACE, SEEN_AFTER, Mirror, has_jumped
from noise import Noise

RATE = const(200)  # samples a second
RING = const(511)  # the mask of the rings of samples: 2.5 s
SUM_MASK = const((1 << 26) - 1)  # sums wrap here, and only their differences are used
UNSURE = const(4)  # a bridge replaces this many earlier samples too: at low speed, stale readings look sound at first

# What a reading turned out to be.
TRUSTED = const(0)
JOLTED = const(1)
DOUBTED = const(2)
BRIDGED = const(3)

_IN_LINE = const(2)  # this many even steps after one that sets the pace
_NO_GLITCH = const(7)  # a glitch does not keep up a line for so long
_LONGEST_DOUBT = const(32)  # samples; a hand that shakes the pointer never makes a line
_SUDDEN = const(18)  # a mirror's jump is over, and the line after it made, within this span, even in a trace
_CLEAR_PACE = const(12)  # counts a sample: from here up, an exact reversal can be told from a catch
_WORST_ERROR = const(96)  # counts by which the sensor's error can mislead a bridge, however long


class Track:
    def __init__(self) -> None:
        self.noise = Noise()
        self.positions = array("i", [0] * (RING + 1))  # in counts, running on past a turn
        self.sums = array("i", [0] * (RING + 1))  # running totals of those, for means over any span
        self.mirror = Mirror()  # whose work is undone here
        self._old_speed = self._jumps = 0
        self._was_calm = True
        self.restart(0)

    def place(self, raw: int) -> None:
        """Wherever the pointer is now, it did not jump there."""
        self.restart(raw * self.mirror.sign)

    @micropython.native
    def restart(self, position: int) -> None:
        """Forgets the past of a pointer at rest, which keeps the numbers small."""
        positions = self.positions
        for sample in range(2 * UNSURE + 1):
            positions[sample] = position
        self.sample = 2 * UNSURE
        self.position = self.shown = position  # `shown` hides a lone misread, and lags nothing
        self.step = 0
        self.even_steps = _LONGEST_DOUBT
        self.kept = 0  # while readings are doubted, the last sample before them that stands; otherwise 0

    @micropython.native
    def feed(self, raw: int) -> int:
        mirror = self.mirror
        raw *= mirror.sign
        last_step = self.step
        step = self.step = shortest(raw - self.position)
        change = abs(step - last_step)
        self.noise.feed(raw, abs(step), change)
        sample = self.sample = self.sample + 1
        position = self.position = self.shown = self.position + step
        self.positions[sample & RING] = position
        self.sums[sample & RING] = self.sums[sample - 1 & RING] + position & SUM_MASK
        if mirror.unproven and mirror.sign > 0:
            mirror.unproven -= 1

        pace = min(abs(step), abs(last_step), 600)
        gate = self.noise.gate + pace * pace // 7000  # with 1.2 degrees of the sensor's error
        if change <= gate:
            self.even_steps = min(self.even_steps + 1, _LONGEST_DOUBT)
        else:
            if not self.kept:
                self._doubt()
                self.shown = position - step + last_step
            self.even_steps = 0
        if self.even_steps < SEEN_AFTER and has_jumped(self.positions, sample, gate):
            self._undo_jump()
            return DOUBTED
        if not self.kept:
            return TRUSTED
        if abs(step) > HANDS_PACE and abs(step - self._old_speed // 12) > HANDS_PACE:
            self._jumps += step
        return self._explain(gate)

    @micropython.native
    def here(self) -> int:
        """The mean of the last four positions."""
        positions, sample = self.positions, self.sample
        earlier = positions[sample - 1 & RING] + positions[sample - 2 & RING] + positions[sample - 3 & RING]
        return self.position + earlier + 2 >> 2

    def _undo_jump(self) -> None:
        positions, sums = self.positions, self.sums
        position = positions[self.sample - SEEN_AFTER & RING]
        for sample in range(self.sample + 1 - SEEN_AFTER, self.sample + 1):
            self.step = shortest(-positions[sample & RING] - position)
            position = positions[sample & RING] = position + self.step
            sums[sample & RING] = sums[sample - 1 & RING] + position & SUM_MASK
        self.position = self.shown = position
        self.even_steps = self._jumps = 0
        self.mirror.flip()

    @micropython.native
    def _doubt(self) -> None:
        kept = self.kept = self.sample - 1 - UNSURE
        self._old_speed = 3 * (self.positions[kept & RING] - self.positions[kept - 4 & RING])
        self._was_calm = self.even_steps == _LONGEST_DOUBT
        self._jumps = 0  # the sum of the wild steps since, in which a misread's two cancel

    @micropython.native
    def _explain(self, gate: int) -> int:
        """Speeds here are in twelfths of a count a sample, to be whole over three steps and over four."""
        span, old = self.sample - self.kept, self._old_speed
        if self.even_steps >= _IN_LINE:
            new = 4 * (self.position - self.positions[self.sample - 3 & RING])
            perhaps_stale = new == 0 and abs(old) >= 24 and self.even_steps < _NO_GLITCH
            if perhaps_stale:
                return DOUBTED
            if self._bridge(self.position, new, gate):
                return BRIDGED
            if self._has_leapt(new, gate) and self._bridge(-self.position, -new, gate):
                self.mirror.flip()
                self.step = -self.step
                return BRIDGED
        if self.even_steps < _NO_GLITCH and span < _LONGEST_DOUBT:
            return DOUBTED
        self.kept = 0
        return JOLTED

    @micropython.native
    def _has_leapt(self, new: int, gate: int) -> bool:
        """Whether the pointer seems to have reversed exactly, and in a way that no hand could make it."""
        span, pace = self.sample - self.kept, abs(self._old_speed) // 12
        if span > _SUDDEN or abs(self._old_speed + new) > 6 * gate + pace + 6 * span:
            return False
        coasting = pace > _CLEAR_PACE and abs(self.position) > 2 * TURN  # at rest, positions are within the first turn
        if self._was_calm and (coasting or pace > HANDS_PACE):
            return True
        leap = abs(shortest(self.position - self.positions[self.kept + UNSURE & RING]))
        reach = (span - UNSURE) * (pace if self._was_calm else pace + 2 * HANDS_PACE)
        return leap > reach + 3 * gate and abs(shortest(self._jumps)) > max(HANDS_PACE, 3 * leap // 4 - reach)

    @micropython.native
    def _bridge(self, position: int, new: int, gate: int) -> bool:
        """If friction could have led from the kept sample to this position and speed, fills in the way between."""
        kept, old = self.kept, self._old_speed
        span, slowing, pace = self.sample - kept, old - new, abs(old) // 12
        # Noise; the sensor's error; then, for each sample, the stiffest dry friction and the oiliest drag.
        if abs(slowing) > 6 * gate + pace + span * (15 + pace // 8):
            return False
        start = self.positions[kept & RING]
        travel = span * (old + new) // 24
        miss = shortest(position - start - travel)
        if abs(miss) > 2 * gate + min(span * pace // 14, _WORST_ERROR) + span * abs(slowing) // 48:
            return False
        self.position = self.shown = self._fill(start, travel + miss, slowing)
        self.kept = 0
        return True

    @micropython.viper
    def _fill(self, start: int, travel: int, slowing: int) -> int:
        """Slows evenly from the kept sample, and returns where to. As plain Python, a long gap would miss the beat."""
        positions, sums = ptr32(self.positions), ptr32(self.sums)
        kept = int(self.kept)
        span = int(self.sample) - kept
        total = sums[kept & RING]
        for each in range(1, span + 1):
            here = start + (each * (24 * travel + slowing * (span - each)) + 12 * span) // (24 * span)
            total = total + here & SUM_MASK
            positions[kept + each & RING] = here
            sums[kept + each & RING] = total
        return start + travel
