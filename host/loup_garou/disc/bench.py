"""The bench test: does the sensor work, before anything is printed or calibrated?"""

from loup_garou.core.messages import Text, msg, sentences
from loup_garou.disc.reports import FAINT_MAGNET, STRONG_MAGNET, Reading
from loup_garou.onboard import dial

_SECTORS = 12  # an AS5600 must be seen in each
_ENOUGH_EDGES = {"encoder": 400, "knob": 20}  # a turn of the coarsest encoder, and five clicks
_INSTRUCTIONS = {
    "as5600": msg("Hold the magnet 1 mm over the middle of the chip, and turn it slowly all the way round."),
    "encoder": msg("Turn the encoder's shaft slowly, one way."),
    "knob": msg("Turn the knob slowly, one way."),
}


class BenchTest:
    """Feed it readings while a hand turns the sensor, until it has `passed`."""

    def __init__(self, reading: Reading) -> None:
        self._begin(reading)

    def _begin(self, reading: Reading) -> None:
        self._first = self._last = reading
        self._sectors: set[int] = set()
        self._strengths: list[float] = []
        self._furthest = 0  # in edges

    def add(self, reading: Reading, degrees: float) -> None:
        if (reading.sensor, reading.boot) != (self._first.sensor, self._first.boot):
            self._begin(reading)
        self._last = reading
        if reading.sensor_failed:
            return
        self._furthest = max(self._furthest, abs(dial.edges_between(self._first.edges, reading.edges)))
        if reading.magnet is not None:
            self._sectors.add(int(degrees * _SECTORS / 360))
            self._strengths.append(reading.magnet)

    @property
    def progress(self) -> float:
        if self._last.sensor in _ENOUGH_EDGES:
            return min(1, self._furthest / _ENOUGH_EDGES[self._last.sensor])
        return len(self._sectors) / _SECTORS

    @property
    def passed(self) -> bool:
        return self.progress == 1 and not self._last.sensor_failed

    @property
    def instruction(self) -> Text:
        """What to do now."""
        reading = self._last
        if reading.problem and reading.sensor_failed:
            return reading.problem
        return _INSTRUCTIONS[reading.sensor]

    @property
    def gauge(self) -> Text:
        """What the sensor reads now."""
        reading = self._last
        if reading.magnet is None:
            return msg("{edges} edges counted", edges=dial.edges_between(self._first.edges, reading.edges))
        return msg(
            "Angle {degrees}°, magnet {strength:.0%} (best at 50%)",
            degrees=reading.raw * 360 // dial.TURN,
            strength=reading.magnet,
        )

    @property
    def finding(self) -> Text:
        """How it went, or what to mend if it is given up now."""
        if self.passed:
            return sentences(msg("Passed: the sensor works."), self._magnet_finding())
        return sentences(msg("Not passed."), self._obstacle())

    def _magnet_finding(self) -> Text | None:
        if not self._strengths:
            return None
        if max(self._strengths) < FAINT_MAGNET:
            return msg("The magnet was faint throughout. If it was as near as 1 mm, get a stronger one.")
        if min(self._strengths) > STRONG_MAGNET:
            return msg("The magnet was very strong throughout, so it can sit a little further from the chip.")
        return msg("The magnet is strong enough.")

    def _obstacle(self) -> Text:
        reading = self._last
        if reading.sensor_failed:
            return self.instruction
        if reading.magnet is not None:
            return msg(
                "The angle did not go all the way round. If the magnet did, it is off centre or the wrong kind: "
                "it must be diametric, with its poles on opposite edges."
            )
        if self._furthest > 1:
            return msg("The sensor counts, but was not turned far enough one way.")
        return msg("Too few pulses came. Check both signal wires, the ground and the power.")
