"""Small pictures in pixels, each made once: words, icons, rounded plates, grain."""

import io
import random
import re
from bisect import bisect_right
from functools import lru_cache
from itertools import product
from pathlib import Path

import pygame

ASSETS = Path(__file__).parents[2] / "assets"
_SMOOTHING = 4  # shapes are drawn this many times too large, then shrunk
_TILE = (192, 192)
_LINE = re.compile(r"(.*\D) |(.+) ")  # up to the last space; if it can, not one between a number and its unit

type Size = tuple[int, int]


@lru_cache(maxsize=64)
def font(name: str, pixels: int) -> pygame.Font:
    return pygame.Font(ASSETS / "fonts" / f"{name}.ttf", max(1, pixels))


@lru_cache(maxsize=4096)
def width(text: str, name: str, pixels: int) -> int:
    return font(name, pixels).size(text)[0]


@lru_cache(maxsize=1024)
def words(text: str, name: str, pixels: int, color: str) -> pygame.Surface:
    return font(name, pixels).render(text, True, color)


def _fitting(text: str, name: str, pixels: int, room: int, tail: str = "") -> int:
    """How many characters fit."""
    size = font(name, pixels).size
    return bisect_right(range(1, len(text) + 1), room, key=lambda count: size(text[:count] + tail)[0])


@lru_cache(maxsize=2048)
def fitted(text: str, name: str, pixels: int, room: int) -> tuple[str, int]:
    """The text and size that fit: a little smaller if that is enough, else cut short."""
    smallest = round(pixels * 0.86)
    likely = min(pixels, max(smallest, pixels * room // max(1, width(text, name, pixels))))
    for size in range(likely, smallest - 1, -1):
        if width(text, name, size) <= room:
            return text, size
    return text[: _fitting(text, name, smallest, room, "…")].rstrip() + "…", smallest


@lru_cache(maxsize=1024)
def wrapped(text: str, name: str, pixels: int, room: int) -> tuple[str, ...]:
    lines = []
    for rest in text.split("\n"):
        while width(rest, name, pixels) > room and len(rest) > 1:
            count = max(1, _fitting(rest[:400], name, pixels, room))
            line = _LINE.match(rest, 0, count + 1)
            end = line.end() - 1 if line else count
            lines.append(rest[:end])
            rest = rest[end:].lstrip()
        lines.append(rest)
    return tuple(lines)


@lru_cache(maxsize=256)
def icon(name: str, pixels: int, color: str) -> pygame.Surface:
    svg = (ASSETS / "icons" / f"{name}.svg").read_text(encoding="utf-8").replace("currentColor", color)
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (pixels, pixels)).convert_alpha()


@lru_cache(maxsize=256)
def plate(size: Size, radius: int, fill: str | None, border: str | None, thickness: int) -> pygame.Surface:
    """A rectangle with smooth round corners. A large enough radius makes a circle."""
    w, h = size
    r = min(radius, w // 2, h // 2)
    surface = pygame.Surface(size, pygame.SRCALPHA)
    corner = pygame.Surface((r * _SMOOTHING,) * 2, pygame.SRCALPHA)
    corner.fill((*pygame.Color(border or fill or "black")[:3], 0))  # or shrinking would leave a dark fringe
    for color, edge in ((fill, 0), (border, thickness)):
        if color:
            pygame.draw.rect(surface, color, surface.get_rect(), edge)
            pygame.draw.circle(corner, color, corner.size, corner.width, edge * _SMOOTHING)
    corner = pygame.transform.smoothscale(corner, (r, r))
    for right, low in product((False, True), repeat=2):
        place = pygame.Rect(right * (w - r), low * (h - r), r, r)
        surface.fill((0, 0, 0, 0), place)
        surface.blit(pygame.transform.flip(corner, right, low), place, None, pygame.BLEND_RGBA_ADD)
    surface.set_alpha(255, pygame.RLEACCEL)  # it is mostly long runs, which are then copied or skipped whole
    return surface


def grain(size: Size, color: str, depth: int, scale: float) -> pygame.Surface:
    """A colour mottled like parchment or stone, by about `depth` levels either way."""
    noise = random.Random(1)

    def mottling(area: Size, pixels: Size, blotch: float, share: float) -> pygame.Surface:
        cells = (int(area[0] / blotch / scale) + 2, int(area[1] / blotch / scale) + 2)
        layer = pygame.image.frombytes(noise.randbytes(cells[0] * cells[1]), cells, "P")
        layer.set_palette([(round(level / 255 * depth * share),) * 3 for level in range(256)])
        return pygame.transform.smoothscale(layer.convert(coarse), pixels)

    coarse = pygame.Surface((size[0] // 4 + 2, size[1] // 4 + 2))  # large blotches need few pixels
    coarse.fill(pygame.Color(color) - pygame.Color(depth, depth, depth))
    for blotch, share in ((70, 0.7), (16, 0.5), (4, 0.35)):
        coarse.blit(mottling(size, coarse.size, blotch, share), (0, 0), None, pygame.BLEND_RGB_ADD)
    surface = pygame.transform.smoothscale(coarse, size)
    specks = mottling(_TILE, _TILE, 1.4, 0.45)  # too fine for the eye to see them repeat
    for corner in product(range(0, size[0], _TILE[0]), range(0, size[1], _TILE[1])):
        surface.blit(specks, corner, None, pygame.BLEND_RGB_ADD)
    return surface


paper = lru_cache(maxsize=3)(grain)


def forget() -> None:
    """Drop what was made for another size of window."""
    for made in (words, icon, plate, paper):
        made.cache_clear()
