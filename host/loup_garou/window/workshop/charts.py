"""The six faces side by side: their chances, and their counts."""

import math
from typing import NamedTuple

from ...core.messages import Text, grouped, msg
from ...disc.fairness.report import FAIR_WITHIN, Chances
from ...disc.tally import Tally
from ..kit import BOLD, FILL, LARGE, SMALL, Box, Space, Ui, mix

_BAR = 32  # wide
_THINNEST = 3
_LEAST_RANGE = 3 * FAIR_WITHIN  # the scale holds still, so that the bars are seen to narrow
_HEADROOM = 1.3
_USUAL_DEVIATIONS = 1.96  # a fair Disc's count is within these 19 times in 20


class _Plot(NamedTuple):
    box: Box
    lowest: float
    highest: float

    def y(self, value: float) -> float:
        return self.box.bottom - self.box.h * (value - self.lowest) / (self.highest - self.lowest)

    def span(self, column: Box, one: float, other: float, width: float, thinnest: float = 0) -> Box:
        """The part of a column between two values."""
        height = max(abs(self.y(one) - self.y(other)), thinnest)
        return Box.around((column.center[0], self.y((one + other) / 2)), width, height).within(self.box)

    def beside(self, column: Box, value: float) -> Box:
        """Room for a label, level with a value."""
        return Box.around((column.center[0], self.y(value)), column.w, SMALL.leading)

    def draw_band(self, ui: Ui, level: float, reach: float) -> None:
        """The line of a fair share, inside the band that is near enough to it."""
        colors = ui.palette
        ui.fill(self.span(self.box, level - reach, level + reach, self.box.w), mix(colors.card, colors.good, 0.2))
        ui.fill(self.span(self.box, level, level, self.box.w, 1), colors.soft)


def _signed(share: float, decimals: int) -> Text:
    if round(100 * share, decimals) < 0:
        return msg("−{percent:.{decimals}f}%", percent=-100 * share, decimals=decimals)
    return msg("+{percent:.{decimals}f}%", percent=abs(100 * share), decimals=decimals)


def draw_chances(ui: Ui, box: Box, chances: Chances | None) -> None:
    """Each face's chance above or below a sixth, with its margins. With none, the empty frame."""
    colors = ui.palette
    ticks = {0: msg("1 in 6"), FAIR_WITHIN: _signed(FAIR_WITHIN, 0), -FAIR_WITHIN: _signed(-FAIR_WITHIN, 0)}
    axis, body = box.row(max(ui.width(name, SMALL) for name in ticks.values()), FILL)
    frame, faces, figures = body.stack(FILL, LARGE.leading, SMALL.leading, gap=0)
    needed = _HEADROOM * (chances.unevenness + chances.margin) if chances else 0
    reach = max(_LEAST_RANGE, needed)
    plot = _Plot(frame, -reach, reach)

    ui.plate(frame, colors.card, None, Space.XS)
    plot.draw_band(ui, 0, FAIR_WITHIN)
    crowded = plot.y(0) - plot.y(FAIR_WITHIN) < SMALL.leading
    for excess, name in ticks.items():
        if not (excess and crowded):
            ui.text(name, plot.beside(axis, excess), SMALL, colors.soft, "right")
    for face, cell in enumerate(faces.columns(6, 0), 1):
        ui.text(str(face), cell, LARGE, None, "center")
    if chances is None:
        return
    for excess, cell in zip(chances.excesses, figures.columns(6, 0), strict=True):
        color = _color_of(ui, excess, chances)
        margin, utmost = chances.margin, chances.utmost_margin
        ui.fill(plot.span(cell, 0, excess, _BAR), mix(colors.card, color, 0.3))
        ui.fill(plot.span(cell, excess - utmost, excess + utmost, 2), color)
        ui.fill(plot.span(cell, excess - margin, excess + margin, _BAR, _THINNEST), color)
        ui.text(_signed(excess, 1), cell, SMALL, color, "center")


def _color_of(ui: Ui, excess: float, chances: Chances) -> str:
    if chances.accuses(excess):
        return ui.palette.bad
    return ui.palette.good if chances.clears(excess) else ui.palette.magic


def draw_counts(ui: Ui, box: Box, tally: Tally) -> None:
    """Against the band in which a fair Disc's counts usually fall."""
    colors = ui.palette
    key = msg("usual for a fair Disc")
    body, side = box.row(FILL, 0.6 * ui.width(key, SMALL))
    counts, frame, faces = body.stack(SMALL.leading, FILL, BOLD.leading, gap=0)
    expected = tally.spins / 6
    spread = _USUAL_DEVIATIONS * math.sqrt(expected * 5 / 6)
    plot = _Plot(frame, 0, max(*tally.counts, expected + spread, 1))

    plot.draw_band(ui, expected, spread)
    if tally.spins:
        ui.paragraph(key, side.strip(counts.h, side.h - counts.h), SMALL, colors.soft)
    cells = zip(tally.counts, counts.columns(6, 0), faces.columns(6, 0), strict=True)
    for face, (count, above, below) in enumerate(cells, 1):
        if count:
            ui.fill(plot.span(above, 0, count, _BAR), colors.accent)
        ui.text(grouped(count), above, SMALL, colors.soft, "center")
        ui.text(str(face), below, BOLD, None, "center")
