"""The one way from a screen's controls to the table. It makes the actions that buttons show, and makes their moves."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypedDict, Unpack

from ..core.commands import Command
from ..core.lines import Line
from ..core.messages import Text, joined, msg, sentences
from ..core.moves import Situation
from ..core.offers import Offer, Unfilled
from ..table.commands.travel import Redo, Undo
from ..table.table import Reply, Table
from .animations import Animations
from .command_form import FormOptions, command_form
from .kit import Action, Alert
from .shell import Shell

_LONG_REPLY = 3  # lines; more than this get a dialog


class ActionOptions(TypedDict, total=False):
    """As in `Action`."""

    key: str
    hint: Text
    icon: str
    id: str
    repeats: bool
    why_not: Text | None


class FormActionOptions(ActionOptions, FormOptions, total=False):
    pass


def _action(label: Text, run: Callable[[], object], why_not: Text | None, options: ActionOptions) -> Action:
    return Action(
        label,
        run,
        options.get("why_not") or why_not,
        options.get("key", ""),
        options.get("hint", ""),
        options.get("icon", ""),
        options.get("id", ""),
        options.get("repeats", False),
    )


def _told(reply: Reply) -> Text:
    return sentences(*(line.text for line in reply.lines))


class Controller[S]:
    def __init__(self, shell: Shell, table: Table[S]) -> None:
        self.shell = shell
        self.ui = shell.ui
        self.table = table
        self.animations = Animations(shell)
        self.asides: list[Line] = []  # said since the last move, but not in the log
        self.listeners: list[Callable[[Reply], None]] = []  # told of each command that was accepted
        self._known: dict[object, Any] = {}
        self._known_at = table.history.revision

    @property
    def state(self) -> S:
        return self.table.state

    @property
    def situation(self) -> Situation[S]:
        return self.table.situation

    def cached[T](self, key: object, compute: Callable[[], T]) -> T:
        """A value worked out once for each state of the game."""
        if self._known_at != self.table.history.revision:
            self._known = {}
            self._known_at = self.table.history.revision
        if key not in self._known:
            self._known[key] = compute()
        known: T = self._known[key]
        return known

    # What the game says can be done

    def offers(self, *groups: str) -> list[Offer[S]]:
        """Those of these groups, or else all."""
        offers = self.cached(Offer, self.table.offers)
        return [offer for offer in offers if not groups or offer.group in groups]

    def why_not(self, command: Command[S], *later: Command[S]) -> Text | None:
        return self.cached((command, *later), lambda: self.table.why_not(command, *later))

    # Actions for controls

    def offered(self, offer: Offer[S], **options: Unpack[FormActionOptions]) -> Action:
        """An offer as a button: it makes the move, opens its form, or says why not."""
        shown: FormActionOptions = {"key": offer.key, "hint": offer.hint, "icon": offer.icon, **options}
        if isinstance(offer.command, Unfilled):
            return _action(offer.label, partial(self._ask, offer.label, offer.command, options), offer.why_not, shown)
        return _action(offer.label, partial(self.do, offer.command), offer.why_not, shown)

    def move(self, label: Text, *commands: Command[S], **options: Unpack[ActionOptions]) -> Action:
        """An action that makes a move, or says why it cannot."""
        return _action(label, partial(self.do, *commands), self.why_not(*commands), options)

    def untried(self, label: Text, command: Command[S], **options: Unpack[ActionOptions]) -> Action:
        """A move that is not tried beforehand, for controls that come by the dozen."""
        return _action(label, partial(self.do, command), command.ruled_out(self.state), options)

    def form(
        self, label: Text, command: Unfilled[S] | type[Command[S]], **options: Unpack[FormActionOptions]
    ) -> Action:
        """An action that asks for a command's values, and makes the move."""
        unfilled = command if isinstance(command, Unfilled) else Unfilled(command)
        return _action(label, partial(self._ask, label, unfilled, options), self.table.why_not(unfilled), options)

    def _ask(self, label: Text, unfilled: Unfilled[S], options: FormOptions) -> None:
        titled: FormOptions = {"title": label, **options}
        command_form(unfilled, self.submit, **titled).show(self.ui)

    @property
    def undo(self) -> Action:
        return self.move(msg("Undo"), Undo(), key="Ctrl+Z", hint=msg("Take back the last move"), repeats=True)

    @property
    def redo(self) -> Action:
        return self.move(msg("Redo"), Redo(), key="Ctrl+Y", hint=msg("Make the undone move again"), repeats=True)

    # Moves

    def do(self, *commands: Command[S]) -> Reply:
        return self._show(self.table.do(*commands))

    def run(self, line: str) -> Reply:
        return self._show(self.table.run(line), line.strip())

    def spin(self, face: int) -> Reply:
        return self._show(self.table.spin(face))

    def submit(self, *commands: Command[S]) -> Text | None:
        """Make a form's move. A refusal is for the form to show."""
        reply = self.table.do(*commands)
        if not reply.ok:
            return _told(reply)
        self._show(reply)
        return None

    def _show(self, reply: Reply, typed: str = "") -> Reply:
        if not reply.ok:
            self.ui.tell(_told(reply), trouble=True)
            return reply
        self.ui.notice = None
        self.asides = []
        self.animations.begin(reply.lines if reply.moved else [])
        if not reply.moved and len(reply.lines) > _LONG_REPLY:
            self.ui.open(Alert(typed or self.table.name, joined((line.text for line in reply.lines), "\n"), width=820))
        elif not reply.moved:
            self.asides = list(reply.lines)
        for listener in self.listeners:
            listener(reply)
        self.ui.redraw()
        return reply
