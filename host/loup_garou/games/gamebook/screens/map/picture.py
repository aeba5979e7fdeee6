"""The map as a picture, at one zoom. Panels keep a readable size while the distance between them changes."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame

from ....rules.gamebook.atlas import Atlas, Place
from ...kit import art
from ...kit.box import Box, Point
from ...kit.look import BOLD, Palette, mix
from ...kit.ui import Ui
from ..looks import FIND_ICONS
from .layout import Layout

LEGEND = {
    "crossed-swords": "Fight",
    "jigsaw-piece": "Riddle",
    "flying-flag": "Quest",
    "swap-bag": "Item",
    "death-skull": "Death",
    "quill-ink": "Note",
    "ribbon": "Bookmark",
}


class Detail(NamedTuple):
    """How a panel is drawn when the rows are at least so far apart."""

    row: float
    w: float
    h: float
    type: float
    icon: float


_DETAILS = (Detail(56, 54, 28, 19, 19), Detail(38, 37, 20, 15, 14), Detail(16, 30, 15, 13, 13), Detail(0, 7, 7, 0, 10))
_LANDMARK = _DETAILS[-2]  # for the few panels that keep their number when the rest are dots


def pitch(row: float) -> Point:
    """The distances between columns and between rows."""
    return max(row * 1.3, min(50, row * 7)), row


def icons_of(place: Place) -> tuple[str, ...]:
    """The weightiest first."""
    others = {"ribbon": place.bookmarked, "death-skull": place.deaths, "quill-ink": place.notes}
    finds = {FIND_ICONS[find.kind] for find in place.finds}
    return (*(icon for icon, there in others.items() if there), *(icon for icon in LEGEND if icon in finds))


def icon_color(icon: str, colors: Palette) -> str:
    return {"ribbon": colors.magic, "death-skull": colors.bad, "crossed-swords": colors.ink}.get(icon, colors.soft)


@lru_cache(maxsize=2048)
def _sprite(
    panel: int, icons: tuple[str, ...], current: bool, detail: Detail, scale: float, colors: Palette
) -> pygame.Surface:
    """With the panel at its centre. Its icons go above it or, where rows are close, beside it."""
    w, h, size = (round(units * scale) for units in (detail.w, detail.h, detail.icon))
    above = detail.row > 30
    icons = icons[: 4 if above else 1]
    extent = (max(w, size * len(icons)), h + 2 * size + round(6 * scale)) if above else (w + 2 * size, max(h, size))
    sprite = pygame.Surface(extent if icons else (w, h), pygame.SRCALPHA)
    body = pygame.Rect(0, 0, w, h).move_to(center=sprite.get_rect().center)
    fill, ink = (colors.accent, colors.ground) if current else (colors.card, colors.ink)
    sprite.blit(art.plate((w, h), h, fill, colors.soft, max(1, round(scale))), body)
    if detail.type:
        text, pixels = art.fitted(str(panel), BOLD.font, round(detail.type * scale), w - 2)
        label = art.font(BOLD.font, pixels).render(text, True, ink)
        sprite.blit(label, label.get_rect(center=(body.centerx, body.centery - round(pixels * 0.02))))
    for index, icon in enumerate(icons):
        x = body.centerx + (index - len(icons) / 2) * size if above else body.right
        y = body.top - size - round(2 * scale) if above else body.centery - size // 2
        sprite.blit(art.icon(icon, size, icon_color(icon, colors)), (round(x), y))
    return sprite


class Picture:
    def __init__(self, atlas: Atlas, layout: Layout, current: int | None) -> None:
        self.layout, self.current = layout, current
        self._icons = {panel: icons_of(place) for panel, place in atlas.places.items()}
        self._bookmarks = [panel for panel, place in atlas.places.items() if place.bookmarked]
        self._bounds = [
            (min(xs), min(ys), max(xs), max(ys)) for road in layout.roads for xs, ys in [zip(*road.points, strict=True)]
        ]

    def draw(self, ui: Ui, origin: Point, row: float, chosen: int | None) -> None:
        """`origin` is where the first column and row fall. Only what shows in the clipped area is drawn."""
        colors, surface, clip = ui.palette, ui.surface, ui.clip
        detail = next(detail for detail in _DETAILS if row >= detail.row)
        across, down = pitch(row)
        left, right = (clip.x - origin[0]) / across - 1, (clip.right - origin[0]) / across + 1
        top, bottom = (clip.y - origin[1]) / down - 1, (clip.bottom - origin[1]) / down + 1
        x0, y0, dx, dy = (units * ui.scale for units in (*origin, across, down))
        faint, plain, bold = map(pygame.Color, (mix(colors.ground, colors.line, 0.7), colors.soft, colors.accent))
        width, lit = ui.thickness(1.4 if detail.row > 30 else 1), []
        for road, (x_min, y_min, x_max, y_max) in zip(self.layout.roads, self._bounds, strict=True):
            if x_max < left or x_min > right or y_max < top or y_min > bottom:
                continue
            points = [(x0 + x * dx, y0 + y * dy) for x, y in road.points]
            if chosen in (road.start, road.end):
                lit.append(points)
            elif road.first:
                _stroke(surface, plain, points, width)
                if detail.row > 50:
                    _arrow(surface, plain, points, 6 * ui.scale)
            else:
                _stroke(surface, faint, points, ui.thickness(1))
        for points in lit:
            _stroke(surface, bold, points, ui.thickness(3))
            _arrow(surface, bold, points, (7 if detail.row > 30 else 5) * ui.scale)

        def stamp(panel: int, detail: Detail) -> tuple[pygame.Surface, pygame.Rect]:
            x, y = self.layout.spots[panel]
            sprite = _sprite(panel, self._icons[panel], panel == self.current, detail, ui.scale, colors)
            return sprite, sprite.get_rect(center=(round(x0 + x * dx), round(y0 + y * dy)))

        in_view = [panel for panel, (x, y) in self.layout.spots.items() if left < x < right and top < y < bottom]
        surface.fblits([stamp(panel, detail) for panel in in_view])
        named: list[pygame.Rect] = []
        for panel in () if detail.type else filter(None, [chosen, self.current, *self._bookmarks]):
            sprite, rect = stamp(panel, _LANDMARK)
            if rect.collidelist(named) < 0:
                named.append(surface.blit(sprite, rect))
        if chosen is not None:
            detail = detail if detail.type else _LANDMARK
            x, y = self.layout.spots[chosen]
            ring = Box.around((origin[0] + x * across, origin[1] + y * down), detail.w + 7, detail.h + 7)
            ui.plate(ring, None, colors.accent, ring.h, 2)


def _stroke(surface: pygame.Surface, color: pygame.Color, points: list[Point], width: int) -> None:
    if len(points) == 2:
        pygame.draw.line(surface, color, points[0], points[1], width)
    elif width == 1:
        pygame.draw.aalines(surface, color, False, points)
    else:
        for start, end in pairwise(points):
            pygame.draw.aaline(surface, color, start, end, width)


def _arrow(surface: pygame.Surface, color: pygame.Color, points: list[Point], size: float) -> None:
    """Halfway along a road."""
    start, end = (pygame.Vector2(points[len(points) // 2 + step]) for step in (-1, 0))
    if start != end:
        middle, ahead = (start + end) / 2, (end - start).normalize() * size
        corners = [middle + ahead.rotate(degrees) for degrees in (0, 130, -130)]
        pygame.draw.polygon(surface, color, corners)
        pygame.draw.aalines(surface, color, True, corners)
