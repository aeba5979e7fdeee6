"""Fitting one model to all the coasts, with error bars from a jackknife: the fit is repeated without each in turn."""

from collections.abc import Sequence
from math import sqrt

import numpy as np

from loup_garou.disc.fairness.evidence import Evidence
from loup_garou.disc.fairness.model import AIR, COLUMNS, DRY, MISREADINGS, VISCOUS, Array, Wave

FALSE_ALARMS = 0.01  # in one direction: only an estimate that strays outward accuses a Disc
# How the risk of a false alarm is spread over the looks. This leaves enough for a verdict from three spins.
SPREAD = 0.03


def fit(evidence: Sequence[Evidence], waves: Sequence[Wave]) -> Array:
    """Models with only these forces around the dial. The first is from every coast, and each other lacks one."""
    columns = [VISCOUS, AIR, *(column for wave in (*waves, *MISREADINGS) for column in wave.columns)]
    shared = np.array(columns) - 1  # the evidence has no column for the dry friction
    products = np.array([each.products for each in evidence])
    sums = products.sum(axis=0) - np.array([np.zeros_like(products[0]), *products])
    models = np.zeros((len(sums), COLUMNS))
    models[:, columns] = np.linalg.solve(sums[:, shared][:, :, shared], sums[:, shared, -1:])[..., 0]
    dry = np.mean([each.dry for each in evidence], axis=0)
    models[:, DRY] = dry[-1] - models[:, 1:] @ dry[:-1]
    return models


def standard_error(values: Array) -> float:
    """Of numbers that are equally uncertain, given a row of them for each of `fit`'s models."""
    without_one = values[1:]
    return sqrt((len(without_one) - 1) * without_one.var(axis=0).mean())


def beyond_doubt(spins: int) -> float:
    """How many standard errors an estimate strays with a chance of `FALSE_ALARMS`, however often it is looked at.

    This is the confidence sequence for Student's t from a normal mixture: 5.2 at ten spins, and 4.2 at forty.
    """
    widened = spins + SPREAD
    root = ((2 * FALSE_ALARMS) ** 2 * SPREAD / widened) ** (1 / spins)
    return sqrt((spins - 1) * widened * (1 - root) / (root * widened - SPREAD))
