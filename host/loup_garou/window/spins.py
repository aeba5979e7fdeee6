"""Spins on their way from the Disc, or a die, to the move that awaits them."""

from ..core.lines import Cue, Line
from ..core.messages import Text, msg
from ..disc.spinner import Verdict
from ..table.table import Reply
from .controller import Controller


class Spins[S]:
    def __init__(self, controller: Controller[S]) -> None:
        self._controller = controller
        self._spinner = controller.shell.spinner
        self._awaited: S | None = None  # the state for which a request is open
        self.last: Text = ""  # how the last spin went
        self.face: int | None = None
        self.refused = False
        controller.listeners.append(self._forget_last)

    @property
    def wanted(self) -> bool:
        table = self._controller.table
        return self._controller.cached(Spins, lambda: bool(table.prompt or table.armed))

    def keep_request(self, in_view: bool) -> None:
        """Keep a request open exactly while a move in view awaits a spin. No spin passes from one move to another."""
        table = self._controller.table
        awaited = table.state if in_view and self.wanted else None
        if awaited != self._awaited:
            self._spinner.cancel()
            self._awaited = awaited
        if awaited is not None:
            self._spinner.ask(hand=bool(table.prompt))  # an emulator that flicks itself never starts a round

    def roll(self, face: int) -> None:
        """A real die's face."""
        self._spinner.cancel()
        if self._controller.spin(face).ok:
            self._note(msg("Your die: {face}", face=face), face)

    def hear(self, verdict: Verdict, in_view: bool) -> None:
        controller = self._controller
        if verdict.face and verdict.asked:
            controller.spin(verdict.face)
            self._note(verdict.message, verdict.face)
        elif verdict.asked:
            controller.animations.begin([Line(verdict.message, Cue.REFUSED)])
            self._note(verdict.message, None)
        elif not verdict.face:
            self._note("", None)  # a bump, with nothing at stake
        elif self.wanted and not in_view:
            self._note(msg("That spin did not count, because the Disc was out of sight."), verdict.face)
            controller.ui.tell(self.last)
        else:
            self._note(msg("{face}, but no move was waiting for that spin.", face=verdict.face), verdict.face)

    def _note(self, words: Text, face: int | None) -> None:
        self.last = words
        self.face = face
        self.refused = bool(words) and not face

    def _forget_last(self, reply: Reply) -> None:
        self._note("", None)
