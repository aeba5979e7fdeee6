"""`disc list`, `flash`, `test`, `calibrate` and `home`."""

import sys
import time
from argparse import Namespace
from contextlib import suppress

from loup_garou.core.messages import Text, msg, sentences
from loup_garou.core.words import fold
from loup_garou.disc import finding, flash
from loup_garou.disc.advice import KNOB_HAS_NO_DIAL, NO_PICO, SENSOR_NAMES
from loup_garou.disc.bench import BenchTest
from loup_garou.disc.calibration import Calibration, Guide, Homing
from loup_garou.disc.reports import CURES
from loup_garou.disc.spinner import DiscError, Spinner
from loup_garou.terminal.disc.session import connected

_BENCH_SECONDS = 120


def _named_port(args: Namespace) -> str | None:
    source: str = args.disc
    if source.lower() == "manual":
        raise DiscError(msg("`manual` is your own die, not a board. Leave out --disc, or name a port."))
    return None if source.lower() == "auto" else source


def run_list(args: Namespace) -> None:
    boards = [finding.examine(port)] if (port := _named_port(args)) else finding.list_boards()
    for board in boards:
        print(_describe(board))
    if not boards:
        print(sentences(msg("No Disc found."), NO_PICO))


def _describe(board: finding.Board) -> Text:
    reading = board.reading
    if reading is None:
        return msg("{port}: {problem}", port=board.port, problem=board.problem)
    sensor = SENSOR_NAMES[reading.sensor]
    which = msg("{port}: Disc {board}, with {sensor}.", port=board.port, board=reading.board, sensor=sensor)
    if reading.problem:
        return sentences(which, reading.problem)
    if reading.electronic:
        return sentences(which, msg("Ready. It is electronic: twirl the knob, and the board draws a face."))
    return sentences(which, msg("Ready."), reading.magnet_advice)


def run_flash(args: Namespace) -> None:
    flashed = flash.flash(_named_port(args) or flash.only_pico(), lambda _, doing: print(f"{doing}...", flush=True))
    print(*flashed.summary, sep="\n")
    if flashed.board.reading:
        print(_describe(flashed.board))


def run_test(args: Namespace) -> None:
    with connected(args.disc, stand_in=False) as (spinner, reading), suppress(KeyboardInterrupt):
        test = BenchTest(reading)
        _watch_the_bench(test, spinner)
    if not test.passed:
        raise DiscError(test.finding)
    print(test.finding)


def _watch_the_bench(test: BenchTest, spinner: Spinner) -> None:
    deadline = time.monotonic() + _BENCH_SECONDS
    on_a_screen = sys.stdout.isatty()
    told, turned = None, 0
    try:
        for reading in spinner.readings():
            test.add(reading, spinner.angle)
            if test.instruction != told:
                told = test.instruction
                print(told, flush=True)
            if on_a_screen:
                gauge = f"{'█' * round(12 * test.progress):·<12}  {test.gauge}"
                print(f"{gauge:72}", end="\r", flush=True)
            if test.passed or time.monotonic() > deadline or (spinner.flicks_itself and reading.blind):
                return
            if spinner.flicks_itself and not spinner.moving:
                turned += 25
                spinner.drag(turned)
    finally:
        if on_a_screen:
            print()


def run_calibrate(args: Namespace) -> None:
    with connected(args.disc, stand_in=False) as (spinner, reading):
        if reading.problem and reading.sensor_failed:
            raise DiscError(reading.problem)
        if reading.electronic:
            print(KNOB_HAS_NO_DIAL)
            return
        if reading.magnet_advice:
            print(reading.magnet_advice)
        _follow(Calibration(spinner), spinner)


def run_home(args: Namespace) -> None:
    with connected(args.disc, stand_in=False) as (spinner, reading):
        if reading.fault in ("uncalibrated", "no-sensor"):
            raise DiscError(CURES[reading.fault])
        if reading.sensor == "encoder":
            _follow(Homing(spinner), spinner)
        elif reading.electronic:
            print(KNOB_HAS_NO_DIAL)
        else:
            print(msg("This Disc's magnetic sensor always knows where the pointer is, so it needs no homing."))


def _follow(guide: Guide, spinner: Spinner) -> None:
    print(
        msg(
            "{title}. Press Enter after each step, type back to repeat one, or Ctrl-C to change nothing.",
            title=guide.title,
        )
    )
    while not guide.done:
        step = msg(
            "{number} of {steps}: {instruction}",
            number=guide.index + 1,
            steps=len(guide.steps),
            instruction=guide.step.instruction,
        )
        print(step, flush=True)
        if spinner.flicks_itself:
            spinner.drag(guide.step.degrees)
        elif _typed() in ("b", "back"):
            guide.back()
            continue
        guide.confirm()
        guide.wait()
        if guide.problem and spinner.flicks_itself:
            raise DiscError(guide.problem)  # the emulated hand would only do the same again
        if guide.problem:
            print(guide.problem)
    print(guide.success)


def _typed() -> str:
    try:
        return fold(input())
    except EOFError:
        raise DiscError(msg("The input ended before the last step, so nothing was changed.")) from None
