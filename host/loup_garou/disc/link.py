"""A thread that keeps one Disc connected, through unplugging, reboots and sleep."""

import contextlib
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

import serial

from loup_garou.core.messages import msg
from loup_garou.disc import finding
from loup_garou.disc.conversation import Conversation
from loup_garou.disc.errors import DiscError, OutOfReach, TraceEnded

if TYPE_CHECKING:
    from loup_garou.emulator.rig import Rig

_RETRY_SECONDS = 0.5
_SCAN_SECONDS = 1.0
_PATIENCE_SECONDS = 30.0  # between tries at a port that held no Disc, which its owner may want for something else
UNPLUGGED = msg("The Disc is unplugged. It will reconnect by itself.")


class Wish(NamedTuple):
    """What the host wants of a Disc just now."""

    request: int = 0  # the open request's id
    live: bool = False
    hand: bool = True  # an emulator that flicks itself may do so for this request
    stand_in: bool = False  # any emulator must
    tempo: float = 1  # an emulator runs this many times faster than real time


class Link:
    """`source` is `auto`, a port or a pyserial URL. `changed` is called from the thread whenever there is news."""

    def __init__(self, source: str, changed: Callable[[], None]) -> None:
        self.emulated = finding.is_emulated(source)
        self.conversation = Conversation()
        self.port_name: str | None = None if source == "auto" else source
        self.error: DiscError | None = None  # why there is no Disc just now
        self.searched = False  # whether the first attempt is over
        self.seen = False  # whether a Disc has ever answered
        self.kept_out = False  # whether the last search met a Pico that was out of reach

        self._source, self._changed = source, changed
        self._wish = Wish()
        self._errands: deque[Callable[[], None]] = deque()
        self._closing = threading.Event()
        self._port_lock = threading.Lock()  # pyserial must not cancel a read on a port that is closing
        self._news: object = None
        self._port: serial.Serial | None = None
        self.rig: Rig | None = None
        self._thread = threading.Thread(target=self._run, name=f"Disc on {source}", daemon=True)

    def open(self, name: str) -> serial.Serial:
        """The thread does this by itself. Call it before `start` to have its error raised."""
        if self._port is None:
            self._port = finding.open_port(name)
            self.rig = getattr(self._port, "rig", None)
        return self._port

    def start(self) -> None:
        self._thread.start()

    def tell(self, wish: Wish) -> None:
        self._wish = wish
        self._interrupt()

    def do(self, errand: Callable[[], None]) -> None:
        """Runs this on the link's thread, which alone touches the conversation and the emulator."""
        self._errands.append(errand)
        self._interrupt()

    def close(self) -> None:
        """Returns once the port is free."""
        self._closing.set()
        self._interrupt()
        self._thread.join(5)

    def _interrupt(self) -> None:
        with self._port_lock:
            if cancel_read := getattr(self._port, "cancel_read", None):
                cancel_read()

    def _run(self) -> None:
        while True:
            try:
                if self._source == "auto":
                    self._search()
                else:
                    self._visit(self._source)
            except Exception as error:  # whoever waits for a spin must hear of it
                self._fail(error)
            if self.emulated or self._closing.wait(_RETRY_SECONDS):
                return

    def _fail(self, error: Exception) -> None:
        unforeseen = DiscError(msg("The link to the Disc failed ({error}).", error=repr(error)))
        self.error = error if isinstance(error, DiscError) else unforeseen
        self.searched = True
        self.conversation.restart()
        with contextlib.suppress(Exception):  # telling may be the very thing that failed
            self._report()

    def _search(self) -> None:
        devices = None
        due: dict[str, float] = {}  # when to try each port next
        while not self._closing.is_set():
            devices, before = finding.plugged_devices(), devices
            if devices != before:
                due = {name: due.get(name, 0) for name in finding.pico_ports()}
            self._visit_all(due)
            self.searched = True
            self._report()
            self._closing.wait(_SCAN_SECONDS)

    def _visit_all(self, due: dict[str, float]) -> None:
        out_of_reach = None
        for name in due:
            if due[name] > time.monotonic() or self._closing.is_set():
                continue
            hellos = self.conversation.hellos
            self._visit(name)
            if isinstance(self.error, OutOfReach):
                out_of_reach = self.error
            elif isinstance(self.error, finding.NotADisc) and self.conversation.hellos == hellos:
                due[name] = time.monotonic() + _PATIENCE_SECONDS
        self.kept_out = out_of_reach is not None
        if out_of_reach:
            self.error = out_of_reach  # it matters more than a Pico that is no Disc
        elif not due:
            self.error = DiscError(UNPLUGGED) if self.seen else None

    def _visit(self, name: str) -> None:
        """Stays for as long as a Disc answers there."""
        try:
            self._converse(self.open(name), name)
        except DiscError as error:
            self.error = error
        except finding.PORT_ERRORS:
            if self.rig and self.rig.ended:
                self.error = TraceEnded(msg("The trace has ended: it has no more spins."))
            else:
                self.error = DiscError(UNPLUGGED)
        finally:
            with self._port_lock:
                port, self._port = self._port, None
            if port:
                with contextlib.suppress(*finding.PORT_ERRORS):
                    port.close()
            self._run_errands()
            self.conversation.restart()
            self.searched |= self._source != "auto"
            self._report()

    def _converse(self, port: serial.Serial, name: str) -> None:
        conversation = self.conversation
        if self.emulated:
            port.timeout = None
        elif sys.platform == "win32" or not hasattr(port, "cancel_read"):
            port.timeout = 0.05  # Windows forgets a cancel that comes just before the read
        hellos, heard_at = conversation.hellos, time.monotonic()
        while not self._closing.is_set():
            if conversation.connected:  # a flick must not come before the board knows of the request
                self._run_errands()
            wish = self._wish
            if self.rig:
                self.rig.flicks_itself = wish.stand_in or (wish.hand and self.rig.options.hand)
                self.rig.tempo = wish.tempo
            if lines := conversation.say(wish.request, wish.live):
                port.write(lines)
            data = port.read(1) + port.read(port.in_waiting)
            if self.rig and self.rig.trace_began_ms:
                conversation.count_from(self.rig.trace_began_ms)
            conversation.hear(data)
            if conversation.connected:
                self.port_name, self.error = name, None
                self.searched = self.seen = True
            self._report()
            if conversation.hellos != hellos:
                hellos, heard_at = conversation.hellos, time.monotonic()
            elif not self.emulated and time.monotonic() - heard_at > finding.LISTEN_SECONDS:
                raise finding.NotADisc(name)

    def _run_errands(self) -> None:
        while self._errands:
            self._errands.popleft()()

    def _report(self) -> None:
        talk = self.conversation
        reading = talk.reading and (talk.reading.fault, self._wish.live and talk.reading.magnet)
        news = (talk.connected, talk.moving, talk.angle, reading, self.error and self.error.text, self.searched)
        if news != self._news or talk.verdicts:
            self._news = news
            self._changed()
