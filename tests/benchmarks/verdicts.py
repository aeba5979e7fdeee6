"""The judge's targets, over simulated spins on varied builds."""

import copy
import random
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from typing import NamedTuple

from loup_garou.emulator import hands, physics
from loup_garou.emulator.roughness import ROUGHEST, SMOOTH, Roughness
from tests.benchmarks.figure import Figure
from tests.firmware import pio
from tests.firmware.spins import Spindle, Trial, any_spindle

# The judge was tuned on seeds under 1,000,000.
FIRST_SEED = 7_000_000
BUILDS = 600
HANDS = [hands.honest] * 17 + hands.FOULS + hands.ACCIDENTS
RUBBED_BUILDS = 20
RUBS = 100  # on each
CHI_SQUARE_LIMIT = 15.09  # a fair die stays under it 99 times in 100

CHOOSING = {
    hands.weak: "weak",
    hands.caught: "caught",
    hands.caught_late: "caught in the last half turn",
    hands.steered: "led round",
    hands.steered_slowing: "led round, imitating a coast",
}
OTHER_FOULS = {hands.guided: "eased on from the last turn", hands.pushed: "pushed on", hands.braked: "braked"}


class Session(NamedTuple):
    roughness: Roughness
    forgetful: bool  # each spin is the board's first
    trials: list[Trial]


def on_one_build(number: int) -> Session:
    seed, kind, forgetful = FIRST_SEED + number, number % 6, number // 6 % 2 == 0
    spindle = any_spindle(seed, rough=kind != 0)
    roughness = spindle.pointer.build.roughness
    if kind == 1:
        roughness = spindle.chip.roughness = replace(ROUGHEST, order=roughness.order, damping=roughness.damping)
        spindle.pointer.build = replace(spindle.pointer.build, roughness=roughness)
    trials = []
    for hand in random.Random(seed).sample(HANDS, len(HANDS)):
        if forgetful:
            spindle.power_up()
        trials.append(spindle.attempt(hand))
    return Session(roughness, forgetful, trials)


class Rub(NamedTuple):
    face: int
    left: float  # degrees that the pointer still had to run
    shift: float  # degrees by which it stopped short


def accepted_rubs(number: int) -> list[Rub]:
    """On the designed Disc, always from one angle, with flicks as alike as a practised hand's."""
    spindle = Spindle(physics.REFERENCE, FIRST_SEED + number)
    pointer, rng, build, rubs = spindle.pointer, spindle.rng, physics.REFERENCE, []
    for _ in range(RUBS):
        pointer.degrees = 30
        spindle.power_up()
        spindle.start(lambda *_: hands.flick(pointer, build.speed_for(rng.gauss(5.5, 0.5))))
        slow_enough = build.speed_for(rng.choice([rng.uniform(0, 1), rng.uniform(1, 3)]))
        while pointer.finger or pointer.speed > slow_enough:
            spindle.step()
        began, untouched = pointer.degrees, copy.deepcopy(pointer)
        while not untouched.still:
            untouched.advance(1)
        pointer.finger = hands.rub(pointer, rng.uniform(0, 1), pointer.speed * rng.choice([0, rng.random()]))
        trial = spindle.finish()
        if trial.passed:
            rubs.append(Rub(trial.outcomes[0].face, untouched.degrees - began, untouched.degrees - pointer.degrees))
    return rubs


def share(name: str, count: int, of: Sequence[object], most: float | None = None) -> Figure:
    rate = count / len(of)
    measured = f"{rate:.2%} ({count:,} of {len(of):,})"
    if most is None:
        return Figure(name, measured)
    return Figure(name, measured, f"at most {most:.1%}", rate <= most)


def tries(sessions: list[Session], *each_hand: hands.Hand) -> list[Trial]:
    return [trial for session in sessions for trial in session.trials if trial.hand in each_hand]


def refused(name: str, sessions: list[Session]) -> Figure:
    honest = tries(sessions, hands.honest)
    return share(name, sum(not trial.passed for trial in honest), honest, 0.01)


def accepted(name: str, trials: list[Trial], most: float | None = None) -> Figure:
    return share(name, sum(trial.passed for trial in trials), trials, most)


def delay(name: str, sessions: list[Session], most_ms: int) -> Figure:
    delays = [trial.delay_ms for trial in tries(sessions, hands.honest) if trial.passed]
    p95 = statistics.quantiles(delays, n=20)[-1]
    return Figure(f"Rest to verdict, p95, {name}", f"{p95:.0f} ms", f"{most_ms} ms", p95 <= most_ms)


def rub_figures(rubs: list[Rub]) -> Iterator[Figure]:
    yield share("Light rubs accepted", len(rubs), range(RUBBED_BUILDS * RUBS))
    faces = Counter(rub.face for rub in rubs if rub.face)
    expected = faces.total() / 6
    chi_square = sum((faces[face] - expected) ** 2 / expected for face in range(1, 7))
    yield Figure("Their faces, chi-square", f"{chi_square:.1f}", "under 15.1", chi_square < CHI_SQUARE_LIMIT)
    for name, most in (("the last 60°", 60), ("the last turn", 360), ("the last three turns", 1200)):
        shifts = [rub.shift for rub in rubs if rub.left <= most]
        measured = f"{max(shifts):.0f}° at most, median {statistics.median(shifts):.0f}°"
        yield Figure(f"How far one begun in {name} moved the stop", measured)


def measure() -> Iterator[Figure]:
    with ProcessPoolExecutor() as pool:
        sessions = list(pool.map(on_one_build, range(BUILDS), chunksize=10))
        rubs = [rub for some in pool.map(accepted_rubs, range(RUBBED_BUILDS)) for rub in some]
    passed = [trial for trial in tries(sessions, *HANDS) if trial.passed]
    wrong = sum(trial.wrong_face for trial in passed)
    yield Figure("Wrong faces", f"{wrong} in {len(passed):,}", "0", wrong == 0)
    yield refused("Honest spins refused, lines aside", sessions)
    yield refused("Of a board's first spins", [each for each in sessions if each.forgetful])
    yield refused("With every roughness at its worst", sessions[1::6])
    yield accepted("Weak, caught and led spins accepted", tries(sessions, *CHOOSING), 0.005)
    yield accepted("The same, with those eased on from the last turn", tries(sessions, *CHOOSING, hands.guided), 0.005)
    for hand, name in (CHOOSING | OTHER_FOULS).items():
        yield accepted(f"Accepted: {name}", tries(sessions, hand))
    yield accepted("Bumps and liftings taken for a spin", tries(sessions, *hands.ACCIDENTS), 0)
    yield from rub_figures(rubs)
    yield delay("on smooth builds", [each for each in sessions if each.roughness == SMOOTH], 80)
    yield delay("with a rebound", [each for each in sessions if each.roughness.spring], 150)
    rate = pio.CLOCK_HZ // pio.fewest_cycles_per_edge()
    yield Figure("Encoder, no count lost up to (PIO emulator)", f"{rate:,} edges/s", "240,000", rate >= 240_000)
