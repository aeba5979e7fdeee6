"""The pieces together: fits, clearances, and the order of assembly."""

from functools import cache, reduce
from itertools import combinations
from operator import add

import numpy as np
import pytest

from hardware import dimensions as d
from hardware.layout import AS5600, ENCODER
from tests import outside

TOUCHING = 0.2  # mm³: faces that meet overlap this little once meshed
UP, DOWN, BACK = (0, 0, 1), (0, 0, -1), (0, 1, 0)


@pytest.fixture(scope="module")
def solids(cad):
    """A build's pieces by name, with those of one name joined."""

    @cache
    def of(build):
        joined = {}
        for piece in cad.assembly.assembly(build):
            joined.setdefault(piece.name, []).append(cad.shapes.manifold(piece.mesh))
        return {name: reduce(add, pieces) for name, pieces in joined.items()}

    return of


def union(solids, names):
    return reduce(add, (solids[name] for name in names))


def piece(cad, build, name):
    return next(piece for piece in cad.assembly.assembly(build) if piece.name == name)


def test_no_two_pieces_overlap(solids, build):
    overlaps = {(a, b): (one ^ other).volume() for (a, one), (b, other) in combinations(solids(build).items(), 2)}
    assert {pair: volume for pair, volume in overlaps.items() if volume > TOUCHING} == {}


def test_nothing_comes_near_through_a_full_turn(cad, solids, build):
    turning = {piece.name for piece in cad.assembly.assembly(build) if piece.turns}
    meant_to_touch = {"lower bearing", "upper bearing", "felt", "encoder"}
    rotor = union(solids(build), turning)
    fixed = union(solids(build), solids(build).keys() - turning - meant_to_touch)
    # Swelling the rotor by nudging it each way makes a near miss count as a collision.
    nudges = [(0.7, 0, 0), (-0.7, 0, 0), (0, 0.7, 0), (0, -0.7, 0), (0, 0, d.END_FLOAT + 0.7), (0, 0, -0.7)]
    swollen = reduce(add, (rotor.translate(nudge) for nudge in nudges))
    assert [angle for angle in range(0, 360, 5) if (swollen.rotate((0, 0, angle)) ^ fixed).volume() > 0] == []


def test_the_rotor_touches_only_the_bearings_inner_rings(cad, solids):
    shields_and_outer_rings = [
        solids(AS5600)[name] - cad.shapes.manifold(cad.shapes.mesh(cad.shapes.rod(d.INNER_RING + 0.5, 100)))
        for name in ("lower bearing", "upper bearing")
    ]
    rotor = union(solids(AS5600), ("spindle", "collar", "flywheel"))
    assert all(rotor.min_gap(part, 1) > 0.2 for part in shields_and_outer_rings)


def test_the_magnet_is_on_the_chips_axis_at_the_right_gap(cad):
    magnet, chip = (piece(cad, AS5600, name).shape.bounding_box() for name in ("magnet", "AS5600"))
    gap = magnet.min.Z - chip.max.Z
    assert gap == pytest.approx(d.MAGNET_GAP)
    assert 1 <= d.MAGNET_GAP <= 2.5 - d.END_FLOAT  # the datasheet's 0.5 to 3, less half a millimetre for printing
    assert tuple(magnet.center())[:2] == pytest.approx(tuple(chip.center())[:2], abs=0.01)


@pytest.mark.parametrize(
    ("name", "holder"),
    [("magnet", "spindle"), ("spindle", "lower bearing"), ("spindle", "upper bearing"), ("sensor board", "base"),
     ("lower bearing", "plate"), ("upper bearing", "plate"), ("plate", "base")],
)  # fmt: skip
def test_every_link_from_the_magnet_to_the_chip_is_centred_by_its_shape(solids, name, holder):
    held, holder = solids(AS5600)[name], solids(AS5600)[holder]
    for angle in np.radians(range(0, 360, 30)):
        pushed = held.translate((0.2 * np.cos(angle), 0.2 * np.sin(angle), 0.01))
        assert (pushed ^ holder).volume() > 0.05


def test_no_steel_is_near_the_magnet(cad, solids):
    steel = {piece.name for piece in cad.assembly.assembly(AS5600) if piece.material.name == "STEEL"}
    assert solids(AS5600)["magnet"].min_gap(union(solids(AS5600), steel), 20) > 12


@pytest.mark.parametrize(
    ("name", "holder", "travel"),
    [("upper bearing", "plate", -0.1), ("collar", "upper bearing", -0.1), ("flywheel", "collar", -0.1),
     ("flywheel", "spindle", -0.1), ("spindle", "lower bearing", d.END_FLOAT + 0.1), ("lower bearing", "plate", 0.5),
     ("dial", "base", -0.1), ("pointer", "flywheel", -0.1), ("pointer", "washer", 0.1)],
)  # fmt: skip
def test_a_shoulder_holds_each_piece_along_the_axis(solids, name, holder, travel):
    assert (solids(AS5600)[name].translate((0, 0, travel)) ^ solids(AS5600)[holder]).volume() > TOUCHING


@pytest.mark.parametrize("error", [-0.2, 0, 0.2])
def test_the_pointer_wedges_on_with_no_play_however_its_hole_prints(cad, solids, build, error):
    """A hole that is wider by `error` is the designed one, further along its taper."""
    sink = error / 2 / np.tan(np.radians(d.KEY_TAPER))
    key = outside.library("hardware.parts.rotor").key(-sink, d.POINTER_HEIGHT - sink, d.LOOSE_FIT)
    hub = cad.shapes.rod(d.HUB, d.POINTER_HEIGHT, z=-sink) - key
    seated = cad.shapes.manifold(cad.shapes.mesh(hub)).translate((0, 0, build.pointer))
    flywheel = solids(build)["flywheel"]

    def overlap(degrees):
        return (seated.rotate((0, 0, d.PILLAR_ANGLES[1] + degrees)) ^ flywheel).volume()

    assert overlap(0) < 0.02
    assert min(overlap(0.25), overlap(-0.25)) > 0.05
    assert seated.bounding_box()[5] > flywheel.bounding_box()[5]  # the washer still presses on the pointer
    assert seated.bounding_box()[2] > solids(build)["dial"].bounding_box()[5] + 0.7


def test_the_pointer_goes_on_one_way_only(solids, build):
    pointer, flywheel = solids(build)["pointer"], solids(build)["flywheel"]
    proud = pointer.translate((0, 0, 2))
    assert [angle for angle in range(30, 331, 5) if (proud.rotate((0, 0, angle)) ^ flywheel).volume() < TOUCHING] == []
    assert (pointer.rotate((0, 0, 0.25)) ^ flywheel).volume() > 0.05


def test_the_brake_is_keyed(solids, build):
    pieces = solids(build)
    assert (pieces["brake"].rotate((0, 0, 1)) ^ pieces["base"]).volume() > TOUCHING


def test_the_brake_floats_and_takes_every_weight(cad, solids, build):
    pieces = solids(build)
    assert all(pieces["brake"].translate((0, 0, z)).min_gap(pieces["base"], 1) > 0.2 for z in (-1, 0, 1))
    full_stack = build.brake + d.BRAKE_THICKNESS + d.WEIGHT_COUNT * cad.prints.part("weight").bounding_box().size.Z
    assert full_stack <= pieces["brake"].bounding_box()[5] + 0.01 < pieces["dial"].bounding_box()[2] - 1


@pytest.mark.parametrize(
    ("screw", "holder", "shank"),
    [("plate screw", "base", d.M3_PILOT), ("dial screw", "dial", d.M3_PILOT), ("Pico screw", "base", d.M2_PILOT),
     ("pointer screw", "flywheel", d.M3_PILOT), ("grub screw", "flywheel", d.M3_PILOT)],
)  # fmt: skip
def test_each_screw_bites_deep_enough(cad, solids, build, screw, holder, shank):
    """One that is too long shows as an overlap instead."""
    shape = piece(cad, build, screw).shape
    (side,) = (face for face in shape.faces() if face.geom_type.name == "CYLINDER" and face.radius < shank / 2 + 0.01)
    axis, points = side.axis_of_rotation, np.array([tuple(vertex) for vertex in side.vertices()])
    along = (points - tuple(axis.position)) @ tuple(axis.direction)
    at_shank = cad.build123d.Plane(axis.position, z_dir=axis.direction).location
    thread = cad.shapes.ring(shank + 0.1, shank + 0.4, np.ptp(along), z=along.min()).moved(at_shank)
    bitten = cad.shapes.manifold(cad.shapes.mesh(thread)) ^ solids(build)[holder]
    assert bitten.volume() / thread.volume * np.ptp(along) > 1.25 * shank


def slides_in(solids, moving, placed, way):
    """Whether pieces can come in along a straight line from that side, past those already there."""
    moving, placed = union(solids, moving), union(solids, placed)
    distances = [*np.arange(0.5, 6, 0.5), *range(6, 76)]
    return all((moving.translate(np.multiply(way, far)) ^ placed).volume() < TOUCHING for far in distances)


# What goes onto the plate on the bench, and from which side, as the guide has it.
BENCH = {
    AS5600: [
        (["lower bearing"], DOWN),
        (["upper bearing"], UP),
        (["spindle", "magnet"], DOWN),
        (["collar"], UP),
        (["flywheel"], UP),
    ],
    ENCODER: [(["encoder", "encoder shaft"], DOWN), (["encoder screw"], UP), (["flywheel"], UP)],
}


def test_every_piece_goes_in_in_the_guides_order(solids, build):
    pieces, works = solids(build), ["plate"]
    for moving, way in BENCH[build]:
        assert slides_in(pieces, moving, works, way), moving
        works += moving
    steps = [
        (["foot"], DOWN),
        (["Pico", "USB socket"], UP),
        (["Pico screw"], UP),
        *([(["sensor board", "AS5600"], UP)] if build is AS5600 else []),
        ([*works, "grub screw"], UP),
        (["plate screw"], UP),
        (["felt", "brake"], UP),
        *([(["weight"], UP)] if build.weights else []),
        (["dial"], UP),
        (["pointer"], UP),
        (["washer"], UP),
        (["pointer screw"], UP),
        (["USB plug"], BACK),
    ]
    placed = ["base", "ballast"]  # the clay is pressed into place
    for moving, way in steps:
        assert slides_in(pieces, moving, placed, way), moving
        placed += moving
    assert pieces.keys() - placed == {"dial screw"}  # these go in from outside


def test_a_key_reaches_the_grub_screw(cad, solids, build):
    centre = piece(cad, build, "grub screw").shape.bounding_box().center()
    hex_key = cad.shapes.outward(cad.shapes.rod(2, 70), d.HUB / 2, centre.Z).rotate(
        cad.build123d.Axis.Z, np.degrees(np.arctan2(centre.Y, centre.X))
    )
    works = union(solids(build), ("plate", "flywheel"))
    assert (cad.shapes.manifold(cad.shapes.mesh(hex_key)) ^ works).is_empty()
