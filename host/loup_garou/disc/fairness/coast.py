"""Cutting a free coast out of the stream of angles, without its misreads and stale readings."""

from collections.abc import Sequence
from itertools import pairwise
from math import radians, remainder
from statistics import median
from typing import NamedTuple

FEWEST_DEGREES = 2 * 360  # the board vouches for three turns, so with less, samples were lost
MOST_DEGREES = 12 * 360  # a faster pointer tells more of the air than of the Disc
DEGREES_BEFORE_REST = 10  # left out: friction changes as the pointer creeps, and the felt springs back
FEWEST_SAMPLES = 20
MOST_SAMPLES = 160  # the fit's time grows with the cube of this
NEIGHBOURS = 7  # steps on either side, whose median speed says where a reading should be
# A step is false if it is out by more than noise explains, plus a share for the clock's rounding.
FALSE_STEP_DEGREES, FALSE_STEP_SHARE = 1.5, 0.25

type Sample = tuple[float, float]  # milliseconds, and degrees clockwise from the 6|1 line


class Coast(NamedTuple):
    seconds: list[float]
    angles: list[float]  # radians clockwise from the 6|1 line, not wrapped

    @property
    def direction(self) -> int:
        return 1 if self.angles[-1] > self.angles[0] else -1


class _Point(NamedTuple):
    ms: float
    degrees: float  # not wrapped
    speed: float  # degrees/ms


def last_coast(samples: Sequence[Sample]) -> Coast | None:
    """The coast that ends where the samples do, or None if they hold too little of it."""
    path = _sound_path(samples)
    if not path:
        return None
    fastest = max(path, key=lambda point: abs(point.speed))
    direction = 1 if fastest.speed > 0 else -1
    free = path[path.index(fastest) + NEIGHBOURS :]  # the median blurs the moment at which the finger left
    # The farthest point, not the last: the pointer may swing back.
    stop = max((direction * point.degrees for point in free), default=0)

    used: list[_Point] = []
    for point in free:
        to_go = stop - direction * point.degrees
        if to_go < DEGREES_BEFORE_REST:
            break
        if to_go < MOST_DEGREES:
            used.append(point)
    if len(used) < FEWEST_SAMPLES or abs(used[-1].degrees - used[0].degrees) < FEWEST_DEGREES:
        return None
    used = _thinned(used)
    return Coast([(point.ms - used[0].ms) / 1000 for point in used], [radians(point.degrees) for point in used])


def _sound_path(samples: Sequence[Sample]) -> list[_Point]:
    """The samples that no false step touches. Going by the usual speed keeps count of turns across any hole."""
    steps = list(pairwise(sorted(dict(samples).items())))
    speeds = [remainder(after - before, 360) / (end - start) for (start, before), (end, after) in steps]
    path: list[_Point] = []
    expected = samples[0][1] if samples else 0
    arrived_soundly = False
    for index, ((start, before), (end, after)) in enumerate(steps):
        speed = median(speeds[max(index - NEIGHBOURS, 0) : index + NEIGHBOURS + 1])
        usual = speed * (end - start)
        sound = abs(remainder(after - before - usual, 360)) < FALSE_STEP_DEGREES + FALSE_STEP_SHARE * abs(usual)
        if arrived_soundly and sound:
            expected += remainder(before - expected, 360)
            path.append(_Point(start, expected, speed))
        expected += usual
        arrived_soundly = sound
    return path


def _thinned(path: list[_Point]) -> list[_Point]:
    """Evenly in angle, so it is the slow end, where samples crowd, that loses them."""
    spacing = (path[-1].degrees - path[0].degrees) / (MOST_SAMPLES - 1)
    return list({round((point.degrees - path[0].degrees) / spacing): point for point in path}.values())
