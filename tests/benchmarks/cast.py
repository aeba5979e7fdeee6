"""A Garou game of 30 full characters, beside a game of one."""

import os
import statistics
from contextlib import ExitStack
from functools import partial
from itertools import cycle

import msgspec

from ..garou import troupe
from ..playing import LIBRARY, play
from .figure import Figure
from .saves import scratch
from .timing import seconds, side_by_side

CAST = 30
ROUNDS = 300
MOVES = {
    "Spending or regaining Rage": ["rage -1", "rage +1"],
    "A challenge, or its throw": ["challenge gnosis vs=3", "throw rock paper"],
    "Damage, or the next turn": ["damage 1 bashing", "next turn"],
    "The next scene": ["next scene"],
}


def measure():
    yield from _moves()
    yield from _frames()


def _answer(table, lines):
    """A typed move, saved, with the state that a JSON reply carries."""
    assert table.run(next(lines)).moved
    table.game.summary(table.state)


def _moves():
    with ExitStack() as stack:
        tables = [stack.enter_context(LIBRARY.open(scratch() / f"cast-{size}.garou", "garou")) for size in (1, CAST)]
        for table, size in zip(tables, (1, CAST), strict=True):
            play(table, f"{troupe(size)}; form crinos")
        yield Figure("A full character, as saved", f"{len(msgspec.json.encode(tables[0].state.character)):,} bytes")
        for name, lines in MOVES.items():
            one, many = side_by_side(*(partial(_answer, table, cycle(lines)) for table in tables), repeats=ROUNDS)
            measured = f"{many / one:.2f}× ({many * 1000:.2f} against {one * 1000:.2f} ms)"
            yield Figure(f"{name}: {CAST} characters against one", measured, "at most 2×", many <= 2 * one)


def _frames():
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    from ..window.driver import Driver

    with Driver(scratch() / f"cast-{CAST}.garou", "garou") as window:
        lines = cycle(MOVES["Damage, or the next turn"])
        for page in ("Sheet", "Traits", "Cast"):
            window.click(page)
            times = []
            for frame in range(ROUNDS):
                if frame % 10 == 0:  # so that frames with nothing cached are among them
                    window.app.game.controller.run(next(lines))
                times.append(seconds(window.app.draw) * 1000)
            p99 = statistics.quantiles(times, n=100)[-1]
            measured = f"{p99:.1f} ms (median {statistics.median(times):.1f}, of {ROUNDS})"
            yield Figure(f"A frame of the {page} page with {CAST} characters, p99", measured, "8 ms", p99 <= 8)
