import json
from dataclasses import replace

import pytest

from loup_garou.disc import tally
from tests.disc.fairness.physics import Pointer, verdicts
from tests.disc.raw_repl import BOARD, ReplPico
from tests.window.workshop.test_setup import sees


def test_ten_flicks_by_keys_find_the_designed_disc_fair(workshop):
    window = workshop("sim://?fast=1&hand=0&seed=1&build=smooth")
    window.until(lambda: window.app.spinner.reading)
    window.press("Ctrl+2")
    window.enter("Start the check")
    for number in range(1, 11):
        window.press("Space")
        window.until(lambda: f"Spin {number}:" in window.text)  # noqa: B023
    sees(window, "This Disc is fair.")
    assert "from 10 emulated spins" in window.text
    assert "Only a real Disc" in window.text


@pytest.mark.parametrize("options", [{}, {"size": (1024, 640), "text_size": "Largest"}], ids=["usual", "cramped"])
def test_a_biased_disc_gets_its_cure_and_more_spins_can_be_added(workshop, options):
    window = workshop("sim://?fast=1&seed=2&pull=0.2&toward=210&fouls=0.3&build=smooth", "Fairness", **options)
    window.click("Start the check")
    sees(window, "This Disc is biased.")
    window.wheel(-20)
    sees(window, "pulled toward 4")
    window.click("Add ten spins")
    window.until(lambda: "Check again" in window.labels)
    window.wheel(20)
    sees(window, "from 20 emulated spins")


def test_a_check_in_doubt_goes_on_past_ten_spins_and_can_be_stopped_with_what_it_has(workshop):
    window = workshop("sim://?hand=0", "Fairness", size=(1024, 640))
    window.until(lambda: window.app.spinner.reading)
    window.click("Start the check")
    board = window.app.spinner.reading.board
    for verdict in verdicts(Pointer(pull=0.025, wander=0.1), count=12):
        window.app.screen.hear([replace(verdict, board=board)])
    sees(window, "12 of at most 60")
    window.click("Back", "Disc status", "Fairness")
    sees(window, "12 of at most 60")
    window.click("Stop")
    sees(window, "At the very worst")
    assert "Not sure yet." in window.text
    window.click("Add ten spins")
    sees(window, "12 of at least 22")


def test_a_check_says_why_it_cannot_start(workshop):
    assert "die" in workshop("manual", "Fairness").why_not("Start the check")


def test_a_real_discs_tally_grows_and_can_be_started_again(workshop, tmp_path, home):
    (home / "tallies").mkdir(parents=True)
    stored = home / "tallies" / f"{BOARD}.json"
    stored.write_text(json.dumps({"format": 1, "counts": [1000, 1000, 1000, 1000, 1000, 1300]}), encoding="utf-8")
    with ReplPico(tmp_path / "pico", "hand=0&build=stiff", flashed=True) as pico:
        window = workshop(pico.port, "Fairness")
        sees(window, "Suspiciously uneven")
        window.click("Start the check")
        window.press("Space")
        sees(window, "another Disc")
        pico.rig.flick()
        sees(window, "6,301 spins")
        assert "1 of at least 10" in window.text

        window.click("New tally", "Start again")
        sees(window, "0 of 30")
        assert tally.load(BOARD).spins == 0
        stored.write_bytes(b"{")
        window.click("Set up", "Fairness")
        window.until(lambda: "is damaged" in window.text)
