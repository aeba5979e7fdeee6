import pytest

from tests.garou import LOSE, TIE, WIN, new, result, state, wounds
from tests.playing import play, refusal


def test_the_track(table):
    levels = []
    for _ in range(10):
        said = play(table, "damage 1 bashing")
        levels.append(state(table, "health"))
    assert levels == ["healthy"] * 2 + ["bruised"] * 3 + ["wounded"] * 2 + ["incapacitated"] + ["mortally-wounded"] * 2
    assert "Storyteller" in said
    assert len(state(table, "scars")) == 1


def test_a_full_track_keeps_the_worst(table):
    play(table, "damage 9 bashing; damage 2 aggravated")
    assert wounds(table) == (7, 0, 2)


@pytest.mark.parametrize(
    ("breed", "form", "regenerates", "allergic"),
    [
        ("homid", "homid", False, False),
        ("homid", "glabro", True, True),
        ("metis", "crinos", True, True),
        ("metis", "homid", True, True),
        ("lupus", "lupus", False, False),
        ("lupus", "homid", True, True),
    ],
)
def test_regeneration_and_silver_by_breed_and_form(table, breed, form, regenerates, allergic):
    play(table, f"{new(breed=breed)}; form {form}; damage 2 bashing; damage 1 lethal silver; next turn")
    assert wounds(table) == (2 - regenerates, not allergic, allergic)


def test_another_metal(table):
    play(table, "character allergy=gold; form crinos; damage 1 lethal silver; damage 2 lethal metal=Gold")
    assert wounds(table) == (0, 1, 2)
    play(table, "character allergy=none; damage 1 bashing metal=gold")
    assert wounds(table) == (1, 1, 2)


def test_bashing_heals_before_lethal_and_aggravated_never_by_turns(table):
    play(table, "form crinos; damage 2 lethal; damage 1 aggravated; damage 2 bashing; next turn 3")
    assert wounds(table) == (0, 1, 1)
    play(table, "next scene")
    assert wounds(table) == (0, 1, 1)
    play(table, "damage 3 lethal; next hour")
    assert wounds(table) == (0, 0, 1)


@pytest.mark.parametrize(("form", "left"), [("homid", (0, 2, 1)), ("crinos", (0, 0, 1))])
def test_a_day_of_rest(table, form, left):
    play(table, f"form {form}; damage 2 bashing; damage 3 lethal; damage 2 aggravated; next day")
    assert wounds(table) == left


def test_rage_healing(table):
    play(table, "damage 1 bashing; damage 4 lethal; damage 3 aggravated")
    assert result(table, f"rage-heal; {WIN}") == "win"
    assert wounds(table) == (0, 3, 3)
    assert state(table, "health", "rage", "frenzy") == ("wounded", 4, "test-due")
    assert len(state(table, "scars")) == 1
    play(table, "next turn")


@pytest.mark.parametrize(("rage", "outcome"), [(7, "lose"), (8, "win")])
def test_rage_healing_ties_on_permanent_rage_against_eight(table, rage, outcome):
    assert result(table, f"{new(rage=rage)}; damage 8 lethal; rage heal; {TIE}") == outcome


def test_a_scene_allows_one_try_at_rage_healing_and_needs_a_fall_and_rage(table):
    assert "is Healthy" in refusal(table, "rage-heal")
    play(table, f"damage 8 lethal; rage-heal; {LOSE}")
    assert state(table, "health", "rage", "scars") == ("incapacitated", 4, [])
    assert "once in this scene" in refusal(table, "rage-heal")
    play(table, "next scene; rage 0")
    assert "no Rage" in refusal(table, "rage-heal")
    play(table, "rage 1; rage-heal")


@pytest.mark.parametrize("blow", ["8 lethal silver", "8 lethal unsoakable", "8 lethal silver; damage 1 bashing"])
def test_no_rage_healing_after_an_unsoakable_fall(table, blow):
    play(table, f"form crinos; damage {blow}")
    assert "could not be soaked" in refusal(table, "rage-heal")


@pytest.mark.parametrize("script", ["form crinos; damage 7 lethal silver; damage 1 lethal", "damage 8 lethal silver"])
def test_silver_that_did_not_bring_an_unsoakable_fall_bars_nothing(table, script):
    play(table, f"{script}; rage-heal")


def test_rage_healing_is_retested_with_survival_for_no_more_rage(table):
    play(table, f"ability Survival 1; ability Brawl 1; damage 8 lethal; rage-heal; {LOSE}")
    assert "Survival" in refusal(table, "retest Brawl")
    play(table, f"retest Survival; {WIN}")
    assert state(table, "health", "rage") == ("wounded", 4)


@pytest.mark.parametrize(("switch", "scars"), [("off", 2), ("on", 1)])
def test_a_mortal_fall_and_rage_healing_give_two_scars_or_one(table, switch, scars):
    play(table, f"table-set one scar value={switch}; damage 9 lethal; rage-heal; {WIN}")
    assert (len(state(table, "scars")), sum(wounds(table))) == (scars, 6)


def test_scars_deepen_and_then_come_from_the_chart(table):
    play(table, "form crinos; damage 8 lethal" + "; damage 1 lethal; next turn" * 6)
    assert [scar["kind"] for scar in state(table, "scars")] == ["superficial"] * 3 + ["deep"] * 2 + ["chart"]
    assert "chart" in state(table, "reminders")[-1]
    play(table, "table-set scar: Lost eye value=Sees less; scar 6 lost EYE; remove-scar 1")
    assert state(table, "scars")[-1] == {"kind": "deep", "text": "Lost eye: Sees less"}


def test_the_frenzy_difficulty_is_asked_for_and_remembered(table):
    assert "Ask the Storyteller" in refusal(table, "frenzy-test")
    play(table, f"frenzy test vs=5; {TIE}")
    assert state(table, "frenzy") == "frenzied"
    play(table, f"frenzy-test; {WIN}")
    assert state(table, "frenzy") == "calm"
    play(table, f"table-set frenzy pool value=rage; frenzy-test; {TIE}")
    assert state(table, "frenzy") == "frenzied"


def test_a_turn_that_begins_in_a_new_form_regenerates(table):
    play(table, f"damage 2 lethal; form crinos stress; {WIN}; next turn")
    assert (state(table, "form"), wounds(table)) == ("glabro", (0, 1, 0))


@pytest.mark.parametrize("span", ["scene", "session"])
def test_a_new_scene_heals_nothing_and_says_what_would(table, span):
    assert "regenerate" not in play(table, f"damage 2 lethal; damage 1 aggravated; next {span}")
    assert "2 lethal. Pass 2 turns, or an hour" in play(table, f"form crinos; next {span}")
    assert wounds(table) == (0, 2, 1)


@pytest.mark.parametrize("script", ["frenzy on", f"damage 8 lethal; rage-heal; {WIN}"])
def test_no_frenzy_outlasts_a_night(table, script):
    play(table, f"{script}; next scene")
    assert state(table, "frenzy") != "calm"
    play(table, "next day")
    assert state(table, "frenzy", "reminders") == ("calm", [])
