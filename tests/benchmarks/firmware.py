"""The firmware's beat, on the emulated chip of tests/chip. Every time is the chip's, whatever the computer's load."""

import statistics
from collections.abc import Iterator

from loup_garou.emulator import hands
from tests.benchmarks.figure import Figure
from tests.benchmarks.saves import scratch
from tests.chip.pico import Pico, flashed

BEAT_MS = 5
GAP_MS = 10
HONEST_SPINS = 5


def _beat(pico: Pico, sensor: str, each_hand: list[hands.Hand]) -> Iterator[Figure]:
    pico.passes()
    pico.watch(each_hand)
    passes = pico.passes()
    mean = statistics.mean(each.work_us for each in passes if each.moving) / 1000
    longest = max(each.work_us for each in passes) / 1000
    latest = max(each.late_us for each in passes) / 1000
    delays = pico.order("delays")[:HONEST_SPINS]
    measured = f"{mean:.1f} ms; {longest:.1f} ms, of {len(passes):,}"
    yield Figure(f"{sensor}: a pass, mean in a spin; longest", measured, f"under {BEAT_MS} ms", longest < BEAT_MS)
    yield Figure(f"{sensor}: the latest sample", f"{latest:.1f} ms", f"under {GAP_MS} ms", latest < GAP_MS)
    yield Figure(f"{sensor}: rest to verdict", f"{min(delays):.0f} to {max(delays):.0f} ms")


def measure() -> Iterator[Figure]:
    folder = scratch()
    image, _ = flashed(folder)
    with Pico(folder, image, "as5600") as pico:
        pico.order("untilSampling")
        yield Figure("Power to the first samples", f"{pico.seconds:.1f} s")
        pico.follow("calibrate")
        pico.order("as5600", {"misreads": 1 / 300})
        yield from _beat(pico, "AS5600", [hands.honest] * HONEST_SPINS + [hands.weak, hands.caught, hands.pushed])
