"""The window beside a bare pygame window, on a virtual X screen where there is Xvfb.

The Disc is the emulator on a pty, in a process of its own, so the window pays what it would for a real one.
"""

import math
import os
import select
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from unittest import mock

import pygame

from loup_garou.disc.spinner import Spinner

from ..games.gamebook.screens.scenes import BEAR_FIGHT, wander
from ..garou import overfull
from ..playing import LIBRARY, play
from ..window.driver import Driver
from ..window.x11 import virtual_screen
from .figure import Figure
from .saves import long_game, scratch
from .timing import seconds, side_by_side

IDLE_SECONDS = 15
_SKILLS = "shock, ice armor, fireball, despair, spectral shield, necromancy, grace, blessing, paladin"
_FULL_BAG = (
    "take Bomb damage=6 count=3; take Tea hp=spin uses=3; take Rage strength=2 lasts=fight; take Ether mp=3 count=2;"
    "take Bread hp=2; take Elixir hp=3 mp=3; take Bark defense=1 lasts=fight"
)
_SORCERER = f"skill-points 9; learn {_SKILLS.replace(',', '; learn')}; hp 20; mp 20; fight hp=200 strength=9"
# Both programs say when their first frame is out.
_ANNOUNCE = """
import pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        print("frame", flush=True)
pygame.Window = Window
"""
_BARE = """
pygame.display.init()
window = pygame.Window("Bare", (1280, 800))
window.get_surface().fill("navy")
window.flip()
while pygame.event.wait().type != pygame.QUIT:
    pass
"""
_OURS = "from loup_garou.cli import main; main()"
_PTY_DISC = """
import sys
from loup_garou.emulator.options import parse_options
from loup_garou.emulator.rig import Rig
from loup_garou.emulator.serial_port import SerialPort
with SerialPort(Rig(parse_options(sys.argv[1]))) as port:
    print(port.name, flush=True)
    sys.stdin.read()
"""


def measure():
    with virtual_screen() as display, mock.patch.dict(os.environ, display), ExitStack() as stack:
        stack.callback(pygame.display.quit)  # before its X server goes
        yield from _launch()
        if sys.platform == "linux":
            yield from _idle()
            yield from _verdicts()
        yield from _frames()
        yield from _long_games()


def _game(script, game=None):
    path = scratch() / f"window-{time.monotonic_ns()}.garou"
    with LIBRARY.open(path, game) as table:
        play(table, script)
    return path


@contextmanager
def _process(code, *arguments):
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    # Bytecode is kept, as it is after an install.
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(scratch() / "bytecode")}
    with subprocess.Popen([sys.executable, "-c", code, *map(str, arguments)], bufsize=0, env=env, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def _first_frame(code, *arguments):
    with _process(_ANNOUNCE + code, *arguments) as process:
        assert b"frame\n" in iter(process.stdout.readline, b""), "The window never opened."
        yield process


@contextmanager
def _pty_disc(options):
    with _process(_PTY_DISC, f"sim://?{options}") as process:
        yield process.stdout.readline().decode().strip()


def _ratio(name, ours, theirs, unit, most):
    measured = f"{ours / theirs:.2f}× ({ours:.3g} against {theirs:.3g} {unit})"
    return Figure(name, measured, f"at most {most}×", ours <= most * theirs)


def _percentile(name, times, percent, most=None):
    at = statistics.quantiles(times, n=100, method="inclusive")[percent - 1] * 1000
    measured = f"{at:.1f} ms (median {statistics.median(times) * 1000:.1f}, of {len(times)})"
    return Figure(f"{name}, p{percent}", measured, f"{most} ms" if most else "", most and at <= most)


def _launch():
    def launch(*arguments):
        start = time.perf_counter()
        with _first_frame(*arguments):
            return (time.perf_counter() - start) * 1000

    save = _game(BEAR_FIGHT)
    with _first_frame(_OURS, "--save", save):
        time.sleep(3)  # for the odds' modules to be compiled too
    runs = [(launch(_BARE), launch(_OURS, "--save", save)) for _ in range(15)]
    bare, ours = map(statistics.median, zip(*runs, strict=True))
    yield _ratio("Launch to the first frame of a fight, beside a bare window", ours, bare, "ms", 2)


def _cpu(process):
    tasks = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(task.read_text(encoding="ascii").split()[0]) for task in tasks) / 1e9


def _megabytes(process):
    pages = int(Path(f"/proc/{process.pid}/statm").read_text(encoding="ascii").split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def _idle():
    with (
        _pty_disc("hand=0") as port,
        _first_frame(_BARE) as bare,
        _first_frame(_OURS, "--save", _game(f"{BEAR_FIGHT}; attack; 4"), "--disc", port) as ours,
    ):
        time.sleep(4)
        while select.select([ours.stdout], [], [], 0)[0]:
            assert ours.stdout.readline(), "The window has closed."
        before = [_cpu(each) for each in (ours, bare)]
        time.sleep(IDLE_SECONDS)
        used = [(_cpu(each) - then) / IDLE_SECONDS * 100 for each, then in zip((ours, bare), before, strict=True)]
        drew = bool(select.select([ours.stdout], [], [], 0)[0])
        yield _ratio("Idle CPU, armed in a fight, with a Disc connected", *used, "% of a core", 1.5)
        yield _ratio("Memory then, with the odds worked out", _megabytes(ours), _megabytes(bare), "MB", 2)
        yield Figure(f"Frames drawn in those {IDLE_SECONDS} s", "some" if drew else "none", "none", not drew)


def _verdicts():
    """From the link's thread reading a verdict to the flip that shows the saved round."""
    arrivals, times, changed = [], [], Spinner._changed

    def stamp(spinner, link):
        if link.conversation.verdicts:
            arrivals.append(time.perf_counter())
        changed(spinner, link)

    save = _game(f"{BEAR_FIGHT}; enemy hp=9999 strength=3; attack")
    with (
        mock.patch.object(Spinner, "_changed", stamp),
        _pty_disc("fast=1&seed=3") as port,
        Driver(save, disc=port, reduced_motion=False, sounds=True) as window,
        mock.patch.object(window.app.screen, "shown", partial(_note, window, window.app.screen.shown, arrivals, times)),
    ):
        window.until(lambda: len(times) >= 100, seconds=300)
    yield _percentile("Verdict received to the saved, redrawn sheet", times, 95, 30)


def _note(window, shown, arrivals, times):
    if window.table.history.revision > len(times):
        times.append(time.perf_counter() - arrivals[-1])
    shown()


def _frame(window):
    """One whole frame, drawn and sent to the screen."""
    window.ui.redraw()
    return seconds(window.step)


def _spin_frames(window, count=1000):
    """The loop's own frames at 60 a second or more, through real-time spins and the animations that follow them."""
    times, flip = [], mock.Mock(wraps=window.app.screen.shown)
    with mock.patch.object(window.app.screen, "shown", flip):
        while len(times) < count:
            if not window.app.spinner.moving and window.ui.next_frame == math.inf:
                window.press("Space")
            time.sleep(0.008)
            flips, revision = flip.call_count, window.table.history.revision
            took = seconds(window.step)
            if (
                flip.call_count > flips and window.table.history.revision == revision
            ):  # a move's frame is timed as a verdict
                times.append(took)
    return times


def _solving_frames(window, enemy_hps):
    times = []
    for hp in enemy_hps:
        window.run(f"enemy hp={hp}")
        while window.app.game.odds.known(window.state) is None:
            time.sleep(0.008)
            times.append(_frame(window))
    return times


def _frames():
    fight = _game(f"{BEAR_FIGHT}; enemy hp=400 strength=4; attack; 4")
    with Driver(fight, disc="sim://?hand=0&seed=2", reduced_motion=False) as window:
        yield _percentile("A frame during spins in a fight, odds and animations included", _spin_frames(window), 99, 6)
        yield _percentile("The same fight, drawn whole", [_frame(window) for _ in range(500)], 99, 6)

    with Driver(_game(_SORCERER), disc="manual") as window:
        times = _solving_frames(window, range(200, 230))
        yield _percentile("Drawn whole while the odds of a Sorcerer's fight are being worked out", times, 99, 6)

    with Driver(_game(f"{BEAR_FIGHT}; {_FULL_BAG}"), disc="manual") as window:
        yield _percentile("The same, with a full bag to count", _solving_frames(window, range(90, 92)), 99, 6)

    with Driver(_game("new"), disc="manual") as window:
        wander(window.table, 400, seed=7)
        window.click("Map", "Whole map")
        window.point(*window.control("The map").box.center)
        times = []
        for step in range(1000):
            notches = 0.15 if step % 200 < 100 else -0.15
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=0, precise_y=notches))
            times.append(seconds(window.step))
        yield _percentile(
            "A frame of the map at 400 panels and their untaken roads, zooming from all of it", times, 99, 6
        )

    for name, script in (("the Garou sheet", "note A scene"), ("an overfull Garou sheet", overfull())):
        with Driver(_game(script, "garou"), disc="manual") as window:
            yield _percentile(f"A frame of {name}", [_frame(window) for _ in range(500)], 99, 6)


def _long_games():
    with Driver(disc="manual") as window:
        saves = [long_game(1_000), long_game(100_000)]
        short, long = side_by_side(*(partial(_open, window, save) for save in saves), repeats=31)
        yield _ratio("Opening at 100,000 moves, beside 1,000", long * 1000, short * 1000, "ms", 1.3)
        for name, act in (("A move", _move), ("Undo", _undo), ("Scrolling the log", _scroll)):
            rounds = [[_after_opening(window, save, act) for save in saves] for _ in range(7)]
            short, long = (statistics.median(times) * 1000 for times in zip(*rounds, strict=True))
            yield _ratio(f"{name}, likewise", long, short, "ms", 1.3)


def _open(window, save):
    window.app.begin(save, None)
    window.step()


def _after_opening(window, save, act):
    window.app.go_home()
    _open(window, save)
    return statistics.median(act(window, step) for step in range(20))


def _move(window, step):
    return seconds(lambda: window.run(f"gold {step}"))


def _undo(window, step):
    return seconds(lambda: window.press("Ctrl+Z"))


def _scroll(window, step):
    """Jumps all over the log, by its scroll bar."""
    bar = window.control("Scroll the log").box
    x, y = bar.center[0], bar.y + bar.h * (0.2 + 0.6 * (step * 0.618 % 1))
    return seconds(lambda: window.drag((x, y), (x, y + 1)))
