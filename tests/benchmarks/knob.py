"""The electronic Disc, through the whole firmware and the protocol on the emulator."""

import random
from collections import Counter
from collections.abc import Iterator

from loup_garou.disc.tally import Tally
from loup_garou.emulator import hands
from tests.benchmarks.figure import Figure
from tests.emulator.trials import Bench

TWIRLS = 6000
BUMPS = 1000


def measure() -> Iterator[Figure]:
    bench, rng = Bench(sensor="knob", seed=11), random.Random(11)
    faces = Counter(verdict.face for _ in range(TWIRLS) for verdict in bench.spin())
    tally = Tally(tuple(faces[face] for face in range(1, 7)))
    measured = f"{tally.spins:,} faces; chi-square {tally.chi_square:.1f}, p = {tally.p_value:.2f}"
    yield Figure(f"{TWIRLS:,} twirls (simulated)", measured, "p over 0.05", tally.p_value > 0.05)
    given = 0
    for _ in range(BUMPS):
        bench.rig.pointer.finger = hands.bumped(bench.rig.pointer, rng)
        given += sum(verdict.face is not None for verdict in bench.finish())
    yield Figure(f"Faces from {BUMPS:,} bumps (simulated)", str(given), "0", given == 0)
