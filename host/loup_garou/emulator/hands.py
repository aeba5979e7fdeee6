"""What a hand does to the pointer: flicks, fouls and accidents."""

import math
import random
from collections.abc import Callable

from loup_garou.emulator.physics import STEP, Finger, Pointer


def _shares(seconds: float) -> list[float]:
    """How far through this time each of its steps ends, up to 1."""
    steps = max(1, round(seconds / STEP))
    return [step / steps for step in range(1, steps + 1)]


def _ease(pointer: Pointer, speed: float, seconds: float) -> Finger:
    start = pointer.speed
    for share in _shares(seconds):
        yield start + (speed - start) * math.sin(share * math.pi / 2) ** 2


def flick(pointer: Pointer, speed: float, seconds: float = 0.04) -> Finger:
    return _ease(pointer, speed, seconds)


def place(pointer: Pointer, degrees: float) -> Finger:
    """Stops the pointer and turns it the short way to this angle, as a mouse does."""
    pointer.speed = 0
    while abs(away := (degrees - pointer.degrees + 180) % 360 - 180) > 1e-6:
        # Gently, or the board would take it for a flick, or for a jump in the reading.
        pointer.degrees += math.copysign(min(abs(away), abs(away) / 4 + 0.2, 3.8), away)
        yield 0


def _any_flick(pointer: Pointer, rng: random.Random, turns: float) -> Finger:
    speed = pointer.build.speed_for(turns) * rng.choice([-1, 1])
    if rng.random() < 0.2:  # a wind-up
        yield from _ease(pointer, math.copysign(rng.uniform(50, 300), -speed), 0.1)
    longest = min(0.25, 500 / abs(speed))  # a finger stays on for less than a turn
    yield from flick(pointer, speed, rng.choice([STEP, rng.uniform(0.01, longest)]))


def _flick_and_wait(pointer: Pointer, rng: random.Random, turns_left: Callable[[float], float]) -> Finger:
    """An honest flick, left alone until it has only so many of its turns left to run."""
    turns = rng.uniform(4, 12)
    yield from _any_flick(pointer, rng, turns)
    slow_enough = pointer.build.speed_for(turns_left(turns))
    while abs(pointer.speed) > slow_enough:
        yield None


def honest(pointer: Pointer, rng: random.Random) -> Finger:
    return _any_flick(pointer, rng, rng.choice([rng.uniform(3.2, 6), rng.uniform(3.2, 16)]))


def weak(pointer: Pointer, rng: random.Random) -> Finger:
    return _any_flick(pointer, rng, rng.uniform(1.2, 2.6))


def caught(pointer: Pointer, rng: random.Random) -> Finger:
    yield from _flick_and_wait(pointer, rng, lambda turns: rng.uniform(0.5, turns - 0.5))
    yield from _ease(pointer, 0, rng.uniform(0.005, 0.08))


def caught_late(pointer: Pointer, rng: random.Random) -> Finger:
    """With between 15 degrees and half a turn to go."""
    yield from _flick_and_wait(pointer, rng, lambda _: rng.uniform(15 / 360, 0.5))
    yield from _ease(pointer, 0, rng.uniform(0.005, 0.04))


def rub(pointer: Pointer, share: float, until: float) -> Finger:
    """A finger adds this share of the bearing's friction as it now is, until the pointer has slowed to that speed."""
    drag = -pointer.build.acceleration(pointer.build.pull_toward, pointer.speed) * share
    way = math.copysign(1, pointer.speed)
    while abs(pointer.speed) > until:
        pointer.speed = way * max(abs(pointer.speed) - abs(drag) * STEP, 1e-6)  # the bearing has the last word
        yield None


def braked(pointer: Pointer, rng: random.Random) -> Finger:
    """A finger rubs with 1 to 6 times the bearing's own friction, for a moment or to the end."""
    yield from _flick_and_wait(pointer, rng, lambda turns: rng.uniform(0.5, turns - 2))
    yield from rub(pointer, rng.uniform(1, 6), abs(pointer.speed) * rng.choice([0, rng.uniform(0.3, 0.8)]))


def pushed(pointer: Pointer, rng: random.Random) -> Finger:
    yield from _flick_and_wait(pointer, rng, lambda turns: rng.uniform(0.1, turns - 2))
    yield from _ease(pointer, pointer.speed * rng.uniform(1.15, 2.5), rng.uniform(0.02, 0.15))


def _carry(rng: random.Random, speed: float, degrees: float, shape: Callable[[float], float]) -> Finger:
    """A finger takes the pointer this far, with a hand's unsteadiness of 3 to 15%."""
    mean = sum(map(shape, _shares(1))) / len(_shares(1))
    seconds = degrees / abs(speed * mean)
    wobble, hertz = rng.uniform(0.03, 0.15) * rng.choice([-1, 1]), rng.uniform(0.7, 5)
    for share in _shares(seconds):
        yield speed * shape(share) * (1 + wobble * math.sin(math.tau * hertz * share * seconds))


def _lead(pointer: Pointer, rng: random.Random, shape: Callable[[float], float]) -> Finger:
    speed = rng.uniform(300, 1100) * rng.choice([-1, 1])
    yield from _ease(pointer, speed * shape(0), rng.uniform(0.05, 0.3))
    yield from _carry(rng, speed, rng.uniform(3.5, 7) * 360, shape)
    yield from _ease(pointer, 0, rng.uniform(0.02, 0.4))


def steered(pointer: Pointer, rng: random.Random) -> Finger:
    return _lead(pointer, rng, rng.choice([lambda _: 1, lambda share: math.sin(math.pi * share)]))


def steered_slowing(pointer: Pointer, rng: random.Random) -> Finger:
    """A finger that imitates a coast."""
    power = rng.choice([0.5, 1, 1, 2])
    return _lead(pointer, rng, lambda share: (1 - share) ** power)


def finish(pointer: Pointer, rng: random.Random, degrees: float) -> Finger:
    """A finger takes over without a jolt, and brings the pointer to rest this far on."""
    shape = rng.choice([lambda share: 1 - share, lambda share: (1 - share) ** 2, lambda share: 1 - share**3])
    return _carry(rng, pointer.speed, degrees, shape)


def guided(pointer: Pointer, rng: random.Random) -> Finger:
    """With 30 degrees to a turn to go, a finger picks the pointer up and eases it one to five faces further."""
    left = rng.uniform(30, 360)
    yield from _flick_and_wait(pointer, rng, lambda _: left / 360)
    yield from finish(pointer, rng, left + rng.uniform(60, 300))


def _shake(rng: random.Random, degrees: float, hertz: float, seconds: float) -> Finger:
    speed = degrees * math.tau * hertz * rng.choice([-1, 1])
    for share in _shares(seconds):
        yield speed * (1 - share) * math.sin(math.tau * hertz * share * seconds)


def bumped(_: Pointer, rng: random.Random) -> Finger:
    return _shake(rng, rng.uniform(1, 20), rng.uniform(3, 12), rng.uniform(0.1, 0.5))


def picked_up(_: Pointer, rng: random.Random) -> Finger:
    return _shake(rng, rng.uniform(20, 120), rng.uniform(0.7, 2.5), rng.uniform(1.5, 4))


Hand = Callable[[Pointer, random.Random], Finger]
FOULS: list[Hand] = [weak, caught, caught_late, braked, pushed, steered, steered_slowing, guided]
ACCIDENTS: list[Hand] = [bumped, picked_up]
