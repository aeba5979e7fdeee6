"""Retry and rewind."""

import pytest

from ...playing import play, refusal

DEATH = "panel 7; fight Ogre hp=30 strength=9; use potion; attack; 1; note hits hard; attack; 1"


def test_retry_restores_the_start_of_the_fight_after_a_death_and_can_be_undone(table):
    play(table, "panel 1; take Potion hp=2; panel 7; fight Ogre hp=30 strength=9")
    start = table.state
    play(table, "use potion; attack; 1; note hits hard; attack; 1")
    dead = table.state
    play(table, "retry")
    assert (table.state, dead.alive) == (start, False)
    assert "hits hard" in play(table, "notes")
    assert "died here" in play(table, "trail")
    play(table, "undo")
    assert table.state == dead


def test_retry_works_while_a_spin_is_awaited_and_after_a_win(table):
    assert "no fight" in refusal(table, "retry")
    play(table, "fight hp=6 strength=3 loot=5 strikes-first")
    start = table.state
    for rest in ("attack", "attack; 6; panel 9; gold 99", "attack; 1"):
        play(table, f"{rest}; retry")
        assert table.state == start


def test_retry_keeps_a_mended_typo_but_not_what_the_story_did(table):
    play(table, "fight hp=90 strength=2; attack; 1; enemy Rat full-hp=19; enemy strength=+5 ; retry; attack; 1; retry")
    fight = table.state.fight
    assert (fight.enemy.name, fight.enemy_hp, fight.enemy.strength) == ("Rat", 19, 2)
    play(table, "leave; fight Bat hp=5 strength=1; retry")
    assert table.state.fight.enemy.name == "Bat"


def test_a_fight_lost_to_the_first_blow_cannot_be_retried(table):
    play(table, "fight hp=5 strength=50 strikes-first")
    assert "before Eoras could act" in refusal(table, "retry")


def test_rewind_restores_the_last_arrival_with_its_trail(table):
    play(table, "panel 1; panel 2; gold 5; panel 3; take Key; back")
    arrived = table.state
    play(table, "gold 9; panel 4; panel 5; rewind 2")
    assert table.state == arrived
    assert "Trail: 1 › 2\n" in play(table, "trail")
    assert len(table.run("roads").extra["roads"]) == 4
    assert "did not pass panel 99" in refusal(table, "rewind 99")


def test_squares_and_house_rules_outlive_a_return_and_levels_that_are_due_are_paid(table):
    play(table, "riddle 4; panel 2; squares 3 9; house lucky-once; title Bold; rewind 2")
    sheet = table.state
    assert (sheet.squares, sheet.house.lucky_once, sheet.level, sheet.skill_points) == ((3, 9), True, 2, 2)


def test_going_back_into_an_earlier_run_keeps_every_run_readable(table):
    play(table, f"new First; panel 1; take Potion hp=2; panel 2; panel 1; {DEATH}")
    play(table, "new Second; panel 50; rewind 1")
    assert (table.state.title, table.state.run, table.state.panel, len(table.state.bag)) == ("First", 3, 1, 1)
    assert [sheet.title for sheet in table.history.past_runs()] == ["First", "Second"]
    assert "done in this run: take Potion" in play(table, "trail")
    play(table, "retry; attack; 1; retry")
    assert (table.state.run, table.state.fight.enemy_hp, len(table.history.past_runs())) == (4, 30, 3)


@pytest.mark.parametrize(
    ("scene", "back"),
    [
        ("panel 3", "rewind 3"),
        ("fight hp=30 strength=2", "retry"),
        ("fight hp=90 strength=2; enemy Rat full-hp=19", "retry"),
    ],
)
def test_going_back_to_where_you_are_keeps_redo(table, scene, back):
    play(table, f"{scene}; gold +5; undo")
    here = table.state
    play(table, f"{back}; redo")
    assert table.state.gold == 25
    play(table, back)
    assert table.state == here


def test_a_rewind_that_went_too_far_leaves_the_later_panels_within_reach(table):
    play(table, "panel 1; panel 2; take Key; gold 5; panel 3")
    arrived = table.state
    play(table, "hp 0; rewind 1; gold 7; panel 8; rewind 3")
    assert table.state == arrived
    assert "Trail: 1 › 2 › 3" in play(table, "trail")
    play(table, "rewind 1; new; panel 9; rewind 3")
    assert (table.state.run, table.state.gold) == (3, 5)
    assert "done in this run: take Key" in play(table, "jump 2; trail")
    play(table, "panel 54; undo")
    assert "did not pass panel 54" in refusal(table, "rewind 54")


def test_a_return_keeps_within_a_maximum_that_was_lowered_since(table):
    play(table, "hp 20; mp 15; panel 2; house growing-maximum; rewind 2")
    assert (table.state.hp, table.state.mp) == (10, 10)
