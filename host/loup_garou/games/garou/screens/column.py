"""Laying a page out from the top down, and the small actions that all its pages use."""

from collections.abc import Callable, Sequence
from functools import partial

from ...rules.garou.sheet import Sheet
from ...table.grammar import command
from ..kit.box import Box
from ..kit.dialogs import Menu
from ..kit.look import BODY, BOLD, ITALIC, SMALL, TITLE
from ..kit.ui import Action, Ui
from ..kit.widgets import area, button, button_width, buttons, flow, heading, link, stepper, surface
from ..play import Play

Game = Play[Sheet]
Choices = Sequence[Action | None]
_NEAR = 120  # rows this far out of view are still declared, for Tab to reach


def menu(
    play: Game, label: str, choices: Callable[[], Choices], title: str = "", note: str = "", **looks: str
) -> Action:
    return Action(label, lambda: play.ui.open(Menu(title or label, choices, note)), None, **looks)


def numbered(choices: Choices) -> Choices:
    """The first nine get the digits for keys."""
    digits = iter("123456789")
    return [action and action._replace(key=next(digits, "")) for action in choices]


def quick(play: Game, label: str, verb: str, /, **args: object) -> Action:
    """A move that is not tried beforehand, for controls that come by the dozen."""
    return Action(label, partial(play.do, command(verb, **args)), play.ruled_out(verb))


def adjuster(ui: Ui, box: Box, play: Game, what: str, verb: str, **args: object) -> None:
    less, more = (
        play.move(f"{word} {what}", command(verb, change=change, **args))
        for word, change in (("Less", "-1"), ("More", "+1"))
    )
    stepper(ui, box.middle(56, 26), less, more)


class Column:
    def __init__(self, ui: Ui, box: Box) -> None:
        self.ui, self.box, self.down = ui, box, 0.0

    def take(self, height: float, gap: float = 0) -> Box:
        row = self.box.row(self.down, height)
        self.down += height + gap
        return row

    def near(self, box: Box) -> bool:
        return box.bottom > self.ui.clip.y - _NEAR and box.y < self.ui.clip.bottom + _NEAR

    def title(self, text: str, action: Action | None = None) -> None:
        head = self.take(44)
        if action:
            cell, head = head.cut_right(button_width(self.ui, action) + 8, 12)
            button(self.ui, cell.middle(cell.w, 36), action, "primary")
        self.ui.text(text, head, TITLE)

    def heading(self, title: str, aside: str = "", *links: Action) -> None:
        self.down += 10
        rest = row = self.take(24, 6)
        cells = []
        for action in reversed(links):
            cell, rest = rest.cut_right(self.ui.width(action.label, ITALIC) + 2, 14)
            cells.append(cell)
        heading(self.ui, row.cut_left(rest.w)[0], title, aside)
        for cell, action in zip(reversed(cells), links, strict=True):
            link(self.ui, cell, action, ITALIC, self.ui.palette.accent, "right")

    def note(self, text: str, color: str | None = None) -> None:
        self.down += self.ui.paragraph(text, self.box.row(self.down, 0), ITALIC, color or self.ui.palette.soft) + 4

    def buttons(self, *actions: Action) -> None:
        self.down += buttons(self.ui, self.box.row(self.down + 4, 0), actions) + 10

    def chips(self, chips: Sequence[tuple[Action, bool]]) -> None:
        """Each is an action, and whether it is struck out."""
        ui, style = self.ui, SMALL.at(16)
        cells = flow(self.box.row(self.down, 0), (ui.width(action.label, style) + 20 for action, _ in chips), 28, 6)
        for cell, (action, struck) in zip(cells, chips, strict=True):
            if self.near(cell):
                color = surface(ui, cell, ui.control(cell, action, radius=14), radius=14)
                ui.text(action.label, cell.inset(9, 0), style, ui.palette.soft if struck else color, "center")
                if struck:
                    ui.fill(cell.middle(cell.w - 14, 1.5), ui.palette.soft)
        self.down = cells[-1].bottom - self.box.y + 4

    def line(self, text: str, aside: str, action: Callable[[], Action], color: str | None = None) -> None:
        """One ruled line that can be pressed."""
        ui, row = self.ui, self.take(30)
        if self.near(row):
            area(ui, row, action())
            inner = row.inset(6, 0)
            used = ui.text(aside, inner.cut_right(inner.w * 0.62)[0], ITALIC, color or ui.palette.soft, "right")
            ui.text(text, inner.cut_right(used, 12)[1], BODY)
            ui.fill(row.row(29, 1), ui.palette.line)

    def entry(self, icon: str, name: str, aside: str, status: str, text: str, action: Callable[[], Action]) -> None:
        """A card with a picture, a name, how it stands, and what it is."""
        ui, style = self.ui, SMALL
        lines = len(ui.wrap(text, self.box.w - 80, style)) if text else 0
        card = self.take(62 + lines * style.leading, 8)
        if not self.near(card):
            return
        surface(ui, card, ui.control(card, action()))
        mark, inner = card.inset(12, 8).cut_left(44, 12)
        ui.icon(icon, mark.row(2, 44), ui.palette.accent)
        used = ui.text(aside, inner.row(0, 24), ITALIC.at(15), ui.palette.soft, "right")
        ui.text(name, inner.row(0, 24).cut_right(used, 10)[1], BOLD.at(19))
        ui.text(status[:1].upper() + status[1:], inner.row(24, 20), BOLD.at(15), ui.palette.accent)
        ui.paragraph(text, inner.row(45, 0), style, ui.palette.soft)
