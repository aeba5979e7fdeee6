"""The set-up steps that find a Pico and put the firmware on it."""

import threading
from concurrent.futures import Future
from contextlib import suppress

from ...core.messages import Text, all_of, msg
from ...disc import finding, flash
from ...disc.advice import BLANK_PICO
from ...disc.spinner import DiscError
from ..kit import BOLD, Action, Space, Stack, bar
from ..shell import Shell
from .page import PLAYING_WITH_A_DIE

_LOOK_EVERY = 1.0  # seconds


class Plugging:
    """Looks for Picos while the page is shown."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._hidden = threading.Event()
        self.ports: list[str] = []

    def start_looking(self) -> None:
        spinner = self._shell.spinner
        self._hidden = threading.Event()
        if spinner.source == "auto":
            threading.Thread(target=self._look, args=[self._hidden], daemon=True).start()
        elif spinner.source != "manual" and not spinner.flicks_itself:
            self.ports = [spinner.source]

    def stop_looking(self) -> None:
        self._hidden.set()

    def _look(self, hidden: threading.Event) -> None:
        while not hidden.is_set():
            with suppress(DiscError):  # the Disc's status tells of it
                ports = finding.pico_ports()
                if ports != self.ports:
                    self.ports = ports
                    self._shell.wake()
            hidden.wait(_LOOK_EVERY)

    def draw(self, stack: Stack) -> None:
        spinner = self._shell.spinner
        if spinner.source == "manual":
            stack.text(PLAYING_WITH_A_DIE)
            return
        if spinner.flicks_itself:
            stack.text(msg("This Disc is emulated, so there is nothing to plug in."))
            return
        if self.ports:
            stack.text(msg("Found: {ports}.", ports=all_of(self.ports)))
        else:
            stack.text(msg("Connect the Disc to this computer by USB. It is found by itself."))
        stack.text(msg("A new Pico shows only once it has MicroPython:"), BOLD)
        stack.bullets(BLANK_PICO)
        stack.note(msg("No Disc? The one on the screen plays just as well."))


class Flashing:
    """Installs the firmware, on a thread that neither holds up a frame nor keeps the program from closing."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._job: Future[flash.Flashed] | None = None
        self._progress: tuple[float, Text] = (0, "")

    def start(self, port: str) -> None:
        self._job = Future()
        self._progress = (0, msg("Starting"))
        threading.Thread(target=self._flash, args=[port, self._job], daemon=True).start()

    def _flash(self, port: str, job: Future[flash.Flashed]) -> None:
        try:
            job.set_result(self._flash_with_the_port_free(port))
        except Exception as error:
            job.set_exception(error)
        self._shell.wake()

    def _flash_with_the_port_free(self, port: str) -> flash.Flashed:
        self._shell.spinner.close()
        try:
            return flash.flash(port, self._report)
        finally:
            if self._shell.running:
                self._shell.spinner.reopen()

    def _report(self, share: float, doing: Text) -> None:
        self._progress = share, doing
        self._shell.wake()

    def draw(self, stack: Stack, installs: list[Action], onward: Action | None) -> None:
        """`onward` is offered once a Disc answers."""
        spinner = self._shell.spinner
        if self._job and not self._job.done():
            share, doing = self._progress
            stack.text(doing)
            bar(stack.ui, stack.take(Space.M), share, stack.ui.palette.accent)
            stack.note(msg("Leave it plugged in."))
            return
        if self._job:
            self._draw_outcome(stack, self._job)
        else:
            stack.text(msg("This copies the Disc's program onto the Pico, and verifies it. The calibration stays."))
            stack.text(msg("Any file that it would replace is first saved on this computer."))
            if not onward and spinner.status.problem:
                stack.note(spinner.status.problem)
        several = len(installs) > 1
        if several:
            stack.text(msg("Several Picos are plugged in. If you are not sure which is the Disc, unplug the others."))
        absent = msg("The emulator needs no installing.") if spinner.flicks_itself else msg("No Pico is plugged in.")
        actions = installs or [Action(msg("Install"), why_not=absent)]
        if onward:
            actions = [onward, *actions]
        stack.buttons(*actions, first="plain" if several else "primary")

    def _draw_outcome(self, stack: Stack, job: Future[flash.Flashed]) -> None:
        try:
            stack.bullets(job.result().summary)
        except DiscError as error:
            stack.text(error.text, color=stack.ui.palette.bad)
