"""The practice adventure from the first screen to its end, as a newcomer would play it."""

import shutil
from pathlib import Path

from loup_garou.games.gamebook import LISTING
from loup_garou.games.gamebook.practice.commands import page


def fight_it_out(window, face="6"):
    while window.state.fight:
        window.press(face)


def test_two_runs_by_keys_alone(practice):
    window = practice
    assert "The silent village" in window.text
    window.type("34\nn51\n27\n")
    assert "Potion (+6 HP)" in window.text
    window.type("tPotion\t6\n72\nw6Sword\t2\n27\n63\n40\nr3\n45\n96\n81\n")
    assert [item.name for item in window.state.items] == ["Potion", "Sword"]
    window.type("jAdd 11 at the gate\nh-99\n")
    assert "Eoras is dead" in window.text

    window.type("na")
    assert (window.state.run, window.state.panel, window.state.practice) == (2, 34, True)
    assert "not tried yet" in window.text
    window.press("a")
    assert "Toad: Hit Points 14, Strength 2, Loot 6 GP, XP 3" in window.text
    window.type("e14 2 6 3\n")
    fight_it_out(window)
    window.type("34\n27\n")
    window.enter("Take Potion", "Turn to 72", "Take Sword")
    assert window.state.worn("weapon")
    window.type("27\n63\n40\na45\n58\n69\nv93\n")
    [troll] = page(window.state).to_enter
    window.type(f"e{troll.hp} {troll.strength} {troll.loot} {troll.xp}\nq1")
    fight_it_out(window)
    window.type("100\nq2\n")
    assert "The end." in window.text
    window.enter("History", "I won the book")
    assert window.state.won


def test_the_first_steps_by_mouse_alone(practice):
    window = practice
    for panel in ("34", "51"):
        window.click("Go to panel")
        window.tap("Panel", panel)
        window.click("Go")
    window.click("Fight")
    window.tap("Hit Points", "14")
    window.tap("Strength", "3")
    window.click("Start the fight", "Die 6", "Die 6")
    assert (window.state.fight, window.state.hp) == (None, 8)


def test_a_hidden_exit_is_in_the_picture_and_on_no_button(practice):
    practice.type("27\n")
    assert "72" in [written.text for written in practice.ui.written]
    assert not [label for label in practice.labels if "72" in label]


def test_the_lesson_is_in_view_in_the_smallest_window(launch):
    window = launch(size=(1024, 640), text_size="Largest", games=[LISTING])
    window.press("p")
    assert str(page(window.state).tip) in window.text
    assert window.faults() == []


def test_an_old_practice_game_offers_the_new_story(launch, tmp_path):
    window = launch(Path(shutil.copy(Path(__file__).parents[1] / "released" / "practice-1.garou", tmp_path)))
    assert "A new practice story" in window.text
    assert window.faults() == []
    window.click("Start the new story")
    assert "The silent village" in window.text
