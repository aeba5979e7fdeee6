"""Each printed part, rebuilt from the source."""

import re

import numpy as np
import pytest

from hardware import dimensions as d
from tests import outside
from tests.hardware.guide import ROOT, row

EXPORTS = ROOT / "hardware/exports"
each_part = pytest.mark.parametrize("name", sorted(file.stem for file in EXPORTS.glob("*.stl")))


def exported(cad, name):
    return cad.trimesh.load_mesh(EXPORTS / f"{name}.stl")


def same_faces(one, other):
    """Whether two solids have faces of the same sizes in the same places, in whatever order."""

    def marks(solid):
        return np.array([[*face.bounding_box().center(), face.area**0.5] for face in solid.faces()])

    distances = np.linalg.norm(marks(one)[:, None] - marks(other), axis=2)
    return max(distances.min(axis=0).max(), distances.min(axis=1).max()) < 0.005


def thickest_difference(cad, one, other):
    """Meshing the same solid two ways leaves only films between the two."""
    one, other = cad.shapes.manifold(one), cad.shapes.manifold(other)
    lumps = [*(one - other).decompose(), *(other - one).decompose()]
    return max((2 * lump.volume() / lump.surface_area() for lump in lumps if lump.volume() > 0.01), default=0)


def widest_overhang(cad, surface):
    """The furthest that a patch steeper than 45 degrees reaches, across its narrower way."""
    steep = (surface.face_normals[:, 2] < -np.sin(np.radians(47))) & (surface.triangles_center[:, 2] > 0.01)
    edges = surface.face_adjacency[steep[surface.face_adjacency].all(axis=1)]
    patches = cad.trimesh.graph.connected_components(edges, nodes=np.flatnonzero(steep))
    angles = np.radians(range(0, 180, 5))
    directions = np.array([np.cos(angles), np.sin(angles)])
    outlines = [surface.triangles[patch].reshape(-1, 3)[:, :2] for patch in patches]
    return max((np.ptp(points @ directions, axis=0).min() for points in outlines), default=0)


def test_every_part_is_exported_and_nothing_else(cad):
    expected = {EXPORTS / f"{name}.{kind}" for name in cad.prints.PRINTS for kind in ("stl", "step")}
    expected |= {file for name in cad.prints.PRINTS for file in cad.prints.variants(name)}
    assert set(EXPORTS.rglob("*.*")) == expected


@each_part
def test_a_variant_is_its_part_with_only_the_fits_moved(cad, name):
    """Comparing the files keeps this quick: the part itself is compared with the source."""
    part = cad.shapes.manifold(exported(cad, name))
    for file, slacks in cad.prints.variants(name).items():
        variant = cad.shapes.manifold(cad.trimesh.load_mesh(file))
        assert ((variant - part).volume() > 0.5) == (min(slacks) < 0), file.name
        assert ((part - variant).volume() > 0.5) == (max(slacks) > 0), file.name
        assert thickest_difference(cad, cad.trimesh.load_mesh(file), exported(cad, name)) < d.FIT_STEP, file.name


@pytest.mark.parametrize(
    ("file", "height", "diameter"),
    [("bearing_plate_1", 2, 16.05), ("bearing_plate_3", 11, 16.25), ("spindle_13", 20, 8.05), ("spindle_13", 1, 6.25),
     ("spindle_31", 20, 7.85), ("spindle_31", 1, 6.05), ("flywheel_as5600_3", 2, 8.25),
     ("flywheel_encoder_1", 2, 6.05)],
)  # fmt: skip
def test_a_variants_digits_are_the_fit_tests_columns(cad, file, height, diameter):
    outlines = cad.shapes.manifold(exported(cad, f"fits/{file}")).slice(height).to_polygons()
    innermost = min(np.median(np.hypot(*outline.T)) for outline in outlines)
    assert 2 * innermost == pytest.approx(diameter, abs=0.01)


def seams(gcode, surface):
    """Where each loop of outer wall begins, in the part's own coordinates."""
    found, place, starting, printing_wall = [], {}, True, False
    for line in gcode.splitlines():
        if line.startswith(";TYPE:"):
            printing_wall = line == ";TYPE:External perimeter"
        elif line.startswith(("G1 X", "G1 Z")):
            move = {axis: float(value) for axis, value in re.findall(r"([XYZE])(-?[\d.]+)", line)}
            if printing_wall and starting and "E" in move:
                found.append([place[axis] for axis in "XYZ"])
            starting = "E" not in move
            place |= move
    bed_centre = 90
    return np.array(found) + np.append(surface.bounds.mean(axis=0)[:2] - bed_centre, 0)


@pytest.mark.parametrize(
    ("name", "diameter", "heights"),
    [("spindle", d.BEARING_BORE, (16, 29)), ("spindle", d.MAGNET, (0.6, 2.6)), ("bearing_plate", d.BEARING, (0.6, 5)),
     ("bearing_plate", d.BEARING, (8.2, 12.4)), ("flywheel_as5600", d.BEARING_BORE, (0.6, 7))],
)  # fmt: skip
def test_the_slicer_puts_a_fits_seam_in_its_groove(cad, name, diameter, heights):
    outside.program("prusa-slicer")
    x, y, z = seams(cad.slicer.gcode(name), exported(cad, name)).T
    on_the_fit = (abs(np.hypot(x, y) - diameter / 2) < 1.2) & (heights[0] < z) & (z < heights[1])
    assert on_the_fit.sum() >= 9
    assert abs(x[on_the_fit]).max() < d.SEAM_GROOVE / 2
    assert y[on_the_fit].min() > 0


@each_part
def test_a_part_is_one_valid_watertight_solid_that_fits_the_bed(cad, name):
    part, surface = cad.prints.part(name), exported(cad, name)
    assert part.is_valid
    assert len(part.solids()) == 1
    assert surface.is_volume
    assert surface.bounds[0, 2] == pytest.approx(0, abs=0.01)
    assert max(surface.extents) < 180


@each_part
def test_the_exports_match_the_source(cad, name):
    part, cure = cad.prints.part(name), "run: python -m hardware"
    assert same_faces(part, cad.build123d.import_step(EXPORTS / f"{name}.step")), cure
    assert thickest_difference(cad, cad.shapes.mesh(part), exported(cad, name)) < 0.025, cure


def test_the_comparison_sees_one_step_of_a_fit_but_not_another_meshing(cad):
    part = cad.prints.part("bearing_plate")
    looser = part - cad.shapes.rod(d.BEARING + d.BEARING_FIT + 0.1, d.BEARING_WIDTH)
    assert not same_faces(part, looser)
    assert thickest_difference(cad, cad.shapes.mesh(looser), exported(cad, "bearing_plate")) > 0.025
    turned_a_third = cad.shapes.mesh(cad.prints.part("brake").rotate(cad.build123d.Axis.Z, 120))
    assert thickest_difference(cad, turned_a_third, exported(cad, "brake")) < 0.025


@each_part
def test_nothing_overhangs_but_the_roofs_of_screw_holes(cad, name):
    assert widest_overhang(cad, exported(cad, name)) < d.M3_CLEARANCE


def test_the_overhang_check_sees_a_part_upside_down(cad):
    flywheel = exported(cad, "flywheel_as5600").apply_scale((1, 1, -1))
    assert widest_overhang(cad, flywheel.apply_translation((0, 0, flywheel.extents[2]))) > 100


@each_part
def test_a_part_slices_to_the_guides_grams_and_hours(cad, name):
    outside.program("prusa-slicer")
    *_, trials, settings, grams, hours = row(f"`{name}`")
    job, sliced = cad.prints.PRINTS[name], cad.slicer.sliced(name)
    assert trials == ", ".join(job.trials)
    assert settings == ", ".join(setting.words for setting in job.settings)
    # Versions of PrusaSlicer differ a little, and most in their estimates of time.
    assert sliced.grams == pytest.approx(float(grams), rel=0.1, abs=0.1)
    assert sliced.hours == pytest.approx(float(hours), rel=0.25, abs=0.05)


def test_the_dial_reads_one_to_six_clockwise_from_its_top_line(cad):
    digit = outside.library("hardware.parts.dial").digit
    level = d.DIAL_THICKNESS - d.ENGRAVING
    floors = cad.prints.part("dial").faces().filter_by_position(cad.build123d.Axis.Z, level - 0.01, level + 0.01)
    found = {}
    for floor in floors:
        box = floor.bounding_box()
        if box.size.Z < 0.01 and box.size.X < 2 * d.DIGIT_HEIGHT:
            found[np.degrees(np.arctan2(box.center().X, box.center().Y)).round() % 360] = floor.area
    areas = {60 * face - 30: digit(face, d.DIGIT_HEIGHT).volume / d.ENGRAVING for face in range(1, 7)}
    assert found == pytest.approx(areas, rel=1e-3)
