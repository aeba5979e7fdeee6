import random
import re

import pytest

from loup_garou.core.grammar import parse
from loup_garou.games.gamebook.practice.commands import captions, page
from loup_garou.games.gamebook.practice.story import FIRST_PANEL, pages

from ...playing import play, refusal

THOROUGH = (34, 27, 72, 27, 34, 51, 63, 40, 45, 58, 69, 93, 100)
HASTY = (34, 51, 63, 40, 45, 58, 69, 93, 100)
BY_THE_GATE = (34, 27, 72, 27, 34, 51, 63, 40, 45, 58, 77, 100)


def ways_out(read):
    return {prop.exit for prop in read.picture if prop.exit} | ({read.secret} if read.secret else set())


def wins(table, route, seed):
    """Play it as the terminal advises, drinking the potion when hurt."""
    chance = random.Random(seed)
    play(table, "practice; learn young recruit")
    for step, panel in enumerate(route):
        assert panel in ways_out(page(table.state))
        play(table, f"panel {panel}")
        for entry in [] if panel in route[:step] else page(table.state).to_enter:
            play(table, str(entry))
        while table.state.fight:
            if table.state.hp < 9:
                table.run("use potion")
            table.spin(chance.randint(1, 6))
        if not table.state.alive:
            return False
    return table.state.won


def test_care_wins_haste_often_dies_and_the_front_gate_kills(table):
    won = {route: sum(wins(table, route, seed) for seed in range(8)) for route in (THOROUGH, HASTY, BY_THE_GATE)}
    assert won[THOROUGH] == 8
    assert 0 < won[HASTY] < 8
    assert won[BY_THE_GATE] == 0


def test_every_panel_can_be_reached_and_every_open_exit_is_in_the_text(table):
    story = pages()
    assert {FIRST_PANEL}.union(*map(ways_out, story.values())) == set(story)
    for read in story.values():
        assert all(parse(line, table.verbs) for line in read.also_typed)
        assert all(str(panel) in str(read.text) for panel in read.exits)
        assert not any(str(panel) in str(read.text) for panel in ways_out(read) - set(read.exits))


def test_the_way_to_win_is_only_told_to_the_dead(table):
    assert "add 11" in play(table, "practice; jump 81; read")
    assert not ways_out(page(table.state))
    assert pages()[58].secret == 58 + 11


def test_a_wrong_number_and_the_old_way_of_choosing(table):
    assert "no such panel" in play(table, "practice; panel 43; read")
    play(table, "undo; choose 1; choose 2")
    assert table.state.panel == 51
    assert "no choice 3" in refusal(table, "choose 3")


def test_a_new_run_of_a_practice_game_is_practice_again(table):
    assert "practice adventure again" in play(table, "practice; choose 1; new")
    assert (table.state.panel, "Practice" in play(table, "sheet")) == (FIRST_PANEL, True)


@pytest.mark.parametrize("begun", ["panel 3", "squares 4", "gold 99"])
def test_practice_never_mixes_with_the_book(table, begun):
    play(table, begun)
    assert "new game" in refusal(table, "practice")
    assert "follows the book" in refusal(table, "choose 1")


def test_every_number_to_be_entered_is_printed_on_its_panel():
    for read in pages().values():
        printed = " ".join(map(str, captions(read)))
        asked = re.findall(r"[1-9]\d*", " ".join(map(str, read.to_enter)))
        assert sorted(re.findall(r"\d+", printed)) == sorted(asked)
