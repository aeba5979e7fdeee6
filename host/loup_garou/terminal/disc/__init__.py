"""The sub-commands of `loup-garou disc`. Every launch builds this parser, so each imports its code only when run."""

import argparse
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from loup_garou.core.messages import Text, msg, sentences
from loup_garou.disc.advice import BLANK_PICO, FEWEST_SPINS, MOST_SPINS

_SOURCES = msg("auto (default), a serial port, a pyserial URL, or sim://")


def named_source(text: str) -> str:
    """A blank is refused, not taken for `auto`: a script's unset variable must not choose the board to flash."""
    if not text.strip():
        raise argparse.ArgumentTypeError(msg("it is blank. Name a port, or leave the option out"))
    return text.strip()


def _whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.strip().isdecimal() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(
                msg("it takes a whole number from {least} to {most:,}, not {text!r}", least=least, most=most, text=text)
            )
        return int(text)

    return read


def add_commands(parser: argparse.ArgumentParser) -> list[argparse.ArgumentParser]:
    commands = parser.add_subparsers(title=str(msg("commands")), metavar="COMMAND", required=True)

    def add(
        module: str, name: str, purpose: Text, *, source: Text = _SOURCES, epilog: Text = ""
    ) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=str(purpose), description=str(purpose), epilog=str(epilog))
        command.set_defaults(run=lambda args: getattr(import_module(f"{__name__}.{module}"), f"run_{name}")(args))
        # With no default here, a --disc given before `disc` is not overwritten.
        command.add_argument(
            "--disc", "--port", type=named_source, metavar="SOURCE", default=argparse.SUPPRESS, help=str(source)
        )
        return command

    add(
        "setup",
        "list",
        msg("find boards, and say what each needs"),
        source=msg("a port to look at, in place of every Pico"),
    )
    blank = sentences(msg("A new Pico needs MicroPython first."), *BLANK_PICO)
    add(
        "setup",
        "flash",
        msg("install the firmware on a Pico"),
        source=msg("its port, if there are several"),
        epilog=blank,
    )
    add("setup", "test", msg("try the sensor by hand, before anything is built"))
    add("setup", "calibrate", msg("teach the Disc its dial"))
    add("setup", "home", msg("show an encoder the line between 6 and 1, after each power-up"))

    watch = add("spins", "watch", msg("print each verdict"))
    record = add("spins", "record", msg("write the pointer's motion to a trace"))
    record.add_argument("file", type=Path, metavar="FILE", help=str(msg("a new CSV file")))
    for command in (watch, record):
        command.add_argument(
            "--count", type=_whole_number(1, 10**9), metavar="N", help=str(msg("stop after N verdicts"))
        )

    check = add("spins", "check", msg("find out whether the Disc is fair"))
    spins = _whole_number(FEWEST_SPINS, MOST_SPINS)
    check.add_argument(
        "--spins", type=spins, metavar="N", help=str(msg("exactly this many (default: until it is sure)"))
    )
    tally = add("spins", "tally", msg("show how often each face has come up on this Disc"))
    tally.add_argument("--reset", action="store_true", help=str(msg("put the counts aside and start again")))
    for command in (watch, check, tally):
        command.add_argument("--json", action="store_true", help=str(msg("print JSON")))
    return list(commands.choices.values())
