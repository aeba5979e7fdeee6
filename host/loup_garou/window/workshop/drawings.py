"""The workshop's small pictures: an arrow beside the Disc, and the magnet's gauge."""

import math
from typing import NamedTuple

from ...core.messages import Text, msg_in
from ...disc.reports import FAINT_MAGNET, STRONG_MAGNET
from ..kit import SMALL, Box, Point, Share, Space, Ui, mix
from ..kit.canvas import Align

ARROW = 25  # long
_ARROW_OUTLINE = ((0, 0), (-9, 14), (-3, 12), (-3, ARROW), (3, ARROW), (3, 12), (9, 14))  # aside, and back from the tip

GAUGE = 2 * Space.M + Space.XS + SMALL.leading  # tall
_NEEDLE = 7  # half its width
_GOOD = msg_in("magnet", "Good")
_MAGNET_ZONES: tuple[tuple[Text, float, float, Align], ...] = (
    (msg_in("magnet", "Faint"), 0, FAINT_MAGNET, "left"),
    (_GOOD, FAINT_MAGNET, STRONG_MAGNET, "center"),
    (msg_in("magnet", "Strong"), STRONG_MAGNET, 1, "right"),
)


class Arrow(NamedTuple):
    degrees: float
    outward: bool = False


def draw_arrow(ui: Ui, disc: Box, arrow: Arrow) -> None:
    """Just outside the rim."""
    sine, cosine = math.sin(math.radians(arrow.degrees)), math.cos(math.radians(arrow.degrees))
    x, y = disc.center

    def place(aside: float, back: float) -> Point:
        distance = disc.w / 2 + (ARROW - back if arrow.outward else back)
        return x + distance * sine + aside * cosine, y - distance * cosine + aside * sine

    ui.polygon([place(*corner) for corner in _ARROW_OUTLINE], ui.palette.accent)


def draw_magnet_gauge(ui: Ui, box: Box, strength: float | None) -> None:
    colors = ui.palette
    above, track, _, names = box.inset(_NEEDLE, 0).stack(Space.M, Space.M, Space.XS, SMALL.leading, gap=0)
    zones = track.row(*(Share(end - start) for _, start, end, _ in _MAGNET_ZONES), gap=Space.XS)
    for (name, start, end, align), zone in zip(_MAGNET_ZONES, zones, strict=True):
        here = strength is not None and start <= strength <= end
        color = colors.good if name is _GOOD else colors.bad
        ui.plate(zone, mix(colors.card, color, 0.9 if here else 0.25), None, Space.XS)
        ui.text(name, names, SMALL, colors.ink if here else colors.soft, align)
    if strength is not None:
        x = track.x + strength * track.w
        ui.polygon([(x - _NEEDLE, above.y), (x + _NEEDLE, above.y), (x, above.bottom)], colors.ink)
        ui.fill(Box.around((x, track.center[1]), 3, track.h), colors.well)
