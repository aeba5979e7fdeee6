"""How the cues of the last move are shown, for as long as they are worth showing. None takes a click or a key."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from ..core.lines import Cue, Line
from ..core.messages import Text
from .kit import BIG_ICON, CAPS, FILL, TILE, Box, Palette, Space, Ui
from .shell import Shell

FRAME = 1 / 60
_BANNER_SECONDS = 1.8
_BANNER_LETTERS = CAPS.at(22)
_FADE_SECONDS = 0.6


class Banner(NamedTuple):
    """Shown over the page when a move has this cue."""

    cue: str
    text: Text
    icon: str


def color_of(cue: str, palette: Palette) -> str:
    match cue:
        case Cue.HURT | Cue.DEATH | Cue.FALL | Cue.FAILURE | Cue.REFUSED:
            return palette.bad
        case Cue.HEAL | Cue.SUCCESS:
            return palette.good
        case Cue.SPELL | Cue.SUMMON:
            return palette.magic
        case Cue.VICTORY | Cue.LEVEL | Cue.TRANSFORM | Cue.LEARN | Cue.ASK:
            return palette.accent
    return palette.ink


class Animations:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._cues: list[str] = []
        self._began = 0.0
        self._before: pygame.Surface | None = None  # the last frame before a transformation

    def begin(self, lines: Sequence[Line]) -> None:
        shell = self._shell
        self._cues = [line.cue for line in lines]
        self._began = time.monotonic()
        fades = self.has(Cue.TRANSFORM) and not shell.settings.reduced_motion and not shell.ui.overlaid
        self._before = shell.ui.surface.copy() if fades else None
        if shell.settings.sounds:
            shell.sounds.queue(self._cues)

    def has(self, cue: str) -> bool:
        return cue in self._cues

    def progress(self, cue: str, seconds: float = 0.6) -> float | None:
        """From 0 to 1 while a cue of the last move plays. None after it, and with reduced motion."""
        share = (time.monotonic() - self._began) / seconds
        if share >= 1 or self._shell.settings.reduced_motion or not self.has(cue):
            return None
        self._shell.ui.redraw(FRAME)
        return share

    def draw_banner(self, ui: Ui, box: Box, banners: Sequence[Banner]) -> None:
        """The first that the last move calls for, as a ribbon that drops from the top of the box."""
        left = self._began + _BANNER_SECONDS - time.monotonic()
        banner = next((banner for banner in banners if self.has(banner.cue)), None)
        if left <= 0 or not banner:
            return
        ui.redraw(left)
        ui.overlaid = True
        share = self.progress(banner.cue, _BANNER_SECONDS)
        hidden = 0 if share is None else (1 - min(1, share * 8, (1 - share) * 8)) ** 2
        color = color_of(banner.cue, ui.palette)
        width = min(box.w, BIG_ICON + Space.M + ui.width(banner.text, _BANNER_LETTERS) + 2 * Space.XL)
        ribbon = box.strip(Space.S - (TILE + Space.L) * hidden, TILE).middle(width, TILE)
        with ui.clipped(box):
            ui.cover(ribbon)
            ui.plate(ribbon, ui.palette.well, color, TILE / 2, 2)
            mark, label = ribbon.inset(Space.XL, 0).row(BIG_ICON, FILL, gap=Space.M)
            ui.icon(banner.icon, mark, color)
            ui.text(banner.text, label, _BANNER_LETTERS, color)

    def draw_fade(self, ui: Ui) -> None:
        """Let the picture from before a transformation melt into the new one."""
        share = self.progress(Cue.TRANSFORM, _FADE_SECONDS) if self._before else None
        if self._before and share is not None:
            ui.overlaid = True
            self._before.set_alpha(round(255 * (1 - share) ** 2))
            ui.surface.blit(self._before, (0, 0))
        else:
            self._before = None
