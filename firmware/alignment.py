"""What the board has been taught about how its sensor sits under the dial."""

import micropython
import settings
from dial import EVEN_LINES, TURN, USUAL_PULSES, Dial
from protocol import SENSORS, SOUND, UNCALIBRATED, UNHOMED
from sensor import Sensor
from settings import Calibration


class Alignment:
    def __init__(self, sensor: Sensor) -> None:
        self._sensor = sensor
        stored = settings.load(SENSORS[sensor.kind])
        self._calibration = stored or Calibration(Dial(EVEN_LINES), USUAL_PULSES)
        self._home = 0  # added to readings, to make them those of the day of the calibration
        self.fault = SOUND if stored or sensor.is_electronic else UNCALIBRATED
        if stored and sensor.needs_homing:
            sensor.rescale(stored.pulses, 0)
            self.fault = UNHOMED

    @micropython.native
    def homed(self, raw: int) -> int:
        return (raw + self._home) % TURN

    @micropython.native
    def angle(self, raw: int) -> int:
        return self._calibration.dial.angle(raw + self._home)

    def home(self, raw: int) -> None:
        """The pointer is on the line between 6 and 1."""
        if self.fault != UNCALIBRATED and self._sensor.needs_homing:
            self._home = self._calibration.dial.lines[0] - raw
            self.fault = SOUND

    def learn_lines(self, lines: list[int]) -> None:
        """Like `learn_count`, raises ValueError or OSError and changes nothing if it cannot."""
        if self._sensor.is_electronic:
            raise ValueError("a knob has no dial")
        self._keep(Calibration(Dial(lines), self._calibration.pulses))

    def learn_count(self, pulses: int, zero: int, backward: bool) -> None:
        """An encoder is as even as the dial, so its count, its direction and one line's `edges` say everything."""
        if not self._sensor.needs_homing:
            raise ValueError("only an encoder has a count")
        lines = [-line % TURN for line in EVEN_LINES] if backward else EVEN_LINES
        self._keep(Calibration(Dial(lines), pulses))
        self._sensor.rescale(pulses, zero)
        self._home = 0

    def _keep(self, calibration: Calibration) -> None:
        settings.save(SENSORS[self._sensor.kind], calibration)
        self._calibration, self.fault = calibration, SOUND
