"""What a Disc tells the player."""

from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

from loup_garou.core.messages import Text, msg, sentences

FAINT_MAGNET, STRONG_MAGNET = 0.15, 0.85  # the good range of `Reading.magnet`
CURES = {
    "bus": msg("The sensor does not answer. Check its four wires."),
    "no-magnet": msg("The sensor finds no magnet. Seat the magnet on the shaft, just over the chip."),
    "weak-magnet": msg("The magnet is weak. Bring it closer to the chip."),
    "gap": msg("The Disc lost sight of the pointer for a moment. Spin again."),
    "uncalibrated": msg(
        "The Disc does not know its dial yet. Calibrate it, in the window or with `loup-garou disc calibrate`."
    ),
    "unhomed": msg(
        "The Disc has been off, so it must be shown the line between 6 and 1. "
        "Home it, in the window or with `loup-garou disc home`."
    ),
    "mirror": msg(
        "The reading jumps to its mirror image. Wire the AS5600's DIR pin to GND, then plug the Disc in again."
    ),
    "no-sensor": msg(
        "No sensor answers. With an AS5600 or a knob, check each wire against the diagram. "
        "With an encoder, turn the pointer; if that changes nothing, check its wires and its power."
    ),
}


@dataclass(frozen=True)
class Verdict:
    ms: int
    face: int | None
    refused: str | None  # weak, touched, line or sensor
    turns: float
    asked: bool = False  # True only if it answers the open request
    real: bool = False  # from a physical board, not the emulator
    fault: str | None = None  # for a sensor refusal, a key of CURES
    board: str = ""
    electronic: bool = False  # from a knob: the board drew the face, and there was no coast
    # The free coast as (ms, degrees) at 100 Hz, not wrapped, from after the flick to a little past the stop.
    samples: tuple[tuple[int, float], ...] = field(default=(), repr=False, compare=False)

    @property
    def message(self) -> Text:
        match self.refused:
            case None if self.electronic:
                return msg("The knob drew {face}", face=self.face)
            case None:
                return msg("A fair spin: {face}, after {turns:.1f} turns", face=self.face, turns=self.turns)
            case "weak" if self.electronic:
                return msg("Too gentle. Twirl the knob briskly, one way.")
            case "weak":
                return msg("Too weak: {turns:.1f} turns. Spin again, three turns or more.", turns=self.turns)
            case "touched":
                return msg("Touched: the pointer did not coast freely. Spin again, and let it stop by itself.")
            case "line":
                return msg("On a line. Spin again.")
        return sentences(msg("No face."), CURES[self.fault or "gap"])


class Status(Struct, frozen=True):
    kind: Literal["usb", "emulated", "manual"]
    label: Text
    problem: Text | None = None
    electronic: bool = False  # the Disc in use is a knob


class Reading(Struct, frozen=True):
    """A board's account of itself."""

    board: str  # the same for one Pico at every start
    sensor: str  # one of protocol.SENSORS
    fault: str | None  # a key of CURES
    magnet: float | None  # from 0 (too weak, or none) to 1 (too strong), best at 0.5; None without an AS5600
    raw: int  # the sensor's counts, in 4096ths of a turn
    boot: int = 0  # new at every start
    emulated: bool = False
    edges: int = 0  # an encoder's or a knob's own count, which wraps

    @property
    def electronic(self) -> bool:
        """Whether it is a knob, which draws its faces: it has no dial to calibrate, and no coast to check."""
        return self.sensor == "knob"

    @property
    def problem(self) -> Text | None:
        """What keeps it from giving a face."""
        return CURES[self.fault] if self.fault and not self.warning else None

    @property
    def warning(self) -> Text | None:
        """What is worth mending, though spins still count."""
        return CURES[self.fault] if self.fault == "weak-magnet" else None

    @property
    def blind(self) -> bool:
        """Whether the sensor cannot see the pointer at all."""
        return self.fault in ("bus", "no-magnet", "no-sensor")

    @property
    def sensor_failed(self) -> bool:
        return self.blind or self.fault == "mirror"

    @property
    def magnet_advice(self) -> Text | None:
        if self.magnet is None:
            return None
        if self.blind:
            return self.problem
        if self.magnet < FAINT_MAGNET:
            return msg("The magnet is faint. Bring it closer to the chip.")
        if self.magnet > STRONG_MAGNET:
            return msg("The magnet is very strong. Move it a little further from the chip.")
        return msg("The magnet's strength is good.")
