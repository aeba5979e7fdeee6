"""`disc list`, `flash`, `calibrate` and `home`."""

from argparse import Namespace

from loup_garou.core.messages import Text, msg, sentences
from loup_garou.core.words import fold
from loup_garou.disc import finding, flash
from loup_garou.disc.advice import NO_PICO, SENSOR_NAMES
from loup_garou.disc.calibration import Calibration, Guide, Homing
from loup_garou.disc.reports import CURES
from loup_garou.disc.spinner import DiscError, Spinner
from loup_garou.terminal.disc.session import connected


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
    return sentences(which, board.problem or sentences(msg("Ready."), reading.magnet_advice))


def run_flash(args: Namespace) -> None:
    flashed = flash.flash(_named_port(args) or flash.only_pico(), lambda _, doing: print(f"{doing}...", flush=True))
    print(*flashed.summary, sep="\n")
    if flashed.board.reading:
        print(_describe(flashed.board))


def run_calibrate(args: Namespace) -> None:
    with connected(args.disc, stand_in=False) as (spinner, reading):
        if reading.problem and reading.sensor_failed:
            raise DiscError(reading.problem)
        if reading.magnet_advice:
            print(reading.magnet_advice)
        _follow(Calibration(spinner), spinner)


def run_home(args: Namespace) -> None:
    with connected(args.disc, stand_in=False) as (spinner, reading):
        if reading.fault == "uncalibrated":
            raise DiscError(CURES["uncalibrated"])
        if reading.sensor == "encoder":
            _follow(Homing(spinner), spinner)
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
