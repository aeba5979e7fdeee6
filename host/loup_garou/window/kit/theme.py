"""Colours and type. Every text colour of a palette meets WCAG AA on its ground, its cards and its wells."""

from functools import lru_cache
from typing import NamedTuple

import pygame


class Palette(NamedTuple):
    ground: str
    card: str  # raised from the ground
    well: str  # sunk into it: fields, troughs, the top bar
    line: str  # never text
    ink: str
    soft: str
    accent: str
    good: str
    bad: str
    magic: str


NIGHT = Palette(
    ground="#11151f",
    card="#1e2433",
    well="#0a0d14",
    line="#3b445b",
    ink="#efebe0",
    soft="#a3abbe",
    accent="#dcb662",
    good="#86cf8c",
    bad="#f5928a",
    magic="#92b6f5",
)
PARCHMENT = Palette(
    ground="#ecdfbe",
    card="#f7efd9",
    well="#e2d3ad",
    line="#ad9c74",
    ink="#2a2017",
    soft="#5e4e37",
    accent="#922420",
    good="#285a2a",
    bad="#922420",
    magic="#274c86",
)


class Theme(NamedTuple):
    table: Palette = NIGHT  # around the sheet
    paper: Palette = PARCHMENT


class TextStyle(NamedTuple):
    font: str
    size: float

    def at(self, size: float) -> TextStyle:
        """For lettering that is part of a picture. Text keeps to the styles below."""
        return TextStyle(self.font, size)

    @property
    def leading(self) -> float:
        return round(self.size * 1.3)


TITLE = TextStyle("Alegreya-Bold", 29)  # a page's name, and the great numbers
LARGE = TextStyle("Alegreya-Bold", 21)
BOLD = TextStyle("Alegreya-Bold", 17)
BODY = TextStyle("Alegreya-Regular", 17)
ITALIC = TextStyle("Alegreya-Italic", 16)
SMALL = TextStyle("Alegreya-Regular", 15)
CAPS = TextStyle("Cinzel-Bold", 13.5)  # never for the player's own text: it has Latin letters only


@lru_cache(maxsize=256)
def mix(start: str, end: str, share: float) -> str:
    return pygame.Color(start).lerp(end, min(1, max(0, share))).hex[:7]
