"""The dial, with the line between 6 and 1 along +y and the numbers clockwise from it."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from build123d import Part, Pos, Rot, Sketch, Text, extrude
from fontTools.ttLib import TTFont
from fontTools.ttLib.removeOverlaps import removeOverlaps

from hardware import dimensions as d
from hardware.layout import INSIDE
from hardware.shapes import LEAD_IN, around, block, lathed, outward, ring, rod

FONT = Path(__file__).parents[2] / "host/loup_garou/assets/fonts/Alegreya-Bold.ttf"
DIAL = INSIDE - d.SPIGOT_FIT
BORDER = DIAL - 7


def dial(slack: float = 0) -> Part:
    floor = d.DIAL_THICKNESS - d.ENGRAVING
    edge = DIAL - slack
    blank = lathed((edge - 2 * LEAD_IN, 0), (edge, LEAD_IN), (edge, d.DIAL_THICKNESS))
    lines = around(block(d.LINE_WIDTH, BORDER, d.ENGRAVING, floor), (0, 60, 120))
    border = ring(BORDER - d.LINE_WIDTH, BORDER + d.LINE_WIDTH, d.ENGRAVING, floor)
    numbers = [
        Pos((Rot(Z=30 - 60 * face) * Pos(0, d.DIGIT_CIRCLE / 2, floor)).position) * digit(face, d.DIGIT_HEIGHT)
        for face in range(1, 7)
    ]
    pilot = outward(rod(d.M3_PILOT + slack, d.M3_LENGTH + 1), DIAL / 2 - d.M3_LENGTH, floor / 2)
    hole = rod(d.HUB + 2, d.DIAL_THICKNESS)
    return blank - (border + lines) - numbers - hole - around(pilot, d.DIAL_SCREW_ANGLES)


def digit(number: int, height: float) -> Part:
    """A digit to engrave, centred on the origin."""
    outline = _outlines()[number]
    outline = outline.scale(height / _outlines()[6].bounding_box().size.Y)
    return extrude(Pos(-outline.bounding_box().center()) * outline, d.ENGRAVING, dir=(0, 0, 1))


@cache
def _outlines() -> dict[int, Sketch]:
    font = TTFont(FONT)
    # Overlapping contours would give an invalid solid, with no error.
    removeOverlaps(font, [font.getBestCmap()[ord(character)] for character in "123456"])
    with TemporaryDirectory() as folder:
        path = f"{folder}/digits.ttf"
        font.save(path)
        return {number: Text(str(number), 20, font_path=path) for number in range(1, 7)}
