"""The host's end of the protocol, with no port and no clock: bytes in, bytes and verdicts out."""

import random
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from loup_garou.core.messages import msg, sentences
from loup_garou.disc.errors import DiscError, OutOfReach
from loup_garou.disc.reports import Reading, Verdict
from loup_garou.onboard import protocol

if TYPE_CHECKING:
    from concurrent.futures import Future

_LONGEST_COAST = 30_000  # samples: the board gives up on a spin after five minutes
_GONE = msg("The Disc went away. Plug it in and try again.")
_LIMITS = {
    "angle": 36000,
    "face": 7,
    "raw": 4096,
    "sensor": len(protocol.SENSORS),
    "fault": len(protocol.FAULTS),
    "refusal": len(protocol.REFUSALS),
}


def new_id() -> int:
    return random.SystemRandom().randint(1, protocol.COUNTER_MASK)


def _ahead(later: int, earlier: int) -> int:
    """The difference between two of the board's counters, which wrap."""
    half: int = protocol.COUNTER_MASK // 2
    return (later - earlier + half) % (2 * half + 2) - half


def _shortest(degrees: float) -> float:
    return (degrees + 180) % 360 - 180


class OtherVersion(OutOfReach):
    def __init__(self, version: int) -> None:
        cause = msg(
            "This Disc's firmware speaks protocol version {theirs}, and this program speaks version {ours}.",
            theirs=version,
            ours=protocol.VERSION,
        )
        if version > protocol.VERSION:
            cure = msg("Update loup-garou, or put its own firmware back with `loup-garou disc flash`.")
        else:
            cure = msg("Update it in the window, or with `loup-garou disc flash`. Its calibration stays.")
        super().__init__(sentences(cause, cure))


class Conversation:
    """Nothing is said until a Disc has been heard, and nothing is believed until it echoes this session's token."""

    def __init__(self) -> None:
        self.reading: Reading | None = None  # from the latest hello
        self.connected = False
        self.angle = 0.0
        self.moving = False
        self.ms = 0  # the board's time since the first connection
        self.hellos = 0
        self.blind_hellos = 0  # in a row
        self.verdicts: deque[tuple[int, Verdict]] = deque()  # each with the request that it answers, or 0
        self.on_sample: Callable[[int, float], None] | None = None

        self._reader, self._writer = protocol.Reader(), protocol.Writer()
        self._samples: deque[tuple[int, float]] = deque(maxlen=_LONGEST_COAST)
        self._commands: deque[tuple[int, list[int], Future[Reading]]] = deque()
        self._session = new_id()
        self._boot = self._sequence = self._board_ms = self._spin = 0
        self._told: tuple[int, bool] | None = None  # the last ping's content; None when one is due
        self._command_due = False

    def restart(self) -> None:
        """The port was lost, or the board forgot us: whatever is still on its way is stale."""
        self.connected = self.moving = False
        self.reading, self.blind_hellos = None, 0
        self._session = new_id()
        self._samples.clear()
        while self._commands:
            self._commands.popleft()[2].set_exception(DiscError(_GONE))

    def count_from(self, board_ms: int) -> None:
        """Makes this moment of the board's clock the zero of `ms`."""
        self.ms = _ahead(self._board_ms, board_ms)

    def command(self, kind: int, arguments: list[int], answer: Future[Reading]) -> None:
        """The board obeys once the pointer stands still."""
        if not self.connected:
            answer.set_exception(DiscError(_GONE))
            return
        self._commands.append((kind, [new_id(), *arguments], answer))
        self._command_due = True

    def say(self, request: int, live: bool) -> bytes:
        """What is due to be sent now."""
        lines = b""
        if self.reading and self._told != (request, live):
            self._told = (request, live)
            lines += self._line(protocol.PING, [self._session, request, live])
        if self.connected and self._commands and self._command_due:
            self._command_due = False
            lines += self._line(*self._commands[0][:2])
        return lines

    def _line(self, kind: int, numbers: list[int]) -> bytes:
        self._writer.begin(kind)
        for number in numbers:
            self._writer.add(number)
        return bytes(self._writer.finish())

    def hear(self, data: bytes) -> None:
        reader, feed = self._reader, self._reader.feed
        for byte in data:
            if not feed(byte):
                continue
            if reader.kind == protocol.HELLO and reader.count and reader.fields[0] != protocol.VERSION:
                raise OtherVersion(reader.fields[0])
            if reader.is_known():
                line = dict(zip(protocol.FIELDS[reader.kind], reader.fields, strict=False))
                if "sequence" in line and all(value < _LIMITS.get(name, value + 1) for name, value in line.items()):
                    self._take(reader.kind, line)

    def _take(self, kind: int, line: dict[str, int]) -> None:
        fresh = _ahead(line["sequence"], self._sequence) > 0
        if kind == protocol.HELLO:
            if self.connected and line["boot"] == self._boot and not fresh:
                return
            self._greet(line)
        elif not fresh or line.get("boot", self._boot) != self._boot:
            return
        if not self.connected:
            return
        self._sequence = line["sequence"]
        if kind == protocol.VERDICT:
            self._note_verdict(line)
            return
        self.ms += _ahead(line["ms"], self._board_ms)
        self._board_ms = line["ms"]
        angle, self.moving = line["angle"] / 100, bool(line["moving"])
        if kind == protocol.ANGLE or abs(_shortest(angle - self.angle)) > 0.5:  # a hello's noise is no news
            self.angle = angle
        if kind == protocol.ANGLE:
            last = self._samples[-1][1] if self._samples else self.angle
            self._samples.append((self.ms, last + _shortest(self.angle - last)))
            if self.on_sample:
                self.on_sample(self.ms, self.angle)

    def _greet(self, hello: dict[str, int]) -> None:
        if self.connected and (hello["session"], hello["boot"]) != (self._session, self._boot):
            self.restart()
        sensor = protocol.SENSORS[hello["sensor"]]
        magnet = min(1, max(0, hello["magnet"] - 1) / 128) if sensor == "as5600" else None
        self.reading = Reading(
            board=f"{hello['board']:06x}",
            sensor=sensor,
            fault=protocol.FAULTS[hello["fault"]],
            magnet=magnet,
            raw=hello["raw"],
            boot=hello["boot"],
            emulated=hello["board"] == protocol.EMULATED_BOARD,
            edges=hello["edges"],
        )
        self.hellos += 1
        self.blind_hellos = self.blind_hellos + 1 if self.reading.blind else 0
        self._told = None  # every hello is answered, which keeps the board's lease alive
        if hello["session"] != self._session:
            return
        if hello["boot"] != self._boot:
            self._boot, self._board_ms, self._spin = hello["boot"], hello["ms"], 0
        self.connected = True
        if self._commands:
            self._follow_up(hello, self.reading)

    def _follow_up(self, hello: dict[str, int], reading: Reading) -> None:
        self._command_due = True
        if hello["ticket"] != self._commands[0][1][0]:
            return
        answer = self._commands.popleft()[2]
        if hello["failed"]:
            answer.set_exception(
                DiscError(msg("The Disc could not save that. Its flash may be full: free some space."))
            )
        else:
            answer.set_result(reading)

    def _note_verdict(self, line: dict[str, int]) -> None:
        refused = protocol.REFUSALS[line["refusal"]]
        repeated = self._spin and _ahead(line["spin"], self._spin) <= 0
        if repeated or bool(refused) == bool(line["face"]) or not self.reading:
            return
        self._spin, self.moving = line["spin"], False
        ms = self.ms + _ahead(line["ms"], self._board_ms)
        coast = (sample for sample in self._samples if ms - line["coast_ms"] <= sample[0] <= ms)
        verdict = Verdict(
            ms=ms,
            face=line["face"] or None,
            refused=refused,
            turns=line["tenths"] / 10,
            real=not self.reading.emulated,
            fault=protocol.FAULTS[line["fault"]],
            board=self.reading.board,
            electronic=self.reading.electronic,
            samples=() if self.reading.electronic else tuple(coast),
        )
        self._samples.clear()
        self.verdicts.append((line["request"], verdict))
