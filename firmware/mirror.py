"""A floating DIR pin turns the AS5600's reading into its mirror image, and back, whenever it likes."""

from array import array

import micropython
from dial import shortest
from micropython import const

HANDS_PACE = const(48)  # counts a sample: no finger starts or reverses the pointer at this speed in one sample
SEEN_AFTER = const(3)  # mirrored readings: fewer may be misreads
_LONGEST_STALE = const(8)  # a reading that has been stale catches up by so many steps at once, at most
_CLEARLY = const(3)  # times the unrest beside it: two misreads together can leap by a little more than they unsettle
_LEAST_LEAP = const(4)  # counts, beyond twice the noise's gate: in all, more than a coarse encoder's edge
_FIRST_PROOF = const(1000)  # samples of steadiness that the first jump asks for: 5 s
_LONGEST_PROOF = const(120_000)  # ten minutes


class Mirror:
    def __init__(self) -> None:
        self.sign = 1  # -1 while the reading is mirrored
        self.unproven = 0  # not 0 while it is, or has lately been
        self._proof = _FIRST_PROOF

    @micropython.native
    def flip(self) -> None:
        """A pin that keeps jumping will one day do it unseen, so each jump doubles the proof."""
        self.sign, self.unproven = -self.sign, self._proof
        self._proof = min(2 * self._proof, _LONGEST_PROOF)


@micropython.native
def has_jumped(positions: "array[int]", sample: int, gate: int) -> bool:
    """Whether the last three readings make a step that no hand could, and their mirror images one that it could.

    This needs no steady speed, so it works in a flick. A misread unsettles the steps beside the leap as much as
    it makes it leap, and so never passes.
    """
    ring = len(positions) - 1
    last, first = positions[sample - 3 & ring], positions[sample - 2 & ring]
    earlier, second = positions[sample - 4 & ring], positions[sample - 1 & ring]
    before, after = last - earlier, second - first
    mirrored_step = shortest(-first - last)
    if not min(before, -after) - gate <= mirrored_step <= max(before, -after) + gate:
        return False
    step = first - last
    perhaps_stale = before == 0 and step * after > 0 and abs(step) <= _LONGEST_STALE * abs(after) + gate
    if perhaps_stale:
        return False
    leap = max(step - max(before, after), min(before, after) - step)
    if before * after < 0:
        leap = max(leap, min(abs(before), abs(after)) - HANDS_PACE)
    unrest = abs(earlier - positions[sample - 5 & ring] - before) + abs(before + after)
    unrest += abs(positions[sample & ring] - second - after)
    return leap > _CLEARLY * unrest + 2 * gate + _LEAST_LEAP
