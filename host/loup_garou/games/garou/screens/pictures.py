"""What is drawn, and not written: the auspice's moon, and a wound's strokes."""

import math
from functools import lru_cache

import pygame

from ....window.kit import Box, Ui, mix
from ..rules.terms import AUSPICES, Auspice, Damage
from .theme import FOREST

_STROKES: dict[Damage, tuple[int, ...]] = {"bashing": (45,), "lethal": (45, 135), "aggravated": (0, 45, 90, 135)}
_CRATERS = ((-0.3, -0.35, 0.22), (0.35, 0.1, 0.15), (-0.1, 0.5, 0.12), (0.3, -0.5, 0.09))
_LIMB_STEPS = 48


def wound(ui: Ui, square: Box, kind: Damage) -> None:
    x, y = square.center
    reach = square.w * 0.34
    for angle in map(math.radians, _STROKES[kind]):
        across = reach * math.sin(angle)
        down = reach * math.cos(angle)
        ui.line([(x - across, y + down), (x + across, y - down)], ui.palette.bad, 3)


def moon(ui: Ui, box: Box, auspice: Auspice) -> None:
    rect = ui.pixels(box.middle(min(box.w, box.h)))
    ui.surface.blit(_moon(rect.w, AUSPICES.index(auspice) / (len(AUSPICES) - 1)), rect)


@lru_cache(maxsize=len(AUSPICES))
def _moon(pixels: int, lit: float) -> pygame.Surface:
    """From new to full, against the night. It is drawn large and shrunk, for smooth edges."""
    middle = 2 * pixels
    radius = middle * 0.7
    sky = pygame.Surface((2 * middle, 2 * middle), pygame.SRCALPHA)
    pygame.draw.circle(sky, FOREST.card, (middle, middle), middle)
    pygame.draw.circle(sky, FOREST.line, (middle, middle), radius)
    angles = [step * math.pi / _LIMB_STEPS for step in range(_LIMB_STEPS + 1)]
    limb = [(math.sin(angle) * radius, -math.cos(angle) * radius) for angle in angles]
    terminator = [(across * (1 - 2 * lit), down) for across, down in reversed(limb)]
    pygame.draw.polygon(sky, "#f4f1d8", [(middle + across, middle + down) for across, down in limb + terminator])
    for across, down, size in _CRATERS:
        crater = round(middle + across * radius), round(middle + down * radius)
        pygame.draw.circle(sky, mix(sky.get_at(crater).hex[:7], FOREST.card, 0.16), crater, size * radius)
    return pygame.transform.smoothscale(sky, (pixels, pixels))
