"""Finds out which sensor is wired. None is assumed: a loose wire must not pass for another kind."""

import time

import as5600
import pins
import settings
from encoder import Encoder
from knob import Knob
from machine import I2C, Pin
from micropython import const
from protocol import NO_SENSOR
from sensor import BLIND, Sensor

_STATUS = const(0x0B)  # any register of the AS5600 would do
_SETTLE_US = const(100)
_LOOK_EVERY = const(10)  # samples


def find_sensor() -> Sensor:
    """The one that shows itself; or else the one that was calibrated, which has come loose or stands at rest."""
    time.sleep_ms(as5600.POWER_UP_MS)
    bus = I2C(0, sda=Pin(pins.SDA), scl=Pin(pins.SCL), freq=400_000, timeout=1000)
    sensor = _wired_sensor(bus)
    if sensor:
        return sensor
    if settings.load("as5600"):
        return as5600.AS5600(bus)
    if settings.load("encoder"):
        return Encoder(pins.ENCODER_A, pins.ENCODER_B)
    return Absent(bus)


class Absent(Sensor):
    """Stands in until a sensor shows itself, as an encoder may not until it is turned."""

    kind = 3

    def __init__(self, bus: I2C) -> None:
        super().__init__()
        self.fault = NO_SENSOR
        self._bus = bus
        self._samples = 0

    def read(self) -> int:
        self._samples = (self._samples + 1) % _LOOK_EVERY
        if not self._samples:
            self.successor = _wired_sensor(self._bus)
        return BLIND


def _wired_sensor(bus: I2C) -> "Sensor | None":
    if _as5600_answers(bus):
        return as5600.AS5600(bus)
    if _is_pulled_up(pins.KNOB_CLK) or _any_grounded(pins.KNOB_CLK, pins.KNOB_DT, pins.KNOB_SW):
        return Knob(pins.KNOB_CLK, pins.KNOB_DT)
    # Pull-ups prove nothing here: an AS5600 that is wired two pins too high has them as well.
    if _any_grounded(pins.ENCODER_A, pins.ENCODER_B):
        return Encoder(pins.ENCODER_A, pins.ENCODER_B)
    return None


def _as5600_answers(bus: I2C) -> bool:
    try:
        bus.readfrom_mem_into(as5600.ADDRESS, _STATUS, bytearray(1))
    except OSError:
        return False
    return True


def _level(number: int, pull: int) -> int:
    pin = Pin(number, Pin.IN, pull)
    time.sleep_us(_SETTLE_US)
    return pin.value()


def _any_grounded(*numbers: int) -> bool:
    return not all(_level(number, Pin.PULL_UP) for number in numbers)


def _is_pulled_up(number: int) -> bool:
    """By a resistor outside, which is stronger than the Pico's own pull-down."""
    Pin(number, Pin.OUT, value=0)  # an RP2350's pull-down cannot empty a pin by itself (erratum E9)
    return bool(_level(number, Pin.PULL_DOWN))
