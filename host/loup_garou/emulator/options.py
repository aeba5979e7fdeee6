"""The options of a `sim://` address. docs/emulator.md lists them."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, get_args
from urllib.parse import unquote

from loup_garou.emulator.chips import Magnet
from loup_garou.emulator.physics import BUILDS
from loup_garou.onboard import dial


@dataclass(frozen=True)
class Options:
    seed: int | None = None
    fast: bool = False
    sensor: Literal["as5600", "encoder", "knob", "none"] = "as5600"
    pulses: int = 600  # of the encoder, in a turn
    trace: Path | None = None
    build: str = "reference"
    pull: float | None = None  # as a share of the dry friction
    toward: float | None = None
    wander: float | None = None  # these six replace the build's own roughness
    ripple: float | None = None
    order: float | None = None
    spring: float | None = None
    misread: float | None = None
    stale: float | None = None
    dir: Literal["wired", "floating"] = "wired"
    at: float | None = None  # where the pointer starts
    fouls: float = 0  # the share of its own flicks that are not fair
    hand: bool = True  # whether it flicks itself
    magnet: Magnet = "good"
    calibrated: bool = True
    homed: bool = True


Reader = tuple[Callable[[str], Any], str]  # it may raise ValueError or KeyError; and what it wants, in words


def _one_of(names: Iterable[str]) -> Reader:
    choices = {name: name for name in names}
    return lambda text: choices[text.lower()], " or ".join(choices)


def _number(least: float, most: float) -> Reader:
    def read(text: str) -> float:
        if not (math.isfinite(number := float(text)) and least <= number <= most):
            raise ValueError
        return number

    return read, f"a number from {least} to {most}"


def _pulses(text: str) -> int:
    if not dial.is_pulse_count(int(text)):
        raise ValueError
    return int(text)


def _file(text: str) -> Path:
    if not text:
        raise ValueError
    return Path(text).expanduser()


_SWITCH: Reader = (lambda text: {"1": True, "true": True, "0": False, "false": False}[text.lower()], "1 or 0")
_READERS: dict[str, Reader] = {
    "seed": (int, "a whole number"),
    "fast": _SWITCH,
    "sensor": _one_of(["as5600", "encoder", "knob", "none"]),
    "pulses": (_pulses, "a whole number from 100 to 5000"),
    "trace": (_file, "a file's name"),
    "build": _one_of(BUILDS),
    "pull": _number(0, 0.9),
    "toward": _number(0, 360),
    "wander": _number(0, 0.5),
    "ripple": _number(0, 0.5),
    "order": _number(0, 20),
    "spring": _number(0, 10),
    "misread": _number(0, 0.1),
    "stale": _number(0, 0.1),
    "dir": _one_of(["wired", "floating"]),
    "at": _number(0, 360),
    "fouls": _number(0, 1),
    "hand": _SWITCH,
    "magnet": _one_of(get_args(Magnet)),
    "calibrated": _SWITCH,
    "homed": _SWITCH,
}


def parse_options(url: str) -> Options:
    """Raises ValueError with a message for the user."""
    chosen = {}
    for option in filter(None, url.partition("://")[2].lstrip("/?").split("&")):
        name, _, text = option.partition("=")
        name, text = name.strip().lower(), unquote(text).strip()
        if name not in _READERS:
            raise ValueError(f"sim:// has no option {name!r}. It has {', '.join(_READERS)}.")
        read, wanted = _READERS[name]
        try:
            chosen[name] = read(text)
        except ValueError, KeyError:
            raise ValueError(f"The sim:// option {name} takes {wanted}, not {text!r}.") from None
    return Options(**chosen)
