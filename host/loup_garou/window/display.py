"""Opening the window, as a good guest on the player's desktop."""

import os

import pygame

from ..core.messages import msg
from ..core.refusals import Refusal
from .kit import NIGHT, art

type Size = tuple[int, int]

TITLE = "Loup Garou"
DESIGN_SIZE = (1280, 800)
_SMALLEST = (1024, 640)
_FRAME = (16, 96)  # room for the window's borders, its title and a task bar
_SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows stretches the picture
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # the click that brings the window forward counts
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
}


def scale_for(size: Size) -> float:
    return min(size[0] / DESIGN_SIZE[0], size[1] / DESIGN_SIZE[1])


def first_size(desktop: Size) -> Size:
    """The design's own size, more on a large screen, and less where that would not fit."""
    most = scale_for((desktop[0] - _FRAME[0], desktop[1] - _FRAME[1]))
    scale = min(most, max(1, 0.75 * scale_for(desktop)))
    return round(DESIGN_SIZE[0] * scale), round(DESIGN_SIZE[1] * scale)


def open_window(size: Size | None) -> pygame.Window:
    for hint, value in _SDL_HINTS.items():
        os.environ.setdefault(hint, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise Refusal(msg("No window can be opened here ({cause}). Try `loup-garou play`.", cause=error)) from error
    if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
        raise Refusal(msg("There is no display to open a window on. Try `loup-garou play`."))
    pygame.font.init()
    size = size or first_size(pygame.display.get_desktop_sizes()[0])
    window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
    window.minimum_size = min(_SMALLEST, size)
    window.get_surface()
    window.set_icon(art.icon("wolf-howl", 64, NIGHT.accent))
    pygame.key.set_repeat(400, 40)
    return window
