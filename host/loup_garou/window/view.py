"""Whatever fills the window: the first screen, a game, or the Disc's workshop. All share the top bar."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ..disc.spinner import Verdict
from . import preferences
from .kit.box import Box
from .kit.dialogs import Menu
from .kit.look import BODY, BOLD, CAPS, Look
from .kit.ui import Action, Ui
from .kit.widgets import area

if TYPE_CHECKING:
    from .app import App

_WIDEST = 1560
_STATUS = {"usb": "Disc connected", "emulated": "On-screen Disc", "manual": "Your own die"}


class Page(NamedTuple):
    """A tab of the top bar."""

    label: str
    draw: Callable[[Ui, Box], object]
    wide: bool = False  # in a game, it takes the Disc's side of the window too
    badge: str = ""


class View:
    title = "Loup Garou"
    emblem = "wolf-howl"

    def __init__(self, app: App) -> None:
        self.app, self.ui = app, app.ui
        self.page = 0

    # What a view provides

    @property
    def look(self) -> Look:
        return Look()

    def pages(self) -> Sequence[Page]:
        return []

    def body(self, ui: Ui, box: Box) -> None:
        """All that is under the top bar."""
        if pages := self.pages():
            pages[self.page].draw(ui, box)

    def top_bar(self, ui: Ui, box: Box) -> None:
        """The room between the tabs and the Disc's status."""

    def menu(self) -> list[Action | None]:
        return []

    def keys(self) -> list[tuple[str, str]]:
        """For the list of keys: those of this view, each with what it does."""
        return []

    def hear(self, verdicts: list[Verdict]) -> None:
        """Called whenever the Disc or a worker has news, which need not be a verdict."""
        self.ui.redraw()

    def update(self) -> None:
        """Called after every event."""

    def shown(self) -> None:
        """Called once a frame is on the screen: the time to start work that would have slowed it."""

    def leave(self) -> None:
        """Another view is about to be shown, or the window closed."""

    # What all have in common

    def turn_to(self, page: int) -> None:
        self.page = page
        self.ui.redraw()

    def draw(self, ui: Ui, box: Box) -> None:
        ui.fill(box.row(0, 52), ui.palette.well)
        bar, body = box.middle(min(box.w, _WIDEST), box.h).inset(20, 0).cut_top(52, 16)
        mark, bar = bar.cut_left(32, 8)
        ui.icon(self.emblem, mark, ui.palette.accent)
        if box.w >= 1200 or len(self.pages()) < 3:
            bar = bar.cut_left(ui.text(self.title, bar, CAPS.at(20)), 24)[1]
        bar = self._tabs(ui, bar)
        menu, bar = bar.cut_right(36, 10)
        status, bar = bar.cut_right(ui.width(self._status_label()) + 34, 14)
        self.top_bar(ui, bar)
        self._status(ui, status)
        self._menu_button(ui, menu.middle(36))
        self.body(ui, body.cut_bottom(16)[1])

    def _tabs(self, ui: Ui, bar: Box) -> Box:
        pages = self.pages()
        for index, page in enumerate(pages if len(pages) > 1 else ()):
            badge = max(20, ui.width(page.badge, BOLD.at(14)) + 10) if page.badge else 0
            cell, bar = bar.cut_left(ui.width(page.label, BOLD.at(19)) + 24 + badge + (4 if badge else 0))
            turn = Action(page.label, partial(self.turn_to, index), key=f"Ctrl+{index + 1}")
            hot, current = ui.control(cell.inset(2, 8), turn).hot, index == self.page
            pill, label = cell.inset(11, 0).cut_right(badge, 4 if badge else 0)
            color = ui.palette.ink if hot or current else ui.palette.soft
            ui.text(page.label, label, (BOLD if current else BODY).at(19), color, "center")
            if current:
                ui.fill(label.row(42, 2), ui.palette.accent)
            if badge:
                ui.plate(pill.middle(badge, 20), ui.palette.accent, None, 10)
                ui.text(page.badge, pill, BOLD.at(14), ui.palette.ground, "center")
        return bar.cut_left(14)[1]

    def _status_label(self) -> str:
        status = self.app.spinner.status
        return "Check the Disc" if status.problem else _STATUS[status.kind]

    def _status(self, ui: Ui, box: Box) -> None:
        status, colors = self.app.spinner.status, ui.palette
        hint = status.problem or f"{status.label}. Click to set up a Disc, or check its fairness."
        area(
            ui, box.inset(0, 9), Action(self._status_label(), self.app.open_workshop, hint=str(hint)), id="Disc status"
        )
        lamp, label = box.inset(8, 0).cut_left(10, 7)
        lit = colors.bad if status.problem else colors.good if status.kind == "usb" else None
        ui.dot(lamp.center, 5, lit, None if lit else colors.soft)
        ui.text(self._status_label(), label, BODY, colors.bad if status.problem else colors.soft)

    def _menu_button(self, ui: Ui, box: Box) -> None:
        for action in self._menu():
            if action and action.key:
                ui.shortcut(action)
        area(ui, box, Action("Menu", lambda: ui.open(Menu("Menu", self._menu)), key="Esc", hint="Menu"))
        for down in (-6, 0, 6):
            ui.fill(box.middle(18, 2).moved(0, down), ui.palette.ink)

    def _menu(self) -> list[Action | None]:
        app, own = self.app, self.menu()
        return [
            *own,
            *([None] if own else []),
            Action("Set up the Disc", app.open_workshop, icon="disc"),
            Action("Settings", lambda: preferences.show_settings(app), key="Ctrl+,", icon="cog"),
            preferences.full_screen(app),
            Action("Keys", lambda: preferences.show_keys(app, self.keys()), key="?", icon="keyboard"),
            Action("Quit", app.quit, key="Ctrl+Q", icon="power-button"),
        ]
