"""Which part of the map is in view."""

from .....window.kit import Box, Point, Space
from ...map_layout import Layout
from .picture import pitch

# Distances between rows
_CLOSEST = 110
_COMFORTABLE = 76
READABLE = 38
_FARTHEST = 3

_ZOOM_STEP = 1.2
_MARGIN = (40, 70)  # a panel nearer than this to the edge does not count as in view


def _between(least: float, value: float, most: float) -> float:
    return min(max(least, value), most)


class Camera:
    def __init__(self) -> None:
        self.layout = Layout({}, [], (0, 0))
        self.box = Box(0, 0, 1, 1)
        self.row: float = READABLE  # the zoom
        self.middle: Point = (0, 0)  # in columns and rows

    @property
    def origin(self) -> Point:
        """Where the first column and row fall."""
        across, down = pitch(self.row)
        x, y = self.box.center
        return x - self.middle[0] * across, y - self.middle[1] * down

    def place_of(self, panel: int) -> Point:
        column, row = self.layout.spots[panel]
        across, down = pitch(self.row)
        left, top = self.origin
        return left + column * across, top + row * down

    def pan(self, right: float, lower: float) -> None:
        """Look so many layout units further on."""
        across, down = pitch(self.row)
        self._look_at(self.middle[0] + right / across, self.middle[1] + lower / down)

    def _look_at(self, column: float, row: float) -> None:
        width, height = self.layout.size
        self.middle = _between(0, column, width), _between(0, row, height)

    def zoom(self, steps: float, about: Point | None = None) -> None:
        """What is at `about` stays there."""
        x, y = about or self.box.center
        x -= self.box.center[0]
        y -= self.box.center[1]
        across, down = pitch(self.row)
        column = self.middle[0] + x / across
        row = self.middle[1] + y / down
        self.row = _between(_FARTHEST, self.row * _ZOOM_STEP**steps, _CLOSEST)
        across, down = pitch(self.row)
        self._look_at(column - x / across, row - y / down)

    def fit(self, least: float = _FARTHEST) -> None:
        """Show the whole map, or as much as can be shown with rows `least` apart."""
        width, height = self.layout.size
        self.middle = width / 2, height / 2
        self.row = _between(least, (self.box.h - Space.XL) / (height + 1.2), _COMFORTABLE)
        while pitch(self.row)[0] * (width + 1.7) > self.box.w and self.row > least:
            self.row = max(least, self.row * 0.98)

    def show(self, panel: int) -> None:
        """Bring a panel into view, with no more blank paper above or below than need be."""
        x, y = self.place_of(panel)
        inner = self.box.inset(*_MARGIN)
        too_high_or_low = not inner.y <= y <= inner.bottom
        self.pan(x - _between(inner.x, x, inner.right), y - inner.center[1] if too_high_or_low else 0)
        reach = (self.box.h / 2 - _MARGIN[0]) / self.row
        height = self.layout.size[1]
        if height > 2 * reach:
            self.middle = self.middle[0], _between(reach, self.middle[1], height - reach)
