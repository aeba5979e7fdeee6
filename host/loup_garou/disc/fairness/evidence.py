"""What one coast says about the model.

Integrated twice, the equation of motion gives each reading as a sum that is linear in the unknowns:

    reading = start + speed·t − ∬(friction + drag + pull) + the sensor's error + noise

A pull shifts a slow pointer far more than a fast one, while the sensor's error is the same at any speed. That is how
least squares tells them apart. Rough friction is integrated twice too, so the noise is far from independent: its
covariance is learnt from the coasts themselves. One that a finger brushed looks rougher, and so counts for less.
"""

from collections.abc import Sequence
from math import radians
from typing import NamedTuple

import numpy as np

from loup_garou.disc.fairness.coast import Coast
from loup_garou.disc.fairness.model import MISREADINGS, PULL, RUBS, STEEL, Array, height, sine_and_cosine

GRID = 800  # points for the integrals, whatever the sample rate
# Friction wanders quickly with the felt's grain, and slowly with the bearing's cage and its grease.
WANDERS_OVER = (radians(30), radians(360))
# The noises, as rms: of the angle in radians, of the clock in seconds, and each wander as a share of the slowing.
FIRST_GUESS = np.array([1e-3, 1e-4, 0.03, 0.02])
LEAST_NOISE = np.array([4e-4, 1e-6, 0.002, 0.002])  # the first is what rounding to 12 bits leaves
PASSES = 4
UNUSUAL = 3  # times the usual variance: from here on, a coast is taken to be noisier than the rest
MISREAD = 4.5  # standard errors from where the other readings put one
MOST_MISREADS = 8
IGNORED = 1.0  # radians²: the variance given to a misread
PLAIN = 2  # unknowns of the coast alone: its start and its speed


class Evidence(NamedTuple):
    """Normal equations for every column of the model but the dry friction, which is each coast's own."""

    products: Array  # the last column is of the readings
    dry: Array  # with the same combination of the columns taken off, its last entry is the dry friction
    direction: int
    variances: Array  # of each noise, by this coast alone


def weigh(coast: Coast, earlier: Sequence[Evidence]) -> Evidence:
    readings = np.array(coast.angles)
    columns = _columns(coast, readings)
    noises = _unit_noises(coast)
    known = [each.variances for each in earlier]
    start = np.median(known, axis=0) if known else FIRST_GUESS**2
    variances, misreads = _learn_noise(coast, columns, noises, start)
    # One coast measures its own noise too loosely to be weighed by it, unless it stands out.
    usual = np.median([*known, variances], axis=0)
    weights = _weights(noises, np.maximum(usual, variances / UNUSUAL), misreads)

    # Drag acts on the pointer's true speed, so go round again with the sensor's error taken off.
    model = (_solver(columns, weights) @ readings)[PLAIN:]
    columns = _columns(coast, readings - height(model, MISREADINGS, readings))

    own, shared = np.hsplit(np.column_stack([columns, readings]), [PLAIN + 1])
    explained = _solver(own, weights) @ shared
    unexplained = shared - own @ explained
    return Evidence(unexplained.T @ weights @ unexplained, explained[PLAIN], coast.direction, variances)


def _columns(coast: Coast, angles: Array) -> Array:
    """What each unknown adds to each reading: the coast's start and speed, then the model's columns in order."""
    seconds, readings = np.array(coast)
    grid, step = np.linspace(0, seconds[-1], GRID, retstep=True)
    smooth = np.polynomial.Polynomial.fit(seconds, angles, 5)
    path = smooth(grid) + np.interp(grid, seconds, angles - smooth(seconds))
    speeds = smooth.deriv()(grid)

    def shift(slowing: Array) -> Array:
        for _ in range(2):
            slowing = (np.cumsum(slowing) - (slowing + slowing[0]) / 2) * step
        return -np.asarray(np.interp(seconds, grid, slowing))

    drags = [np.full(GRID, coast.direction), np.gradient(path, step), speeds * abs(speeds)]
    pulls = [part for wave in (PULL, STEEL) for part in sine_and_cosine(wave, path)]
    rubs = [coast.direction * part for wave in RUBS for part in sine_and_cosine(wave, path)]
    misreadings = [part for wave in MISREADINGS for part in sine_and_cosine(wave, readings)]
    return np.column_stack([np.ones_like(seconds), seconds, *map(shift, drags + pulls + rubs), *misreadings])


def _solver(columns: Array, weights: Array) -> Array:
    """The matrix that takes readings to the unknowns. In one coast, a pull and a rub are the same column."""
    weighted = columns.T @ weights
    products = weighted @ columns
    ridge = 1e-9 * np.diag(np.diag(products))
    return np.asarray(np.linalg.solve(products + ridge, weighted))


def _weights(noises: Array, variances: Array, misreads: Array) -> Array:
    return np.asarray(np.linalg.inv(np.tensordot(variances, noises, 1) + np.diag(misreads)), float)


def _learn_noise(coast: Coast, columns: Array, noises: Array, variances: Array) -> tuple[Array, Array]:
    """Each noise's variance, and each reading's own. A pass drops a misread, or scales each noise to what it sees."""
    seconds, readings = np.array(coast)
    smooth = np.polynomial.Polynomial.fit(seconds, readings, 2)  # taken off the readings, to keep their precision
    misreads = np.zeros_like(seconds)
    passes = 0
    while passes < PASSES:
        weights = _weights(noises, variances, misreads)
        unexplained = weights - weights @ columns @ _solver(columns, weights)
        surprises = unexplained @ (readings - smooth(seconds))
        misses = abs(surprises) / np.sqrt(abs(np.diag(unexplained)))
        usual_miss = max(1.5 * np.median(misses), 1)
        if misses.max() > MISREAD * usual_miss and np.count_nonzero(misreads) < MOST_MISREADS:
            misreads[misses.argmax()] = IGNORED
            continue
        seen, expected = noises @ surprises @ surprises, np.tensordot(noises, unexplained, 2)
        variances = np.maximum(variances * abs(seen / expected), LEAST_NOISE**2)
        passes += 1
    return variances, misreads


def _unit_noises(coast: Coast) -> Array:
    """The readings' covariance under each kind of noise, at an rms of 1."""
    seconds, readings = np.array(coast)
    speeds = np.polynomial.Polynomial.fit(seconds, readings, 5).deriv()(seconds)
    slowing = abs(speeds[0] - speeds[-1]) / seconds[-1]
    twice_integrated = slowing * np.maximum(seconds[:, None] - seconds, 0) * np.gradient(seconds)
    apart = abs(readings[:, None] - readings)
    wanders = [twice_integrated @ np.exp(-apart / angle) @ twice_integrated.T for angle in WANDERS_OVER]
    return np.array([np.eye(len(seconds)), np.diag(speeds**2), *wanders])
