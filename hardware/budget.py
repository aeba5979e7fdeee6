"""The torque budget: what slows the pointer, against what pulls it toward one side. SI units throughout."""

import math
from dataclasses import dataclass

import numpy as np
from build123d import CenterOf
from scipy.integrate import solve_ivp
from scipy.special import ndtr

from hardware import dimensions as d
from hardware.assembly import Material, Piece, assembly
from hardware.layout import AS5600, Build
from hardware.prints import part

GRAVITY = 9.81
MU_0 = 4e-7 * math.pi
MM = 1e-3

# All of these are estimates. `loup-garou disc check` measures what they add up to on a real Disc.
FLICK_SPEED = 30.0  # rad/s: the pointer's tip at about 1 m/s
FELT_FRICTION = 0.3  # on PLA
BEARINGS_DRY, BEARINGS_VISCOUS = 40e-6, 1e-6  # two 688s with the grease washed out, and the air
ENCODER_DRY, ENCODER_VISCOUS = 1e-3, 1e-5  # its own greased bearings; expect 0.3 to 2 mN·m
ENCODER_PULL = 5e-6  # its disc's imbalance and its bearings' unevenness
TILT = math.radians(1)
OFF_CENTRE = 0.2 * MM  # of the rotor's mass, from printing and fits, beyond what the model shows
EARTH_FIELD = 40e-6  # T, horizontal: about the strongest anywhere
REMANENCE = 1.2  # T, of an N35 magnet
STEEL_MAGNETISATION = 1e3  # A/m, left in steel that has never touched a magnet
STEEL_SUSCEPTIBILITY = 4.0  # of a compact lump, which its shape limits
BOARD_PULL = 1e-6  # nickel in the breakout's components

MAGNET_MOMENT = REMANENCE / MU_0 * math.pi * (d.MAGNET * MM / 2) ** 2 * d.MAGNET_THICKNESS * MM


@dataclass(frozen=True)
class Budget:
    mass: float
    inertia: float
    off_centre: float  # of the mass centre, in the model
    friction: dict[str, float]
    viscous: float
    pulls: dict[str, float]

    @property
    def dry(self) -> float:
        return sum(self.friction.values())

    @property
    def pull(self) -> float:
        """The worst case, with every pull toward the same side."""
        return sum(self.pulls.values())

    def coast(self, speed: float = FLICK_SPEED) -> tuple[float, float]:
        """Seconds and turns from a flick to rest."""
        seconds = self.inertia / self.viscous * math.log1p(self.viscous * speed / self.dry)
        return seconds, (self.inertia * speed - self.dry * seconds) / self.viscous / math.tau

    def face_chances(self, pull_angle: float, start: float = 0, spread: float = 0.1) -> np.ndarray:
        """Each face's chance for a hand that repeats the ordinary flick, give or take `spread` of its speed.

        The coast is run backward from rest on each line, which gives the one flick that ends there. A face's
        chance is that of a flick between those of its two lines, on any turn.
        """
        lines = np.arange(1, 6 * 40) * math.tau / 6  # forty turns: past any likely flick
        travel = np.maximum(lines - start, 0)

        def gain(progress: float, energy: np.ndarray) -> np.ndarray:
            speed = np.sqrt(2 * np.abs(energy) / self.inertia)
            pull = self.pull * np.sin(lines - progress * travel - pull_angle)
            return np.asarray(travel * (self.dry + self.viscous * speed + pull))

        energies = solve_ivp(gain, (0, 1), np.zeros_like(lines), rtol=1e-7, atol=1e-10).y[:, -1]
        slower = ndtr((np.sqrt(2 * energies / self.inertia) / FLICK_SPEED - 1) / spread)
        return np.asarray(np.diff(slower, prepend=0, append=1).reshape(-1, 6).sum(axis=0))

    def worst_face(self) -> float:
        """The furthest that any face is from 1/6, relatively, over several starts and directions of pull."""
        angles = np.radians([0, 100, 200, 300])
        chances = [self.face_chances(pull, start) for pull in angles + math.pi / 6 for start in angles]
        return float(np.abs(6 * np.array(chances) - 1).max())


def budget(build: Build, weights: int | None = None, felt_friction: float = FELT_FRICTION) -> Budget:
    pieces = assembly(build)
    rotor = [piece for piece in pieces if piece.turns]
    masses = np.array([piece.grams / 1000 for piece in rotor])
    centres = np.array([centre(piece)[:2] for piece in rotor])
    own_inertia = sum(piece.shape.matrix_of_inertia[2][2] * piece.material.density * 1e-12 for piece in rotor)
    inertia = own_inertia + masses @ (centres**2).sum(axis=1)
    mass = float(masses.sum())
    off_centre = float(np.linalg.norm(masses @ centres) / mass)

    brake = _brake_torque(pieces, build.weights if weights is None else weights, felt_friction)
    pulls = {"imbalance on a tilted table": mass * GRAVITY * (off_centre + OFF_CENTRE) * math.sin(TILT)}
    if build is AS5600:
        own_dry, viscous = BEARINGS_DRY, BEARINGS_VISCOUS
        pulls |= {"the Earth's field": MAGNET_MOMENT * EARTH_FIELD, "steel": _steel_pull(pieces)}
        pulls |= {"the sensor": BOARD_PULL}
    else:
        own_dry, viscous = ENCODER_DRY, ENCODER_VISCOUS
        pulls |= {"the sensor": ENCODER_PULL}
    return Budget(mass, inertia, off_centre, {"felt": brake, "bearings": own_dry}, viscous, pulls)


def centre(piece: Piece) -> np.ndarray:
    return np.array(tuple(piece.shape.center(CenterOf.MASS) * MM))


def _brake_torque(pieces: tuple[Piece, ...], weights: int, friction: float) -> float:
    grams = sum(piece.grams for piece in pieces if piece.name in ("felt", "brake"))
    grams += weights * part("weight").volume * Material.GOLD.density / 1000
    inner, outer = d.FELT[0] * MM / 2, d.FELT[1] * MM / 2
    radius = 2 / 3 * (outer**3 - inner**3) / (outer**2 - inner**2)
    return friction * grams / 1000 * GRAVITY * radius


def _steel_pull(pieces: tuple[Piece, ...]) -> float:
    """Each fixed piece of steel as a solid lump in a dipole's field: its own magnetism, plus what is induced."""
    magnet = next(centre(piece) for piece in pieces if piece.material is Material.MAGNET)
    torque = 0.0
    for piece in pieces:
        if piece.material is Material.STEEL and not piece.turns:
            offset = centre(piece) - magnet
            distance = math.hypot(*offset)
            sideways = (math.hypot(*offset[:2]) / distance) ** 2  # steel on the axis looks the same all round
            field = MU_0 / (4 * math.pi) * MAGNET_MOMENT / distance**3
            kept = STEEL_MAGNETISATION * field * math.sqrt(1 + 3 * sideways)
            induced = 1.5 * STEEL_SUSCEPTIBILITY * field**2 / MU_0 * sideways
            torque += piece.shape.volume * MM**3 * (kept + induced)
    return torque
