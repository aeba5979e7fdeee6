"""The calibration, kept in the board's flash."""

import json
import os

from dial import USUAL_PULSES, Dial, is_pulse_count

FILE = "calibration.json"


class Calibration:
    def __init__(self, dial: Dial, pulses: int) -> None:
        """Only an encoder has a use for `pulses`."""
        if not is_pulse_count(pulses):
            raise ValueError("no encoder has that count")
        self.dial = dial
        self.pulses = pulses


def load(sensor: str) -> "Calibration | None":
    """What was taught with this kind of sensor. A damaged or newer file counts as none."""
    try:
        with open(FILE) as file:
            stored = json.load(file)
        if stored["sensor"] == sensor and stored["format"] in (1, 2):
            pulses = USUAL_PULSES if stored["format"] == 1 else stored["pulses"]
            return Calibration(Dial(stored["lines"]), pulses)
    except (OSError, ValueError, KeyError, TypeError):
        pass
    return None


def save(sensor: str, calibration: Calibration) -> None:
    """A rename is atomic on littlefs, so a power cut leaves the old calibration or the new one."""
    stored = {"format": 1, "sensor": sensor, "lines": calibration.dial.lines}
    if calibration.pulses != USUAL_PULSES:
        stored.update({"format": 2, "pulses": calibration.pulses})  # firmware that would miscount must not read it
    with open(FILE + ".new", "w") as file:
        file.write(json.dumps(stored))
    os.rename(FILE + ".new", FILE)
