"""The fairness check on simulated builds. `python -m tests.benchmarks.fairness 10` tries ten times as many."""

import os
import random
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from copy import replace
from functools import partial
from statistics import median

from loup_garou.disc.fairness.report import Outcome
from loup_garou.disc.fairness.survey import PATIENCE, Survey
from tests.benchmarks.figure import Figure
from tests.disc.fairness.physics import Pointer, verdicts
from tests.emulator.trials import Bench

FIRST_SEED = 9_000_000  # the check was tuned on seeds under 1,000
DESIGNED = Pointer(dry=10.1, viscous=0.021, pull=0.014)


def smooth(rng: random.Random) -> Pointer:
    return DESIGNED


def rough(rng: random.Random, pull: float = DESIGNED.pull) -> Pointer:
    return replace(DESIGNED, pull=pull, wander=0.05, spring_back=rng.uniform(0, 2))


def pulled(pull: float) -> Callable[[random.Random], Pointer]:
    return partial(rough, pull=pull)


def barely_fair(rng: random.Random) -> Pointer:
    """Any build and any roughness, with its least even face 1.7 to 2% out."""
    return Pointer(
        dry=rng.uniform(5, 30),
        viscous=rng.uniform(0, 0.1),
        pull=0.0209,
        wander=rng.uniform(0, 0.12),
        ripple=rng.uniform(0, 0.1),
        spring_back=rng.uniform(0, 2),
    )


def check(build: Callable[[random.Random], Pointer], fewest: int, most: int, seed: int) -> tuple[Outcome, int]:
    rng = random.Random(seed)
    pointer = replace(build(rng), toward=rng.uniform(0, 360))
    error = (rng.uniform(0, 0.5), rng.uniform(0, 0.3))
    sensor = {"error": error, "noise": 0.03, "misreads": 1 / 300, "stale": 1 / 300}
    directions = rng.choice([(1,), (1, -1), (1, 1, -1)])
    survey = Survey("a", fewest, most)
    for verdict in verdicts(pointer, sensor, seed, count=2 * most, directions=directions, turns=(4, 10)):
        survey.add(verdict)
        if survey.complete:
            break
    return survey.report.outcome, survey.spins


def check_emulated(pull: float | None, most: int, seed: int) -> tuple[Outcome, int]:
    """The emulator's default build, through its sensor, the firmware and the protocol."""
    rng = random.Random(seed)
    bench = Bench(seed=seed)
    build = bench.rig.pointer.build
    strength = pull * build.dry if pull else build.pull
    bench.rig.pointer.build = replace(build, pull=strength, pull_toward=rng.uniform(0, 360))
    survey = Survey(None, most=most)
    while not survey.complete:
        for verdict in bench.spin():
            survey.add(verdict)
    return survey.report.outcome, survey.spins


# The name, the check, the outcome counted, the builds tried, and the target for its share.
TRIALS = (
    (
        "Barely fair builds called biased, looking after every spin",
        partial(check, barely_fair, 3, PATIENCE),
        Outcome.BIASED,
        30,
        0.01,
    ),
    ("A 10% pull found in 10 spins, 5% roughness", partial(check, pulled(0.1), 10, 10), Outcome.BIASED, 20, 0.9),
    ("The designed Disc cleared by 40 spins, 5% roughness", partial(check, rough, 10, 40), Outcome.FAIR, 30, 0.9),
    ("The designed Disc cleared by 10 spins, smooth", partial(check, smooth, 10, 10), Outcome.FAIR, 10, 0.9),
    ("A 3% pull called fair, 5% roughness", partial(check, pulled(0.03), 10, PATIENCE), Outcome.FAIR, 5, None),
    ("Through the firmware: a 10% pull found in 10 spins", partial(check_emulated, 0.1, 10), Outcome.BIASED, 5, 0.9),
    ("Through the firmware: the designed Disc cleared by 40", partial(check_emulated, None, 40), Outcome.FAIR, 10, 0.9),
)


def measure(times: int = 1) -> Iterator[Figure]:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # for the workers, which fill the cores as it is
    with ProcessPoolExecutor() as pool:
        for number, (name, trial, outcome, builds, target) in enumerate(TRIALS):
            first = FIRST_SEED + 100_000 * number
            results = list(pool.map(trial, range(first, first + builds * times)))
            count = sum(found is outcome for found, _ in results)
            measured = f"{count} of {len(results)}; median {median(spins for _, spins in results):.0f} spins"
            yield Figure(f"{name} (simulated)", measured, *_against(count / len(results), target))


def _against(share: float, target: float | None) -> tuple[str, bool | None]:
    if target is None:
        return "", None
    if target < 0.5:
        return f"at most {target:.0%}", share <= target
    return f"at least {target:.0%}", share >= target


if __name__ == "__main__":
    for figure in measure(int(sys.argv[1])):
        print(f"| {figure.name} | {figure.measured} | {figure.target} |", flush=True)
