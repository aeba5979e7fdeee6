"""The terminal and the save, in a short game and a very long one."""

import subprocess
import sys
from contextlib import ExitStack
from functools import partial

from ..playing import LIBRARY, PROGRAM, run
from .figure import Figure
from .saves import long_game, scratch
from .timing import seconds, side_by_side

TASKS = {
    "one move": ["gold +1"],
    "undo": ["undo"],
    "a new road, undone": ["panel 401", "undo"],
    "the log's last lines": ["log"],
}


def measure():
    short, long = (long_game(moves).stat().st_size / moves for moves in (10_000, 100_000))
    measured = f"{short:,.0f} and {long:,.0f} bytes"
    yield Figure("Save size per move, at 10,000 and 100,000 moves", measured, "500 bytes", long <= 500)

    paths = long_game(1_000), long_game(100_000)
    starts = [partial(run, "play", "--disc", "manual", "--save", path, input=b"sheet\n") for path in paths]
    yield growth("start and show the sheet", side_by_side(*starts, repeats=15))
    with ExitStack() as stack:
        players = [stack.enter_context(player(path, "manual")) for path in paths]
        for name, lines in TASKS.items():
            yield growth(name, side_by_side(*[partial(send, each, lines) for each in players], repeats=300))

    table = LIBRARY.open(paths[1])
    branches = len(table.history.branch_ends())
    table.run("gold +1")
    backup = seconds(table.close)
    yield Figure(f"The backup on leaving, at 100,000 moves and {branches:,} branches", f"{backup:.2f} s")

    with player(scratch() / "spins.garou", "sim://?seed=2027&fast=1") as spinning:
        send(spinning, ["fight hp=9999 strength=0"])
        (attack,) = side_by_side(partial(send, spinning, ["attack"]), repeats=100)
    yield Figure("Terminal: an attack through `sim://?fast=1`, flick to reply", f"{attack * 1000:.0f} ms")

    exports = [
        partial(run, "export", "--replace", "--save", paths[0], scratch() / f"out.{kind}") for kind in ("pdf", "json")
    ]
    pdf, json, bare = side_by_side(*exports, partial(subprocess.run, [sys.executable, "-c", ""]), repeats=5)
    yield Figure(
        "Export at 1,000 moves, whole process: PDF, JSON", f"{pdf:.2f} s, {json:.2f} s (bare Python {bare:.2f} s)"
    )


def growth(what, times):
    short, long = times
    measured = f"{long / short:.2f}× ({long * 1000:.1f} and {short * 1000:.1f} ms)"
    return Figure(f"Terminal at 100,000 moves beside 1,000: {what}", measured, "1.3×", long <= 1.3 * short)


def player(path, disc):
    command = [PROGRAM, "play", "--json", "--disc", disc, "--save", path]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=1, encoding="utf-8")


def send(player, lines):
    for line in lines:
        print(line, file=player.stdin)
        assert player.stdout.readline().startswith('{"ok": true')
