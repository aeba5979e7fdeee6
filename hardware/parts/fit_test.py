"""A small print that tries each fit three ways: 1 is tighter, 2 is as set, 3 is looser."""

from build123d import Part, Pos

from hardware import dimensions as d
from hardware.parts.base import sensor_post
from hardware.parts.dial import digit
from hardware.shapes import LEAD_IN, block, corners, lathed, rod, seam_groove

SLACKS = {1: -d.FIT_STEP, 2: 0.0, 3: d.FIT_STEP}  # by column
PITCH = 24.0
SHEET = 1.6
# Where each trial stands in a column, by its name in the guide.
SPOTS = {
    "bearing ring": (0, -23),
    "magnet ring": (-6, -8),
    "spindle ring": (6, -8),
    "post": (-4, 5),
    "screw hole": (8, 3),
    "pegs": (0, 24),
}


def fit_test() -> Part:
    sheet = block(3 * PITCH, 72, SHEET)
    for column, slack in SLACKS.items():
        raised, cut = _column(slack)
        cut.append(Pos(*SPOTS["pegs"], SHEET - d.ENGRAVING) * digit(column, 8))
        at = Pos(X=(column - 2) * PITCH)
        sheet = sheet + [at * shape for shape in raised] - [at * shape for shape in cut]
    return sheet


def _column(slack: float) -> tuple[list[Part], list[Part]]:
    rings = {
        "bearing ring": d.BEARING + d.BEARING_FIT + slack,
        "magnet ring": d.MAGNET + d.MAGNET_FIT + slack,
        "spindle ring": d.BEARING_BORE + d.SOCKET_FIT + slack,
    }
    holes = rings | {"screw hole": d.M3_PILOT + slack}
    journal, top = d.BEARING_BORE - d.JOURNAL_FIT - slack, SHEET + d.BEARING_WIDTH + 1
    post = lathed((journal, 0), (journal, top - LEAD_IN), (journal - 2 * LEAD_IN, top)) - seam_groove(journal, top)
    raised = [
        *(Pos(*SPOTS[name]) * rod(size + 3.2, d.BEARING_WIDTH) for name, size in holes.items()),
        Pos(*SPOTS["post"]) * post,
        *corners(Pos(*SPOTS["pegs"]) * sensor_post(SHEET + 2, slack), d.SENSOR_HOLE_PITCH),
    ]
    cut = [
        *(Pos(*SPOTS[name]) * rod(size, top) for name, size in holes.items()),
        *(Pos(*SPOTS[name]) * seam_groove(size, top) for name, size in rings.items()),
    ]
    return raised, cut
