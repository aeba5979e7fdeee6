"""Where a game's spins come from: a Disc on USB, the emulated one on the screen, or the player's own die."""

import random
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from loup_garou.core.messages import Text, msg
from loup_garou.disc import tally
from loup_garou.disc.conversation import new_id
from loup_garou.disc.errors import DiscError, TraceEnded
from loup_garou.disc.finding import is_emulated
from loup_garou.disc.link import Link, Wish
from loup_garou.disc.reports import Reading, Status, Verdict

if TYPE_CHECKING:
    from concurrent.futures import Future

    from loup_garou.emulator.rig import Rig

__all__ = ["DiscError", "Reading", "Spinner", "Status", "TraceEnded", "Verdict"]

FASTEST_FLICK = 7200.0  # degrees/s
_QUICK_TEMPO = 7.0  # the strongest ordinary flick, with the pause before it, then takes 0.55 s
_ABSENCE_SECONDS = 30.0  # how long one wait lasts for a Disc that has gone, or is busy

type OnHold = Callable[[Text], None]


def _say_nothing(_: Text) -> None:
    pass


def _label(reading: Reading, port: str) -> Text:
    if reading.emulated:
        return msg("Emulated Disc on {port}", port=port)
    if reading.electronic:
        return msg("Electronic Disc on {port}", port=port)
    return msg("Disc on {port}", port=port)


class _Hold:
    """One wait's patience with a Disc that is away."""

    def __init__(self, tell: OnHold) -> None:
        self._tell = tell
        self._told: list[Text] = []
        self._since = 0.0

    def bear(self, absence: DiscError | None) -> None:
        if absence is None:
            self._told.clear()
            return
        if not self._told:
            self._since = time.monotonic()
        if absence.text not in self._told:
            self._told.append(absence.text)
            self._tell(absence.text)
        if time.monotonic() - self._since > _ABSENCE_SECONDS:
            raise absence


class Spinner:
    """`wake` is called from any thread when there is news. Only `wait`, `watch`, `record` and `connect` block."""

    def __init__(self, source: str = "auto", wake: Callable[[], None] = lambda: None) -> None:
        source = source.strip()
        self.source = source.lower() if source.lower() in ("auto", "manual") else source
        self.flicks_itself = is_emulated(source)
        self.tally_problem: Text | None = None  # why the last real spin was not counted
        self._wake = wake
        self._news = threading.Event()
        self._arrivals: deque[tuple[int, Verdict]] = deque()
        self._wish = Wish()
        self._usb: Link | None = None
        self._screen: Link | None = None  # started by the first touch, unless it is the source
        self._moved_last: Link | None = None
        self._parked_at = random.randrange(360)  # the screen's pointer, before its first touch
        self._open()

    def _open(self) -> None:
        if self.flicks_itself:
            self._screen = self._start(self.source)
        elif self.source != "manual":
            self._usb = self._start(self.source)
            self._usb.tell(self._wish)  # `reopen` runs on a worker, while the window may change its wish

    def _start(self, source: str) -> Link:
        link = Link(source, lambda: self._changed(link))
        link.tell(self._wish)
        if self.flicks_itself:
            link.open(source)  # so that a mistake in the emulator's options stops the program at once
        link.start()
        return link

    def _changed(self, link: Link) -> None:
        if link.conversation.moving:
            self._moved_last = link
        arrivals = list(link.conversation.verdicts)
        link.conversation.verdicts.clear()
        self._arrivals += arrivals
        self._news.set()
        self._wake()
        for _, verdict in arrivals:  # last, because the game must not wait for the disk
            if verdict.real and verdict.face:
                self._tally(verdict.board, verdict.face)

    def _tally(self, board: str, face: int) -> None:
        """A game is never stopped for the tally's sake."""
        try:
            tally.record(board, face)
            self.tally_problem = None
        except DiscError as error:
            self.tally_problem = error.text
        self._wake()

    @property
    def _links(self) -> list[Link]:
        return [link for link in (self._usb, self._screen) if link]

    @property
    def _connected(self) -> list[Link]:
        return [link for link in self._links if link.conversation.connected]

    @property
    def _shown(self) -> Link | None:
        return self._moved_last or next(iter(self._connected), None)

    @property
    def angle(self) -> float:
        """Degrees clockwise from the line between 6 and 1."""
        return link.conversation.angle if (link := self._shown) else self._parked_at

    @property
    def moving(self) -> bool:
        return any(link.conversation.moving for link in self._links)

    @property
    def reading(self) -> Reading | None:
        """The latest from the Disc in use. The magnet's strength is fresh ten times a second while `live`."""
        return next((link.conversation.reading for link in self._connected), None)

    @property
    def port(self) -> str | None:
        """The connected Disc's port, if it is a real one."""
        return usb.port_name if (usb := self._usb) and usb.conversation.connected else None

    @property
    def status(self) -> Status:
        if self.source == "manual":
            return Status("manual", msg("Your own die"))
        reading, port, usb = self.reading, self.port, self._usb
        if reading and port:
            problem = reading.problem or self.tally_problem or reading.warning
            return Status("usb", _label(reading, port), problem, reading.electronic)
        if usb and not usb.searched and self.source != "auto":
            return Status("usb", msg("Looking for the Disc on {port}", port=self.source))
        errors = (link.error.text for link in self._links if link.error)
        problem = next(errors, (reading.problem or reading.warning) if reading else None)
        if reading and reading.electronic:
            return Status("emulated", msg("Emulated electronic Disc"), problem, electronic=True)
        return Status("emulated", msg("Emulated Disc"), problem)

    @property
    def live(self) -> bool:
        """Whether the Disc streams its angle and magnet even at rest. For setting up: it costs a little CPU."""
        return self._wish.live

    @live.setter
    def live(self, live: bool) -> None:
        self._tell(self._wish._replace(live=live))

    @property
    def quick(self) -> bool:
        """Whether time is sped up for the Disc on the screen. Its spins are the same ones, judged the same way."""
        return self._wish.tempo > 1

    @quick.setter
    def quick(self, quick: bool) -> None:
        self._tell(self._wish._replace(tempo=_QUICK_TEMPO if quick else 1))

    def _tell(self, wish: Wish) -> None:
        if wish != self._wish:
            self._wish = wish
            for link in self._links:
                link.tell(wish)

    def ask(self, hand: bool = True) -> None:
        """Opens a request, if none is open. A face closes it; a refusal leaves it open.

        With `hand` False, `sim://` leaves the flick to the player.
        """
        self._tell(self._wish._replace(request=self._wish.request or new_id(), hand=hand))

    def cancel(self) -> None:
        """Closes the request: a spin under way no longer counts."""
        self._tell(self._wish._replace(request=0))

    def flick(self, speed: float | None = None) -> None:
        """Flicks the pointer on the screen, in degrees/s, clockwise. None is an ordinary flick."""
        limited = speed and max(-FASTEST_FLICK, min(speed, FASTEST_FLICK))
        self._on_screen(lambda rig: rig.flick(limited))

    def drag(self, degrees: float) -> None:
        """Stops the pointer on the screen and holds it at this angle."""
        self._on_screen(lambda rig: rig.drag(degrees))

    def _on_screen(self, action: Callable[[Rig], None]) -> None:
        if self.source != "manual":
            screen = self._started_screen()
            screen.do(lambda: action(screen.rig) if screen.rig and not screen.rig.replay else None)

    def _started_screen(self) -> Link:
        self._screen = self._screen or self._start(f"sim://?hand=0&at={self._parked_at}")
        return self._screen

    def poll(self) -> list[Verdict]:
        return list(iter(self._next_verdict, None))

    def _next_verdict(self) -> Verdict | None:
        if not self._arrivals:
            return None
        request, verdict = self._arrivals.popleft()
        asked = request != 0 and request == self._wish.request
        if asked and verdict.face:
            self.cancel()
        return replace(verdict, asked=asked)

    def wait(self, on_hold: OnHold = _say_nothing) -> Verdict:
        """Asks, and returns the next answer, which may be a refusal. Raises DiscError if none can come.

        While the player's Disc is away or busy, nothing is spun in its place. `on_hold` is told why, once for each
        cause, and after half a minute that cause is raised.
        """
        while True:
            verdict = self._wait_for_any(on_hold, needs_a_face=True)
            if verdict.asked:
                return verdict

    def watch(self, on_hold: OnHold = _say_nothing) -> Iterator[Verdict]:
        """Every verdict, asked for or not, until a trace ends."""
        try:
            while True:
                yield self._wait_for_any(on_hold, needs_a_face=False)
        except TraceEnded:
            return

    def _wait_for_any(self, on_hold: OnHold, needs_a_face: bool) -> Verdict:
        self.ask()
        hold = _Hold(on_hold)
        try:
            while True:
                self._news.clear()
                # Before the verdicts, for a trace's last one precedes its end.
                error = self._lasting_error() or self._lasting_fault(needs_a_face)
                if verdict := self._next_verdict():
                    return verdict
                if error:
                    raise error
                hold.bear(self._absence())
                self._stand_in(self._needs_a_stand_in())
                self._news.wait(0.5)
        finally:
            self._stand_in(False)

    def _stand_in(self, needed: bool) -> None:
        """Has the screen's pointer flick itself, for want of a player's hand."""
        self._tell(self._wish._replace(stand_in=needed))
        if needed:
            self._started_screen()

    def _needs_a_stand_in(self) -> bool:
        usb = self._usb
        if usb is None:
            return True
        return self.source == "auto" and usb.searched and not usb.conversation.reading and not self._expects_a_disc()

    def _expects_a_disc(self) -> bool:
        """Whether the player has a Disc of their own, which may yet answer."""
        return self._usb is not None and (self._usb.seen or self._usb.kept_out)

    def _absence(self) -> DiscError | None:
        """Why the player's own Disc cannot be spun just now."""
        return self._usb.error if self._usb and self._expects_a_disc() else None

    def _lasting_error(self) -> DiscError | None:
        if self.source == "manual":
            return DiscError(msg("There is no Disc to spin: the source is `manual`."))
        if not self._links:
            return DiscError(msg("The Disc's port has been closed."))
        if self._expects_a_disc():
            return None
        if self.source != "auto":
            return self._links[0].error
        return self._screen.error if self._screen else None

    def _lasting_fault(self, needs_a_face: bool) -> DiscError | None:
        """A connected Disc's fault that no further spin will get past."""
        for link in self._connected[:1]:
            reading = link.conversation.reading
            if reading and reading.problem:
                hopeless = reading.emulated if reading.blind else not reading.sensor_failed
                if link.conversation.blind_hellos > 2 or (needs_a_face and hopeless):
                    return DiscError(reading.problem)
        return None

    def connect(self) -> Reading:
        """Waits for a Disc to answer. With `auto` and none on USB, that is the emulated one."""
        while True:
            self._news.clear()
            if reading := self.reading:
                return reading
            if error := self._lasting_error() or self._absence():
                raise error
            if self._needs_a_stand_in():
                self._started_screen()
            self._news.wait(0.5)

    def record(self) -> Iterator[tuple[int, float] | Verdict]:
        """Each (ms, degrees) at 100 Hz, at rest too, with each verdict after its samples, until a trace ends."""
        samples: deque[tuple[int, float]] = deque()
        self.connect()
        conversation = self._connected[0].conversation
        conversation.on_sample = lambda ms, degrees: samples.append((ms, degrees))
        self.live = True
        hold = _Hold(_say_nothing)
        try:
            while True:
                self.ask()
                self._stand_in(self._needs_a_stand_in())
                self._news.wait(0.1)
                self._news.clear()
                error, verdict = self._lasting_error(), self._next_verdict()
                while samples:
                    yield samples.popleft()
                if verdict:
                    yield verdict
                elif isinstance(error, TraceEnded):
                    return
                elif error:
                    raise error
                hold.bear(self._absence())
        finally:
            conversation.on_sample = None
            self.live = False
            self._stand_in(False)

    def readings(self) -> Iterator[Reading]:
        """The Disc's account of itself, ten times a second or more, for as long as it is there."""
        self.live = True
        try:
            while True:
                yield self.connect()
                self._news.wait(0.1)
        finally:
            self.live = False

    def command(self, kind: int, *arguments: int) -> Future[Reading]:
        """Has the Disc in use obey one of the protocol's commands. disc/calibration.py is built on this."""
        from concurrent.futures import Future  # it brings `logging`, which a game never needs

        answer: Future[Reading] = Future()
        if link := next(iter(self._connected), None):
            link.do(partial(link.conversation.command, kind, list(arguments), answer))
        else:
            answer.set_exception(DiscError(self.status.problem or msg("No Disc is connected. Plug it in.")))
        return answer

    def close(self) -> None:
        """Frees the port."""
        links, self._usb, self._screen, self._moved_last = self._links, None, None, None
        for link in links:
            link.close()

    def reopen(self) -> None:
        """Takes the port again after `close`, as when the board has been flashed."""
        self.close()
        self._open()
