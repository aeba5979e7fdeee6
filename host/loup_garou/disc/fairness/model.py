"""How a pointer slows down, and the chances that follow from it.

A model is a row of numbers, in radians and seconds, with torques divided by the inertia. A wave around the dial
takes two of them: its sine's size and its cosine's.
"""

from math import tau
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[np.float64]


class Wave(NamedTuple):
    order: int  # cycles a turn
    column: int  # the first of its two

    @property
    def columns(self) -> list[int]:
        return [self.column, self.column + 1]


DRY, VISCOUS, AIR = 0, 1, 2  # slowing that is constant, grows with the speed, and grows with its square
PULL = Wave(1, 3)  # toward one angle: a slope, or a magnetic field
STEEL = Wave(2, 5)  # toward two opposite angles: steel draws either pole of the magnet
RUBS = (Wave(1, 7), Wave(2, 9), Wave(3, 11))  # friction that changes around the dial
MISREADINGS = (Wave(1, 13), Wave(2, 15), Wave(3, 17), Wave(4, 19))  # the sensor's error
COLUMNS = 21

LINES = np.arange(6) * tau / 6
SHORTEST_FLICK, LONGEST_FLICK = 3 * tau, 7 * tau
STEPS = 240  # in the longest flick
LEAST_DRY = 0.01  # with none, a model would never stop
LEAST_SLOWING = 0.05  # of the dry friction, for a pull so strong that the pointer cannot rest on one side


def sine_and_cosine(wave: Wave, angles: Array) -> list[Array]:
    return [np.sin(wave.order * angles), np.cos(wave.order * angles)]


def height(models: Array, waves: tuple[Wave, ...], angles: Array) -> Array:
    """The sum of these waves: a row of angles, and so of heights, for each model."""
    total = np.zeros_like(angles)
    for wave in waves:
        sine, cosine = sine_and_cosine(wave, angles)
        total = total + models[..., wave.column, None] * sine + models[..., wave.column + 1, None] * cosine
    return total


def chances(models: Array, lines: Array) -> Array:
    """For each model, each face's chance from a clockwise flick, if the faces start at its row of `lines`.

    A coast is run backward from rest on each line. The flicks that start between two such coasts end on one face.
    """
    dry = np.maximum(models[:, DRY, None], LEAST_DRY)
    waves = tuple(wave for wave in (PULL, STEEL, *RUBS) if models[:, wave.columns].any())

    def slope(angles: Array, speed: float) -> Array:
        slowing = dry + speed * (models[:, VISCOUS, None] + speed * models[:, AIR, None])
        return -speed / np.maximum(slowing + height(models, waves, angles), LEAST_SLOWING * dry)

    step = _longest_flicks_speed(models[0]) / STEPS
    starts = [lines]
    for speed in np.arange(STEPS) * step:
        midway = starts[-1] + step / 2 * slope(starts[-1], speed + step / 4)
        starts.append(starts[-1] + step * slope(midway, speed + step / 2))

    # The weights fade out at both ends, so that no one strength of flick favours a face.
    coasted = np.mean(lines[0] - np.array(starts)[:, 0], axis=1)
    strength = np.clip((coasted - SHORTEST_FLICK) / (coasted[-1] - SHORTEST_FLICK), 0, 1)
    weights = np.sin(np.pi * strength) ** 2 * np.gradient(coasted)
    start = np.average(starts, axis=0, weights=weights)
    shares = np.maximum(np.diff(start, append=start[:, :1] + tau), 0)
    return np.asarray(shares / shares.sum(axis=1, keepdims=True))


def _longest_flicks_speed(model: Array) -> float:
    speeds = np.geomspace(1e-3, 1e4, 1000)
    dry = max(model[DRY], LEAST_DRY)
    slowing = np.maximum(dry + speeds * (model[VISCOUS] + speeds * model[AIR]), dry / 2)
    coasted = np.cumsum(speeds * np.gradient(speeds) / slowing)
    return float(np.interp(LONGEST_FLICK, coasted, speeds))
