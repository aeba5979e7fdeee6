"""The base of each build, and the plate that stands on its three pillars."""

from build123d import Part, Pos, Rot

from hardware import dimensions as d
from hardware.layout import AS5600, BOARDS, HOUSING_HEIGHT, INSIDE, USB_AXIS, Build
from hardware.shapes import (
    LEAD_IN,
    THIRDS,
    around,
    block,
    corners,
    countersink,
    lathed,
    outward,
    rib,
    rod,
    seam_groove,
    socket,
)

COURSES = 4  # of masonry, drawn on the wall
JOINT = 0.6


def base(build: Build, slack: float = 0) -> Part:
    body = wall(build) + around(pillar(build, slack), d.PILLAR_ANGLES) + around(corbel(build), d.PILLAR_ANGLES)
    body += corners(Pos(*d.PICO_CENTRE) * rod(4.6, BOARDS), d.PICO_HOLE_PITCH)
    body -= corners(Pos(*d.PICO_CENTRE) * rod(d.M2_PILOT + slack, BOARDS, z=0.8), d.PICO_HOLE_PITCH)
    if build is AS5600:
        body += corners(sensor_post(BOARDS, slack), d.SENSOR_HOLE_PITCH)
    dial_screw = outward(countersink(d.WALL + 0.2), d.DISC / 2, build.dial_screws)
    return body - usb_doorway() - around(dial_screw, d.DIAL_SCREW_ANGLES)


def wall(build: Build) -> Part:
    """A cup on a plinth, grooved like the side of a well. The top course is the rim round the dial."""
    course = (build.dial - 2) / COURSES
    grooves = [
        point
        for z in (course * n for n in range(1, COURSES + 1))
        for point in ((d.DISC, z - JOINT), (d.DISC - 2 * JOINT, z), (d.DISC, z + JOINT))
    ]
    cup = lathed((d.DISC, 0), *grooves, (d.DISC, build.rim - 1), (d.DISC - 2, build.rim))
    width, height = d.PLINTH
    plinth = lathed((width, 0), (width, height - 1), (width - 2, height))
    joint = Pos(X=d.DISC / 2 + 0.25) * Rot(Z=45) * block(1, 1, course)
    joints = [
        Pos(Z=n * course) * cut for n in range(COURSES) for cut in around(joint, range(5 + 15 * (n % 2), 365, 30))
    ]
    return cup - joints + plinth - rod(INSIDE, build.rim, z=d.FLOOR)


def pillar(build: Build, slack: float) -> Part:
    """Its lip centres the plate, so that the screw's clearance cannot move the magnet off the chip."""
    screw = d.PILLAR_CIRCLE / 2
    inner, outer, top = screw - 4, d.PLATE / 2 + 2.4, build.plate + d.PLATE_THICKNESS
    post = rib(8, (inner, 0), (outer + 5, 0), (outer, top), (inner, top))
    pilot = Pos(X=screw) * rod(d.M3_PILOT + slack, d.M3_LENGTH, z=build.plate - d.M3_LENGTH)
    return post - rod(d.PLATE + d.SPIGOT_FIT + slack, d.PLATE_THICKNESS, z=build.plate) - pilot


def corbel(build: Build) -> Part:
    """The dial rests on it, and its slot keeps an arm of the brake from turning."""
    inner, outer = d.FLYWHEEL / 2 + 1.5, INSIDE / 2 + 0.6
    low = build.brake - 2
    shelf = rib(12, (inner, build.dial), (inner, low), (outer, low - (outer - inner)), (outer, build.dial))
    slot = rib(d.BRAKE_ARM + d.LOOSE_FIT, (0, 0), (outer, 0), (outer, build.dial), (0, build.dial))
    return shelf - slot


def sensor_post(height: float, slack: float) -> Part:
    """A peg in place of a screw: there must be no steel this near the magnet."""
    post, peg, top = d.SENSOR_HOLE + 2, d.SENSOR_HOLE - d.PEG_FIT - slack, height + d.SENSOR_THICKNESS + LEAD_IN
    return lathed((post, 0), (post, height), (peg, height), (peg, top - LEAD_IN), (peg - 2 * LEAD_IN, top))


def usb_doorway() -> Part:
    """Gabled, so that it prints unsupported and shows the Pico's LED above the plug."""
    half, eaves = d.USB_PLUG[0] / 2 + d.LOOSE_FIT, USB_AXIS + d.USB_PLUG[2] / 2 + d.LOOSE_FIT
    sill = d.PLINTH[1]
    doorway = rib(22, (-half, sill), (half, sill), (half, eaves), (0, eaves + half), (-half, eaves))
    return Pos(d.PICO_CENTRE[0], d.DISC / 2 - 9.5) * doorway


def plate(screw_angles: range) -> Part:
    blank = lathed((d.PLATE - 2 * LEAD_IN, 0), (d.PLATE, LEAD_IN), (d.PLATE, d.PLATE_THICKNESS))
    return blank - around(_screw_hole(), screw_angles, d.PILLAR_CIRCLE)


def bearing_plate(slack: float = 0) -> Part:
    """A bearing goes in from each side. The upper one carries the weight, on the flat of the ledge."""
    seat, upper = d.BEARING + d.BEARING_FIT + slack, HOUSING_HEIGHT - d.BEARING_WIDTH
    bore = lathed(
        (seat + 2 * LEAD_IN, 0),
        (seat, LEAD_IN),
        (seat, d.BEARING_WIDTH),
        (d.OUTER_RING, d.BEARING_WIDTH + (seat - d.OUTER_RING) / 2),
        (d.OUTER_RING, upper),
        (seat, upper),
        (seat, HOUSING_HEIGHT - LEAD_IN),
        (seat + 2 * LEAD_IN, HOUSING_HEIGHT),
    )
    housing = lathed((d.BEARING + 16, 1), (d.BEARING + 6, 6), (d.BEARING + 6, HOUSING_HEIGHT))
    return plate(range(0, 360, 120)) + housing - bore - seam_groove(seat, HOUSING_HEIGHT)


def encoder_plate(slack: float = 0) -> Part:
    """Twelve outer holes let the encoder's cable leave between two pillars, wherever its own holes are."""
    seat = d.ENCODER_BOSS + d.BEARING_FIT + slack
    bore = socket(seat, d.ENCODER_BOSS_HEIGHT) + seam_groove(seat, d.ENCODER_BOSS_HEIGHT)
    holes = [
        hole
        for n, circle in enumerate(d.ENCODER_BOLT_CIRCLES)
        for hole in around(_screw_hole(), [angle + 60 * n for angle in THIRDS], circle)
    ]
    return plate(range(0, 360, 30)) - bore - holes


def _screw_hole() -> Part:
    return Pos(Z=d.PLATE_THICKNESS) * countersink(d.PLATE_THICKNESS)
