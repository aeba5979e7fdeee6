"""The judge's targets, over simulated spins on varied builds."""

import copy
import random
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from loup_garou.emulator import hands, physics
from loup_garou.emulator.roughness import ROUGHEST, SMOOTH, Roughness
from tests.benchmarks.figure import Figure
from tests.firmware import pio
from tests.firmware.spins import REST_SAMPLES, Spindle, Trial, any_spindle

# The judge was tuned on seeds under 8,000,000.
FIRST_SEED = 8_000_000
BUILDS = 600
HANDS = [hands.honest] * 17 + hands.FOULS + hands.ACCIDENTS
RUBBED_BUILDS = 20
RUBS = 100  # on each
LONG_GAMES = 40
SPINS_IN_A_GAME = 50
AIMS = 2  # on each build
FLOATING_BUILDS = 300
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


def a_long_game(number: int) -> Session:
    """On the hardest build, with time for the board to learn it badly."""
    spindle = Spindle(physics.BUILDS["rough"], FIRST_SEED + number)
    return Session(ROUGHEST, False, [spindle.attempt(hands.honest) for _ in range(SPINS_IN_A_GAME)])


class Aim(NamedTuple):
    passed: bool
    stole: bool  # it gave the face that was aimed at, and the free coast would not have


def aimed_finishes(number: int) -> list[Aim]:
    """The face is chosen before the flick. The finger knows the free stop, and makes for that face's nearest middle."""
    spindle = any_spindle(FIRST_SEED + number)
    pointer, rng, aims = spindle.pointer, spindle.rng, []
    for _ in range(AIMS):
        face = rng.randint(1, 6)
        spindle.power_up()
        spindle.start(lambda *_: hands.flick(pointer, pointer.build.speed_for(rng.uniform(4, 12))))
        free_stop = run_until_left(spindle, rng.uniform(30, 360) / 360)
        distance = free_stop + (face * 60 - 30 - free_stop + 180) % 360 - 180 - pointer.degrees
        pointer.finger = hands.finish(pointer, rng, distance if distance > 0 else distance + 360)
        trial = spindle.finish()
        hit = trial.passed and trial.outcomes[0].face == face
        aims.append(Aim(trial.passed, hit and free_stop % 360 // 60 + 1 != face))
    return aims


def run_until_left(spindle: Spindle, turns: float) -> float:
    """Lets a clockwise spin run until it has so many turns to go. Returns where it would stop if left alone."""
    pointer = spindle.pointer
    slow_enough = pointer.build.speed_for(turns)
    while pointer.finger or pointer.speed > slow_enough:
        spindle.step()
    untouched = copy.deepcopy(pointer)
    while not untouched.still:
        untouched.advance(1)
    return untouched.degrees


def sees_one_jump(number: int, when: str) -> bool:
    spindle = Spindle(physics.BUILDS["rough"], FIRST_SEED + number)
    pointer, rng = spindle.pointer, spindle.rng
    flick_steps = rng.randint(1, 30)
    speed = pointer.build.speed_for(rng.uniform(3.2, 16))
    spindle.run(REST_SAMPLES)
    if when != "at rest":
        pointer.finger = hands.flick(pointer, speed, flick_steps * physics.STEP)
        coast_steps = int(speed / pointer.build.dry / physics.STEP)
        spindle.run(rng.randrange(flick_steps if when == "in the flick" else coast_steps))
    spindle.chip.mirrored = True
    spindle.run(REST_SAMPLES)
    return spindle.judge.mirrored


def with_a_floating_pin(number: int) -> list[Trial]:
    spindle = Spindle(physics.BUILDS["rough"], FIRST_SEED + number)
    spindle.chip.dir_floats = True
    return [spindle.attempt(hands.honest) for _ in range(4)]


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
        free_stop = run_until_left(spindle, rng.choice([rng.uniform(0, 1), rng.uniform(1, 3)]))
        began = pointer.degrees
        pointer.finger = hands.rub(pointer, rng.uniform(0, 1), pointer.speed * rng.choice([0, rng.random()]))
        trial = spindle.finish()
        if trial.passed:
            rubs.append(Rub(trial.outcomes[0].face, free_stop - began, free_stop - pointer.degrees))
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


def aim_figures(pool: ProcessPoolExecutor) -> Iterator[Figure]:
    aims = [aim for some in pool.map(aimed_finishes, range(BUILDS), chunksize=10) for aim in some]
    passed = [aim for aim in aims if aim.passed]
    stolen = sum(aim.stole for aim in aims)
    yield share("Aimed finishes accepted", len(passed), aims)
    yield share("Of those, on the face aimed at, which the free coast would have missed", stolen, passed)
    yield share("The same, of all aimed finishes", stolen, aims)


def mirror_figures(pool: ProcessPoolExecutor) -> Iterator[Figure]:
    for when in ("at rest", "in the flick", "in the coast"):
        seen = list(pool.map(partial(sees_one_jump, when=when), range(BUILDS), chunksize=10))
        yield share(f"A lone mirror jump missed, {when}", seen.count(False), seen)
    trials = [trial for some in pool.map(with_a_floating_pin, range(FLOATING_BUILDS)) for trial in some]
    wrong = sum(trial.wrong_face for trial in trials)
    yield share("Wrong faces from a pin that jumps every 2 s or so", wrong, trials)


def measure() -> Iterator[Figure]:
    with ProcessPoolExecutor() as pool:
        sessions = list(pool.map(on_one_build, range(BUILDS), chunksize=10))
        rubs = [rub for some in pool.map(accepted_rubs, range(RUBBED_BUILDS)) for rub in some]
        games = list(pool.map(a_long_game, range(LONG_GAMES)))
        aims_and_mirrors = [*aim_figures(pool), *mirror_figures(pool)]
    passed = [trial for trial in tries(sessions, *HANDS) if trial.passed]
    wrong = sum(trial.wrong_face for trial in passed)
    yield Figure("Wrong faces", f"{wrong} in {len(passed):,}", "0", wrong == 0)
    yield refused("Honest spins refused, lines aside", sessions)
    yield refused("Of a board's first spins", [each for each in sessions if each.forgetful])
    yield refused("With every roughness at its worst", sessions[1::6])
    yield refused("The same on the designed Disc, 50 spins in a row", games)
    yield accepted("Weak, caught and led spins accepted", tries(sessions, *CHOOSING), 0.005)
    yield accepted("The same, with those eased on from the last turn", tries(sessions, *CHOOSING, hands.guided), 0.005)
    yield accepted("Every foul together", tries(sessions, *hands.FOULS), 0.005)
    for hand, name in (CHOOSING | OTHER_FOULS).items():
        yield accepted(f"Accepted: {name}", tries(sessions, hand))
    yield accepted("Bumps and liftings taken for a spin", tries(sessions, *hands.ACCIDENTS), 0)
    yield from aims_and_mirrors
    yield from rub_figures(rubs)
    yield delay("on smooth builds", [each for each in sessions if each.roughness == SMOOTH], 80)
    yield delay("with a rebound", [each for each in sessions if each.roughness.spring], 150)
    rate = pio.CLOCK_HZ // pio.fewest_cycles_per_edge()
    yield Figure("Encoder, no count lost up to (PIO emulator)", f"{rate:,} edges/s", "240,000", rate >= 240_000)
