"""Spins on any build, read by an emulated sensor and fed straight to the judge. That is quick enough for thousands."""

import random
from dataclasses import replace
from typing import NamedTuple

from loup_garou import onboard
from loup_garou.emulator import chips, hands, physics
from loup_garou.emulator.roughness import SMOOTH, any_roughness
from loup_garou.onboard import dial, protocol

REST_SAMPLES = 60  # before each try
PATIENCE_SAMPLES = 1000  # for a verdict


class Outcome(NamedTuple):
    refused: str | None  # a line is no refusal here
    face: int
    sample: int


class Trial(NamedTuple):
    hand: hands.Hand
    outcomes: list[Outcome]
    true_face: int
    delay_ms: int  # from rest to the last verdict

    @property
    def refusals(self):
        return [outcome.refused for outcome in self.outcomes]

    @property
    def passed(self):
        return None in self.refusals

    @property
    def wrong_face(self):
        return any(outcome.face not in (0, self.true_face) for outcome in self.outcomes)


class Spindle:
    """With `edges` a turn, the sensor is an encoder."""

    def __init__(self, build, seed, mounting=None, edges=0):
        self.rng = rng = random.Random(seed)
        self.pointer = physics.Pointer(build, rng.uniform(0, 360), seed=rng.random())
        self._mounting = mounting or chips.any_mounting(rng, error=0.8, noise=0.02)
        self._edges = edges
        self.chip = chips.AS5600(self._mounting, lambda: self.pointer.advance(physics.STEP), rng)
        self.chip.roughness = build.roughness
        self._dial = dial.Dial([round(self._mounting.turns(60 * line) * 4096) % 4096 for line in range(6)])
        self._new_judge = onboard.Interpreter({}).load("judge").Judge
        self._sample = 0
        self.outcomes = []
        self.power_up()

    def power_up(self):
        self.judge = self._new_judge(self._face_of)

    def _face_of(self, raw):
        return dial.face_at(self._dial.angle(raw))

    def _read(self):
        if not self._edges:
            return self.chip.reading()
        edge = round(self._mounting.turns(self.pointer.advance(physics.STEP)) * self._edges)
        return edge * 4096 // self._edges % 4096

    def step(self):
        self._sample += 1
        if self.judge.feed(self._read(), protocol.SOUND):
            refused = protocol.REFUSALS[self.judge.refusal]
            self.outcomes.append(Outcome(refused, 0 if refused else self._face_of(self.judge.raw), self._sample))

    def run(self, samples):
        for _ in range(samples):
            self.step()

    def start(self, hand):
        self.run(REST_SAMPLES)
        self._hand, self.outcomes = hand, []
        self.pointer.finger = hand(self.pointer, self.rng)

    def finish(self):
        while not self.pointer.still:
            self.step()
        rested = self._sample
        while self.judge.moving and self._sample < rested + PATIENCE_SAMPLES:
            self.step()
        decided = self.outcomes[-1].sample if self.outcomes else rested
        true_face = int(self.pointer.degrees % 360 // 60) + 1
        return Trial(self._hand, self.outcomes, true_face, 5 * max(0, decided - rested))

    def attempt(self, hand):
        self.start(hand)
        return self.finish()


def any_spindle(seed, rough=True):
    """Half have the designed Disc's bearing, and half any other. One in five has an encoder."""
    rng = random.Random(f"build {seed}")
    designed = replace(physics.REFERENCE, pull=physics.REFERENCE.dry * rng.uniform(0, 0.15))
    build = replace(rng.choice([designed, physics.any_build(rng)]), roughness=any_roughness(rng) if rough else SMOOTH)
    if rng.random() < 0.2:
        return Spindle(build, seed, chips.any_mounting(rng, error=0.1, noise=0), rng.choice([1440, 2400, 4000]))
    return Spindle(build, seed, chips.any_mounting(rng, error=rng.uniform(0, 1), noise=rng.uniform(0.01, 0.1)))
