"""A game in the window: the one way from controls to the table, and from the Disc to the move that awaits it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from ..disc.spinner import Verdict
from ..rules.moves import Line, Refusal, S
from ..table.grammar import Command, Param, command
from ..table.table import Reply, Table
from ..table.values import SWITCH
from .kit.dialogs import Message
from .kit.form import Form, Input
from .kit.ui import Action
from .moments import Moments

if TYPE_CHECKING:
    from .app import App

T = TypeVar("T")
_LONG_REPLY = 3  # lines; more than this get a dialog


def input_for(param: Param, value: object = None, label: str = "") -> Input:
    """The part of a form that asks for a command's parameter."""
    blank = Input(param.name, label or param.label, value="" if value is None else str(value), required=param.required)
    if param.value is SWITCH:
        return blank._replace(kind="switch", value="" if value is None else "on" if value else "off")
    if param.value.choices:
        return blank._replace(kind="choice", choices=param.value.choices)
    return blank if param.value.many_words else blank._replace(kind="number")


class Play(Generic[S]):
    def __init__(self, app: App, table: Table[S]) -> None:
        self.app, self.ui, self.table = app, app.ui, table
        self.moments = Moments(app)
        self.asides: list[Line] = []  # said since the last move, but not in the log
        self.last_spin = ""  # in words
        self.face: int | None = None
        self.refused = False
        self.listeners: list[Callable[[Reply], None]] = []
        self._known: dict[object, Any] = {}
        self._known_at = table.revision
        self._awaited: object = None

    def cached(self, key: object, compute: Callable[[], T]) -> T:
        """A value worked out once for each state of the game."""
        if self._known_at != self.table.revision:
            self._known, self._known_at = {}, self.table.revision
        if key not in self._known:
            self._known[key] = compute()
        known: T = self._known[key]
        return known

    # Moves

    def do(self, *commands: Command) -> Reply:
        return self._answer(self.table.do(*commands))

    def run(self, line: str) -> Reply:
        return self._answer(self.table.run(line), line)

    def _answer(self, reply: Reply, asked: str = "", spun: bool = False) -> Reply:
        if not reply.ok:
            self.ui.tell(" ".join(reply.say), trouble=True)
            return reply
        self.keep_request()
        self.ui.notice, self.asides = None, []
        if reply.moved and not spun:
            self.last_spin, self.face = "", None
        if reply.moved:
            self.moments.begin(reply.lines)
        elif len(reply.lines) > _LONG_REPLY:
            self.ui.open(Message(asked.strip().capitalize(), "\n".join(reply.say), width=820))
        else:
            self.asides = list(reply.lines)
        for listener in self.listeners:
            listener(reply)
        self.ui.redraw()
        return reply

    def why_not(self, *commands: Command) -> str | None:
        key = tuple((order.verb, *order.args.items()) for order in commands)
        return self.cached(key, lambda: self.table.why_not(*commands))

    def ruled_out(self, verb: str) -> str | None:
        """Why a verb cannot be used now, whatever its values."""
        try:
            self.table.game.guard(self.table.state, verb)
        except Refusal as refusal:
            return str(refusal)
        return None

    # Actions for controls

    def move(self, label: str, *commands: Command, **looks: str) -> Action:
        """An action that makes a move, or says why it cannot. `looks` are its key, hint and icon."""
        return Action(label, partial(self.do, *commands), self.why_not(*commands), **looks)

    def form(
        self,
        label: str,
        verb: str,
        *,
        title: str = "",
        fixed: Mapping[str, object] = {},
        values: Mapping[str, object] = {},
        blanks: Mapping[str, object] = {},
        only: Sequence[str] | None = None,
        labels: Mapping[str, str] = {},
        button: str = "OK",
        note: str = "",
        others: Sequence[Action] = (),
        why_not: str | None = None,
        **looks: str,
    ) -> Action:
        """An action that asks for a verb's parameters, or `only` some in that order, and makes the move.

        `fixed` are not asked for, and `values` are filled in, and `blanks` stand for what is left empty.
        `others` are more buttons.
        """

        def submit(given: Mapping[str, str]) -> str | None:
            return self.submit(command(verb, **{**fixed, **blanks, **given}))

        def show() -> None:
            params = {param.name: param for param in self.table.verbs[verb].params if param.name not in fixed}
            inputs = [input_for(params[name], values.get(name), labels.get(name, "")) for name in only or params]
            Form(title or label.removesuffix("…"), inputs, submit, button, note, others).show(self.ui)

        return Action(label, show, why_not or self.ruled_out(verb), **looks)

    def submit(self, *commands: Command) -> str | None:
        """Make a form's move. A refusal is for the form to show."""
        reply = self.table.do(*commands)
        if not reply.ok:
            return " ".join(reply.say)
        self._answer(reply)
        return None

    @property
    def undo(self) -> Action:
        why_not = None if self.table.can_undo else "There is nothing to undo."
        return Action("Undo", partial(self._travel, "undo"), why_not, "Ctrl+Z", "Take back the last move")

    @property
    def redo(self) -> Action:
        why_not = None if self.table.can_redo else "There is nothing to redo."
        return Action("Redo", partial(self._travel, "redo"), why_not, "Ctrl+Y", "Make the undone move again")

    def _travel(self, verb: str) -> None:
        self.moments.begin([])
        self.last_spin, self.face = "", None
        self.do(command(verb))

    # Spins

    @property
    def awaits_spin(self) -> bool:
        return bool(self.table.prompt or self.table.armed)

    def roll(self, face: int) -> None:
        """A real die's face."""
        self.app.spinner.cancel()
        if self._answer(self.table.spin(face)).ok:
            self.last_spin, self.face, self.refused = f"Your die: {face}", face, False

    def hear(self, verdict: Verdict) -> None:
        self.last_spin, self.face, self.refused = str(verdict.message), verdict.face, not verdict.face
        if verdict.face and verdict.asked:
            self._answer(self.table.spin(verdict.face), spun=True)
        elif verdict.face:
            self.last_spin = f"{verdict.face}, but no move was waiting for that spin."
        elif verdict.asked:
            self.moments.begin([Line(str(verdict.message), "refused")])
        else:
            self.last_spin = ""  # a bump, with nothing at stake

    def keep_request(self) -> None:
        """Keep a request open exactly while a move awaits a spin, and let no spin pass from one move to another."""
        spinner = self.app.spinner
        awaited = self.table.state if self.awaits_spin else None
        if awaited != self._awaited:
            spinner.cancel()
            self._awaited = awaited
        if awaited is not None:
            spinner.ask(hand=bool(self.table.prompt))  # an emulator that flicks itself never starts a round
