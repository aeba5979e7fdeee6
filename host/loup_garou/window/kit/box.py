"""Rectangles in layout units, which are pixels at 1280×800 with normal text, and the ways to divide them."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

type Point = tuple[float, float]


class Space:
    """The one scale for gaps and margins."""

    XS = 4
    S = 8
    M = 12
    L = 16
    XL = 24


class Share(NamedTuple):
    """A part of the room that the fixed sizes leave."""

    weight: float = 1
    most: float = math.inf


FILL = Share()
type Size = float | Share  # to fit its contents, a cell is given their measure: `ui.width`, `button_width`


def _lengths(sizes: Sequence[Size], room: float) -> list[float]:
    """If the fixed sizes are too much, all give way alike."""
    fixed = sum(size for size in sizes if not isinstance(size, Share))
    squeeze = max(0, room) / fixed if fixed > max(0, room) else 1
    lengths = [0 if isinstance(size, Share) else size * squeeze for size in sizes]
    shares = {index: size for index, size in enumerate(sizes) if isinstance(size, Share)}
    spare = max(0, room - fixed)
    weight = sum(share.weight for share in shares.values())
    # The tightest limit comes first, so that what it leaves goes to the others.
    for index, share in sorted(shares.items(), key=lambda item: item[1].most / item[1].weight):
        lengths[index] = min(share.most, spare * share.weight / weight)
        spare -= lengths[index]
        weight -= share.weight
    return lengths


def _spans(sizes: tuple[Size, ...], start: float, room: float, gap: float) -> list[tuple[float, float]]:
    """Where each cell starts, and its length. A size of 0 takes no gap either."""
    gaps = max(0, sum(1 for size in sizes if size) - 1)
    spans = []
    for size, length in zip(sizes, _lengths(sizes, room - gap * gaps), strict=True):
        spans.append((start, length))
        if size:
            start += length + gap
    return spans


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
        x, y, w, h = self
        left, top, width, height = other
        if left <= x and top <= y and x + w <= left + width and y + h <= top + height:
            return self
        right, bottom = min(x + w, left + width), min(y + h, top + height)
        x, y = max(x, left), max(y, top)
        return Box(x, y, max(0, right - x), max(0, bottom - y))

    def inset(self, x: float, y: float | None = None) -> Box:
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def moved(self, x: float, y: float) -> Box:
        return Box(self.x + x, self.y + y, self.w, self.h)

    # Cells of declared sizes

    def row(self, *widths: Size, gap: float = Space.S) -> list[Box]:
        """Cells side by side."""
        return list(_row(self, widths, gap))

    def stack(self, *heights: Size, gap: float = Space.S) -> list[Box]:
        """Cells one under another."""
        return list(_stack(self, heights, gap))

    def columns(self, count: int, gap: float = Space.S) -> list[Box]:
        return self.grid(count, count, self.h, gap)

    def grid(self, count: int, columns: int, h: float, gap: float = Space.S) -> list[Box]:
        """So many cells of height `h`, row by row from the top."""
        w = (self.w + gap) / max(1, columns) - gap
        return [
            Box(self.x + index % columns * (w + gap), self.y + index // columns * (h + gap), w, h)
            for index in range(count)
        ]

    def flow(self, widths: Iterable[float], h: float, gap: float = Space.S) -> list[Box]:
        """Cells side by side, wrapping to new rows."""
        x, y = self.x, self.y
        cells = []
        for wanted in widths:
            w = min(wanted, self.w)
            if x + w > self.right + 0.5:
                x, y = self.x, y + h + gap
            cells.append(Box(x, y, w, h))
            x += w + gap
        return cells

    # One part

    def middle(self, w: float, h: float | None = None) -> Box:
        return Box.around(self.center, w, h)

    def band(self, h: float) -> Box:
        """The full width, and so much height around the middle."""
        return Box.around(self.center, self.w, h)

    def strip(self, down: float, h: float) -> Box:
        """The full width, so far below the top."""
        return Box(self.x, self.y + down, self.w, h)

    # Each cut gives the piece, then the rest.

    def cut_top(self, h: float, gap: float = 0) -> tuple[Box, Box]:
        return self.strip(0, h), self.strip(h + gap, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple[Box, Box]:
        return self.strip(self.h - h, h), self.strip(0, self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple[Box, Box]:
        return Box(self.x, self.y, w, self.h), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple[Box, Box]:
        return Box(self.right - w, self.y, w, self.h), Box(self.x, self.y, self.w - w - gap, self.h)


@lru_cache(maxsize=512)  # one frame is laid out much as the last was
def _row(box: Box, widths: tuple[Size, ...], gap: float) -> tuple[Box, ...]:
    return tuple(Box(x, box.y, w, box.h) for x, w in _spans(widths, box.x, box.w, gap))


@lru_cache(maxsize=256)
def _stack(box: Box, heights: tuple[Size, ...], gap: float) -> tuple[Box, ...]:
    return tuple(Box(box.x, y, box.w, h) for y, h in _spans(heights, box.y, box.h, gap))
