"""The workshop's drawings: the magnet's gauge, the chances, the tally, and a marker beside the Disc."""

import math

from ...disc.fairness.report import FAIR_WITHIN, Chances
from ...disc.reports import FAINT_MAGNET, STRONG_MAGNET
from ...disc.tally import Tally
from ..kit.box import Box, Point
from ..kit.look import BOLD, ITALIC, SMALL, mix
from ..kit.ui import Ui

_MAGNET_ZONES = (("Faint", 0, FAINT_MAGNET), ("Good", FAINT_MAGNET, STRONG_MAGNET), ("Strong", STRONG_MAGNET, 1))


def marker(ui: Ui, disc: Box, degrees: float, *, outward: bool = False) -> None:
    """An arrow just outside the rim."""

    def at(turn: float, beyond: float) -> Point:
        angle, distance = math.radians(degrees), disc.w / 2 + beyond
        x, y = distance * math.sin(angle), -distance * math.cos(angle)
        return disc.center[0] + x + turn * math.cos(angle), disc.center[1] + y + turn * math.sin(angle)

    outline = [(0, 0), (-9, 14), (-3, 12), (-3, 25), (3, 25), (3, 12), (9, 14)]
    ui.polygon([at(aside, 25 - back if outward else back) for aside, back in outline], ui.palette.accent)


def magnet_gauge(ui: Ui, box: Box, strength: float | None) -> None:
    colors = ui.palette
    track = box.inset(8, 0).row(14, 14)
    for name, start, end in _MAGNET_ZONES:
        zone = Box(track.x + start * track.w, track.y, (end - start) * track.w, track.h).inset(1.5, 0)
        color = colors.good if name == "Good" else colors.bad
        here = strength is not None and start <= strength <= end
        ui.plate(zone, mix(colors.card, color, 0.9 if here else 0.25), None, 4)
        label = zone.row(20, 20).inset(-8, 0)
        ui.text(name, label, BOLD.at(15) if here else SMALL, None if here else colors.soft, "center")
    if strength is not None:
        x = track.x + strength * track.w
        ui.polygon([(x - 7, box.y), (x + 7, box.y), (x, box.y + 11)], colors.ink)
        ui.fill(Box(x - 1.5, track.y, 3, track.h), colors.well)


def _band(ui: Ui, plot: Box, level: float, reach: float, ground: str) -> None:
    """The line of a fair share, inside the band that is near enough to it."""
    ui.fill(Box(plot.x, level - reach, plot.w, 2 * reach).within(plot), mix(ground, ui.palette.good, 0.2))
    ui.fill(Box(plot.x, level - 0.5, plot.w, 1), ui.palette.soft)


def chances(ui: Ui, box: Box, report: Chances | None) -> None:
    """Each face's chance as a bar above or below a sixth. With no report, the empty frame."""
    colors = ui.palette
    axis, box = box.cut_left(46, 6)
    labels, plot = box.cut_bottom(46, 2)
    ui.plate(plot, colors.card, None, 6)
    level = plot.center[1]
    scale = (plot.h / 2 - 24) / max(1.5 * FAIR_WITHIN, report.unevenness if report else 0)
    _band(ui, plot, level, FAIR_WITHIN * scale, colors.card)
    ticks = {"1 in 6": 0.0, f"+{FAIR_WITHIN:.0%}": FAIR_WITHIN, f"−{FAIR_WITHIN:.0%}": -FAIR_WITHIN}
    for name, excess in ticks.items():
        if not excess or FAIR_WITHIN * scale > 16:
            ui.text(name, Box(axis.x, level - excess * scale - 10, axis.w, 20), SMALL, colors.soft, "right")
    for face, (column, label) in enumerate(zip(plot.columns(6), labels.columns(6), strict=True)):
        ui.text(str(face + 1), label.row(0, 26), BOLD.at(21), None, "center")
        if not report:
            continue
        excess = report.excesses[face]
        color = colors.good if abs(excess) <= FAIR_WITHIN else colors.bad
        end = level - excess * scale
        ui.fill(Box(column.center[0] - 19, min(level, end), 38, abs(level - end)), color)
        beside = Box.around((column.center[0], end - math.copysign(12, excess)), column.w, 20)
        ui.text(f"{excess:+z.1%}".replace("-", "−"), beside, BOLD.at(15), color, "center")
        ui.text(f"{report.faces[face]:.2%}", label.row(26, 20), SMALL, colors.soft, "center")


def tally_bars(ui: Ui, box: Box, tally: Tally) -> None:
    """Counts, against the band in which a fair Disc's count falls 19 times in 20."""
    colors = ui.palette
    key, box = box.cut_right(74, 10)
    labels, plot = box.cut_bottom(24)
    expected, spread = tally.spins / 6, 1.96 * math.sqrt(tally.spins * 5 / 36)
    scale = (plot.h - 22) / max(*tally.counts, expected + spread, 1)
    level = plot.bottom - expected * scale
    _band(ui, plot, level, spread * scale, colors.card)
    if tally.spins:
        ui.paragraph("usual for a fair Disc", Box(key.x, level - 18, key.w, 0), ITALIC.at(14), colors.soft)
    top = plot.bottom - (expected + spread) * scale
    for face, (count, column) in enumerate(zip(tally.counts, plot.columns(6), strict=True), 1):
        bar = Box(column.center[0] - 16, plot.bottom - count * scale, 32, count * scale)
        if count:
            ui.fill(bar, colors.accent)
        ui.text(f"{count:,}", column.row(min(top, bar.y) - plot.y - 21, 20), SMALL, colors.soft, "center")
        ui.text(str(face), Box(column.x, labels.y + 2, column.w, 22), BOLD, None, "center")
