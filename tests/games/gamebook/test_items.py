"""Piles, doses, and items for a fight."""

import pytest

from ...playing import play, refusal, summary


def test_a_count_shares_one_place_and_only_a_count_does(table):
    play(table, "bag-size 2; take Potion hp=1 count=3; buy potion hp=1 count=2 price=4")
    assert (summary(table)["bag"], table.state.bag[0].count, table.state.gold) == (["Potion"], 5, 16)
    play(table, "take Potion hp=1")
    assert summary(table)["bag"] == ["Potion", "Potion"]
    assert "bag is full" in refusal(table, "take Potion hp=2 count=2")


def test_a_pile_goes_one_at_a_time_unless_a_count_is_given(table):
    assert "4 are left" in play(table, "take Arrow count=5; drop arrow")
    assert "only Arrow ×4" in refusal(table, "drop arrow count=5")
    play(table, "sell arrow count=3 price=6")
    assert (table.state.bag[0].count, table.state.gold) == (1, 26)
    play(table, "drop arrow")
    assert table.state.bag == ()


def test_one_of_a_pile_is_worn(table):
    play(table, "take Knife slot=weapon strength=1 count=3 equipped")
    (pile,), (worn,) = table.state.bag, table.state.equipment
    assert (pile.count, worn.count, summary(table)["strength"]) == (2, 1, 5)
    assert pile.id != worn.id
    assert "Only one" in refusal(table, f"item id={worn.id} count=2")


def test_each_of_a_pile_has_its_doses(table):
    play(table, "hp 1; take Flask hp=2 uses=3 count=2")
    for drunk in range(1, 7):
        assert summary(table)["bag"] == ["Flask"]
        play(table, "use flask")
        assert table.state.hp == 1 + 2 * drunk
    assert table.state.bag == ()


def test_the_flask_that_is_begun_is_finished_first(table):
    play(table, "take Flask hp=1 uses=2; take Flask hp=1 uses=2; use id=2; use flask")
    assert [(item.id, item.uses_left) for item in table.state.bag] == [(1, 2)]


def test_a_spun_dose_awaits_one_of_eorass_own_spins_and_is_undone_with_it(table):
    play(table, "skill-points 2; learn grace; learn blessing; take Herb hp=spin mp=spin; hp 3; use herb")
    assert (summary(table)["awaiting"], str(table.prompt), table.state.hp) == ("spin", "Spin for Herb.", 3)
    play(table, "6")
    assert (table.state.hp, table.state.mp, table.state.bag) == (3 + 1 + 6, 16, ())
    play(table, "undo")
    assert (table.state.hp, summary(table)["bag"], table.prompt) == (3, ["Herb"], None)


def test_leaving_a_fight_does_not_waste_a_dose(table):
    play(table, "take Herb mp=spin; fight hp=9 strength=1; use herb; leave; 4")
    assert (table.state.hp, table.state.mp) == (10, 14)


def test_a_thrown_item_takes_no_round_and_can_win(table):
    play(table, "take Bomb damage=6 count=2")
    assert "only works in a fight" in refusal(table, "use bomb")
    play(table, "fight hp=11 strength=9 loot=3; use bomb")
    assert (table.state.fight.enemy_hp, table.state.fight.rounds, table.state.hp) == (5, 0, 10)
    play(table, "use bomb")
    assert (table.state.fight, table.state.gold, table.state.hp) == (None, 23, 10)


def test_boosts_stack_with_each_other_and_with_exceptions_until_the_fight_ends(table):
    play(table, "take Rage strength=2 lasts=fight count=2; take Bark defense=3 lasts=fight slot=amulet equipped")
    play(table, "fight hp=50 strength=5 strength-bonus=1")
    assert summary(table)["defense"] == 1
    said = play(table, "use rage; use rage; use bark")
    assert "4 base + 2 Rage + 2 Rage + 1 this fight = 9" in said
    play(table, "exception clear no-gear; attack; 1")
    assert (table.state.fight.enemy_hp, table.state.hp) == (41, 9)
    play(table, "leave")
    assert (summary(table)["strength"], summary(table)["defense"], table.state.items) == (4, 1, ())


def test_a_fatal_draught_awaits_nothing(table):
    play(table, "take Bane hp=-10 mp=spin damage=9; fight hp=5 strength=1; use bane")
    assert (table.state.alive, table.prompt, table.state.xp) == (False, None, 0)


@pytest.mark.parametrize("option", ["count=0", "uses=1000", "hp=spun", "lasts=ever", "damage=-1"])
def test_bad_numbers_are_refused(table, option):
    assert "must be" in refusal(table, f"take Thing {option}")


def test_every_new_number_can_be_corrected(table):
    play(table, "take Vial strength=1 lasts=fight uses=3 hp=1; use vial; item vial lasts=worn uses=5 hp=spin count=2")
    (vial,) = table.state.bag
    assert (vial.lasts, vial.uses_left, vial.hp) == (None, 10, "spin")


def test_a_name_that_says_its_slot_needs_no_other(table):
    play(table, "take Old Boots defense=1 equipped")
    assert summary(table)["equipment"] == {"boots": "Old Boots"}
    for name in ("Ring armor", "String"):
        assert "needs a slot" in refusal(table, f"take {name} equipped")


def test_numbers_in_a_name_get_a_warning(table):
    assert "do nothing" in play(table, "take Potion (+6 HP)")
    assert "do nothing" not in play(table, "take Potion +6 hp=6; take Key 7")
