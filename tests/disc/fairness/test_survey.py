import re
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from loup_garou.disc.fairness import words
from loup_garou.disc.fairness.fit import FALSE_ALARMS, beyond_doubt
from loup_garou.disc.fairness.report import Chances, Outcome
from loup_garou.disc.fairness.survey import Survey
from tests.disc.fairness.physics import Pointer, verdicts

GOOD_SENSOR = {"error": (0.3, 0.2), "noise": 0.03}
BOTH_WAYS = (1, -1)


def survey_of(verdicts, **limits):
    survey = Survey("a", **limits)
    for verdict in verdicts:
        survey.add(verdict)
        if survey.complete:
            break
    return survey


def check(pointer, sensor=None, **hand):
    """The report, once its chances are known to be within a quarter of a point."""
    report = survey_of(verdicts(pointer, sensor, **hand)).report
    assert report.chances.faces == pytest.approx(pointer.chances(), abs=0.0025)
    assert sum(report.chances.faces) == pytest.approx(1)
    return report


def advice(report):
    return " ".join(map(str, words.advice(report)))


@settings(max_examples=8)
@given(
    st.builds(
        Pointer,
        dry=st.floats(3, 40),
        viscous=st.floats(0, 1.5),
        air=st.floats(0, 0.005),
        pull=st.floats(0, 0.6),
        toward=st.floats(0, 360),
    ),
    st.sampled_from([(1,), (-1,), BOTH_WAYS]),
)
def test_any_build_spun_either_way_gives_its_clockwise_chances(pointer, directions):
    check(pointer, directions=directions)


@pytest.mark.parametrize(
    "sensor",
    [
        {"hertz": 25},
        {"hertz": 1000},
        {"jitter": 1, "noise": 0.3},
        {"counts": 400, "noise": 0},
        {"misreads": 0.02},
        {"stale": 0.05},
    ],
    ids=str,
)
def test_any_sample_rate_and_sensor(sensor):
    assert check(Pointer(pull=0.1, toward=200), sensor).outcome is Outcome.BIASED


def test_the_sensors_error_is_not_taken_for_a_pull():
    report = check(Pointer(), {"error": (1, 0.7)})
    assert str(words.headline(report)) == "This Disc is fair."
    assert report.pull.strength < 0.003
    assert "The board reads a line" in advice(report)
    assert advice(check(Pointer(), GOOD_SENSOR)) == ""


@pytest.mark.parametrize(("pull", "outcome"), [(0.015, Outcome.FAIR), (0.03, Outcome.BIASED)])
def test_ten_smooth_spins_place_a_disc_on_its_side_of_two_per_cent(pull, outcome):
    assert check(Pointer(pull=pull), GOOD_SENSOR).outcome is outcome


@pytest.mark.parametrize(
    ("unevenness", "margin", "utmost", "outcome"),
    [
        (0.014, 0.005, 0.025, Outcome.FAIR),
        (0.016, 0.005, 0.025, Outcome.UNSURE),
        (0.001, 0.005, 0.06, Outcome.UNSURE),
        (0.044, 0.005, 0.025, Outcome.UNSURE),
        (0.046, 0.005, 0.025, Outcome.BIASED),
    ],
)
def test_a_verdict_needs_its_margin(unevenness, margin, utmost, outcome):
    faces = [(1 + excess * unevenness) / 6 for excess in (-1, 0.5, 0.5, 0, 0, 0)]
    assert Chances(tuple(faces), margin, utmost).outcome is outcome


def test_looking_after_every_spin_raises_few_false_alarms():
    draws = np.random.default_rng(0).normal(size=(4000, 1000))
    counts = np.arange(3, 1001)
    means = draws.cumsum(axis=1)[:, 2:] / counts
    errors = np.sqrt(((draws**2).cumsum(axis=1)[:, 2:] / counts - means**2) / (counts - 1))
    alarms = (means > errors * [beyond_doubt(count) for count in counts]).any(axis=1)
    assert FALSE_ALARMS / 10 < alarms.mean() < FALSE_ALARMS


@pytest.mark.parametrize("seed", range(3))
def test_a_rough_fair_build_is_never_accused_and_its_bars_hold_the_truth(seed):
    pointer = Pointer(pull=0.019, wander=0.12, ripple=0.1, spring_back=2)
    sensor = GOOD_SENSOR | {"misreads": 0.003, "stale": 0.003}
    survey, truth, margins = Survey("a"), pointer.chances(), []
    for verdict in verdicts(pointer, sensor, seed, count=30, directions=BOTH_WAYS):
        survey.add(verdict)
        if report := survey.report:
            assert report.outcome is not Outcome.BIASED
            assert not re.search("pulled|rubs|Steel", advice(report))
            assert report.chances.faces == pytest.approx(truth, abs=report.chances.utmost_margin / 6)
            margins.append(report.chances.utmost_margin)
    assert margins[-1] < margins[2] / 2


def test_a_check_goes_on_until_it_is_sure():
    fair = survey_of(verdicts(Pointer(pull=0.01, wander=0.07), GOOD_SENSOR, count=60))
    assert fair.report.outcome is Outcome.FAIR
    assert 10 < fair.spins < 60
    biased = survey_of(verdicts(Pointer(pull=0.1, wander=0.05), GOOD_SENSOR, count=60))
    assert (biased.spins, biased.report.outcome) == (10, Outcome.BIASED)
    biased.ask_for(10)
    assert not biased.complete


def test_a_disc_at_the_limit_is_told_how_near_it_is():
    survey = survey_of(verdicts(Pointer(pull=0.024, wander=0.03), GOOD_SENSOR, count=70))
    assert (survey.spins, survey.report.outcome) == (60, Outcome.UNSURE)
    assert str(words.headline(survey.report)) == "Too close to call."
    assert re.search(r"is (1\.9|2\.\d)% from its due, give or take 0\.\d%.*worst", str(words.finding(survey.report)))


@pytest.mark.parametrize(
    ("pointer", "cure"),
    [
        (Pointer(pull=0.1, toward=210), r"pulled toward 4 \(at 2(09|10|11)°\), by (9\.9|10\.[01])%.*Level the table"),
        (Pointer(steel=0.1, toward=90), "drawn to both 2 and 5.*Steel"),
        (Pointer(rub=0.1, toward=60), "rubs as it passes 3,.*felt"),
        (Pointer(rub=0.1, toward=45, rubs_a_turn=2), "rubs as it passes 2 and 5,"),
        (Pointer(rub=0.1, rubs_a_turn=3), "rubs as it passes 1, 3 and 5,"),
    ],
)
def test_a_bias_is_given_its_cause_and_no_other(pointer, cure):
    report = check(pointer, GOOD_SENSOR, directions=BOTH_WAYS)
    assert (report.outcome, len(report.causes)) == (Outcome.BIASED, 1)
    assert re.search(cure, advice(report))
    assert "Calibrate" not in advice(report)


def test_roughness_beside_a_real_pull_is_not_blamed_on_another_part():
    for seed in range(5):
        report = survey_of(verdicts(Pointer(pull=0.3, wander=0.12), seed=seed, directions=BOTH_WAYS)).report
        assert report.causes == [report.blamed_pull]


def test_spins_that_all_go_one_way_cannot_tell_a_rub_from_a_pull():
    assert "all go one way" in advice(check(Pointer(rub=0.1)))
    assert "all go one way" not in advice(check(Pointer(pull=0.1), directions=BOTH_WAYS))


def test_a_bad_calibration_is_a_bias():
    report = survey_of(verdicts(Pointer(), {"error": (4, 0)})).report
    assert report.outcome is Outcome.BIASED
    assert re.fullmatch(r"The board reads a line 3\.\d° out.*Calibrate it again, with care\.", advice(report))


def test_light_touches_that_the_board_passed_widen_the_bars_and_mislead_nobody():
    report = check(Pointer(pull=0.05), brakes={0: (2, 3, 5), 4: (-3, 2, 4), 8: (1, 0, 5)})
    assert report.outcome is not Outcome.FAIR
    assert report.chances.margin > check(Pointer(pull=0.05)).chances.margin


def test_lost_lines_do_not_lose_a_turn():
    pointer = Pointer(pull=0.1)
    holed = [replace(each, samples=each.samples[:-210] + each.samples[-180:]) for each in verdicts(pointer)]
    assert survey_of(holed).report.chances.faces == pytest.approx(pointer.chances(), abs=0.005)


def test_only_this_discs_free_coasts_are_taken():
    good = next(verdicts(Pointer()))
    survey = Survey("a")

    def said(**changes):
        return str(survey.add(replace(good, **changes)))

    assert "another Disc" in said(board="b")
    assert said(face=None, refused="touched").startswith("Touched")
    for samples in (good.samples[-80:], good.samples[:30], good.samples[:1], ()):
        assert said(samples=samples).startswith("Too little")
    assert said(face=None, refused="line").startswith("Spin 1:")
    assert said().startswith("Spin 2:")
    assert survey.report is None
