"""How a real Disc strays from the smooth equation: in its friction, at its stop, and in its readings."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass

_GRAINS = (25, 140)  # degrees between the felt's fine and coarse changes
_LEAST_FRICTION = 0.2  # of the dry friction
_AT_REST = 0.05  # degrees: a swing smaller than this has died away


@dataclass(frozen=True)
class Roughness:
    wander: float = 0  # rms, as a share of the dry friction
    ripple: float = 0  # amplitude, likewise
    order: float = 0.38  # ripples to a turn: this is a bearing's cage, and its balls make about 3
    spring: float = 0  # degrees that the felt winds up, and gives back at the stop
    damping: float = 0.6  # of that spring, as a share of critical
    misread: float = 0  # the chance that an AS5600's reading is wrong, by any amount
    stale: float = 0  # the chance that it repeats its last reading, up to three times


SMOOTH = Roughness()
TYPICAL = Roughness(wander=0.05, ripple=0.03, spring=0.2, misread=1 / 2000, stale=1 / 5000)
ROUGHEST = Roughness(wander=0.12, ripple=0.1, spring=2, misread=1 / 300, stale=1 / 1000)


def any_roughness(rng: random.Random) -> Roughness:
    """Each cause is absent, at its worst, or anywhere between."""

    def up_to(most: float) -> float:
        return rng.choice([0, most, rng.uniform(0, most)])

    return Roughness(
        wander=up_to(ROUGHEST.wander),
        ripple=up_to(ROUGHEST.ripple),
        order=rng.choice([rng.uniform(0.3, 0.45), rng.uniform(0.8, 5)]),
        spring=up_to(ROUGHEST.spring),
        damping=rng.uniform(0.1, 0.9),
        misread=up_to(ROUGHEST.misread),
        stale=up_to(ROUGHEST.stale),
    )


class _Grain:
    """Random heights at even distances, joined by straight lines. Its mean square is 1."""

    def __init__(self, degrees: float, rng: random.Random) -> None:
        self._degrees, self._rng = degrees, rng
        self._along = rng.random()
        self._behind, self._ahead = rng.gauss(), rng.gauss()

    def after(self, travel: float) -> float:
        self._along += travel / self._degrees
        while self._along >= 1:
            self._along -= 1
            self._behind, self._ahead = self._ahead, self._rng.gauss()
        return (self._behind + (self._ahead - self._behind) * self._along) * math.sqrt(1.5)


class Surface:
    """What the pointer rubs on. Its wander follows the distance travelled, never the angle, so it favours no face."""

    def __init__(self, rng: random.Random) -> None:
        self._fine, self._coarse = (_Grain(degrees, rng) for degrees in _GRAINS)
        self._phase = rng.uniform(0, math.tau)

    def friction(self, roughness: Roughness, travel: float) -> float:
        """The share of the dry friction that acts over the next few degrees."""
        self._phase += roughness.order * math.radians(travel)
        wander = (self._fine.after(abs(travel)) + self._coarse.after(abs(travel))) * math.sqrt(0.5)
        return max(_LEAST_FRICTION, 1 + roughness.wander * wander + roughness.ripple * math.sin(self._phase))


def spring_back(roughness: Roughness, dry: float, step: float) -> Iterator[float]:
    """How far back from its stop the pointer is after each step. The felt was wound up by the whole dry friction."""
    rate = math.sqrt(dry / roughness.spring)
    decay, ringing = rate * roughness.damping, rate * math.sqrt(1 - roughness.damping**2)
    seconds = step
    while (swing := roughness.spring * math.exp(-decay * seconds)) > _AT_REST:
        phase = ringing * seconds
        yield roughness.spring - swing * (math.cos(phase) + decay / ringing * math.sin(phase))
        seconds += step
    yield roughness.spring
