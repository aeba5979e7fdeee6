from itertools import permutations

import pytest

from loup_garou.games.gamebook.rules.things import Enemy

from ...playing import play, refusal, summary

FROG = "strength 7; fight Two-Mouthed Frog hp=9 strength=2 loot=5 xp=3"


def test_the_frog_dies_at_once_on_a_two(table):
    said = play(table, f"{FROG}; attack; spin 2")
    now = summary(table)
    assert (now["fight"], now["hp"], now["gold"], now["xp"]) == (None, 10, 25, 3)
    assert "7 Strength + 2 spin = 9 damage" in said


def test_the_frog_strikes_back_on_a_one(table):
    said = play(table, f"{FROG}; attack; spin 1")
    assert (table.state.fight.enemy_hp, table.state.hp, table.state.gold) == (1, 9, 20)
    assert "2 Strength − 1 Defense = 1" in said
    play(table, "attack; spin 1")
    assert (table.state.fight, table.state.hp, table.state.gold, table.state.xp) == (None, 9, 25, 3)


def test_a_weak_enemy_never_heals_its_victim(table):
    play(table, "defense 9; fight hp=50 strength=2; attack; spin 1")
    assert table.state.hp == 10


def test_one_request_takes_one_face(table):
    play(table, "fight hp=50 strength=2; attack")
    assert "from 1 to 6, not 7" in refusal(table, "spin 7")
    assert "A spin comes first" in refusal(table, "attack")
    play(table, "3")
    assert "Nothing is waiting" in refusal(table, "3")
    assert table.state.fight.enemy_hp == 43


def test_a_casters_flick_plays_a_round_only_once_an_attack_has_been_chosen(table):
    play(table, "learn shock; fight hp=50 strength=2")
    assert not table.spin(4).ok
    play(table, "cast shock; spin 4")
    assert table.spin(4).ok
    assert (table.state.fight.enemy_hp, table.state.mp) == (50 - 10 - 8, 9)
    play(table, "undo")
    assert (table.state.fight.enemy_hp, table.prompt) == (40, None)


def test_exceptions_last_for_one_fight(table):
    play(table, "learn shock; fight hp=50 strength=4 strikes-first no-magic strength-bonus=-9 defense-bonus=1")
    assert table.state.hp == 8
    assert "No magic" in refusal(table, "cast shock")
    play(table, "attack; spin 3; exception clear no-weapon spell-bonus=2")
    assert (table.state.fight.enemy_hp, table.state.hp) == (47, 6)
    assert "No weapon" in refusal(table, "attack")
    play(table, "cast shock; spin 1")
    assert table.state.fight.enemy_hp == 38
    play(table, "leave")
    assert (summary(table)["strength"], summary(table)["defense"]) == (4, 1)


def test_striking_first_comes_too_late_after_a_round(table):
    play(table, "fight hp=50 strength=2; attack; spin 1")
    assert "before the first round" in refusal(table, "exception strikes-first")


def test_the_enemy_can_be_corrected_even_to_death(table):
    play(table, "fight hp=90 strength=2; enemy Troll hp=9 loot=7 strength=+2")
    assert table.state.fight.enemy == Enemy("Troll", hp=9, strength=4, loot=7)
    play(table, "enemy hp=-20")
    assert (table.state.fight, table.state.gold) == (None, 27)


def test_a_werewolf_is_offered_the_choice_and_going_on_means_staying(table):
    assert "Return to human form" in play(table, "form wolf; fight hp=1 strength=1; attack; spin 1")
    assert "Black Brotherhood" in play(table, "panel 4")
    assert (table.state.form, table.state.form_offered) == ("wolf", False)


def test_nothing_heals_the_dead_and_a_new_run_keeps_the_old_one(table):
    play(table, "new Bold; squares 5; house lucky-once; take Potion hp=5; fight Ogre hp=99 strength=50; attack; spin 1")
    assert (summary(table)["alive"], table.state.hp) == (False, 0)
    for line in ("hp +5", "hp 5", "use potion", "riddle 9", "attack"):
        assert "dead" in refusal(table, line)
    play(table, "new Wary")
    now = summary(table)
    assert [now[key] for key in ("name", "hp", "mp", "gold", "bag")] == ["Eoras, Wary", 10, 10, 20, []]
    assert (table.state.squares, table.state.house.lucky_once) == ((5,), True)
    assert "Eoras, Bold · Level 1 · Dead" in play(table, "sheet run=1")
    assert play(table, "runs").count("\n") == 1


@pytest.mark.parametrize("start", ["gold 1", "learn grace", "learn shock; mp 0"])
def test_the_first_flick_counts_when_the_weapon_is_the_only_attack(table, start):
    play(table, f"{start}; fight hp=50 strength=2")
    assert table.spin(4).ok
    assert table.state.fight.enemy_hp == 42


def test_a_flick_never_uses_a_forbidden_weapon_and_ignores_forbidden_spells(table):
    play(table, "learn shock; fight hp=50 strength=2 no-weapon")
    assert not table.spin(4).ok
    play(table, "exception clear no-magic")
    assert table.spin(4).ok


SORCERER = "skill-points 6; learn shock; learn ice armor; learn fireball; learn despair; learn spectral shield"
ATTACKS = ["attack", "cast shock", "cast fireball", "cast necromancy"]


@pytest.mark.parametrize(("first", "second"), list(permutations(ATTACKS, 2)))
def test_a_changed_choice_costs_nothing_and_is_undone_with_its_round(table, first, second):
    play(table, f"{SORCERER}; learn necromancy; despair hp=1; fight hp=50 strength=5")
    before = table.state
    play(table, f"{second}; spin 3")
    straight = table.state
    play(table, f"undo; {first}; {second}; spin 3")
    assert table.state == straight
    play(table, "undo")
    assert table.state == before


def test_a_choice_stands_once_a_one_is_being_spun_again(table):
    play(table, "skill-points 4; learn animal husbandry; learn street thief; learn lucky; learn shock")
    play(table, "fight hp=50 strength=5; attack; spin 1")
    assert "A spin comes first" in refusal(table, "cast shock")


def test_a_refused_change_leaves_the_first_choice_standing(table):
    play(table, "learn shock; fight hp=50 strength=5 no-weapon; cast shock")
    assert "No weapon" in refusal(table, "attack")
    assert "A spin comes first" in refusal(table, "cast alchemy")
    assert (table.state.mp, str(table.prompt)) == (9, "Spin for Shock: 6 + spin.")


def test_full_hit_points_are_corrected_apart_from_those_left(table):
    play(table, "panel 3; fight Ogre hp=51 strength=1; attack; spin 2; enemy full-hp=15")
    assert (table.state.fight.enemy.hp, table.state.fight.enemy_hp) == (15, 9)
    assert "fight Ogre hp=15 strength=1" in play(table, "trail")
    play(table, "enemy hp=4")
    assert (table.state.fight.enemy.hp, table.state.fight.enemy_hp) == (15, 4)
    assert "out of 12" in refusal(table, "enemy hp=13 full-hp=12")
    assert "at least 1" in refusal(table, "enemy full-hp=0")
    play(table, "enemy full-hp=11")
    assert table.state.fight is None


def test_enemies_have_no_defense(table):
    said = refusal(table, "fight Ogre hp=9 strength=2 defense=2")
    assert "Enemies have no Defense" in said
    assert "Did you mean" not in said


def test_no_gear_sets_the_equipment_aside_but_not_the_companion(table):
    play(table, "take Axe slot=weapon strength=3 defense=1 equipped; companion Cub strength=1")
    play(table, "fight hp=9 strength=1 no-gear")
    assert (summary(table)["strength"], summary(table)["defense"]) == (5, 1)
    play(table, "leave")
    assert (summary(table)["strength"], summary(table)["defense"]) == (8, 2)


def test_a_companions_spell_bonus_is_a_part_of_its_own(table):
    play(table, "learn shock; companion Owl spell-bonus=2; fight hp=50 strength=1 spell-bonus=1")
    assert "6 spell + 2 Owl + 1 this fight + 3 spin = 12" in play(table, "cast shock; spin 3")
    assert "= 3 damage" in play(table, "exception spell-bonus=-99; cast shock; spin 3")


def test_a_costly_change_takes_one_hit_point_but_never_the_last(table):
    play(table, "house costly-change; form wolf; form wolf; form human")
    assert table.state.hp == 9
    play(table, "skill-points 5; learn grace; learn blessing; learn paladin; learn sharp claws; learn full moon")
    play(table, "cast full moon; form human")
    assert table.state.hp == 8
    play(table, "hp 1")
    assert "last Hit Point" in refusal(table, "form wolf")
