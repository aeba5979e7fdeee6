"""Where each panel goes: along a road that winds down the page, with a lane for each branch.

A panel lies one step past the panel from which it was first reached, so panels keep their neighbours as the
map grows. A layered graph layout (fast-sugiyama was tried) moves them all at each new path, and
spreads a book of 400 panels over some 400 × 80 places.
"""

from collections import defaultdict
from itertools import count
from typing import NamedTuple

from ....rules.gamebook.atlas import Atlas
from ...kit.box import Point

_BAND_GAP = 0.35  # rows, where the road turns back


class Road(NamedTuple):
    start: int
    end: int
    points: list[Point]
    first: bool  # the way by which its end was found


class Layout(NamedTuple):
    spots: dict[int, Point]  # in columns and rows
    roads: list[Road]
    size: Point


def lay_out(atlas: Atlas) -> Layout:
    columns = 8 if len(atlas.places) <= 48 else 12 if len(atlas.places) <= 160 else 16
    order = {panel: index for index, panel in enumerate(atlas.places)}
    parents: dict[int, int] = {}
    for start, end in atlas.paths:
        if order[start] < order[end]:
            parents.setdefault(end, start)

    cells: dict[int, tuple[int, int]] = {}  # steps from the start, and lane
    taken: set[tuple[int, int]] = set()
    for panel in atlas.places:
        steps, lane = cells[parents[panel]] if panel in parents else (-1, 0)
        steps += 1
        free_above = lane and taken.isdisjoint((steps + ahead, lane - 1) for ahead in (-1, 0, 1))
        wanted = lane - bool(free_above) if steps % columns else 0
        cells[panel] = cell = next(
            (steps, lane)
            for away in count()
            for lane in (wanted + away, wanted - away)
            if lane >= 0 and (steps, lane) not in taken
        )
        taken.add(cell)

    lanes: dict[int, int] = defaultdict(int)
    for steps, lane in taken:
        lanes[steps // columns] = max(lanes[steps // columns], lane + 1)
    tops = [0.0]
    for band in range(len(lanes)):
        tops.append(tops[-1] + lanes[band] + _BAND_GAP)

    spots: dict[int, Point] = {}
    for panel, (steps, lane) in cells.items():
        band, column = divmod(steps, columns)
        spots[panel] = (columns - 1 - column if band % 2 else column), tops[band] + lane
    roads = []
    for start, end in atlas.paths:
        first = parents.get(end) == start
        if first or parents.get(start) != end:
            roads.append(Road(start, end, _curve(spots[start], spots[end], first), first))
    width, height = (max((spot[axis] for spot in spots.values()), default=0) for axis in (0, 1))
    return Layout(spots, roads, (width, height))


def _curve(start: Point, end: Point, first: bool) -> list[Point]:
    (x0, y0), (x3, y3) = start, end
    if first and y0 == y3:
        return [start, end]
    if first and x0 == x3:  # the road turns, outside the last column
        out = (0.75 + min(0.5, (y3 - y0) / 16)) * (1 if x0 else -1)
        (x1, y1), (x2, y2) = (x0 + out, y0), (x0 + out, y3)
    elif first:
        (x1, y1), (x2, y2) = ((x0 + x3) / 2, y0), ((x0 + x3) / 2, y3)
    else:  # bowed, so as not to seem to pass through the panels between
        length = max(abs(x3 - x0), abs(y3 - y0))
        bow_x, bow_y = 0.55 * (y3 - y0) / length, 0.7 * (x0 - x3) / length
        (x1, y1), (x2, y2) = ((x0 + (x3 - x0) * t + bow_x, y0 + (y3 - y0) * t + bow_y) for t in (0.15, 0.85))
    weights = [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in (n / 10 for n in range(11))]
    return [(a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3) for a, b, c, d in weights]
