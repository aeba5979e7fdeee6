"""From the coasts' evidence to a report: fit the model, then run it."""

from collections.abc import Iterator, Sequence
from math import atan2, degrees, hypot, radians

import numpy as np

from loup_garou.disc.fairness.evidence import Evidence
from loup_garou.disc.fairness.fit import beyond_doubt, fit, standard_error
from loup_garou.disc.fairness.model import DRY, LINES, MISREADINGS, PULL, RUBS, STEEL, Array, Wave, chances, height
from loup_garou.disc.fairness.report import Chances, Force, Report

# Up to here the board's lines are taken to be the dial's: it is what a sound sensor and a careful hand leave.
MISPLACED_LINE = radians(2)
SHOWS = 3.5  # standard errors, for an unusual force to be kept in the model: each needless one blurs the others
FEWEST_EACH_WAY = 2  # spins, to tell a rub from a pull, even with one left out
MODEL_ERROR = 0.001  # of a sixth: what no number of spins removes


def assess(evidence: Sequence[Evidence]) -> Report:
    spins = len(evidence)
    clockwise = sum(each.direction == 1 for each in evidence)
    both_ways = min(clockwise, spins - clockwise) >= FEWEST_EACH_WAY
    # Spun one way only, a rub is the same as a pull with as many cycles.
    possible = [PULL, STEEL, *(RUBS if both_ways else RUBS[2:])]
    fullest = fit(evidence, possible)
    models = fit(evidence, [wave for wave in possible if wave == PULL or _clearness(fullest, wave) > SHOWS])

    lines = np.tile(LINES, (len(models), 1))
    misread_by = height(models, MISREADINGS, lines)
    lines_off = abs(misread_by[0]).max()
    misplaced = lines_off - beyond_doubt(spins) * standard_error(misread_by) > MISPLACED_LINE
    widths_off = misread_by[0] - np.roll(misread_by[0], 1)
    return Report(
        spins=spins,
        both_ways=both_ways,
        chances=_with_margins(chances(models, lines - misread_by if misplaced else lines)),
        widths_off=float(abs(widths_off).max() / LINES[1]),
        lines_off=degrees(lines_off),
        lines_misplaced=bool(misplaced),
        pull=_force(models[0], PULL),
        proven=tuple(_proven(fullest, possible)),
    )


def _with_margins(faces: Array) -> Chances:
    error = standard_error(6 * faces)
    utmost = beyond_doubt(len(faces) - 1) * error
    return Chances(tuple(faces[0].tolist()), hypot(error, MODEL_ERROR), utmost + MODEL_ERROR)


def _clearness(models: Array, wave: Wave) -> float:
    """The wave's size, in standard errors."""
    parts = models[:, wave.columns]
    return hypot(*parts[0]) / max(standard_error(parts), np.finfo(float).eps)


def _proven(models: Array, waves: list[Wave]) -> Iterator[Force]:
    for wave in waves:
        if _clearness(models, wave) > beyond_doubt(len(models) - 1):
            yield _force(models[0], wave)


def _force(model: Array, wave: Wave) -> Force:
    sine, cosine = model[wave.columns] / model[DRY]
    rubs = wave in RUBS
    # A pull draws toward where its slowing rises through zero. A rub is where the slowing is greatest.
    phase = atan2(sine, cosine) if rubs else atan2(-cosine, sine)
    return Force(rubs, wave.order, hypot(sine, cosine), degrees(phase) % 360 / wave.order)
