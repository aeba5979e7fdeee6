"""The pointer on its bearing. Angles are degrees clockwise from the line between 6 and 1; times are seconds."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

from loup_garou.emulator import reference
from loup_garou.emulator.roughness import ROUGHEST, SMOOTH, TYPICAL, Roughness, Surface, spring_back

STEP = 0.005

# A finger gives the pointer's speed at the end of each STEP, or None for a step in which it does not touch.
Finger = Iterator[float | None]


@dataclass(frozen=True)
class Build:
    """Torques divided by the pointer's inertia."""

    dry: float  # degrees/s²
    viscous: float = 0  # 1/s
    pull: float = 0  # degrees/s², at its strongest
    pull_toward: float = 0  # the angle that the pointer is drawn to
    air: float = 0  # 1/degree: drag that grows with the square of the speed
    roughness: Roughness = SMOOTH

    def acceleration(self, degrees: float, speed: float, dry_share: float = 1) -> float:
        friction = math.copysign(self.dry * dry_share, speed) + speed * (self.viscous + self.air * abs(speed))
        return self.pull * math.sin(math.radians(self.pull_toward - degrees)) - friction

    def coast(self, degrees: float, speed: float, step: float = STEP) -> float:
        """Where a free pointer stops, not wrapped, and roughness aside."""
        pointer = Pointer(replace(self, roughness=SMOOTH), degrees, speed)
        while pointer.speed:
            pointer.roll(step)
        return pointer.degrees

    def speed_for(self, turns: float) -> float:
        """The speed that coasts this far, pull aside. Found by running the coast backward from its stop."""
        level, speed, travelled = replace(self, pull=0), 1e-9, 0.0
        while travelled < turns * 360:
            speed -= level.acceleration(0, speed) * STEP
            travelled += speed * STEP
        return speed


REFERENCE = Build(
    dry=math.degrees(reference.DRY_TORQUE / reference.INERTIA),
    viscous=reference.VISCOUS_DRAG / reference.INERTIA,
    pull=math.degrees(reference.PULL_TORQUE / reference.INERTIA),
    roughness=TYPICAL,
)
BUILDS = {
    "reference": REFERENCE,
    "smooth": replace(REFERENCE, roughness=SMOOTH),
    "rough": replace(REFERENCE, roughness=ROUGHEST),
    "light": Build(dry=90, viscous=0.01, air=1e-5),
    "stiff": Build(dry=2500, viscous=0.05),
    "oily": Build(dry=120, viscous=1.2),
    "biased": replace(REFERENCE, pull=REFERENCE.dry * 0.15, pull_toward=90),
}


def any_build(rng: random.Random) -> Build:
    """Any smooth bearing that a maker might end up with, on a table that may not be level."""
    dry = math.exp(rng.uniform(math.log(50), math.log(3000)))
    return Build(
        dry=dry,
        viscous=rng.choice([0, rng.uniform(0, 0.3), rng.uniform(0.3, 2)]),
        pull=dry * rng.choice([0.01, rng.uniform(0, 0.3)]),
        pull_toward=rng.uniform(0, 360),
        air=rng.choice([0, rng.uniform(0, 1e-4)]),
    )


class Pointer:
    def __init__(self, build: Build, degrees: float = 0, speed: float = 0, seed: float = 0) -> None:
        self.build = build
        self.degrees = degrees
        self.speed = speed
        self.finger: Finger | None = None
        self._owed = 0.0  # time that has passed since the last whole step
        self._surface = Surface(random.Random(seed))
        self._rebound: list[float] = []  # the angles still to come, last first

    @property
    def still(self) -> bool:
        return not self.speed and self.finger is None and not self._rebound

    def advance(self, seconds: float) -> float:
        """Lets time pass, and returns the angle then."""
        self._owed += seconds
        while self._owed > STEP * 0.999999:
            self._owed -= STEP
            self._step()
            if self.still:
                self._owed = 0
        return self.degrees + self.speed * self._owed

    def _step(self) -> None:
        speed = None
        if self.finger:
            try:
                speed = next(self.finger)
            except StopIteration:
                self.finger = None
        if speed is not None:
            self.degrees += (self.speed + speed) / 2 * STEP
            self.speed = speed
            self._rebound.clear()
        elif self.speed:
            self._rebound.clear()
            self.roll(STEP)
        elif self._rebound:
            self.degrees = self._rebound.pop()

    def roll(self, seconds: float) -> None:
        """One free step, by the midpoint rule. The pull is weaker than dry friction, so it cannot undo a stop."""
        build, speed = self.build, self.speed
        dry_share = self._surface.friction(build.roughness, speed * seconds)
        slowing = build.acceleration(self.degrees, speed, dry_share)
        midway = speed + slowing * seconds / 2
        if midway * speed > 0:
            slowing = build.acceleration(self.degrees + speed * seconds / 2, midway, dry_share)
        after = speed + slowing * seconds
        if after * speed <= 0:
            seconds, after = -speed / slowing, 0
        self.degrees += (speed + after) / 2 * seconds
        self.speed = after
        if not after and build.roughness.spring:
            way = math.copysign(1, speed)
            self._rebound = [self.degrees - way * back for back in spring_back(build.roughness, build.dry, STEP)][::-1]


ORDINARY_TURNS = REFERENCE.coast(0, math.degrees(reference.FLICK_SPEED)) / 360
