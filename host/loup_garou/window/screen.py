"""Whatever fills the window: the first screen, a game, or the Disc's workshop. All share the top bar."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..core.messages import Text, msg
from ..disc.spinner import Verdict
from .keys_dialog import KeyHelp, show_keys
from .kit import (
    BIG_ICON,
    BODY,
    BOLD,
    BUTTON,
    CAPS,
    FILL,
    Action,
    Box,
    Choices,
    Menu,
    Space,
    Theme,
    Ui,
    area,
    badge,
    badge_width,
)
from .settings_dialog import full_screen, show_settings
from .shell import Shell

_WIDEST = 1560
_BAR = 52
_LEAST_FREE = 190  # of the top bar, for the screen's own use: its title gives way first
_WORDMARK = CAPS.at(20)
_SOURCES = {"usb": msg("Disc connected"), "emulated": msg("On-screen Disc"), "manual": msg("Your own die")}


class Page(NamedTuple):
    """A tab of the top bar."""

    label: Text
    draw: Callable[[Ui, Box], object]
    wide: bool = False  # in a game, it takes the Disc's side of the window too
    badge: Text = ""


class Screen:
    title: Text = ""
    emblem = "wolf-howl"

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.ui = shell.ui
        self.page = 0

    # What a screen provides

    @property
    def theme(self) -> Theme:
        return Theme()

    def pages(self) -> Sequence[Page]:
        return []

    def body(self, ui: Ui, box: Box) -> None:
        """All that is under the top bar."""
        if pages := self.pages():
            pages[self.page].draw(ui, box)

    def top_bar(self, ui: Ui, box: Box) -> None:
        """The room between the tabs and the Disc's status, as tall as a button."""

    def menu(self) -> Choices:
        return []

    def keys(self) -> list[KeyHelp]:
        """For the list of keys: those of this screen, each with what it does."""
        return []

    def hear(self, verdicts: list[Verdict]) -> None:
        """Called whenever the Disc or a worker has news, which need not be a verdict."""
        self.ui.redraw()

    def dropped(self, path: Path) -> None:
        """A file was dragged onto the window."""

    def update(self) -> None:
        """Called after every event."""

    def shown(self) -> None:
        """Called once a frame is on the screen: the time to start work that would have slowed it."""

    def enter(self) -> None:
        """This screen is about to be shown."""

    def leave(self) -> None:
        """Another screen is about to be shown, or the window closed."""

    # What all have in common

    def turn_to(self, page: int) -> None:
        self.page = page
        self.ui.redraw()

    def draw(self, ui: Ui, box: Box) -> None:
        ui.fill(box.cut_top(_BAR)[0], ui.palette.well)
        room = box.middle(min(box.w, _WIDEST), box.h).inset(Space.L, 0)
        bar, body, _ = room.stack(_BAR, FILL, 1, gap=Space.L)
        self._draw_bar(ui, bar.band(BUTTON))
        self.body(ui, body)

    def _draw_bar(self, ui: Ui, bar: Box) -> None:
        pages = self.pages()
        tabs = pages if len(pages) > 1 else []
        widths = [ui.width(page.label, BOLD) + badge_width(ui, page.badge) + Space.XL for page in tabs]
        status_width = ui.width(self._status_label()) + BIG_ICON
        title_width = ui.width(self.title, _WORDMARK) + Space.M
        if title_width + sum(widths) + status_width + 2 * _LEAST_FREE > bar.w:
            title_width = 0
        if sum(widths) + status_width + 1.5 * _LEAST_FREE > bar.w:
            status_width = BIG_ICON
        emblem, title, tab_row, own, status, menu = bar.row(
            BIG_ICON, title_width, sum(widths), FILL, status_width, BUTTON
        )
        ui.icon(self.emblem, emblem, ui.palette.accent)
        if title_width:
            ui.text(self.title, title, _WORDMARK)
        for index, cell in enumerate(tab_row.row(*widths, gap=0)):
            self._draw_tab(ui, cell, index, tabs[index])
        self.top_bar(ui, own)
        self._draw_status(ui, status)
        self._draw_menu_button(ui, menu)

    def _draw_tab(self, ui: Ui, box: Box, index: int, page: Page) -> None:
        current = index == self.page
        hot = ui.control(box.inset(2, 0), Action(page.label, partial(self.turn_to, index), key=f"Ctrl+{index + 1}")).hot
        label, count = box.inset(Space.S, 0).row(FILL, badge_width(ui, page.badge), gap=0)
        color = ui.palette.ink if hot or current else ui.palette.soft
        ui.text(page.label, label, BOLD if current else BODY, color, "center")
        if current:
            ui.fill(label.inset(Space.XS, 0).cut_bottom(2)[0], ui.palette.accent)
        if page.badge:
            badge(ui, count, page.badge)

    def _status_label(self) -> Text:
        status = self.shell.spinner.status
        if status.problem:
            return msg("Check the Disc")
        return msg("Electronic Disc") if status.electronic else _SOURCES[status.kind]

    def _draw_status(self, ui: Ui, box: Box) -> None:
        status = self.shell.spinner.status
        colors = ui.palette
        hint = status.problem or msg("{disc}. Click to set up a Disc, or to check that it is fair.", disc=status.label)
        area(ui, box, Action(self._status_label(), self.shell.open_workshop, hint=hint, id="Disc status"))
        lamp, label = box.cut_left(BIG_ICON - Space.S)
        if status.problem:
            ui.dot(lamp.center, 5, colors.bad)
        elif status.kind == "usb":
            ui.dot(lamp.center, 5, colors.good)
        else:
            ui.dot(lamp.center, 5, None, colors.soft)
        if box.w > BIG_ICON:
            ui.text(self._status_label(), label, BODY, colors.bad if status.problem else colors.soft)

    def _draw_menu_button(self, ui: Ui, box: Box) -> None:
        for action in self._whole_menu():
            if action and action.key:
                ui.shortcut(action)
        label = msg("Menu")
        area(ui, box, Action(label, lambda: ui.open(Menu(label, self._whole_menu)), key="Esc", hint=label))
        for down in (-6, 0, 6):
            ui.fill(box.middle(18, 2).moved(0, down), ui.palette.ink)

    def _whole_menu(self) -> Choices:
        shell = self.shell
        common = [
            Action(msg("Set up the Disc"), shell.open_workshop, icon="disc"),
            Action(msg("Settings"), partial(show_settings, shell), key="Ctrl+,", icon="cog"),
            full_screen(shell),
            Action(msg("Keys"), lambda: show_keys(self.ui, self.keys()), key="?", icon="keyboard"),
            Action(msg("Quit"), shell.quit, key="Ctrl+Q", icon="power-button"),
        ]
        own = self.menu()
        return [*own, None, *common] if own else common
