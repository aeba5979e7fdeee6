"""How far the design is from tipping, skating, snapping or starving its sensor. SI units throughout."""

import math

import numpy as np
from scipy.spatial import ConvexHull

from hardware import dimensions as d
from hardware.assembly import Piece, assembly
from hardware.budget import FLICK_SPEED, GRAVITY, MM, REMANENCE, budget, centre
from hardware.layout import AS5600, HOUSING_HEIGHT, Build
from hardware.parts.rotor import FLAT_START
from hardware.shapes import rod

# All of these are estimates.
FLICK_STROKE = 20 * MM  # over which a finger drives the pointer
FOOT_GRIP = 0.7  # rubber on a table
LAYER_STRENGTH = 20e6  # Pa, of PLA across its layers: under half of that along them
NOTCH = 2.0  # how much a sharp step raises the stress
WEAK_REMANENCE = 0.8  # T, of a magnet with two thirds of the strength that it was sold with

SENSING_RADIUS = 1 * MM  # the AS5600 reads the field along its axis, on this circle
FIELD_LIMITS = 30e-3, 90e-3  # T, from its datasheet


def flick_force(build: Build) -> float:
    return budget(build).inertia * FLICK_SPEED**2 / 2 / FLICK_STROKE


def tipping_force(build: Build, ballast: bool = True) -> float:
    """A steady push at the top of the pointer, toward the worst side."""
    pieces = _standing(build, ballast)
    middle = np.average([centre(piece)[:2] for piece in pieces], axis=0, weights=[piece.grams for piece in pieces])
    edges = ConvexHull([centre(piece)[:2] for piece in pieces if piece.name == "foot"]).equations
    lever = -(edges @ [*middle, 1]).max()
    height = (d.FOOT[1] + build.pointer + d.POINTER_HEIGHT) * MM
    return float(_weight(pieces) * lever / height)


def skating_force(build: Build) -> float:
    return FOOT_GRIP * _weight(_standing(build, ballast=True))


def snapping_force() -> float:
    """A sideways push at the top of the pointer that breaks the spindle, with no help from the flywheel's socket."""
    spindle = next(piece.shape for piece in assembly(AS5600) if piece.name == "spindle")
    notches = {AS5600.plate + HOUSING_HEIGHT: 1.0, AS5600.flywheel + FLAT_START: NOTCH}  # by height
    forces = []
    for height, notch in notches.items():
        thickness = 0.01
        slab = spindle & rod(d.HUB, thickness, z=height)
        second_moment = np.linalg.eigvalsh(slab.matrix_of_inertia).min() / thickness
        modulus = second_moment / (d.BEARING_BORE / 2) * MM**3
        lever = (AS5600.pointer + d.POINTER_HEIGHT - height) * MM
        forces.append(LAYER_STRENGTH * modulus / notch / lever)
    return float(min(forces))


def field(gap: float = d.MAGNET_GAP, remanence: float = REMANENCE) -> float:
    """The peak that the chip reads, with the gap in millimetres.

    A diametric magnet acts as poles spread over its curved side. Each upright strip of them has a closed form.
    """
    radius, near = d.MAGNET * MM / 2, (gap + d.DIE_DEPTH) * MM
    far = near + d.MAGNET_THICKNESS * MM
    angles = np.linspace(0, math.tau, 360, endpoint=False)
    across = np.hypot(radius * np.cos(angles) - SENSING_RADIUS, radius * np.sin(angles))
    strips = np.cos(angles) * (1 / np.hypot(across, near) - 1 / np.hypot(across, far))
    return float(remanence * radius / 2 * strips.mean())


def _standing(build: Build, ballast: bool) -> list[Piece]:
    left_out = {"USB plug"} if ballast else {"USB plug", "ballast"}
    return [piece for piece in assembly(build) if piece.name not in left_out]


def _weight(pieces: list[Piece]) -> float:
    return sum(piece.grams for piece in pieces) / 1000 * GRAVITY
