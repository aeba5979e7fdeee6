"""Rectangles in layout units, which are pixels at 1280×800 with normal text."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, center: Point, w: float, h: float | None = None) -> Box:
        h = w if h is None else h
        return cls(center[0] - w / 2, center[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def center(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.x + self.w and self.y <= point[1] < self.y + self.h

    def within(self, other: Box) -> Box:
        (x, y, w, h), (left, top, width, height) = self, other
        if left <= x and top <= y and x + w <= left + width and y + h <= top + height:
            return self
        right, bottom, x, y = min(x + w, left + width), min(y + h, top + height), max(x, left), max(y, top)
        return Box(x, y, max(0, right - x), max(0, bottom - y))

    def inset(self, x: float, y: float | None = None) -> Box:
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def moved(self, x: float, y: float) -> Box:
        return Box(self.x + x, self.y + y, self.w, self.h)

    def middle(self, w: float, h: float | None = None) -> Box:
        return Box.around(self.center, w, h)

    def row(self, down: float, h: float) -> Box:
        """A strip of the full width, so far below the top."""
        return Box(self.x, self.y + down, self.w, h)

    # Each cut gives the piece, then the rest.

    def cut_top(self, h: float, gap: float = 0) -> tuple[Box, Box]:
        return self.row(0, h), self.row(h + gap, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple[Box, Box]:
        return self.row(self.h - h, h), self.row(0, self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple[Box, Box]:
        return Box(self.x, self.y, w, self.h), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple[Box, Box]:
        return Box(self.right - w, self.y, w, self.h), Box(self.x, self.y, self.w - w - gap, self.h)

    def columns(self, count: int, gap: float = 0) -> list[Box]:
        return self.grid(count, count, self.h, gap)

    def grid(self, count: int, columns: int, h: float, gap: float = 0) -> list[Box]:
        """So many cells of height `h`, row by row from the top."""
        w = (self.w + gap) / columns - gap
        return [
            Box(self.x + index % columns * (w + gap), self.y + index // columns * (h + gap), w, h)
            for index in range(count)
        ]
