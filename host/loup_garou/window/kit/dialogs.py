"""What opens over the window: a dialog, and the common kinds of one."""

from collections.abc import Callable, Sequence

from ...core.messages import Text, msg
from .action import Action
from .box import FILL, Box, Space
from .scroll import Scroll
from .stack import Stack
from .theme import BODY, LARGE
from .ui import Ui
from .widgets import BUTTON, CHIP, Kind, area, button, button_width, option_label

type Choices = Sequence[Action | None]  # None draws a rule

_HEAD = 58
_NARROWEST_BUTTON = 100
_CANCEL = Action(msg("Cancel"))


class Dialog:
    """A titled panel as tall as its body, which scrolls if the window is shorter. Esc closes it."""

    def __init__(self, title: Text, body: Callable[[Stack], object] | None = None, width: float = 520) -> None:
        self.title = title
        self.width = width
        self._body = body
        self.scroll = Scroll("the dialog")
        self._foot_height = 0.0

    def body(self, stack: Stack) -> None:
        if self._body:
            self._body(stack)

    def foot(self, stack: Stack) -> None:
        """What stays in view under the body."""

    def draw(self, ui: Ui) -> None:
        """It is laid out by the heights of the last frame, and drawn again if they have changed."""
        measured = self.scroll.height, self._foot_height
        room = ui.whole.inset(Space.L, Space.M)
        gap = Space.L if self._foot_height else 0
        box = room.middle(min(self.width, room.w), min(room.h, _HEAD + sum(measured) + gap + Space.XL))
        ui.plate(box, ui.palette.ground, ui.palette.line, 14, 1.5)
        head, rest, _ = box.inset(Space.XL, 0).stack(_HEAD, FILL, Space.XL, gap=0)
        foot, body = rest.cut_bottom(self._foot_height, gap)
        title, cross = head.row(FILL, CHIP)
        ui.text(self.title, title, LARGE)
        with self.scroll.stack(ui, body) as stack:
            self.body(stack)
        stack = Stack(ui, foot, endless=True)
        self.foot(stack)
        self._foot_height = stack.height
        button(ui, cross.band(CHIP), Action(msg("Close"), lambda: ui.close(self), key="Esc"), text="×")
        if (self.scroll.height, self._foot_height) != measured:
            if not any(measured):
                self.scroll.offset = 0  # it had no room yet, and scrolled to show the focus
            ui.redraw()

    def closing(self, ui: Ui, action: Action) -> Action:
        """The action, made to close this dialog first."""

        def run() -> None:
            ui.close(self)
            action.run()

        return action._replace(run=run)


def answers(ui: Ui, box: Box, main: Action, kind: Kind, others: Sequence[Action] = ()) -> Box:
    """A dialog's buttons, with the main one at the far right. Returns the room that is left."""
    widths = [button_width(ui, other) for other in others]
    rest, *cells, last = box.row(FILL, *widths, max(_NARROWEST_BUTTON, button_width(ui, main)))
    button(ui, last, main, kind)
    for cell, other in zip(cells, others, strict=True):
        button(ui, cell, other)
    return rest


class Menu(Dialog):
    """A list of actions, asked for anew at each frame."""

    def __init__(self, title: Text, actions: Callable[[], Choices], note: Text = "", width: float = 440) -> None:
        super().__init__(title, width=width)
        self.actions = actions
        self.note = note

    def body(self, stack: Stack) -> None:
        ui = stack.ui
        stack.text(self.note, BODY, ui.palette.soft)
        actions = self.actions()
        icons = any(action and action.icon for action in actions)
        for action in actions:
            if action is None:
                stack.skip()
                stack.rule()
                continue
            row = stack.take(BUTTON, 0)
            area(ui, row, self.closing(ui, action))
            color = ui.palette.soft if action.why_not else ui.palette.ink
            option_label(ui, row.inset(Space.S, 0), action, BODY, color, icons)


def menu(
    ui: Ui,
    label: Text,
    choices: Callable[[], Choices],
    title: Text = "",
    note: Text = "",
    *,
    why_not: Text | None = None,
    key: str = "",
    hint: Text = "",
    icon: str = "",
) -> Action:
    """An action that opens a menu."""
    return Action(label, lambda: ui.open(Menu(title or label, choices, note)), why_not, key, hint, icon)


def numbered(choices: Choices) -> Choices:
    """The first nine get the digits for keys."""
    digits = iter("123456789")
    return [action and action._replace(key=next(digits, "")) for action in choices]


class Alert(Dialog):
    """Some text and, for a question, the action that confirms it."""

    def __init__(self, title: Text, text: Text, confirm: Action | None = None, width: float = 560) -> None:
        super().__init__(title, lambda stack: stack.text(text), width)
        self.confirm = confirm

    def show(self, ui: Ui) -> None:
        """The safe answer has the focus."""
        ui.open(self, _CANCEL.name if self.confirm else None)

    def foot(self, stack: Stack) -> None:
        ui = stack.ui
        row = stack.take(BUTTON)
        if self.confirm:
            cancel = self.closing(ui, _CANCEL)
            answers(ui, row, self.closing(ui, self.confirm), "danger", [cancel])
        else:
            answers(ui, row, self.closing(ui, Action(msg("OK"), key="Enter")), "primary")
