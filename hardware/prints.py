"""What there is to print, with each part's settings and exports."""

from collections.abc import Callable
from functools import cache, partial
from itertools import product
from pathlib import Path
from typing import NamedTuple

from build123d import Part, export_step

from hardware import dimensions as d
from hardware.layout import AS5600, ENCODER
from hardware.parts import base, brake, dial, fit_test, rotor
from hardware.shapes import mesh

EXPORTS = Path(__file__).parent / "exports"
FITS = EXPORTS / "fits"


class Setting(NamedTuple):
    """A departure from print.ini, in the guide's words and as PrusaSlicer's options."""

    words: str
    options: str


SOLID = Setting("100% infill", "--fill-density 100% --fill-pattern rectilinear")  # its mass or strength counts
EVEN_TOP = Setting("concentric top", "--top-fill-pattern concentric")  # the felt runs on it
BRIM = Setting("brim", "--brim-width 5")
SLOW = Setting("outer wall at 20 mm/s", "--external-perimeter-speed 20")  # for round fits


class Print(NamedTuple):
    make: Callable[..., Part]
    trials: tuple[str, ...] = ()  # on the fit test: each chooses one of the slacks that `make` takes
    settings: tuple[Setting, ...] = ()
    copies: int = 1


PRINTS = {
    "fit_test": Print(fit_test.fit_test, settings=(SLOW,)),
    "base_as5600": Print(partial(base.base, AS5600), ("pegs",)),
    "bearing_plate": Print(base.bearing_plate, ("bearing ring",), (SLOW,)),
    "spindle": Print(rotor.spindle, ("post", "magnet ring"), (SOLID, SLOW, BRIM)),
    "collar": Print(rotor.collar, ("spindle ring",), (SOLID,)),
    "flywheel_as5600": Print(partial(rotor.flywheel, AS5600), ("spindle ring",), (SOLID, SLOW, EVEN_TOP)),
    "brake": Print(brake.brake, settings=(SOLID,)),
    "weight": Print(brake.weight, settings=(SOLID,), copies=d.WEIGHT_COUNT),
    "dial": Print(dial.dial, ("screw hole",)),
    "pointer": Print(rotor.pointer, settings=(SOLID,)),
    "base_encoder": Print(partial(base.base, ENCODER), ("screw hole",)),
    "encoder_plate": Print(base.encoder_plate, ("bearing ring",), (SLOW,)),
    "flywheel_encoder": Print(partial(rotor.flywheel, ENCODER), ("magnet ring",), (SOLID, SLOW, EVEN_TOP)),
}


@cache
def part(name: str) -> Part:
    return PRINTS[name].make()


def variants(name: str) -> dict[Path, tuple[float, ...]]:
    """The file and the slacks for each other outcome of the fit test. A file's digits are the columns that won."""
    found = {}
    for columns in product(fit_test.SLACKS, repeat=len(PRINTS[name].trials)):
        slacks = tuple(fit_test.SLACKS[column] for column in columns)
        if any(slacks):
            found[FITS / f"{name}_{''.join(map(str, columns))}.stl"] = slacks
    return found


def export(name: str) -> None:
    mesh(part(name)).export(EXPORTS / f"{name}.stl")
    # A fixed date, so that an unchanged part gives an unchanged file.
    export_step(part(name), EXPORTS / f"{name}.step", write_pcurves=False, timestamp="2000-01-01T00:00:00")
    for file, slacks in variants(name).items():
        mesh(PRINTS[name].make(*slacks)).export(file)
