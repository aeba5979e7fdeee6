"""The map on paper, over as many pages as it needs, and the roads that are left to take."""

import math
from itertools import pairwise
from typing import NamedTuple

from ...core.messages import msg
from ...paper.page import BOTTOM, GOLD, INK, LEFT, RED, RULE, SOFT, WASH, WIDTH, Page
from ...paper.pen import Color
from .map_layout import Layout, Point, Track, lay_out
from .offers.places import find_icon
from .queries import explored
from .rules.atlas import Atlas, Place

_WHITE: Color = (255, 255, 255)
_WIDEST_COLUMN = 19.0  # mm
_MARGIN = 1.0  # columns on each side, where the road turns


class _Scale(NamedTuple):
    """From the layout's columns and rows to millimetres, for one page."""

    origin: Point
    column: float
    row: float

    @property
    def plate(self) -> Point:
        """Half a panel's width and height."""
        return self.column * 0.3, self.column * 0.19

    def at(self, spot: Point) -> Point:
        return self.origin[0] + spot[0] * self.column, self.origin[1] + spot[1] * self.row


def draw_map(page: Page, atlas: Atlas, here: int | None) -> None:
    layout = lay_out(atlas)
    column = min(_WIDEST_COLUMN, WIDTH / (layout.size[0] + 2 * _MARGIN))
    row = column * 0.8
    left = LEFT + (WIDTH - layout.size[0] * column) / 2
    first_row = 0.0
    while first_row <= layout.size[1]:
        page.turn()
        page.y -= 10
        page.heading(msg("Map"), explored(atlas))
        page.paragraph(msg("Dashed roads have not been taken. A dashed panel has not been seen."), 9, "italic", SOFT)
        rows = (BOTTOM - page.y) / row - 1.5
        scale = _Scale((left, page.y + (1 - first_row) * row), column, row)
        panels = [panel for panel, (_, y) in layout.spots.items() if first_row <= y < first_row + rows]
        foot = max((scale.at(layout.spots[panel])[1] for panel in panels), default=page.y) + row * 0.6
        _tracks(page, layout, scale, foot)
        for panel in panels:
            _panel(page, scale, scale.at(layout.spots[panel]), panel, atlas.places[panel], panel == here)
        page.y = foot
        first_row += rows
    _roads_left(page, atlas)


def _tracks(page: Page, layout: Layout, scale: _Scale, foot: float) -> None:
    top = page.y + 2
    with page.only_between(top, foot):
        for track in layout.tracks:
            points = [scale.at(point) for point in track.points]
            heights = [y for _, y in points]
            if min(heights) < foot and max(heights) > top:
                _track(page, track, points, scale)


def _track(page: Page, track: Track, points: list[Point], scale: _Scale) -> None:
    walked = SOFT if track.first else RULE
    color = walked if track.road.taken else RED
    dash = 0 if track.road.taken else 0.9
    page.polyline(points, color, 0.35, dash)
    page.polygon(_arrowhead(points, scale), color)
    if track.both_ways:
        page.polygon(_arrowhead(points[::-1], scale), color)


def _arrowhead(points: list[Point], scale: _Scale) -> list[Point]:
    """Where the track meets the edge of the panel that it leads to."""
    end_x, end_y = points[-1]
    half_width, half_height = scale.plate
    for (x1, y1), (x0, y0) in pairwise(reversed(points)):
        heading = math.atan2(y1 - y0, x1 - x0)
        for step in range(41):
            x = x1 + (x0 - x1) * step / 40
            y = y1 + (y0 - y1) * step / 40
            if abs(x - end_x) > half_width or abs(y - end_y) > half_height:
                length = scale.column * 0.1
                barbs = [heading + turn for turn in (-0.45, 0.45)]
                return [(x, y), *((x - length * math.cos(barb), y - length * math.sin(barb)) for barb in barbs)]
    return [points[-1]]


def _panel(page: Page, scale: _Scale, middle: Point, panel: int, place: Place, is_here: bool) -> None:
    x, y = middle
    half_width, half_height = scale.plate
    if is_here:
        line, fill, ink = INK, INK, _WHITE
    elif place.visited:
        line, fill, ink = SOFT, WASH, INK
    else:
        line, fill, ink = RED, _WHITE, RED
    dash = 0 if place.visited else 0.6
    corner = x - half_width, y - half_height
    page.rounded(corner, (2 * half_width, 2 * half_height), half_height / 2, line, fill, dash)
    size = max(6.5, scale.column * 0.6)
    page.text(x, y + size * 0.11, str(panel), size, "bold", ink, align=0.5)
    marks = _marks(place)
    pitch = scale.column * 0.19
    for index, (icon, color) in enumerate(marks):
        page.icon(icon, x + (index - len(marks) / 2) * pitch, y + half_height + 0.3, pitch * 0.92, color)


def _marks(place: Place) -> list[tuple[str, Color]]:
    marks = [(find_icon(find), SOFT) for find in place.finds]
    marks += [("laurels", GOLD) if ending.won else ("death-skull", RED) for ending in place.endings]
    if place.notes:
        marks.append(("quill-ink", SOFT))
    if place.bookmarked:
        marks.append(("ribbon", RED))
    return list(dict.fromkeys(marks))


def _roads_left(page: Page, atlas: Atlas) -> None:
    if not atlas.roads_left:
        return
    page.heading(msg("Roads left to take"), room=6)
    plain = [f"{road.start}\xa0›\xa0{road.end}" for road in atlas.roads_left if not road.note]
    for road in atlas.roads_left:
        if road.note:
            page.paragraph(msg("{start} › {end}: {note}", start=road.start, end=road.end, note=road.note), 10)
    page.paragraph(",  ".join(plain), 10)
