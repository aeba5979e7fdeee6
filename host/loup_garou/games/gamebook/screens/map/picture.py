"""The map as a picture, at one zoom. Panels keep a readable size while the distance between them changes."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

import pygame

from .....core.messages import Text, msg, msg_in
from .....window.kit import BOLD, Box, Palette, Point, Ui, art, mix
from ...map_layout import Track, lay_out
from ...offers.places import find_icon
from ...rules.atlas import Atlas, Place
from .. import icons

type Standing = Literal["here", "seen", "unseen"]
type Stamp = tuple[pygame.Surface, Point]  # a sprite, and how far its corner is from its middle

# The weightiest first, since a small panel has room for one.
LEGEND: dict[str, Text] = {
    icons.BOOKMARK: msg_in("on the map", "Bookmark"),
    icons.WIN: msg("Win"),
    icons.DEATH: msg("Death"),
    icons.NOTE: msg("Note"),
    icons.FIGHT: msg("Fight"),
    icons.RIDDLE: msg("Riddle"),
    icons.QUEST: msg("Quest"),
    icons.ITEM: msg("Item"),
}


class Detail(NamedTuple):
    """How a panel is drawn when the rows are at least so far apart."""

    row: float
    w: float
    h: float
    type: float
    icon: float

    @property
    def close(self) -> bool:
        return self.row > 30


_DETAILS = (Detail(56, 54, 28, 19, 19), Detail(38, 37, 20, 15, 14), Detail(16, 30, 15, 13, 13), Detail(0, 7, 7, 0, 10))
_LANDMARK = _DETAILS[-2]  # for the few panels that keep their number when the rest are dots


def pitch(row: float) -> Point:
    """The distances between columns and between rows."""
    return max(row * 1.3, min(50, row * 7)), row


def icon_color(icon: str, colors: Palette) -> str:
    special = {icons.BOOKMARK: colors.magic, icons.DEATH: colors.bad, icons.FIGHT: colors.ink, icons.ROAD: colors.good}
    return special.get(icon, colors.soft)


def unseen_color(colors: Palette) -> str:
    return mix(colors.card, colors.good, 0.18)


def _icons_of(place: Place) -> tuple[str, ...]:
    found = {*map(find_icon, place.finds), *map(icons.of_ending, place.endings)}
    if place.bookmarked:
        found.add(icons.BOOKMARK)
    if place.notes:
        found.add(icons.NOTE)
    return tuple(icon for icon in LEGEND if icon in found) if found else ()


@lru_cache(maxsize=4096)
def _sprite(
    number: str, marks: tuple[str, ...], standing: Standing, detail: Detail, scale: float, colors: Palette
) -> Stamp:
    """Its icons go above the panel or, where rows are close, beside it."""
    w, h, size = (round(units * scale) for units in (detail.w, detail.h, detail.icon))
    body = pygame.Rect(0, 0, w, h)
    if detail.close:
        marks = marks[:4]
        left = body.centerx - size * len(marks) // 2
        places = [pygame.Rect(left + index * size, -size - 2, size, size) for index in range(len(marks))]
    else:
        places = [pygame.Rect(w, body.centery - size // 2, size, size) for _ in marks[:1]]
    whole = body.unionall(places)
    body.move_ip(-whole.x, -whole.y)
    fill, edge, ink = {
        "here": (colors.accent, colors.soft, colors.ground),
        "seen": (colors.card, colors.soft, colors.ink),
        "unseen": (unseen_color(colors) if number else colors.good, colors.good, colors.good),
    }[standing]
    sprite = pygame.Surface(whole.size, pygame.SRCALPHA)
    plate = art.plate((w, h), 2 if standing == "unseen" else h, fill, edge, max(1, round(scale)))
    sprite.blit(plate, body, special_flags=pygame.BLEND_RGBA_MAX)  # a copy, which keeps its smooth edge
    if number:
        text, pixels = art.fitted(number, BOLD.font, round(detail.type * scale), w - 2)
        label = art.font(BOLD.font, pixels).render(text, True, ink)
        sprite.blit(label, label.get_rect(center=body.center))
    for mark, place in zip(marks, places, strict=False):
        sprite.blit(art.icon(mark, size, icon_color(mark, colors)), place.move(-whole.x, -whole.y))
    return sprite, body.center


class _View(NamedTuple):
    """From columns and rows to pixels."""

    x: float
    y: float
    across: float
    down: float
    shown: pygame.FRect  # in columns and rows

    def pixels(self, points: Sequence[Point]) -> list[Point]:
        left, top, across, down, _ = self
        return [(left + x * across, top + y * down) for x, y in points]


class Picture:
    def __init__(self, atlas: Atlas) -> None:
        self.layout = layout = lay_out(atlas)
        self.atlas = atlas
        self._current: int | None = None
        self._bookmarks = [panel for panel, place in atlas.places.items() if place.bookmarked]
        self._panels = list(layout.spots)
        self._panel_bounds = [_bounds([spot]) for spot in layout.spots.values()]
        self._tracks = {(track.road.start, track.road.end): track.points for track in layout.tracks}
        self._track_bounds = [_bounds(track.points) for track in layout.tracks]
        self._sketches = [_sketch(track) for track in layout.tracks]
        self._stamps: dict[tuple[Detail, float, Palette], dict[int, Stamp]] = {}

    def mark_here(self, panel: int | None) -> None:
        self._current = panel
        self._stamps.clear()

    def draw(self, ui: Ui, origin: Point, row: float, chosen: int | None, route: Sequence[int]) -> None:
        """`origin` is where the first column and row fall. Only what shows in the clipped area is drawn."""
        detail = next(detail for detail in _DETAILS if row >= detail.row)
        across, down = pitch(row)
        clip = ui.clip
        shown = pygame.FRect((clip.x - origin[0]) / across, (clip.y - origin[1]) / down, clip.w / across, clip.h / down)
        view = _View(origin[0] * ui.scale, origin[1] * ui.scale, across * ui.scale, down * ui.scale, shown)
        if detail.close:
            self._draw_roads(ui, view, detail)
        else:
            self._sketch_roads(ui, view)
        self._light_roads(ui, view, detail, chosen, route)
        self._draw_panels(ui, view, detail, [self._panels[index] for index in shown.collidelistall(self._panel_bounds)])
        if not detail.type:
            self._draw_landmarks(ui, view, [chosen, self._current, *self._bookmarks])
        if chosen is not None:
            size = detail if detail.type else _LANDMARK
            x, y = self.layout.spots[chosen]
            ring = Box.around((origin[0] + x * across, origin[1] + y * down), size.w + 7, size.h + 7)
            ui.plate(ring, None, ui.palette.accent, ring.h if self.atlas.places[chosen].visited else 5, 2)

    def _draw_roads(self, ui: Ui, view: _View, detail: Detail) -> None:
        colors = ui.palette
        surface = ui.surface
        plain = pygame.Color(colors.soft)
        faint = pygame.Color(mix(colors.ground, colors.line, 0.7))
        untried = pygame.Color(mix(colors.ground, colors.good, 0.75))
        width = ui.thickness(1.4)
        for index in view.shown.collidelistall(self._track_bounds):
            track = self.layout.tracks[index]
            points = view.pixels(track.points)
            if not track.road.taken:
                _dash(surface, untried, points, width, 4 * ui.scale)
                continue
            color = plain if track.first else faint
            _stroke(surface, color, points, width if track.first else ui.thickness(1))
            if detail is _DETAILS[0] and not track.both_ways:
                _arrow(surface, color, points, 6 * ui.scale)

    def _sketch_roads(self, ui: Ui, view: _View) -> None:
        """From afar there are hundreds, too many to smooth within a frame."""
        colors = ui.palette
        inks = {
            "first": pygame.Color(mix(colors.ground, colors.soft, 0.7)),
            "other": pygame.Color(mix(colors.ground, colors.line, 0.5)),
            "untried": pygame.Color(mix(colors.ground, colors.good, 0.5)),
        }
        surface = ui.surface
        width = ui.thickness(1)
        left, top, across, down, shown = view
        for index in shown.collidelistall(self._track_bounds):
            kind, points = self._sketches[index]
            pygame.draw.lines(
                surface, inks[kind], False, [(left + x * across, top + y * down) for x, y in points], width
            )

    def _light_roads(self, ui: Ui, view: _View, detail: Detail, chosen: int | None, route: Sequence[int]) -> None:
        """The roads out of the chosen panel, and over them the way to it."""
        exits = self.atlas.places[chosen].roads if chosen else []
        lit = [((road.start, road.end), ui.palette.ink if road.taken else ui.palette.good, 2) for road in exits]
        lit += [(step, ui.palette.accent, 3) for step in pairwise(route)]
        for (start, end), name, width in lit:
            points = self._tracks.get((start, end)) or self._tracks[end, start][::-1]
            if view.shown.colliderect(_bounds(points)):
                color = pygame.Color(name)
                pixels = view.pixels(points)
                if detail.close:
                    _stroke(ui.surface, color, pixels, ui.thickness(width))
                    _arrow(ui.surface, color, pixels, 7 * ui.scale)
                else:
                    pygame.draw.lines(ui.surface, color, False, pixels, ui.thickness(width))

    def _stamp(self, ui: Ui, panel: int, detail: Detail) -> Stamp:
        place = self.atlas.places[panel]
        standing: Standing = "seen" if place.visited else "unseen"
        if panel == self._current:
            standing = "here"
        return _sprite(str(panel) if detail.type else "", _icons_of(place), standing, detail, ui.scale, ui.palette)

    def _draw_panels(self, ui: Ui, view: _View, detail: Detail, panels: list[int]) -> None:
        stamps = self._stamps.setdefault((detail, ui.scale, ui.palette), {})
        middles = view.pixels([self.layout.spots[panel] for panel in panels])
        blits = []
        for panel, (x, y) in zip(panels, middles, strict=True):
            if panel not in stamps:
                stamps[panel] = self._stamp(ui, panel, detail)
            sprite, (left, up) = stamps[panel]
            blits.append((sprite, (x - left, y - up)))
        ui.surface.fblits(blits)

    def _draw_landmarks(self, ui: Ui, view: _View, panels: list[int | None]) -> None:
        drawn: list[pygame.Rect] = []
        for panel in panels:
            if panel not in self.layout.spots:
                continue
            sprite, (left, up) = self._stamp(ui, panel, _LANDMARK)
            [(x, y)] = view.pixels([self.layout.spots[panel]])
            rect = sprite.get_rect(topleft=(x - left, y - up))
            if rect.collidelist(drawn) < 0:
                drawn.append(ui.surface.blit(sprite, rect))


def _sketch(track: Track) -> tuple[str, list[Point]]:
    """Its kind, and as few points as will do: between neighbouring columns, a straight line."""
    start, *_, end = track.points
    is_short = track.first and start[0] != end[0]
    points = [start, end] if is_short else track.points
    if not track.road.taken:
        return "untried", points
    return "first" if track.first else "other", points


def _bounds(points: Sequence[Point]) -> pygame.FRect:
    """With a margin, for the panel that is drawn around a point."""
    xs, ys = zip(*points, strict=True)
    return pygame.FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(1.5, 1.5)


def _stroke(surface: pygame.Surface, color: pygame.Color, points: list[Point], width: int) -> None:
    if len(points) == 2:
        pygame.draw.line(surface, color, points[0], points[1], width)
    elif width == 1:
        pygame.draw.aalines(surface, color, False, points)
    else:
        for start, end in pairwise(points):
            pygame.draw.aaline(surface, color, start, end, width)


def _dash(surface: pygame.Surface, color: pygame.Color, points: list[Point], width: int, length: float) -> None:
    clip = surface.get_clip()
    for segment in pairwise(points):
        in_view = clip.clipline(segment)
        if not in_view:
            continue
        start, end = map(pygame.Vector2, in_view)
        dashes = max(1, round(start.distance_to(end) / length / 2))
        step = (end - start) / dashes
        for index in range(dashes):
            pygame.draw.line(surface, color, start + step * index, start + step * (index + 0.5), width)


def _arrow(surface: pygame.Surface, color: pygame.Color, points: list[Point], size: float) -> None:
    """Halfway along a road."""
    start = pygame.Vector2(points[len(points) // 2 - 1])
    end = pygame.Vector2(points[len(points) // 2])
    if start != end:
        middle = (start + end) / 2
        ahead = (end - start).normalize() * size
        corners = [middle + ahead.rotate(degrees) for degrees in (0, 130, -130)]
        pygame.draw.polygon(surface, color, corners)
        pygame.draw.aalines(surface, color, True, corners)
