"""Fair by design: the model's numbers, the emulator's and the guide's."""

import math
from dataclasses import replace

import numpy as np
import pytest

from hardware import dimensions as d
from hardware.layout import AS5600
from loup_garou.emulator import reference
from tests.hardware.guide import GUIDE


def test_the_pointer_and_the_whole_rotor_balance(cad, build):
    pointer = cad.shapes.mesh(cad.prints.part("pointer"))
    assert math.hypot(*pointer.center_mass[:2]) < 0.02
    assert cad.budget.budget(build).off_centre < 0.02e-3


def test_the_inertia_agrees_with_the_meshes(cad, build):
    inertia = 0
    for piece in cad.assembly.assembly(build):
        if piece.turns:
            inertia += piece.mesh.moment_inertia_frame(np.eye(4))[2, 2] * piece.material.density * 1e-12
    assert cad.budget.budget(build).inertia == pytest.approx(inertia, rel=0.005)


def test_an_ordinary_flick_is_long_enough_short_enough_and_fair(cad, build):
    budget = cad.budget.budget(build)
    seconds, turns = budget.coast()
    assert turns >= 4
    assert 2 <= seconds <= 4
    assert budget.dry > 50 * budget.pull
    assert budget.dry > 3 * budget.viscous * cad.budget.FLICK_SPEED
    assert budget.worst_face() < 0.02


@pytest.mark.parametrize("friction", [0.17, 0.2, 0.3, 0.4, 0.6, 0.9])
def test_the_weights_can_set_the_drag_for_any_likely_felt(cad, friction):
    settings = [cad.budget.budget(AS5600, weights, friction) for weights in range(d.WEIGHT_COUNT + 1)]
    assert any(2 <= one.coast()[0] <= 4 and one.coast()[1] >= 4 and one.dry > 50 * one.pull for one in settings)


def test_the_coast_and_the_chances_agree_with_spins_stepped_through_time(cad):
    budget = cad.budget.budget(AS5600)
    biased = replace(budget, pulls={"a magnet nearby": 0.2 * budget.dry})
    scores = np.linspace(-4, 4, 4001)
    speeds, angles = cad.budget.FLICK_SPEED * (1 + 0.1 * scores), np.zeros_like(scores)
    step = 1e-3
    while speeds.any():
        torque = biased.dry + biased.viscous * speeds + biased.pull * np.sin(angles - 1)
        speeds = np.maximum(speeds - step * torque / biased.inertia, 0)
        angles += step * speeds
    likelihood = np.exp(-(scores**2) / 2)
    chances = np.bincount((angles % math.tau // (math.tau / 6)).astype(int), likelihood) / likelihood.sum()
    assert biased.face_chances(pull_angle=1) == pytest.approx(chances, abs=0.003)
    assert biased.worst_face() > 0.15
    assert budget.coast()[1] == pytest.approx(angles[2000] / math.tau, rel=0.02)


def test_the_emulator_has_the_designs_numbers(cad):
    budget = cad.budget.budget(AS5600)
    designed = budget.inertia, budget.dry, budget.viscous, budget.pull, cad.budget.FLICK_SPEED
    names = "INERTIA", "DRY_TORQUE", "VISCOUS_DRAG", "PULL_TORQUE", "FLICK_SPEED"
    assert [getattr(reference, name) for name in names] == pytest.approx(designed, rel=0.01)


@pytest.mark.parametrize("table", ["torques", "weights", "encoders", "forces"])
def test_the_guide_has_the_designs_numbers(cad, table):
    assert getattr(cad.tables, table)() in GUIDE, "paste in the output of: python -m hardware budget"
