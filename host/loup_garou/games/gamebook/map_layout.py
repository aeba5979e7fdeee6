"""Where each panel goes on the map, in the window and on paper: along a road that winds down the page, with a lane
for each branch.

A panel lies one step past the panel from which it was first reached, so panels keep their neighbours as the
map grows. A layered graph layout (fast-sugiyama was tried) moves them all at each new path, and
spreads a book of 400 panels over some 400 × 80 places.
"""

from collections import defaultdict
from itertools import count
from typing import NamedTuple

from .rules.atlas import Atlas, Road

type Point = tuple[float, float]  # in columns and rows
type _Cell = tuple[int, int]  # steps from the start, and lane

_BAND_GAP = 0.35  # rows, where the road turns back
_CURVE_PIECES = 10


class Track(NamedTuple):
    """A road as it is drawn. A road that was walked both ways is one track."""

    road: Road
    points: list[Point]
    first: bool  # the way by which its end was found
    both_ways: bool = False  # it was also walked back


class Layout(NamedTuple):
    spots: dict[int, Point]
    tracks: list[Track]
    size: Point


def lay_out(atlas: Atlas) -> Layout:
    columns = _columns(len(atlas.places))
    parents = _parents(atlas)
    spots = _spots(_cells(atlas, parents, columns), columns)
    walked = {(road.start, road.end) for road in atlas.roads if road.taken}
    tracks = []
    for road in atlas.roads:
        first = parents.get(road.end) == road.start
        retraces = road.taken and parents.get(road.start) == road.end
        if not retraces:
            points = _curve(spots[road.start], spots[road.end], first)
            tracks.append(Track(road, points, first, both_ways=first and (road.end, road.start) in walked))
    width = max((x for x, _ in spots.values()), default=0)
    height = max((y for _, y in spots.values()), default=0)
    return Layout(spots, tracks, (width, height))


def _columns(panels: int) -> int:
    if panels <= 48:
        return 8
    return 12 if panels <= 160 else 16


def _parents(atlas: Atlas) -> dict[int, int]:
    """For each panel, the earlier one from which it was first reached or seen."""
    order = {panel: index for index, panel in enumerate(atlas.places)}
    parents: dict[int, int] = {}
    for road in atlas.roads:
        if order[road.start] < order[road.end]:
            parents.setdefault(road.end, road.start)
    return parents


def _cells(atlas: Atlas, parents: dict[int, int], columns: int) -> dict[int, _Cell]:
    cells: dict[int, _Cell] = {}
    taken: set[_Cell] = set()
    for panel in atlas.places:
        steps, lane = cells[parents[panel]] if panel in parents else (-1, 0)
        steps += 1
        if steps % columns == 0:  # a new band begins in its top lane
            lane = 0
        elif lane and taken.isdisjoint((steps + ahead, lane - 1) for ahead in (-1, 0, 1)):
            lane -= 1
        cells[panel] = _nearest_free(steps, lane, taken)
        taken.add(cells[panel])
    return cells


def _nearest_free(steps: int, wanted: int, taken: set[_Cell]) -> _Cell:
    lanes = (lane for away in count() for lane in (wanted + away, wanted - away))
    return next((steps, lane) for lane in lanes if lane >= 0 and (steps, lane) not in taken)


def _spots(cells: dict[int, _Cell], columns: int) -> dict[int, Point]:
    lanes_in_band: dict[int, int] = defaultdict(int)
    for steps, lane in cells.values():
        band = steps // columns
        lanes_in_band[band] = max(lanes_in_band[band], lane + 1)
    tops = [0.0]
    for band in range(len(lanes_in_band)):
        tops.append(tops[-1] + lanes_in_band[band] + _BAND_GAP)
    spots: dict[int, Point] = {}
    for panel, (steps, lane) in cells.items():
        band, column = divmod(steps, columns)
        x = columns - 1 - column if band % 2 else column
        spots[panel] = x, tops[band] + lane
    return spots


def _curve(start: Point, end: Point, first: bool) -> list[Point]:
    (x0, y0), (x3, y3) = start, end
    if first and y0 == y3:
        return [start, end]
    if first and x0 == x3:  # the road turns, outside the last column
        reach = 0.75 + min(0.5, (y3 - y0) / 16)
        outside = x0 + reach if x0 else x0 - reach
        return _bezier(start, (outside, y0), (outside, y3), end)
    if first:
        halfway = (x0 + x3) / 2
        return _bezier(start, (halfway, y0), (halfway, y3), end)
    # Bowed, so as not to seem to pass through the panels between.
    length = max(abs(x3 - x0), abs(y3 - y0))
    bow_x = 0.55 * (y3 - y0) / length
    bow_y = 0.7 * (x0 - x3) / length
    near, far = ((x0 + (x3 - x0) * share + bow_x, y0 + (y3 - y0) * share + bow_y) for share in (0.15, 0.85))
    return _bezier(start, near, far, end)


_SHARES = [piece / _CURVE_PIECES for piece in range(_CURVE_PIECES + 1)]
_WEIGHTS = [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in _SHARES]


def _bezier(start: Point, near: Point, far: Point, end: Point) -> list[Point]:
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = start, near, far, end
    return [(a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3) for a, b, c, d in _WEIGHTS]
