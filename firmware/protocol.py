"""The serial protocol, for both ends: lines such as `$A,17,5120,20150,1*HHHH`. See docs/protocol.md.

This file runs on the board and on the host. Reading and writing a line allocate nothing.
The two viper functions work on machine words: as plain Python, a hello would take a whole sample's time.
"""
# Viper supplies `ptr8` and `ptr16`.
# ruff: noqa: F821
# mypy: disable-error-code="name-defined"

from array import array

import micropython
from micropython import const

VERSION = 2

# From the board.
HELLO = ord("H")
ANGLE = ord("A")
VERDICT = ord("V")
# From the host.
PING = ord("P")
READ = ord("R")
HOME = ord("Z")
CALIBRATE = ord("C")
SCALE = ord("E")

FIELDS = {
    HELLO: [
        "version", "sequence", "ms", "angle", "moving", "boot", "board",
        "session", "ticket", "failed", "sensor", "fault", "magnet", "raw", "edges",
    ],
    ANGLE: ["sequence", "ms", "angle", "moving"],
    VERDICT: ["sequence", "ms", "boot", "spin", "request", "face", "refusal", "fault", "tenths", "coast_ms"],
    PING: ["session", "request", "live"],
    READ: ["ticket"],
    HOME: ["ticket"],
    CALIBRATE: ["ticket", "line1", "line2", "line3", "line4", "line5", "line6"],
    SCALE: ["ticket", "pulses", "zero", "backward"],
}  # fmt: skip

SENSORS = ("as5600", "encoder", "knob", "none")
REFUSALS = (None, "weak", "touched", "line", "sensor")
FAIR, WEAK, TOUCHED, LINE, SENSOR = range(5)
FAULTS = (None, "bus", "no-magnet", "weak-magnet", "gap", "uncalibrated", "unhomed", "mirror", "no-sensor")
SOUND, BUS, NO_MAGNET, WEAK_MAGNET, GAP, UNCALIBRATED, UNHOMED, MIRROR, NO_SENSOR = range(9)

COUNTER_MASK = (1 << 29) - 1  # `ms`, `sequence` and every id wrap here
EMULATED_BOARD = 0  # the emulator's board id
LEASE_MS = 3000  # the board forgets a host that has been quiet for this long

_LONGEST_LINE = const(192)
_MOST_FIELDS = const(24)
_TOO_LONG = const(100_000_000)  # one more digit would not fit a small integer
_HEX = b"0123456789ABCDEF"
_START = const(0x24)  # $
_COMMA = const(0x2C)
_STAR = const(0x2A)
_ZERO = const(0x30)
_NINE = const(0x39)
_CR = const(0x0D)
_LF = const(0x0A)


def _crc_of_byte(byte: int) -> int:
    crc = byte << 8
    for _ in range(8):
        crc = (crc << 1 ^ (0x1021 if crc & 0x8000 else 0)) & 0xFFFF
    return crc


_CRC_TABLE = array("H", [_crc_of_byte(byte) for byte in range(256)])


@micropython.viper
def checksum(buffer: object, end: int) -> int:
    """CRC-16/CCITT-FALSE of what follows the `$`, up to `end`."""
    line = ptr8(buffer)
    table = ptr16(_CRC_TABLE)
    crc = 0xFFFF
    for index in range(1, end):
        crc = (crc & 0xFF) << 8 ^ table[crc >> 8 ^ line[index]]
    return crc


@micropython.viper
def _put_field(buffer: object, comma: int, number: int) -> int:
    """Writes a comma and the number, and returns where they end."""
    line = ptr8(buffer)
    line[comma] = _COMMA
    end = comma + 2
    limit = 10
    while limit <= number:
        end += 1
        limit *= 10
    place = end - 1
    while place > comma:
        rest = number // 10
        line[place] = _ZERO + number - 10 * rest
        number = rest
        place -= 1
    return end


class Writer:
    """Builds one line at a time: `writer.begin(READ).add(7).finish()`."""

    def __init__(self) -> None:
        self._line = bytearray(_LONGEST_LINE)
        self._length = 0
        whole = memoryview(self._line)
        self._views = [whole[:length] for length in range(_LONGEST_LINE + 1)]  # slicing later would allocate

    def begin(self, kind: int) -> "Writer":
        self._line[0] = _START
        self._line[1] = kind
        self._length = 2
        return self

    @micropython.native
    def add(self, number: int) -> "Writer":
        self._length = _put_field(self._line, self._length, number)
        return self

    @micropython.native
    def finish(self) -> memoryview:
        line, end = self._line, self._length
        crc = checksum(line, end)
        line[end] = _STAR
        for place in range(4):
            line[end + 4 - place] = _HEX[crc >> 4 * place & 15]
        line[end + 5] = _LF
        return self._views[end + 6]


class Reader:
    """Finds whole, undamaged lines among any bytes. After `feed` returns True, see `kind` and `fields`."""

    def __init__(self) -> None:
        self.kind = 0
        self.fields = [0] * _MOST_FIELDS
        self.count = 0
        self._line = bytearray(_LONGEST_LINE)
        self._length = 0

    @micropython.native
    def feed(self, byte: int) -> bool:
        length = self._length
        if byte == _START:
            self._length = 1
        elif byte == _LF or byte == _CR:  # noqa: SIM109 (a tuple would allocate)
            self._length = 0
            return length >= 7 and self._is_intact(length - 5) and self._split(length - 5)
        elif 0 < length < _LONGEST_LINE:
            self._line[length] = byte
            self._length = length + 1
        else:
            self._length = 0
        return False

    def is_known(self) -> bool:
        """Whether the line has a kind and a length of this version of the protocol."""
        return self.kind in FIELDS and self.count == len(FIELDS[self.kind])

    @micropython.native
    def _is_intact(self, star: int) -> bool:
        line = self._line
        crc = checksum(line, star)
        for place in range(4):
            if line[star + 4 - place] != _HEX[crc >> 4 * place & 15]:
                return False
        return line[star] == _STAR

    @micropython.native
    def _split(self, star: int) -> bool:
        line, fields = self._line, self.fields
        count = number = 0
        for index in range(2, star):
            byte = line[index]
            if byte == _COMMA and count < _MOST_FIELDS and _ZERO <= line[index + 1] <= _NINE:
                count += 1
                number = 0
            elif count and _ZERO <= byte <= _NINE and number < _TOO_LONG:
                fields[count - 1] = number = number * 10 + byte - _ZERO
            else:
                return False
        self.kind = line[1]
        self.count = count
        return True
