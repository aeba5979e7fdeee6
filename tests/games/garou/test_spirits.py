import pytest

from tests.garou import BANE, LOSE, TIE, WIN, new, result, state, wounds
from tests.playing import play, refusal


@pytest.mark.parametrize(
    ("rage", "damage", "blast"), [(1, 1, 1), (2, 1, 1), (3, 1, 1), (4, 1, 2), (6, 2, 2), (8, 2, 3), (10, 3, 4)]
)
def test_a_spirit_s_figures(table, rage, damage, blast):
    assert table.run(f"spirit Old Rage Bane rage={rage} gnosis=7 willpower=4").extra["spirit"] == {
        "physical": 8,
        "defense": 2 * rage,
        "mental": 14,
        "damage": damage,
        "blast": blast,
        "freeze": 2 * rage,
        "armor": 3,
    }


def test_lesser_spirits_have_ten_traits_at_most(table):
    assert "10 Gnosis at most" in refusal(table, "spirit Wisp rage=1 gnosis=11 willpower=1")
    assert "Gaffling" in refusal(table, "spirit Wisp rage=11 gnosis=1 willpower=1 kind=gaffling")


@pytest.mark.parametrize(
    ("command", "against"),
    [
        ("attack bane damage=1", 16),
        ("attack bane damage=1 counter", 6),
        ("defend bane", 6),
        ("blast bane", 6),
        ("freeze bane", 16),
        ("challenge physical spirit=Bane", 6),
        ("challenge social spirit=Bane", 10),
        ("challenge mental spirit=Bane", 10),
        ("challenge gnosis spirit=Bane", 5),
    ],
)
def test_what_a_spirit_counts_and_that_it_loses_none(table, command, against):
    play(table, f"{BANE}; {command}")
    assert table.state.awaiting.opponent.traits == against
    play(table, f"{WIN}; retest luck theirs")
    assert table.state.awaiting.opponent.traits == against


@pytest.mark.parametrize(
    ("command", "taken"),
    [
        ("defend Bane", (0, 0, 2)),
        ("defend Bane kind=lethal", (0, 2, 0)),
        ("blast Bane", (0, 0, 3)),
        ("attack Bane damage=1 counter", (0, 0, 2)),
        ("attack Bane damage=1", (0, 0, 0)),
    ],
)
def test_a_spirit_s_damage(table, command, taken):
    play(table, f"{BANE}; {command}; {WIN}; {command}; {LOSE}")
    assert wounds(table) == taken


def test_a_won_retest_takes_back_the_wounds_and_the_scar(table):
    play(table, f"{BANE}; ability Dodge 1; wounds lethal 7; defend Bane; {LOSE}")
    assert state(table, "health") == "mortally-wounded"
    play(table, f"retest Dodge; {WIN}")
    assert (wounds(table), state(table, "scars", "physical")) == ((0, 7, 0), ([], 5))


def test_freeze_is_static_and_its_damage_is_asked_for_and_remembered(table):
    assert "Ask the Storyteller" in play(table, f"{new(physical=17)}; {BANE}; freeze Bane; {LOSE}")
    assert wounds(table) == (0, 0, 0)
    assert result(table, f"freeze Bane damage=1 kind=lethal; {TIE}") == "lose"
    play(table, f"freeze Bane; {LOSE}")
    assert wounds(table) == (0, 2, 0)


def test_armor_ignores_half_gnosis_in_wounds_once_a_scene(table):
    play(table, f"{BANE}; armor Bane")
    assert "damage=N" in refusal(table, "attack Bane")
    play(table, f"attack Bane damage=1; {WIN}; attack Bane; {WIN}")
    assert table.state.spirits[0].wounds == 0
    play(table, f"attack Bane; {WIN}")
    assert table.state.spirits[0].wounds == 1
    assert "once in this scene" in refusal(table, "armor Bane")
    play(table, "next scene; armor Bane")


@pytest.mark.parametrize(
    ("kind", "says"), [("incarna", "punishes"), ("celestine", "High Approval"), ("triat", "manifest")]
)
def test_great_spirits_lose_only_willingly(table, kind, says):
    assert says in play(table, f"spirit Luna rage=30 gnosis=40 willpower=50 kind={kind}")
    assert table.run("challenge social spirit=Luna").extra["chance"] == 0
    assert result(table, WIN) == "lose"
    assert result(table, f"challenge social spirit=Luna willing; {WIN}") == "win"


def test_an_unopposed_action_s_difficulty_is_asked_for_and_remembered(table):
    play(table, BANE)
    assert "Ask the Storyteller" in refusal(table, "unopposed Bane action=Fly far")
    assert result(table, f"unopposed Bane action=Fly far vs=3; {TIE}") == "win"
    assert result(table, f"unopposed Bane action=fly FAR; {LOSE}") == "lose"


@pytest.mark.parametrize(
    ("rank", "count", "approval"),
    [(1, 1, "none"), (3, 1, "none"), (4, 1, "high"), (1, 2, "high"), (4, 2, "high"), (5, 1, "top"), (1, 3, "top")],
)
def test_caern_approvals(table, rank, count, approval):
    assert table.run(f"caern rank={rank} count={count}").extra == {"approval": approval}


@pytest.mark.parametrize(
    "line",
    [
        "defend Bane",
        "attack Bane damage=1",
        "blast Bane",
        "freeze Bane",
        "armor Bane",
        "unopposed Bane action=Fly vs=3",
        "challenge social spirit=Bane",
        "test baneskin who=Bane",
    ],
)
def test_a_banished_spirit_takes_no_part_until_it_is_recalled(table, line):
    play(table, f"{BANE}; gain baneskin; item baneskin attuned=on; gain dagger; activate dagger spend")
    play(table, f"test dagger who=Bane; {WIN}; next session")
    assert "banished" in refusal(table, line)
    play(table, f"recall Bane; {line}")


def test_a_second_spirit_of_a_name_is_another_spirit(table):
    play(table, f"{BANE}; attack Bane damage=2; {WIN}; spirit bane rage=1 gnosis=1 willpower=1; {BANE} count=2")
    assert state(table, "spirits") == ["Bane", "bane 2", "Bane 3", "Bane 4"]
    assert [(spirit.rage, spirit.wounds) for spirit in table.state.spirits] == [(8, 2), (1, 0), (8, 0), (8, 0)]


def test_correcting_a_spirit_changes_only_what_is_given(table):
    play(table, f"{BANE} count=2; attack Bane 2 damage=2; {WIN}; correct spirit Bane 2 rage=3 name=Smog")
    assert [(each.name, each.rage, each.wounds) for each in table.state.spirits] == [("Bane", 8, 0), ("Smog", 3, 2)]
    assert "Another spirit" in refusal(table, "correct-spirit Smog name=bane")
    assert "10 Rage at most" in refusal(table, "correct-spirit Smog rage=11")


def test_a_spirit_s_wounds_count_against_its_health(table):
    assert "2 of 3 wounds" in play(table, f"{BANE} health=3; attack Bane damage=2; {WIN}")
    assert "no health left" in play(table, f"attack Bane damage=1; {WIN}")


def test_damage_is_remembered_for_each_kind_of_attack(table):
    play(table, BANE)
    kinds = {
        "form homid; attack Bane": 1,
        "form crinos; attack Bane": 2,
        "attack Bane weapon": 3,
        "attack Bane with=Klaive": 4,
    }
    for script, damage in kinds.items():
        *before, attack = script.split("; ")
        play(table, "; ".join([*before, "sheet"]))
        assert "damage=N" in refusal(table, attack)
        play(table, f"{attack} damage={damage}; {WIN}")
    for script, damage in kinds.items():
        assert f"Bane takes {damage} damage" in play(table, f"{script.lower()}; {WIN}")
