"""Spins on their way from the pointer, through the firmware and pyserial, to the move that asked for them."""

import math
import sys
import time

import pygame
import pytest

from loup_garou.emulator.options import parse_options
from loup_garou.emulator.physics import REFERENCE
from loup_garou.emulator.rig import Rig

from .driver import until


def test_a_fight_is_four_numbers_one_choice_and_then_only_flicks(window):
    window.type("e40 2 12 3\n")
    assert (window.state.fight.enemy.hp, window.state.fight.enemy.strength) == (40, 2)
    window.press("w")
    window.flick()
    while window.state.fight:
        assert "A flick attacks with your weapon." in window.text
        assert not window.ui.dialogs
        before = window.state.fight.enemy_hp
        window.flick()
        face = int(window.app.spinner.angle % 360 // 60) + 1
        assert f"A fair spin: {face}" in window.text
        assert max(0, before - 4 - face) == (window.state.fight.enemy_hp if window.state.fight else 0)
    assert (window.state.gold, window.state.xp) == (32, 3)
    assert "Victory" in window.text
    assert "A flick attacks" not in window.text


def test_a_flick_after_a_spell_is_the_weapon_and_costs_no_magic(window):
    window.run("learn shock; fight hp=90 strength=1")
    window.press("s")
    window.flick()
    window.flick()
    assert window.state.mp == 9
    assert "Weapon: 4 Strength" in window.text


def test_a_spin_that_nobody_asked_for_changes_nothing(window):
    window.run("learn shock; fight hp=9 strength=2")
    before = window.table.history.revision
    window.press("Space")
    window.until(lambda: "no move was waiting" in window.text)
    window.press("4")
    assert "Nothing is waiting for a spin." in window.text
    assert window.table.history.revision == before


def test_a_spin_in_flight_does_not_land_on_another_move(window):
    window.run("learn shock; fight hp=90 strength=1; attack; 1")
    window.until(lambda: window.app.spinner.reading)
    window.app.spinner.flick()
    until(lambda: window.app.spinner._arrivals)  # the face is on its way, and the window has not heard
    window.run("cast shock")
    window.until(lambda: "no move was waiting" in window.text)
    assert (window.state.fight.rounds, str(window.table.prompt)) == (1, "Spin for Shock: 6 + spin.")


def test_an_emulator_that_flicks_itself_answers_a_choice_but_starts_no_round(launch, tmp_path):
    window = launch(tmp_path / "game.garou", disc="sim://?fast=1&seed=2")
    window.run("fight hp=90 strength=1")
    window.press("w")
    window.until(lambda: window.table.armed)
    deadline = time.monotonic() + 0.5  # twenty spins' time
    window.until(lambda: time.monotonic() > deadline)
    assert window.state.fight.rounds == 1


def test_a_weak_spin_says_why_and_leaves_the_request_open(window):
    window.press("d")
    window.until(lambda: window.app.spinner.reading)
    window.app.spinner.flick(700)
    window.until(lambda: "Too weak" in window.text)
    assert window.table.prompt
    window.flick()
    assert "The spin is" in window.text


def test_swinging_the_pointer_with_the_mouse_flicks_it(window, mocker):
    window.press("d")
    flick = mocker.spy(window.app.spinner, "flick")
    x, y = window.control("Flick the Disc").box.center
    swing = [(x - 90 * math.sin(step / 2), y - 90 * math.cos(step / 2)) for step in range(6)]
    clock = mocker.patch("loup_garou.window.dial.time")
    clock.monotonic.side_effect = [step * 0.03 for step in range(7)]
    window.drag(*swing)
    assert flick.call_args.args[0] < -1000  # anticlockwise, as it was swung
    window.until(lambda: "A fair spin" in window.text or "On a line" in window.text)


def test_a_held_key_is_one_roll(window):
    window.run("fight hp=90 strength=1; attack")
    for _ in range(5):
        window.post(pygame.KEYDOWN, key=pygame.K_4, scancode=pygame.KSCAN_4, mod=0, unicode="4")
    assert window.state.fight.rounds == 1


def test_a_die_has_keys_and_buttons_and_undo_takes_a_round_back(launch, tmp_path):
    window = launch(tmp_path / "game.garou", disc="manual")
    window.run("learn shock; fight hp=90 strength=3")
    assert "Choose an attack, then roll your die." in window.text
    window.press("w", "6")
    assert "A roll attacks with your weapon." in window.text
    window.click("Die 2")
    assert (window.state.fight.enemy_hp, window.state.hp) == (74, 6)
    assert "Your own die" in window.text
    window.press("Ctrl+Z")
    assert (window.state.fight.enemy_hp, window.state.hp, window.table.prompt) == (80, 8, None)
    assert window.text.count("2 spin") == window.text.count("Undone") == 1


def test_reopening_in_the_middle_of_a_request_takes_the_spin(launch, tmp_path):
    with launch(tmp_path / "game.garou") as window:
        window.run("fight hp=90 strength=1; attack")
    window = launch(tmp_path / "game.garou")
    assert "Spin for Weapon" in window.text
    window.flick()
    assert window.state.fight.rounds == 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pty")
def test_the_screen_spins_while_the_disc_is_unplugged(launch, tmp_path):
    from loup_garou.emulator.serial_port import SerialPort

    with SerialPort(Rig(parse_options("sim://?fast=1&seed=5"))) as port:
        window = launch(tmp_path / "game.garou", disc=port.name)
        window.press("d")
        window.until(lambda: "The spin is" in window.text)
    window.until(lambda: "Check the Disc" in window.text)
    assert str(window.app.spinner.status.problem).split(".")[0] in window.text
    window.press("d")
    window.flick()
    assert window.table.history.step.logged == 2


def test_no_spin_reaches_the_game_from_the_workshop(window, mocker):
    window.run("fight hp=90 strength=1; attack")
    window.click("Disc status")
    assert window.app.screen is not window.app.game
    heard = mocker.spy(window.app.screen, "hear")
    window.app.spinner.flick()
    window.until(lambda: any(call.args[0] for call in heard.call_args_list))
    window.click("Back to the game")
    assert window.state.fight.rounds == 0
    window.flick()
    assert window.state.fight.rounds == 1


def test_a_wild_swing_is_soon_over_and_cannot_choose_its_face(window, mocker):
    flick = mocker.patch.object(window.app.spinner, "flick")
    x, y = window.control("Flick the Disc").box.center
    mocker.patch("loup_garou.window.dial.time").monotonic.return_value = 0
    for _ in range(5):
        window.drag((x, y - 90), (x + 90, y), (x, y + 90), (x - 90, y))
    speeds = {call.args[0] for call in flick.call_args_list}
    assert len(speeds) == 5
    assert all(REFERENCE.speed_for(7.9) < speed < REFERENCE.speed_for(10.1) for speed in speeds)


def test_a_new_fight_says_what_to_do_and_not_how_the_last_one_ended(window):
    window.run("learn shock")
    window.type("e4 2 0 0\nw6")
    assert "Your die: 6" in window.text
    window.type("e40 2 0 0\n")
    assert "Choose an attack, then flick the Disc." in window.text
    assert "Your die" not in window.text


@pytest.mark.parametrize("hide", ["Edit", "Menu", "Skills", "Map"])
def test_no_round_is_played_while_the_fight_is_hidden(window, hide):
    window.run("fight hp=90 strength=1; attack; 1")
    window.click(hide)
    window.flick_unheeded()
    assert window.state.fight.rounds == 1
    window.press("Esc" if window.ui.dialogs else "Ctrl+1")
    window.flick()
    assert window.state.fight.rounds == 2


def test_quick_spins_are_a_setting_that_reduced_motion_implies(launch):
    window = launch(reduced_motion=False)
    assert not window.app.spinner.quick
    window.click("Menu", "Settings")
    for switch, quick in (("Quick spins", True), ("Quick spins", False), ("Reduced motion", True)):
        window.click(switch)
        assert window.app.spinner.quick == quick
    assert window.why_not("Quick spins") == "Spins are always quick with reduced motion."


def test_a_knob_is_called_electronic_and_the_pointer_goes_to_its_face(launch, tmp_path):
    window = launch(tmp_path / "game.garou", disc="sim://?sensor=knob&fast=1&seed=3")
    window.until(lambda: "This Disc is electronic." in window.text)
    window.press("d")
    window.until(lambda: "The spin is" in window.text and not window.app.spinner.moving)
    face = int(window.app.spinner.angle % 360 // 60) + 1
    assert f"The knob drew {face}" in window.text
    assert "Electronic Disc" in window.text
