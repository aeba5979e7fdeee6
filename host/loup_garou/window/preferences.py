"""The dialogs for settings and for the list of keys."""

from functools import partial
from typing import TYPE_CHECKING

from .kit.box import Box
from .kit.dialogs import Dialog
from .kit.look import BOLD, CAPS, SMALL
from .kit.ui import Action, Ui
from .kit.widgets import buttons, choices, switch
from .settings import TEXT_SIZES

if TYPE_CHECKING:
    from .app import App

_SWITCHES = {
    "full_screen": "Full screen",
    "reduced_motion": "Reduced motion",
    "sounds": "Sounds",
    "odds": "Show the odds",
}
_KEYS = [
    ("Tab, arrows", "Move between controls"),
    ("Enter", "Press the control in focus"),
    ("Esc", "Close, or open the menu"),
    ("Ctrl+1, 2…", "Turn to a tab"),
    ("Ctrl+,", "Settings"),
    ("F11", "Full screen"),
    ("?", "These keys"),
    ("Ctrl+Q", "Quit"),
]


def full_screen(app: App) -> Action:
    return Action("Full screen", partial(_toggle, app, "full_screen"), key="F11", icon="expand")


def _toggle(app: App, name: str) -> None:
    app.change(**{name: not getattr(app.settings, name)})


def show_settings(app: App) -> None:
    def body(ui: Ui, box: Box) -> float:
        ui.text("Text size", box.row(0, 18), CAPS, ui.palette.soft)
        sizes = choices(TEXT_SIZES, lambda size: app.change(text_size=size))
        down = 38 + buttons(ui, box.row(24, 0), sizes, app.settings.text_size)
        for name, label in _SWITCHES.items():
            switch(ui, box.row(down, 34), Action(label, partial(_toggle, app, name)), getattr(app.settings, name))
            down += 36
        return down

    app.ui.open(Dialog("Settings", body, 400))


def show_keys(app: App, own: list[tuple[str, str]]) -> None:
    keys = own + _KEYS
    rows = (len(keys) + 1) // 2

    def body(ui: Ui, box: Box) -> float:
        columns = box.columns(2, 24)
        for index, (key, effect) in enumerate(keys):
            left, right = columns[index // rows].row(index % rows * 27, 27).cut_left(120, 8)
            ui.text(key, left, BOLD.at(16), ui.palette.accent)
            ui.text(effect, right, SMALL.at(16))
        return rows * 27

    app.ui.open(Dialog("Keys", body, 860))
