import pytest

from tests.garou import BANE, LOSE, TIE, WIN, new, result, state
from tests.playing import play, refusal


@pytest.mark.parametrize(("form", "bonus"), [("homid", 0), ("glabro", 4), ("crinos", 8), ("hispo", 8), ("lupus", 5)])
def test_a_calm_shift_needs_no_test_and_brings_its_traits(table, form, bonus):
    play(table, f"form {form}")
    assert state(table, "form", "physical", "awaiting", "rage") == (form, 7 + bonus, None, 5)


def test_a_stressed_shift_goes_one_form_a_turn(table):
    play(table, f"form hispo stress; {WIN}")
    seen = [state(table, "form")]
    for _ in range(4):
        play(table, "next turn")
        seen.append(state(table, "form"))
    assert seen == ["homid", "glabro", "crinos", "hispo", "hispo"]


def test_a_stressed_shift_counts_base_traits_fails_a_true_tie_and_loses_none(table):
    assert result(table, f"form glabro; form crinos stress; {TIE}") == "lose"  # 7 against Glabro's 7
    play(table, "next turn")
    assert state(table, "form", "physical") == ("glabro", 11)
    assert result(table, f"form homid; form crinos stress; {TIE}") == "win"  # 7 against Homid's 6


@pytest.mark.parametrize(("breed", "form"), [("homid", "homid"), ("metis", "crinos"), ("lupus", "lupus")])
def test_breed_form_comes_at_once_and_free(table, breed, form):
    play(table, new(breed=breed))
    assert state(table, "form") == form
    play(table, f"form glabro; form hispo stress; {WIN}; form {form} stress rage; next turn")
    assert state(table, "form", "rage") == (form, 5)


def test_rage_shifts_at_once(table):
    play(table, "rage 1; form lupus stress rage")
    assert state(table, "form", "rage") == ("lupus", 0)
    assert "has 0" in refusal(table, "form crinos rage")


def test_form_traits_return_with_the_physical_ones_and_not_by_shifting(table):
    play(table, f"form crinos; challenge physical vs=1; {LOSE}; form homid; form crinos; refresh social")
    assert state(table, "physical") == 14
    play(table, "refresh physical")
    assert state(table, "physical") == 15


@pytest.mark.parametrize(("script", "aggravated"), [("", True), (" weapon", False)])
def test_hispo_bites_do_aggravated_damage(table, script, aggravated):
    assert (
        "takes 2 aggravated" in play(table, f"{BANE}; form hispo; attack Bane damage=2{script}; {WIN}")
    ) == aggravated


def test_primal_urge_pays_for_a_shift_at_the_storyteller_s_price(table):
    assert "no Primal-Urge" in refusal(table, "form crinos primal-urge")
    play(table, "ability Primal Urge 5")
    assert "Ask the Storyteller" in refusal(table, "form crinos primal-urge")
    play(table, "form crinos primal-urge cost=2; form lupus stress primal urge")
    assert state(table, "form", "rage", "abilities") == ("lupus", 5, {"Primal Urge": 1})
    assert "takes 2 levels" in refusal(table, "form hispo primal-urge")
    play(table, "form homid primal-urge")
    assert state(table, "abilities") == {"Primal Urge": 1}
