"""What has just happened, for as long as it is worth showing. Nothing here ever takes a click or a key."""

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

import pygame

from ..rules.moves import Line
from .kit.box import Box
from .kit.look import CAPS, Palette
from .kit.ui import Ui

if TYPE_CHECKING:
    from .app import App

FRAME = 1 / 60
_BANNER_SECONDS, _FADE_SECONDS = 1.8, 0.6
_TONES = {
    **dict.fromkeys(("hurt", "death", "fall", "failure", "refused"), "bad"),
    "heal": "good",
    "success": "good",
    "spell": "magic",
    "summon": "magic",
    **dict.fromkeys(("victory", "level", "transform", "learn", "ask"), "accent"),
}


def color_of(line: Line, palette: Palette) -> str:
    color: str = getattr(palette, _TONES.get(line.moment, "ink"))
    return color


class Moments:
    def __init__(self, app: App) -> None:
        self._app = app
        self.lines: Sequence[Line] = ()
        self._began = 0.0
        self._before: pygame.Surface | None = None  # the last frame before a transformation

    def begin(self, lines: Sequence[Line]) -> None:
        app = self._app
        self.lines, self._began = lines, time.monotonic()
        fades = self.has("transform") and not app.settings.reduced_motion and not app.ui.overlaid
        self._before = app.ui.surface.copy() if fades else None
        if app.settings.sounds:
            app.sounds.queue([line.moment for line in lines])

    def has(self, moment: str) -> bool:
        return any(line.moment == moment for line in self.lines)

    def progress(self, moment: str, seconds: float = 0.6) -> float | None:
        """From 0 to 1 while a moment of the last move plays. None after it, and with reduced motion."""
        share = (time.monotonic() - self._began) / seconds
        if share >= 1 or self._app.settings.reduced_motion or not self.has(moment):
            return None
        self._app.ui.redraw(FRAME)
        return share

    def banner(self, ui: Ui, box: Box, moment: str, text: str, icon: str) -> bool:
        """A ribbon that drops from the top of the box for a great moment. Says whether it is showing."""
        left = self._began + _BANNER_SECONDS - time.monotonic()
        if left <= 0 or not self.has(moment):
            return False
        ui.redraw(left)
        ui.overlaid = True
        share = self.progress(moment, _BANNER_SECONDS)
        hidden = 0 if share is None else (1 - min(1, share * 8, (1 - share) * 8)) ** 2
        style, color = CAPS.at(22), color_of(Line(text, moment), ui.palette)
        ribbon = box.row(6 - 70 * hidden, 56).middle(min(box.w, ui.width(text, style) + 104), 56)
        with ui.clipped(box):
            ui.cover(ribbon)
            ui.plate(ribbon, ui.palette.well, color, 28, 2)
            mark, label = ribbon.inset(26, 0).cut_left(36, 12)
            ui.icon(icon, mark, color)
            ui.text(text, label, style, color)
        return True

    def fade(self, ui: Ui) -> None:
        """Let the picture from before a transformation melt into the new one."""
        share = self.progress("transform", _FADE_SECONDS) if self._before else None
        if self._before and share is not None:
            ui.overlaid = True
            self._before.set_alpha(round(255 * (1 - share) ** 2))
            ui.surface.blit(self._before, (0, 0))
        else:
            self._before = None
