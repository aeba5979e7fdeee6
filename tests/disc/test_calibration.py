import contextlib
import random

import pytest

from loup_garou.disc.calibration import Calibration, Homing
from loup_garou.disc.spinner import Spinner
from tests.disc.waiting import eventually, heard_spinner


@contextlib.contextmanager
def connected(options):
    with contextlib.closing(heard_spinner(f"sim://?fast=1&{options}")) as spinner:
        spinner.connect()
        yield spinner, spinner._screen.rig


def confirm_at(spinner, guide, degrees):
    spinner.drag(degrees)
    guide.confirm()
    guide.wait()
    return guide.problem and str(guide.problem)


def follow(spinner, guide):
    while not guide.done:
        assert confirm_at(spinner, guide, guide.step.degrees) is None


def power_cut(spinner, rig):
    boot = spinner.reading.boot
    spinner._screen.do(rig.reboot)
    eventually(lambda: (reading := spinner.reading) and reading.boot != boot)


def assert_true_faces(spinner, rig, within=0.7):
    for _ in range(4):
        while (verdict := spinner.wait()).refused == "line":
            pass
        assert verdict.face == rig.pointer.degrees % 360 // 60 + 1
        assert (spinner.angle - rig.pointer.degrees + 180) % 360 == pytest.approx(180, abs=within)


@pytest.mark.parametrize("seed", range(4))
def test_an_as5600_learns_its_dial_and_keeps_it_through_a_power_cut(seed):
    with connected(f"seed={seed}&calibrated=0") as (spinner, rig):
        follow(spinner, Calibration(spinner))
        assert spinner.status.problem is None
        power_cut(spinner, rig)
        assert_true_faces(spinner, rig)


@pytest.mark.parametrize("seed", range(4))
def test_an_encoder_needs_homing_after_a_power_cut_but_not_calibrating(seed):
    with connected(f"seed={seed}&calibrated=0&sensor=encoder") as (spinner, rig):
        assert "disc calibrate" in confirm_at(spinner, Homing(spinner), 0)
        follow(spinner, Calibration(spinner))
        assert_true_faces(spinner, rig)
        power_cut(spinner, rig)
        assert spinner.reading.fault == "unhomed"
        follow(spinner, Homing(spinner))
        assert_true_faces(spinner, rig)
        follow(spinner, Calibration(spinner))
        assert_true_faces(spinner, rig)


def test_a_wrong_line_is_refused_and_the_old_calibration_stands_meanwhile():
    with connected("seed=1") as (spinner, rig):
        stored, guide = dict(rig.pico.flash), Calibration(spinner)
        assert confirm_at(spinner, guide, 0) is None
        assert "no movement" in confirm_at(spinner, guide, 0)
        assert "should see 60°" in confirm_at(spinner, guide, 120)
        assert confirm_at(spinner, guide, 60) is None
        assert "should see 60°" in confirm_at(spinner, guide, 0)
        guide.back()
        assert (guide.index, guide.problem, rig.pico.flash) == (1, None, stored)
        assert "between 1 and 2" in str(guide.step.instruction)
        follow(spinner, guide)


def test_an_encoder_restarted_along_the_way_begins_again():
    with connected("seed=1&sensor=encoder") as (spinner, rig):
        guide = Calibration(spinner)
        confirm_at(spinner, guide, 0)
        power_cut(spinner, rig)
        assert "Begin again" in confirm_at(spinner, guide, 60)
        assert guide.index == 0


def test_a_board_that_cannot_save_says_so(monkeypatch):
    def full(*_):
        raise OSError(28)

    monkeypatch.setattr("loup_garou.emulator.pico._Draft.__exit__", full)
    with connected("seed=1&calibrated=0") as (spinner, _):
        guide = Calibration(spinner)
        problems = [confirm_at(spinner, guide, 60 * line) for line in range(6)]
        assert "flash may be full" in problems[-1]
        assert not guide.done


@pytest.mark.parametrize(
    ("magnet", "strength", "advice"),
    [("good", 0.5, "good"), ("strong", 1, "further"), ("weak", 0, "closer"), ("missing", 0, "no magnet")],
)
def test_the_magnet_is_gauged_and_a_failing_one_stops_the_calibration(magnet, strength, advice):
    with connected(f"magnet={magnet}") as (spinner, _):
        assert spinner.reading.magnet == strength
        assert advice in str(spinner.reading.magnet_advice)
        assert bool(confirm_at(spinner, Calibration(spinner), 0)) == (magnet == "missing")


def test_the_gauge_is_live():
    with contextlib.closing(heard_spinner("sim://")) as spinner:
        spinner.live = True
        spinner.connect()
        spinner._screen.rig.sensor.magnet = "strong"
        eventually(lambda: spinner.reading.magnet == 1)


def test_a_guide_with_no_disc_says_so():
    guide = Calibration(Spinner("manual"))
    guide.confirm()
    assert (guide.busy, str(guide.problem)) == (False, "No Disc is connected. Plug it in.")


@pytest.mark.parametrize("pulses", [100, 360, 400, 1000, 1024, 5000])
def test_an_encoders_count_is_learnt_from_a_hand_that_is_half_a_degree_out(pulses):
    rng = random.Random(pulses)
    with connected(f"seed={pulses}&calibrated=0&sensor=encoder&pulses={pulses}") as (spinner, rig):
        guide = Calibration(spinner)
        for line in range(6):
            assert confirm_at(spinner, guide, 60 * line + (line and rng.uniform(-0.5, 0.5))) is None
        assert f"of {pulses} pulses" in str(guide.success)
        assert_true_faces(spinner, rig, within=1)
        power_cut(spinner, rig)
        follow(spinner, Homing(spinner))
        assert_true_faces(spinner, rig, within=1)


@pytest.mark.parametrize("pulses", [437, 1012])
def test_a_count_that_is_in_doubt_is_not_guessed(pulses):
    with connected(f"seed=1&calibrated=0&sensor=encoder&pulses={pulses}") as (spinner, rig):
        guide = Calibration(spinner)
        problems = [confirm_at(spinner, guide, 60 * line) for line in range(6)]
        assert f"seems to give {pulses} pulses" in problems[-1]
        assert rig.pico.flash == {}


def test_an_encoder_refuses_a_line_that_is_repeated_skipped_or_the_wrong_way():
    with connected("seed=1&sensor=encoder") as (spinner, _):
        guide = Calibration(spinner)
        problems = [confirm_at(spinner, guide, degrees) for degrees in (0, 0, 60, 180, 0, 120)]
        assert "no movement" in problems[1]
        assert "that was 120°" in problems[3]
        assert "that was -60°" in problems[4]
        assert guide.index == 3
