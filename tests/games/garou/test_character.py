import pytest

from tests.garou import BANE, LOSE, WIN, new, result, state
from tests.playing import LIBRARY, play, refusal, replies


def test_a_newcomer_can_throw_at_once(tmp_path):
    with LIBRARY.open(tmp_path / "first.garou", "garou") as table:
        assert result(table, f"attack smog bane; {WIN}") == "win"


def test_a_new_character_joins_the_old_one_and_keeps_the_storyteller_s_things(table):
    play(
        table,
        f"{BANE}; table-set crinos traits value=6; damage 2 lethal; {new(breed='metis').replace('Anna', 'Zoë O’Hare')}",
    )
    assert state(table, "name", "physical", "spirits", "health") == ("Zoë O’Hare", 13, ["Bane"], "healthy")
    assert state(table, "characters") == ["Anna", "Zoë O’Hare"]
    assert "2 lethal" in play(table, "as anna; sheet")


def test_names_fill_the_count_before_they_add_to_it(table):
    play(table, "trait mental Alert, Wily")
    assert state(table, "mental") == 3
    play(table, "trait mental Calm, Calm; remove-trait wily; mental 2 permanent")
    assert [trait.name for trait in table.state.character.own_traits("mental")] == ["Alert", "Calm"]


def test_corrections(table):
    play(
        table, "rage -2; rage +1 permanent; form crinos; physical 3; physical +6; wounds lethal 9; add-scar An old bite"
    )
    assert state(table, "rage", "physical", "health") == (4, 9, "mortally-wounded")
    assert state(table, "scars") == [{"kind": "superficial", "text": "An old bite"}]
    play(table, f"rage-heal; {LOSE}; limits rage-healing-tried=off; rage-heal")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("new Bo breed=homid", "Auspice"),
        (new(breed="wolf"), "homid, metis or lupus"),
        (new(rage="many"), "whole number"),
        ("damage -1 lethal", "from 1"),
        ("damage 1 fire", "bashing, lethal or aggravated"),
        ("challenge physical", "vs=N"),
        ("rage +1", "cannot become 6"),
        ("physical -8", "cannot become -1"),
        ("gain moon clock", "Did you mean Moon Watch"),
        ("attune moon watch", "has no Moon Watch"),
        ("attack Nobody", "no spirit"),
        ("caern rank=6 count=1", "from 1 to 5"),
        ("clock date=2031-02-30", "real day"),
        ("next week", "turn, scene"),
    ],
)
def test_bad_input_names_its_cause(table, line, cause):
    assert cause in refusal(table, line)


def test_a_script_by_hand_signs(tmp_path):
    script = f"{new()}\nchallenge physical vs=7 static\nthrow Rock ROCK\n{BANE}\ncaern rank=4 count=1\nundo\nundo\n"
    made, asked, thrown, spirit, caern, _, undone = replies(
        "--game", "garou", "--save", tmp_path / "s", "--disc", "manual", script=script
    )
    assert (asked["state"]["awaiting"], thrown["result"], thrown["state"]["physical"]) == ("throw", "lose", 6)
    assert (spirit["spirit"]["blast"], caern["approval"], undone["state"]) == (3, "high", made["state"])


def test_a_script_by_the_disc(tmp_path):
    (reply,) = replies(
        "--game", "garou", "--save", tmp_path / "s", "--disc", "sim://?seed=1&fast=1", script="challenge mental vs=3\n"
    )
    assert reply["state"]["awaiting"] is None
    assert reply["state"]["mental"] == (3 if reply["result"] == "win" else 2)
