"""The options of a `sim://` address. docs/emulator.md lists them."""

import contextlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, get_args
from urllib.parse import unquote

from loup_garou.core.messages import joined, msg, one_of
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


type Reader = Callable[[str, str], object]  # from an option's name and text; raises ValueError with a message


def _choice(choices: Mapping[str, object], shown: Iterable[str] = ()) -> Reader:
    def read(name: str, text: str) -> object:
        if text.lower() not in choices:
            wanted = one_of(shown or choices)
            raise ValueError(
                msg("The sim:// option {name} takes {choices}, not '{text}'.", name=name, choices=wanted, text=text)
            )
        return choices[text.lower()]

    return read


def _one_of(names: Iterable[str]) -> Reader:
    return _choice({name: name for name in names})


def _number(least: float, most: float) -> Reader:
    def read(name: str, text: str) -> float:
        with contextlib.suppress(ValueError):
            if least <= float(text) <= most:
                return float(text)
        values = {"name": name, "least": least, "most": most, "text": text}
        raise ValueError(msg("The sim:// option {name} takes a number from {least} to {most}, not '{text}'.", **values))

    return read


def _whole_number(name: str, text: str) -> int:
    try:
        return int(text)
    except ValueError:
        complaint = msg("The sim:// option {name} takes a whole number, not '{text}'.", name=name, text=text)
        raise ValueError(complaint) from None


def _pulses(name: str, text: str) -> int:
    pulses = _whole_number(name, text)
    if not dial.is_pulse_count(pulses):
        raise ValueError(msg("The sim:// option pulses takes a number from 100 to 5000, not '{text}'.", text=text))
    return pulses


def _file(name: str, text: str) -> Path:
    if not text:
        raise ValueError(msg("The sim:// option {name} takes a file's name.", name=name))
    return Path(text).expanduser()


_SWITCH = _choice({"1": True, "true": True, "0": False, "false": False}, shown=["1", "0"])
_READERS: dict[str, Reader] = {
    "seed": _whole_number,
    "fast": _SWITCH,
    "sensor": _one_of(["as5600", "encoder", "knob", "none"]),
    "pulses": _pulses,
    "trace": _file,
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
    chosen: dict[str, Any] = {}
    for option in filter(None, url.partition("://")[2].lstrip("/?").split("&")):
        name, _, text = option.partition("=")
        name, text = name.strip().lower(), unquote(text).strip()
        if name not in _READERS:
            raise ValueError(msg("sim:// has no option '{name}'. It has {names}.", name=name, names=joined(_READERS)))
        chosen[name] = _READERS[name](name, text)
    return Options(**chosen)
