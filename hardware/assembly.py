"""Every piece of a build in its place, in the order of assembly."""

from dataclasses import dataclass
from enum import Enum
from functools import cache, cached_property

from build123d import Axis, Part, Plane, Polygon, Pos, Rot, revolve
from trimesh import Trimesh

from hardware import dimensions as d
from hardware.layout import AS5600, BOARDS, GRUB_HEIGHT, HOUSING_HEIGHT, INSIDE, MAGNET_FACE, USB_AXIS, Build
from hardware.parts import bought
from hardware.parts.base import pillar
from hardware.prints import part
from hardware.shapes import THIRDS, around, block, corners, mesh, outward, ring, rod


class Material(Enum):
    """Its density in g/cm³, and its colour in the views."""

    STONE = 1.1, "#8b909b"  # thin walls print nearly solid
    HOLLOW_STONE = 0.6, "#8b909b"  # mostly sparse infill
    GOLD = 1.24, "#d9b25f"
    IVORY = 1.24, "#e6dcc3"
    BLUE = 1.24, "#6f93c4"
    STEEL = 7.85, "#c9ced6"
    BRASS = 8.5, "#a37d28"
    MAGNET = 7.5, "#c0392b"
    FELT = 0.2, "#7a3b2e"
    CLAY = 1.6, "#c9a58c"
    BOARD = 1.9, "#2e7d4f"
    BLACK = 1.2, "#2a2c31"

    def __init__(self, density: float, colour: str) -> None:
        self.density, self.colour = density, colour


@dataclass(frozen=True, eq=False)
class Piece:
    name: str
    shape: Part
    material: Material
    turns: bool = False

    @cached_property
    def mesh(self) -> Trimesh:
        return mesh(self.shape)

    @property
    def grams(self) -> float:
        return self.shape.volume * self.material.density / 1000


@cache
def assembly(build: Build) -> tuple[Piece, ...]:
    sensing = _magnetic(build) if build is AS5600 else _optical(build)
    return (*_base(build), *sensing, *_flywheel_and_brake(build), *_top(build))


def _several(name: str, shapes: list[Part], material: Material) -> list[Piece]:
    return [Piece(name, shape, material) for shape in shapes]


def _base(build: Build) -> list[Piece]:
    on_posts = Pos(*d.PICO_CENTRE, BOARDS)
    screw = Pos(Z=d.PICO[2]) * bought.headed_screw(d.M2_PILOT, d.M2_LENGTH, d.M2_HEAD)
    feet = around(rod(*d.FOOT, z=-d.FOOT[1]), range(0, 360, 360 // d.FOOT_COUNT), circle=d.PLINTH[0] - d.FOOT[0] - 2)
    return [
        Piece("base", part(f"base_{build.name}"), Material.STONE),
        *_several("foot", feet, Material.BLACK),
        Piece("ballast", _ballast(build), Material.CLAY),
        Piece("Pico", on_posts * bought.pico(), Material.BOARD),
        Piece("USB socket", on_posts * bought.usb_socket(), Material.STEEL),
        *_several("Pico screw", [on_posts * one for one in corners(screw, d.PICO_HOLE_PITCH)], Material.STEEL),
        Piece("USB plug", Pos(*d.PICO_CENTRE, USB_AXIS) * bought.usb_plug(), Material.BLACK),
    ]


def _ballast(build: Build) -> Part:
    """Modelling clay: it is cheap, stays where it is pressed, and does not pull on the magnet."""
    inner, outer, top = d.BALLAST[0] / 2, INSIDE / 2 - 0.1, d.FLOOR + d.BALLAST[1]
    outline = Plane.XZ * Polygon((inner, d.FLOOR), (outer, d.FLOOR), (outer, top), (inner, top), align=None)
    start, end = d.BALLAST_ANGLES
    return Rot(Z=start) * revolve(outline, Axis.Z, end - start) - around(pillar(build, 0), d.PILLAR_ANGLES)


def _magnetic(build: Build) -> list[Piece]:
    upper = build.plate + HOUSING_HEIGHT - d.BEARING_WIDTH
    return [
        Piece("sensor board", Pos(Z=BOARDS) * bought.sensor_board(), Material.BOARD),
        Piece("AS5600", block(*d.CHIP, z=BOARDS + d.SENSOR_THICKNESS), Material.BLACK),
        Piece("plate", _at(build.plate, part("bearing_plate")), Material.BLUE),
        Piece("lower bearing", Pos(Z=build.plate) * bought.bearing(), Material.STEEL),
        Piece("upper bearing", Pos(Z=upper) * bought.bearing(), Material.STEEL),
        Piece("spindle", _at(MAGNET_FACE, part("spindle")), Material.GOLD, turns=True),
        Piece("magnet", rod(d.MAGNET, d.MAGNET_THICKNESS, MAGNET_FACE), Material.MAGNET, turns=True),
        Piece("collar", _at(build.plate + HOUSING_HEIGHT, part("collar")), Material.GOLD, turns=True),
    ]


def _optical(build: Build) -> list[Piece]:
    between_pillars = Pos(Z=build.plate) * Rot(Z=d.PILLAR_ANGLES[1] + 60)
    screw = Pos(Z=d.PLATE_THICKNESS) * bought.countersunk_screw(d.ENCODER_SCREW_LENGTH)
    screws = [between_pillars * one for one in around(screw, THIRDS, d.ENCODER_BOLT_CIRCLES[0])]
    shaft = _at(build.plate + d.ENCODER_BOSS_HEIGHT, bought.encoder_shaft())
    return [
        Piece("plate", between_pillars * part("encoder_plate"), Material.BLUE),
        Piece("encoder", between_pillars * bought.encoder(), Material.BLACK),
        Piece("encoder shaft", shaft, Material.STEEL, turns=True),
        *_several("encoder screw", screws, Material.STEEL),
    ]


def _flywheel_and_brake(build: Build) -> list[Piece]:
    grub = outward(rod(d.M3_PILOT, d.GRUB_LENGTH), build.shaft / 2 - d.SHAFT_FLAT, GRUB_HEIGHT)
    screw = Pos(Z=build.plate + d.PLATE_THICKNESS) * bought.countersunk_screw(d.M3_LENGTH)
    heights = [build.brake + d.BRAKE_THICKNESS + n * d.WEIGHT[1] for n in range(build.weights)]
    return [
        Piece("flywheel", _at(build.flywheel, part(f"flywheel_{build.name}")), Material.IVORY, turns=True),
        Piece("grub screw", _at(build.flywheel, grub), Material.STEEL, turns=True),
        *_several("plate screw", around(screw, d.PILLAR_ANGLES, d.PILLAR_CIRCLE), Material.STEEL),
        Piece("felt", ring(*d.FELT, z=build.felt), Material.FELT),
        Piece("brake", _at(build.brake, part("brake")), Material.BLUE),
        *_several("weight", [_at(z, part("weight")) for z in heights], Material.GOLD),
    ]


def _top(build: Build) -> list[Piece]:
    dial_screw = outward(bought.countersunk_screw(d.M3_LENGTH), d.DISC / 2, build.dial_screws)
    hub_top = build.pointer + d.POINTER_HEIGHT
    screw = _at(hub_top + d.WASHER[1], bought.headed_screw(d.M3_PILOT, d.M3_LENGTH, d.M3_HEAD))
    return [
        Piece("dial", Pos(Z=build.dial) * part("dial"), Material.HOLLOW_STONE),
        *_several("dial screw", around(dial_screw, d.DIAL_SCREW_ANGLES), Material.STEEL),
        Piece("pointer", _at(build.pointer, part("pointer")), Material.GOLD, turns=True),
        Piece("washer", ring(d.M3_CLEARANCE, *d.WASHER, z=hub_top), Material.BRASS, turns=True),
        Piece("pointer screw", screw, Material.BRASS, turns=True),
    ]


def _at(height: float, shape: Part) -> Part:
    """Raise a part, with its +x toward a pillar."""
    return Pos(Z=height) * Rot(Z=d.PILLAR_ANGLES[1]) * shape
