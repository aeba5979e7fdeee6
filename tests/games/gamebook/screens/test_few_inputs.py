"""The common tasks, with the key presses that reached the window counted."""

import pygame
import pytest

from .scenes import BEAR_FIGHT


@pytest.fixture
def presses(mocker):
    """How many keys have gone down since it was last called."""
    post = mocker.spy(pygame.event, "post")

    def count():
        events = [call.args[0] for call in post.call_args_list]
        post.reset_mock()
        return sum(event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN) for event in events)

    return count


def test_turning_to_a_panel_takes_its_digits_and_enter(window, presses):
    window.type("152\n")
    assert (window.state.panel, presses()) == (152, 4)


def test_taking_and_wearing_boots_takes_their_name_and_five(window, presses):
    window.type("w8Boots\t1\n")
    assert (window.state.worn("boots").name, window.state.defense.total) == ("Boots", 2)
    assert presses() == len("Boots") + 5


@pytest.mark.parametrize("before", ["", "; attack; 4"])
def test_drinking_a_potion_in_a_fight_takes_two(window, presses, before):
    window.run(BEAR_FIGHT + before)
    hp = window.state.hp
    window.type("q1")
    assert (window.state.hp, presses()) == (hp + 4, 2)


def test_a_known_enemy_and_every_known_road_take_one(window, presses):
    window.run("panel 7; take Rope; fight Boar hp=9 strength=2; leave; road 8; road 9; road 10; panel 11; new; panel 7")
    for panel in (8, 9, 10, 11):
        window.press(window.control(f"Turn to {panel}").action.key.lower())
        assert (window.state.panel, presses()) == (panel, 1)
        window.run("back")
    window.press("a")
    assert (window.state.fight.enemy.name, presses()) == ("Boar", 1)


def test_a_weapon_round_takes_one_flick_even_the_first(window, presses):
    window.run("fight hp=99 strength=1")
    assert "A flick attacks with your weapon." in window.text
    window.flick()
    assert (window.state.fight.rounds, presses()) == (1, 1)


def test_a_caster_chooses_first_and_may_choose_again(window):
    window.run("learn shock; fight hp=99 strength=1")
    assert "Choose an attack" in window.text
    window.press("3")
    assert window.state.fight.rounds == 0
    window.press("s")
    assert "Spin for Shock: 6 + spin." in window.text
    window.press("w")
    assert "Spin for Weapon: 4 + spin." in window.text
    window.press("3")
    assert (window.state.fight.enemy_hp, window.state.mp) == (92, 10)


def test_the_xp_squares_of_another_game_are_one_key_away_and_never_unasked(window, presses):
    window.press("Ctrl+O", "b")
    window.run("squares 5 8")
    window.press("Ctrl+O", "b")
    assert "5, 8" in window.text
    assert window.state.squares == ()
    presses()
    window.press("x")
    assert (window.state.squares, presses()) == ((5, 8), 1)


def test_a_death_is_one_key_from_a_retry(window, presses):
    window.run("panel 3; fight Ogre hp=50 strength=30; attack; 1")
    window.press("r")
    assert (window.state.hp, window.state.fight.enemy_hp, presses()) == (10, 50, 1)
