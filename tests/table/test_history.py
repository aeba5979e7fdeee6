"""Undo, redo and branches, and what outlives them."""

import random

import pytest
from msgspec import json

from ..playing import LIBRARY, play, refusal


def branches(table):
    return [branch["id"] for branch in table.run("branches").extra["branches"]]


def knows(table):
    """Everything on the map, as text."""
    kinds = [kind for kind in table.game.records if hasattr(kind, "key")]
    return repr([list(table.history.known(kind).values()) for kind in kinds])


def test_undo_passes_over_a_note_and_keeps_it_with_its_panel(table):
    play(table, "gold 5; panel 54; note Lever is left")
    assert play(table, "undo; undo") == "Undone: Panel 54.\nUndone: Gold Pieces: 5, from 20."
    assert "nothing to undo" in refusal(table, "undo")
    assert play(table, "notes; log") == "1. Lever is left (panel 54)\nNothing has happened yet."
    assert "54" in knows(table)


@pytest.mark.parametrize("idle", ["gold +0", "panel 3", "note Hm", "bookmark", "sheet", "player Ana"])
def test_a_move_that_changes_nothing_keeps_redo(table, idle):
    play(table, f"panel 3; gold 5; undo; {idle}; redo")
    assert (table.state.gold, branches(table)) == (5, [])
    assert "nothing to redo" in refusal(table, "redo")


def test_an_undo_straight_after_a_move_forgets_what_it_taught_and_redo_brings_it_back(table):
    play(table, "panel 1")
    before = knows(table)
    play(table, "panel 4545")
    taught = knows(table)
    for _ in range(2):
        play(table, "sheet; undo")
        assert knows(table) == before != taught
        play(table, "redo")
        assert knows(table) == taught


def test_only_the_first_undo_forgets(table):
    play(table, "panel 1; panel 2; take Rope")
    taught = knows(table)
    play(table, "take Rpoe; undo; undo; undo")
    assert knows(table) == taught


def test_a_typo_comes_back_with_its_branch(table):
    play(table, "panel 1; panel 4545; undo; panel 54")
    assert "4545" not in knows(table)
    play(table, f"branch {branches(table)[0]}")
    assert "4545" in knows(table)


def test_knowledge_is_the_same_after_a_restart(table):
    play(table, "panel 1; panel 2; panel 9; undo; panel 3; panel 9; take Rope; undo; redo; panel 4; undo")
    with LIBRARY.open(table.save.path, writable=False) as reopened:
        assert knows(reopened) == knows(table)


def test_a_spin_is_undone_with_its_move_whatever_is_noted_meanwhile(table):
    play(table, "fight hp=20 strength=3; attack; note careful; spin 2; undo")
    assert (play(table, "notes"), table.state.fight.enemy_hp, table.prompt) == ("1. careful", 20, None)
    assert play(table, "redo").startswith("Redone: Weapon")
    assert table.state.fight.enemy_hp == 14


def test_erased_and_rewritten_notes_are_restored(table):
    play(table, "note one; rewrite 1 uno; rewrite 1 un; note two; erase 2; note three")
    assert play(table, "notes") == "1. un\n3. three"
    assert play(table, "old-notes") == "restore 2: two\nrestore 1: uno\nrestore 1 back=2: one"
    play(table, "restore 2; restore 1 back=2")
    assert play(table, "notes; old-notes") == "1. one\n2. two\n3. three\nrestore 1: un\nrestore 1 back=2: uno"
    assert "no such earlier words" in refusal(table, "restore 3")
    assert "no note 4" in refusal(table, "erase 4")


def test_playing_on_after_an_undo_leaves_a_branch(table):
    play(table, "gold 1; gold 2; gold 3; undo; undo")
    assert branches(table) == []
    play(table, "hp 4")
    (left,) = table.run("branches").extra["branches"]
    assert (left["moves"], left["last_move"]) == (3, "Gold Pieces: 3, from 2.")
    play(table, f"branch {left['id']}")
    assert (table.state.gold, table.state.hp) == (3, 10)
    assert play(table, "log 2") == "Gold Pieces: 2, from 1.\nGold Pieces: 3, from 2."
    assert f"no branch {left['id']}" in refusal(table, f"branch {left['id']}")
    play(table, f"branch {branches(table)[0]}")
    assert (table.state.gold, table.state.hp, branches(table)) == (1, 4, [left["id"]])


def test_many_branches_are_all_named(table):
    play(table, "; ".join(f"gold {number}; undo" for number in range(30, 53)))
    assert play(table, "branches").splitlines()[20:] == ["2 are older: 2 1"]


def test_earlier_runs_follow_the_line_being_played(table):
    play(table, "gold 1; new; gold 2; new; undo; gold 3; new")
    assert [sheet.gold for sheet in table.history.past_runs()] == [1, 3]
    assert "Gold Pieces 3" in play(table, "sheet run=2")
    assert "no run 4" in refusal(table, "sheet run=4")
    play(table, f"branch {branches(table)[0]}")
    assert [sheet.gold for sheet in table.history.past_runs()] == [1, 2]


def test_offers_list_what_can_be_done_and_why_not(table):
    play(table, "fight hp=9 strength=1 no-weapon")
    offers = {offer["command"]: offer["why_not"] for offer in table.run("offers").extra["offers"]}
    assert (offers["leave"], offers["attack"]) == (None, refusal(table, "attack"))


MOVES = {
    "loup-garou": [
        *("panel {n}", "panel {n}", "back", "gold +{n}", "hp -{n}", "take Thing {n}", "drop Thing {n}", "new"),
        *("fight Foe hp=1{n} strength={n}", "attack", "attack", "leave", "retry", "rewind {n}", "gold +0"),
    ],
    "garou": [
        *("rage {n}", "damage {n} bashing", "next turn", "next scene", "challenge physical vs={n}", "form crinos"),
        *("spirit Bane {n} rage=3 gnosis=3 willpower=3", "renown glory +{n}", "gain dagger", "form homid"),
        "new Pup {n} breed=lupus auspice=theurge rage=2 gnosis=3 willpower=2 physical=3 social=3 mental=3",
    ],
}


def sheets_within_reach(table):
    """By typed commands alone."""
    reached = set()
    while table.run("redo").ok:
        pass
    for end in [None, *branches(table)]:
        if end:
            play(table, f"branch {end}")
        reached.add(json.encode(table.state))
        while table.run("undo").ok:
            reached.add(json.encode(table.state))
    return reached


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", MOVES)
def test_no_note_and_no_sheet_is_ever_lost(tmp_path, game, seed):
    chance = random.Random(seed)
    table = LIBRARY.open(tmp_path / "game", game)
    shown, written = {json.encode(table.state)}, []
    for turn in range(130):
        travel = ["undo", "undo", "undo", "redo", f"branch {chance.choice([1, *branches(table)])}"]
        line = chance.choice(chance.choice([MOVES[game], MOVES[game], travel, ["note"]]))
        if line == "note":
            written.append(f"Note of turn {turn}")
            line = f"note {written[-1]}"
        table.run(line.format(n=chance.randint(1, 6)))
        while table.prompt:
            play(table, str(chance.randint(1, 6)))
        shown.add(json.encode(table.state))
        if turn % 40 == 0:
            table.close()
            table = LIBRARY.open(tmp_path / "game")
    with table:
        assert sheets_within_reach(table) >= shown
        assert [line.split(". ")[1].split(" (")[0] for line in table.run("notes").say] == written
