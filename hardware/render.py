"""Shaded views of a build, traced by Mitsuba on the processor."""

import math
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import mitsuba
import numpy as np
from PIL import Image, ImageColor
from trimesh import Trimesh

from hardware import dimensions as d
from hardware.assembly import Material, Piece, assembly
from hardware.labels import Point, label
from hardware.layout import AS5600
from hardware.parts.dial import DIAL
from hardware.parts.fit_test import PITCH, SPOTS
from hardware.prints import part
from hardware.shapes import mesh

PAINT = "#23262e"  # rubbed into the engraving
Body = tuple[Trimesh, str]


class Camera(NamedTuple):
    """It looks down at a point on the axis from the south, without perspective."""

    height: float
    elevation: float
    span: float  # millimetres across the picture
    size: tuple[int, int]

    def pixel(self, point: np.ndarray) -> Point:
        tilt, scale = math.radians(self.elevation), self.size[0] / self.span
        up = point[1] * math.sin(tilt) + (point[2] - self.height) * math.cos(tilt)
        return self.size[0] / 2 + point[0] * scale, self.size[1] / 2 - up * scale


# How far each piece is lifted in the exploded view, and which side its name goes.
LIFTS = {
    "base": (0, -1),
    "foot": (-8, 0),
    "ballast": (0, 0),
    "Pico": (54, 1),
    "USB socket": (54, 0),
    "Pico screw": (61, 0),
    "sensor board": (62, -1),
    "AS5600": (62, 0),
    "magnet": (70, -1),
    "spindle": (78, -1),
    "lower bearing": (109, 1),
    "plate": (128, -1),
    "plate screw": (140, 1),
    "upper bearing": (136, -1),
    "collar": (143, 1),
    "flywheel": (172, -1),
    "grub screw": (172, 0),
    "felt": (201, 1),
    "brake": (213, -1),
    "weight": (228, 1),
    "dial": (262, -1),
    "pointer": (274, 1),
    "washer": (281, -1),
    "pointer screw": (292, 1),
}


def assembled() -> Image.Image:
    bodies = [body for piece in assembly(AS5600) if piece.name != "USB plug" for body in _bodies(piece)]
    return _trace(bodies, Camera(AS5600.rim / 2, 48, 175, (900, 780)))


def inside() -> Image.Image:
    """The AS5600 base from above, with its boards and ballast in."""
    shown = ("base", "ballast", "Pico", "USB socket", "USB plug", "Pico screw", "sensor board", "AS5600")
    bodies = [body for piece in assembly(AS5600) if piece.name in shown for body in _bodies(piece)]
    return _trace(bodies, Camera(AS5600.rim / 2, 80, 160, (640, 640)), sun=(0.15, 0.2, -1))


def fit_test() -> Image.Image:
    camera = Camera(3, 55, 150, (900, 440))
    picture = _trace([(mesh(part("fit_test")), Material.IVORY.colour)], camera)
    marks = {name: camera.pixel(np.array([x + math.copysign(PITCH, x - 1), y, 4])) for name, (x, y) in SPOTS.items()}
    x, y = SPOTS["pegs"]
    marks["pegs"] = camera.pixel(np.array([x - PITCH - d.SENSOR_HOLE_PITCH[0] / 2, y - d.SENSOR_HOLE_PITCH[1] / 2, 4]))
    label(picture, marks, margin=200, size=22)
    return picture


def exploded() -> Image.Image:
    camera = Camera(166, 24, 260, (988, 1460))
    bodies: list[Body] = []
    marks: dict[str, Point] = {}
    spread = count(0, 4)
    for piece in assembly(AS5600):
        if piece.name in LIFTS:
            lift, side = LIFTS[piece.name]
            lift += next(spread) if piece.name == "weight" else 0
            lifted = [(body.copy().apply_translation((0, 0, lift)), colour) for body, colour in _bodies(piece)]
            bodies += lifted
            if side:
                points = lifted[0][0].vertices
                marks[piece.name] = camera.pixel(points[np.argmax(side * points[:, 0])])
    picture = _trace(bodies, camera)
    label(picture, marks, margin=190, size=26)
    return picture


def _bodies(piece: Piece) -> list[Body]:
    if piece.name != "dial":
        return [(piece.mesh, piece.material.colour)]
    centres = piece.mesh.triangles_center
    radii, depths = np.hypot(centres[:, 0], centres[:, 1]), piece.mesh.bounds[1, 2] - centres[:, 2]
    engraved = (depths > 0.01) & (depths < d.ENGRAVING + 0.01) & (radii < DIAL / 2 - 1)
    vertices, faces = piece.mesh.vertices, piece.mesh.faces
    return [(Trimesh(vertices, faces[~engraved]), piece.material.colour), (Trimesh(vertices, faces[engraved]), PAINT)]


def _trace(bodies: list[Body], camera: Camera, sun: tuple[float, ...] = (0.6, 0.55, -0.7)) -> Image.Image:
    mitsuba.set_variant("scalar_rgb")
    tilt, target = math.radians(camera.elevation), np.array([0, 0, camera.height])
    eye = target + 600 * np.array([0, -math.cos(tilt), math.sin(tilt)])
    view = mitsuba.ScalarTransform4f().look_at(eye, target, [0, 0, 1]).scale([camera.span / 2, camera.span / 2, 1])
    film = {"type": "hdrfilm", "width": camera.size[0], "height": camera.size[1], "pixel_format": "rgba"}
    scene: dict[str, Any] = {
        "type": "scene",
        "integrator": {"type": "path", "max_depth": 3, "hide_emitters": True},
        "camera": {"type": "orthographic", "to_world": view, "film": film, "sampler": {"type": "ldsampler"}},
        "sky": {"type": "constant", "radiance": 0.6},
        "sun": {"type": "directional", "direction": list(sun), "irradiance": 2.0},
    }
    with TemporaryDirectory() as folder:
        for number, (body, colour) in enumerate(bodies):
            file = Path(folder, f"{number}.ply")
            body.export(file)
            linear = [(channel / 255) ** 2.2 for channel in ImageColor.getrgb(colour)]
            surface = {"type": "diffuse", "reflectance": {"type": "rgb", "value": linear}}
            scene[f"body{number}"] = {"type": "ply", "filename": str(file), "face_normals": True, "bsdf": surface}
        traced = np.array(mitsuba.render(mitsuba.load_dict(scene), spp=64))
    over_white = traced[..., :3] + 1 - traced[..., 3:]
    return Image.fromarray((over_white.clip(0, 1) ** (1 / 2.2) * 255).round().astype(np.uint8))
