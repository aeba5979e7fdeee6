"""What the firmware needs from an angle sensor."""

from protocol import SOUND

BLIND = -1


class Sensor:
    kind = 0  # an index into protocol.SENSORS
    needs_homing = False
    is_electronic = False  # it gives no angle, and the board draws the face

    def __init__(self) -> None:
        self.fault = SOUND  # as of the last read
        self.magnet = 0  # the field's strength from 1 to 129, best at 65; 0 without a magnet
        self.edges = 0  # an encoder's or a knob's own count, which wraps at 2**16
        self.successor: Sensor | None = None  # the sensor to use from now on

    def read(self) -> int:
        """The angle in 4096ths of a turn, or BLIND. Must not allocate while the sensor is sound."""
        raise NotImplementedError

    def rescale(self, pulses: int, zero: int) -> None:
        """For an encoder: it gives this many pulses a turn, and is to read 0 where `edges` was `zero`."""
        raise NotImplementedError
