"""The printed parts that turn."""

import math
from functools import cache

from build123d import CenterOf, Part, Pos, Solid, Wire
from scipy.optimize import brentq

from hardware import dimensions as d
from hardware.layout import AS5600, GRUB_HEIGHT, HUB_HEIGHT, KEY_HEIGHT, MAGNET_FACE, Build
from hardware.shapes import THIRDS, around, flatted, lathed, outward, rib, ring, rod, seam_groove, socket

FLAT_START = GRUB_HEIGHT - 2  # deep in the flywheel's socket, where the spindle is bent least


def spindle(journal_slack: float = 0, magnet_slack: float = 0) -> Part:
    """Shaft and magnet carrier in one piece, so that the magnet is on the axis of the journal.

    It keeps its full width into the flywheel, because a neck would snap between two layers. Its conical tip meets
    the roof of the flywheel's socket, which sets the end float.
    """
    foot, journal = d.INNER_RING + 3, d.BEARING_BORE - d.JOURNAL_FIT - journal_slack
    shoulder, flywheel = AS5600.plate - d.END_FLOAT - MAGNET_FACE, AS5600.flywheel - MAGNET_FACE
    tip = flywheel + d.SOCKET_DEPTH + (d.SOCKET_FIT + d.JOURNAL_FIT) / 2
    shaft = lathed(
        (foot, 0),
        (foot, 4),
        (d.INNER_RING, 7),
        (d.INNER_RING, shoulder),
        (journal, shoulder),
        (journal, tip),
        (journal - 3, tip + 1.5),
    )
    bore, depth = d.MAGNET + d.MAGNET_FIT + magnet_slack, d.MAGNET_THICKNESS + 0.2
    shaft -= [socket(bore, depth), seam_groove(bore, depth), seam_groove(journal, tip, z=shoulder)]
    return flatted(shaft, d.BEARING_BORE / 2 - d.SHAFT_FLAT, above=flywheel + FLAT_START)


def collar(slack: float = 0) -> Part:
    return ring(d.BEARING_BORE + d.SOCKET_FIT + slack, d.INNER_RING, d.COLLAR_HEIGHT)


def flywheel(build: Build, slack: float = 0) -> Part:
    """A pointer alone is too light to coast against enough friction, so this turns with it, out of sight."""
    disc, pointer_height = build.flywheel_thickness, build.flywheel_thickness + HUB_HEIGHT
    wheel = lathed((d.FLYWHEEL, 0), (d.FLYWHEEL, disc), (d.HUB, disc), (d.HUB, pointer_height - d.KEY_TRAVEL))
    wheel += Pos(Z=pointer_height) * key(-d.KEY_TRAVEL, KEY_HEIGHT)
    screwdriver_holes = around(rod(d.M3_HEAD + 1, disc), THIRDS, d.PILLAR_CIRCLE)
    bore, pilot = build.shaft + d.SOCKET_FIT + slack, d.M3_PILOT + slack
    screw_holes = [outward(rod(pilot, d.HUB), 0, GRUB_HEIGHT), rod(pilot, pointer_height + KEY_HEIGHT)]
    return wheel - socket(bore, d.SOCKET_DEPTH) - seam_groove(bore, d.SOCKET_DEPTH) - screw_holes - screwdriver_holes


def key(bottom: float, top: float, corner_room: float = 0) -> Part:
    """A cone with three flats, between two heights from the pointer's underside.

    The screw wedges the pointer onto the flats, so a printer's error changes its height and leaves no play.
    """
    slope = math.tan(math.radians(d.KEY_TAPER))
    cone = lathed(*((d.KEY + corner_room - 2 * slope * z, z) for z in (bottom, top)))
    flat = [(d.KEY / 2 - d.KEY_FLAT - slope * z, z) for z in (bottom, top)]
    return cone - around(rib(2 * d.KEY, *flat, (d.KEY, top), (d.KEY, bottom)), d.KEY_FLAT_ANGLES)


@cache
def pointer() -> Part:
    """It points along +x. The blunt tail is as long as it must be to balance the tip."""
    tail = brentq(lambda length: _pointer(length).center(CenterOf.MASS).X, d.HUB, d.POINTER_LENGTH, xtol=1e-4)
    return _pointer(round(tail, 2))


def _pointer(tail: float) -> Part:
    height = d.POINTER_HEIGHT
    waist = _gable(0, d.POINTER_WIDTH, height - 2.4, height - 0.2)
    blades = [
        Solid.loft([waist, _gable(d.POINTER_LENGTH, 0.9, 1.2, 1.6)], ruled=True),
        Solid.loft([waist, _gable(-tail, 2.6, height - 1, height - 0.2)], ruled=True),
    ]
    hub = lathed((d.HUB, 0), (d.HUB, height - 1), (d.HUB - 2, height))
    return hub + blades - key(0, height, corner_room=d.LOOSE_FIT)


def _gable(x: float, width: float, eaves: float, ridge: float) -> Wire:
    half = width / 2
    return Wire.make_polygon([(x, -half, 0), (x, half, 0), (x, half, eaves), (x, 0, ridge), (x, -half, eaves)])
