"""The Disc stays put, stays whole, and gives its sensor enough field."""

import math

import numpy as np
import pytest

from hardware import dimensions as d
from tests.hardware.guide import GUIDE, row


def test_a_flick_neither_tips_nor_slides_it(cad, build):
    margins = cad.margins
    assert margins.tipping_force(build) > max(2.5, 1.25 * margins.flick_force(build))
    assert margins.skating_force(build) > 1.25 * margins.flick_force(build)


def test_the_heavy_pieces_weigh_what_the_guide_says(cad, build):
    grams = {piece.name: piece.grams for piece in cad.assembly.assembly(build)}
    assert grams["base"] == pytest.approx(float(row(f"`base_{build.name}`")[-2]), rel=0.05)
    assert grams["dial"] == pytest.approx(float(row("`dial`")[-2]), rel=0.05)
    assert f"{round(grams['ballast'], -1):.0f} g of clay" in GUIDE


def test_the_spindle_bears_a_hard_knock(cad):
    lever = d.COLLAR_HEIGHT + d.FLYWHEEL_THICKNESS + 22  # mm, from the upper bearing to the pointer's top
    plain_rod = cad.margins.LAYER_STRENGTH / 1e6 * math.pi * d.BEARING_BORE**3 / 32 / lever
    assert 20 < cad.margins.snapping_force() < plain_rod


def test_the_field_suits_the_chip_with_a_weak_magnet_or_a_strong_one(cad):
    margins = cad.margins
    least, most = margins.FIELD_LIMITS
    assert margins.field(remanence=margins.WEAK_REMANENCE) > least
    assert margins.field(gap=d.MAGNET_GAP + 0.5) > least
    assert margins.field(gap=d.MAGNET_GAP - 0.5, remanence=1.45) < most  # N52
    assert f"{margins.field() * 1e3:.0f} mT" in GUIDE
    assert f"{margins.field(remanence=margins.WEAK_REMANENCE) * 1e3:.0f} mT" in GUIDE


def test_the_field_agrees_with_a_sum_of_small_dipoles(cad):
    steps = (np.arange(60) + 0.5) / 60
    across = (steps - 0.5) * d.MAGNET
    x, y, z = np.meshgrid(across, across, d.MAGNET_GAP + d.DIE_DEPTH + steps * d.MAGNET_THICKNESS)
    inside = np.hypot(x, y) < d.MAGNET / 2
    x, y, z = x[inside] - 1, y[inside], z[inside]
    volume = math.pi * d.MAGNET**2 / 4 * d.MAGNET_THICKNESS
    field = cad.budget.REMANENCE / (4 * math.pi) * volume * np.mean(3 * x * z / (x**2 + y**2 + z**2) ** 2.5)
    assert cad.margins.field() == pytest.approx(abs(field), rel=0.01)
