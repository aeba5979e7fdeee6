"""Drawing in layout units onto a surface of any size. Nothing is stretched, so every size is crisp."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

import pygame

from ...core.messages import Text
from . import art
from .box import Box, Point, Space
from .theme import BODY, NIGHT, Palette, TextStyle

type Align = Literal["left", "center", "right"]
type Pixels = tuple[int, int, int, int]
_ANCHORS = {"left": 0, "center": 0.5, "right": 1}
_HALF_CAPITAL = 0.32  # of the type size: text is centred on its capitals


class Written(NamedTuple):
    """A line of text on the screen, in pixels."""

    text: str
    shown: str  # differs when it had to be cut short
    image: pygame.Surface
    rect: pygame.Rect
    clip: pygame.Rect
    color: str


# One frame draws much what the last did, in the same places, so the sums are remembered.


def _pixels(box: Box, scale: float) -> Pixels:
    return round(box.x * scale), round(box.y * scale), round(box.w * scale), round(box.h * scale)


@lru_cache(maxsize=512)
def _placed_plate(
    box: Box, fill: str | None, border: str | None, radius: float, width: float, scale: float
) -> tuple[pygame.Surface, art.Size] | None:
    x, y, w, h = _pixels(box, scale)
    if w <= 0 or h <= 0:
        return None
    return art.plate((w, h), round(radius * scale), fill, border, max(1, round(width * scale))), (x, y)


@lru_cache(maxsize=512)
def _placed_text(
    text: str, box: Box, style: TextStyle, color: str, align: Align, scale: float
) -> tuple[str, pygame.Surface, pygame.Rect] | None:
    """What of it fits, its picture, and where that goes."""
    shown, size = art.fitted(text, style.font, round(style.size * scale), round(box.w * scale) + 1)
    if not art.width(shown, style.font, size):
        return None
    image = art.words(shown, style.font, size, color)
    x = box.x * scale + (box.w * scale - image.width) * _ANCHORS[align]
    y = (box.y + box.h / 2) * scale + size * _HALF_CAPITAL - art.font(style.font, size).get_ascent()
    return shown, image, image.get_rect(topleft=(round(x), round(y)))


class Canvas:
    def __init__(self) -> None:
        self.surface = pygame.Surface((1, 1))
        self.scale = 1.0
        self.palette = NIGHT
        self.clip = Box(0, 0, 1, 1)
        self.written: list[Written] = []
        self.overflows: list[Box] = []  # what ran out of the room that it was given

    def start(self, surface: pygame.Surface, scale: float, palette: Palette) -> None:
        if scale != self.scale:
            art.forget()
            _placed_plate.cache_clear()
            _placed_text.cache_clear()
        self.surface, self.scale, self.palette = surface, scale, palette
        self.clip = self.whole
        self.written = []
        self.overflows = []
        surface.set_clip(None)
        surface.fill(palette.ground)

    @property
    def whole(self) -> Box:
        return Box(0, 0, self.surface.width / self.scale, self.surface.height / self.scale)

    def pixels(self, box: Box) -> pygame.Rect:
        return pygame.Rect(_pixels(box, self.scale))

    def thickness(self, units: float) -> int:
        return max(1, round(units * self.scale))

    @contextmanager
    def using(self, palette: Palette) -> Iterator[None]:
        outer, self.palette = self.palette, palette
        try:
            yield
        finally:
            self.palette = outer

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        outer, self.clip = self.clip, box.within(self.clip)
        self.surface.set_clip(self.pixels(self.clip))
        try:
            yield
        finally:
            self.clip = outer
            self.surface.set_clip(self.pixels(outer))

    # Shapes

    def fill(self, box: Box, color: str) -> None:
        rect = self.pixels(box)
        pygame.draw.rect(self.surface, color, (rect.topleft, (max(1, rect.w), max(1, rect.h))))

    def plate(
        self, box: Box, fill: str | None = None, border: str | None = None, radius: float = 8, width: float = 1
    ) -> None:
        if placed := _placed_plate(box, fill, border, radius, width, self.scale):
            self.surface.blit(*placed)

    def dot(self, center: Point, radius: float, fill: str | None = None, border: str | None = None) -> None:
        self.plate(Box.around(center, 2 * radius), fill, border, radius + 1)

    def line(self, points: Sequence[Point], color: str, width: float = 1) -> None:
        scaled = [(x * self.scale, y * self.scale) for x, y in points]
        for start, end in pairwise(scaled):
            pygame.draw.aaline(self.surface, color, start, end, self.thickness(width))

    def polygon(self, points: Sequence[Point], color: str) -> None:
        scaled = [(round(x * self.scale), round(y * self.scale)) for x, y in points]
        pygame.draw.polygon(self.surface, color, scaled)
        pygame.draw.aalines(self.surface, color, True, scaled)

    def icon(self, name: str, box: Box, color: str | None = None) -> None:
        """As large as fits, in the middle of the box."""
        image = art.icon(name, self.thickness(min(box.w, box.h)), color or self.palette.ink)
        self.surface.blit(image, image.get_rect(center=self.pixels(box).center))

    @contextmanager
    def paper(self, box: Box, palette: Palette) -> Iterator[Box]:
        """A sheet with a ruled border, to be written on in its own palette. Gives the room inside."""
        rect = self.pixels(box)
        self.surface.blit(art.paper(rect.size, palette.ground, 8, self.scale), rect)
        pygame.draw.rect(self.surface, palette.line, self.pixels(box.inset(Space.S)), self.thickness(1))
        with self.using(palette):
            yield box.inset(Space.XS).inset(Space.XL, Space.L)

    # Text is put into the player's language here, and nowhere before.

    def width(self, text: Text, style: TextStyle = BODY) -> float:
        return art.width(str(text), style.font, round(style.size * self.scale)) / self.scale

    def height(self, text: Text, width: float, style: TextStyle = BODY, most: int | None = None) -> float:
        """Of a paragraph."""
        return len(self.wrap(text, width, style, most)) * style.leading

    def text(
        self, text: Text, box: Box, style: TextStyle = BODY, color: str | None = None, align: Align = "left"
    ) -> float:
        """One line, never wider than the box. If it must be cut short, a tip gives the whole. Returns its width."""
        whole = str(text)
        color = color or self.palette.ink
        placed = _placed_text(whole, box, style, color, align, self.scale)
        if not placed:
            return 0
        shown, image, rect = placed
        self.write(Written(whole, shown, image, rect, self.surface.get_clip(), color))
        return image.width / self.scale

    def write(self, written: Written) -> None:
        if self.surface.blit(written.image, written.rect):
            self.written.append(written)

    def wrap(self, text: Text, width: float, style: TextStyle = BODY, most: int | None = None) -> tuple[str, ...]:
        """Of at `most` so many lines, the last holds all the rest."""
        whole = str(text)
        if not whole:
            return ()
        lines = art.wrapped(whole, style.font, round(style.size * self.scale), round(width * self.scale))
        if most and len(lines) > most:
            return (*lines[: most - 1], " ".join(lines[most - 1 :]))
        return lines

    def paragraph(
        self,
        text: Text,
        box: Box,
        style: TextStyle = BODY,
        color: str | None = None,
        align: Align = "left",
        most: int | None = None,
    ) -> float:
        """Wrapped text from the top of the box, in at `most` so many lines. Returns its height."""
        lines = self.wrap(text, box.w, style, most)
        for index, line in enumerate(lines):
            self.text(line, box.strip(index * style.leading, style.leading), style, color, align)
        height = len(lines) * style.leading
        if 0 < box.h < height - 1:
            self.overflows.append(box.strip(0, height))
        return height

    def cover(self, box: Box) -> None:
        """Declare that something is being drawn over whatever lies here."""
        rect = self.pixels(box)
        self.written = [written for written in self.written if not written.rect.colliderect(rect)]
        self.overflows = [strip for strip in self.overflows if not box.holds(strip.center)]

    def misfits(self) -> list[str]:
        """What did not fit in this frame: text that was cut short, and whatever ran out of its room."""
        found = [f"cut short: {each.text!r}" for each in self.written if each.shown != each.text]
        for strip in self.overflows:
            words = " ".join(each.text for each in self.written if each.rect.colliderect(self.pixels(strip)))
            found.append(f"overflows: {words or strip!r}")
        return found
