"""What PrusaSlicer makes of each exported part."""

import re
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from hardware.prints import EXPORTS, PRINTS

PROFILE = Path(__file__).parent / "print.ini"


class Sliced(NamedTuple):
    grams: float
    hours: float


@cache
def gcode(name: str) -> str:
    options = [option for setting in PRINTS[name].settings for option in setting.options.split()]
    with TemporaryDirectory() as folder:
        output = Path(folder, "part.gcode")
        command = ["prusa-slicer", "--export-gcode", "--load", str(PROFILE), *options]
        files = ["--output", str(output), str(EXPORTS / f"{name}.stl")]
        subprocess.run([*command, *files], check=True, capture_output=True)
        return output.read_text(encoding="utf-8")


def sliced(name: str) -> Sliced:
    """The figures are for all of the part's copies."""
    notes = dict(re.findall(r"^; (.+?) = (.+)$", gcode(name), re.MULTILINE))
    time = re.findall(r"(\d+)([dhms])", notes["estimated printing time (normal mode)"])
    hours = sum(int(count) * {"d": 24, "h": 1, "m": 1 / 60, "s": 1 / 3600}[unit] for count, unit in time)
    copies = PRINTS[name].copies
    return Sliced(float(notes["total filament used [g]"]) * copies, hours * copies)
