"""A pointer's physics, written apart from both the emulator and the fit, to make traces and true chances."""

import math
import random
from dataclasses import dataclass

import numpy as np

from loup_garou.disc.reports import Verdict


@dataclass(frozen=True)
class Pointer:
    """Torques over inertia; `pull`, `steel` and `rub` are shares of `dry`, and `toward` is in degrees."""

    dry: float = 10
    viscous: float = 0.05
    air: float = 0
    pull: float = 0
    steel: float = 0
    rub: float = 0
    toward: float = 0
    rubs_a_turn: int = 1
    wander: float = 0  # the friction's rms, as a share of `dry`
    ripple: float = 0  # as from the bearing's cage, 0.4 times a turn
    spring_back: float = 0  # degrees

    def acceleration(self, angle, speed, direction, sin=math.sin):
        off = angle - math.radians(self.toward)
        uneven = self.pull * sin(off) + (self.steel and self.steel * sin(2 * off))
        uneven += self.rub and direction * self.rub * sin(self.rubs_a_turn * off)
        return -self.dry * (direction + uneven) - speed * (self.viscous + self.air * abs(speed))

    def speed_for(self, turns):
        speed = distance = 0
        while distance < turns * math.tau:
            speed += 0.002 * (self.dry + speed * (self.viscous + self.air * speed))
            distance += 0.002 * speed
        return speed

    def coast(self, angle, speed, brake=None, seed=0):
        """The angle at every millisecond until rest. `brake` is a finger: extra slowing, between two speeds."""
        direction, angles = math.copysign(1, speed), []
        roughness, start = self._roughness(seed), angle
        while speed * direction > 0:
            speed += 0.001 * self.acceleration(angle, speed, direction)
            speed -= 0.001 * direction * self.dry * roughness[int(math.degrees(abs(angle - start)))]
            if brake and brake[1] < abs(speed) < brake[2]:
                speed -= 0.001 * direction * brake[0]
            angle += 0.001 * speed
            angles.append(angle)
        if not self.spring_back:
            return angles
        back = direction * math.radians(self.spring_back)
        return angles + [angle - back * (1 - math.exp(-ms / 40) * math.cos(ms / 25)) for ms in range(200)]

    def _roughness(self, seed):
        """For each degree travelled. The wander is noise smoothed over a sixth of a turn."""
        rng, degrees = np.random.default_rng(seed), 360 * 40
        wander = np.convolve(rng.normal(size=degrees), np.ones(60) / math.sqrt(60), "same")
        ripple = np.sin(0.4 * np.radians(np.arange(degrees)) + rng.uniform(0, math.tau))
        return (self.wander * wander + self.ripple * ripple).tolist()

    def chances(self):
        """Count where clockwise flicks stop: four to nine turns, each from 240 places around the dial."""
        strengths = [self.speed_for(turns) for turns in np.linspace(4, 9, 101, endpoint=False)]
        speeds = np.repeat(strengths, 240)
        angles = (np.arange(len(speeds)) + np.repeat(np.random.default_rng(0).random(101), 240)) * math.tau / 240
        step, stops = len(self.coast(0, speeds[-1])) / 1000 / 500, []
        while len(angles):
            speeds += step * self.acceleration(angles, speeds, 1, np.sin)
            moving = speeds > 0
            stops.append(angles[~moving])
            angles, speeds = angles[moving] + step * speeds[moving], speeds[moving]
        faces = (np.concatenate(stops) % math.tau // (math.tau / 6)).astype(int)
        return np.bincount(faces, minlength=6) / len(faces)


def spins(pointer, seed, count=10, directions=(1,), turns=(4, 8), brakes=None):
    """For each spin, the angle at every millisecond: a rest, the hand's push, the coast and a rest."""
    rng = random.Random(seed)
    angle = rng.uniform(0, math.tau)
    for number in range(count):
        speed = directions[number % len(directions)] * pointer.speed_for(rng.uniform(*turns))
        push = [angle + speed * ms**2 / 100_000 for ms in range(51)]
        coast = pointer.coast(push[-1], speed, (brakes or {}).get(number), [seed, number])
        yield [angle] * 500 + push + coast + [coast[-1]] * 300
        angle = coast[-1]


def readings(angles, rng, hertz=100, error=(1, 0), noise=0.1, jitter=0, counts=4096, misreads=0, stale=0):
    """(ms, degrees) as a sensor gives them: off by `error` degrees once and twice a turn, noisy and rounded."""
    samples = []
    for ms in np.arange(0, len(angles) - 2, 1000 / hertz):
        whole, part = divmod(ms + rng.uniform(0, jitter), 1)
        angle = angles[int(whole)] * (1 - part) + angles[int(whole) + 1] * part
        degrees = math.degrees(angle) + error[0] * math.sin(angle + 1) + error[1] * math.sin(2 * angle + 2)
        if misreads and rng.random() < misreads:
            degrees += rng.choice((-1, 1)) * 180 * rng.random() ** 3
        if stale and samples and rng.random() < stale:
            degrees = samples[-1][1]
        samples.append((int(ms), round((degrees + rng.gauss(0, noise)) / 360 * counts) % counts * 360 / counts))
    return samples


def verdicts(pointer, sensor=None, seed=0, **hand):
    """As from a board that passes every spin."""
    rng = random.Random(seed)
    for angles in spins(pointer, seed, **hand):
        yield Verdict(0, 1, None, 5, board="a", samples=tuple(readings(angles, rng, **(sensor or {}))))
