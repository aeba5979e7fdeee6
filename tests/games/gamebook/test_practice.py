import random

import pytest
from loup_garou.table.games.gamebook import practice
from loup_garou.table.grammar import command

from ...playing import play, refusal


def play_through(table, chance):
    play(table, "practice")
    while table.state.alive and (choices := practice.page(table.state).choices):
        if table.state.fight:
            play(table, table.run("odds").extra["odds"]["best"] or "leave")
            if table.prompt:
                table.spin(chance.randint(1, 6))
        else:
            table.do(command("choose", number=chance.randint(1, len(choices))))
        yield table.state.panel


def test_every_panel_can_be_reached_and_most_runs_end_well(table):
    walks = [list(play_through(table, random.Random(seed))) for seed in range(12)]
    assert {1, *(panel for walk in walks for panel in walk)} == set(practice.adventure().panels)
    assert sum(walk[-1] == 15 for walk in walks) >= 10


def test_a_new_run_of_a_practice_game_is_practice_again(table):
    assert "practice adventure again" in play(table, "practice; choose 1; new")
    assert (table.state.panel, "Practice" in play(table, "sheet")) == (1, True)


@pytest.mark.parametrize("begun", ["panel 3", "squares 4", "gold 99"])
def test_practice_never_mixes_with_the_book(table, begun):
    play(table, begun)
    assert "new game" in refusal(table, "practice")
    assert "follows the book" in refusal(table, "choose 1")
