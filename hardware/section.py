"""A true section of a build, through its axis, a pillar and the pointer."""

import numpy as np
from build123d import Face, Plane, Rot
from PIL import Image, ImageDraw
from trimesh import Trimesh

from hardware import dimensions as d
from hardware import layout
from hardware.assembly import assembly
from hardware.labels import INK, PAPER, Point, label
from hardware.layout import AS5600, Build
from hardware.shapes import mesh

SCALE = 20  # pixels a millimetre, drawn at twice the final size
MARGIN = 440
BEHIND = "#e4e6ea"


def section(build: Build) -> Image.Image:
    top = build.pointer + d.POINTER_HEIGHT + 7
    picture = Image.new("RGB", (int(d.PLINTH[0] * SCALE) + 2 * MARGIN + 80, int((top + 6) * SCALE)), PAPER)
    pen = ImageDraw.Draw(picture)

    def pixel(x: float, z: float) -> Point:
        return picture.width / 2 + x * SCALE, (top - z) * SCALE

    turn = Rot(Z=180 - d.PILLAR_ANGLES[1])
    for piece in assembly(build):
        if piece.name in ("base", "plate", "flywheel", "foot"):
            for triangle in _behind_the_cut(mesh(turn * piece.shape)):
                pen.polygon([pixel(x, z) for x, _, z in triangle], BEHIND)
    knife = Face.make_rect(400, 400, Plane.XZ)
    for piece in assembly(build):
        cut = knife.intersect(turn * piece.shape)
        for face in cut.faces() if cut else ():
            vertices, triangles = face.tessellate(0.01)
            for triangle in triangles:
                pen.polygon([pixel(vertices[n].X, vertices[n].Z) for n in triangle], piece.material.colour)
            for edge in face.edges():
                points = edge.positions([n / 8 for n in range(9)])
                pen.line([pixel(point.X, point.Z) for point in points], INK, width=2)
    label(picture, {name: pixel(*mark) for name, mark in _marks(build).items()}, MARGIN, size=42)
    return picture.reduce(2)


def _behind_the_cut(surface: Trimesh) -> np.ndarray:
    """Without the far wall, which would hide the posts and corbels that this is drawn to show."""
    x, y, _ = surface.triangles_center.T
    return np.asarray(surface.triangles[(y > 0) & (np.hypot(x, y) < layout.INSIDE / 2 - 1)])


def _marks(build: Build) -> dict[str, Point]:
    marks = {
        "pointer": (-18, build.pointer + 2),
        "pointer screw": (1, build.pointer + d.POINTER_HEIGHT + 1.6),
        "dial": (-48, build.dial + 4),
        "dial screw": (55, build.dial_screws),
        "brake": (-45, build.brake + d.BRAKE_THICKNESS / 2),
        "felt": (21, build.felt + 0.7),
        "flywheel": (48, build.flywheel + 0.8),
        "grub screw": (-5.5, build.flywheel + layout.GRUB_HEIGHT + 0.6),
        "plate": (-32, build.plate + 1.5),
        "pillar": (-33, build.plate - 9),
        "Pico": (38, layout.BOARDS + 0.5),
        "base": (-58.8, 5),
        "ballast": (-48, 21),
    }
    if build is not AS5600:
        return marks | {"encoder": (10, build.plate - 14)}
    return marks | {
        "weights": (25, build.brake + d.BRAKE_THICKNESS + 1.3),
        "collar": (-4.5, build.flywheel - 0.8),
        "688 bearings": (6, build.plate + d.BEARING_WIDTH + d.BEARING_SPACING + 1.5),
        "spindle": (2.5, layout.MAGNET_FACE + 10),
        "magnet": (1.5, layout.MAGNET_FACE + 1.2),
        f"AS5600, {d.MAGNET_GAP} mm gap": (-1.5, layout.MAGNET_FACE - d.MAGNET_GAP - 0.6),
    }
