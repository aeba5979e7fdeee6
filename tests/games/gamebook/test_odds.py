import random
from copy import replace
from itertools import count

import pytest

from loup_garou.games.gamebook.rules.odds import Abandoned, odds, percent, prospects
from loup_garou.games.gamebook.rules.skills import PROFESSIONS
from loup_garou.games.gamebook.rules.spins import Spin
from loup_garou.games.gamebook.rules.things import Companion, Exceptions, HouseRules, Split

from ...playing import play, refusal
from .peers import FULL_BAG, after, bag_of, by_icepool, by_playing, by_recursion, fighter

SOLVER = "loup_garou.games.gamebook.rules.odds"
EFFECTS = [
    {"hp": 5},
    {"hp": 2, "count": 2},
    {"hp": 3, "uses": 3, "used": 1},
    {"mp": 3},
    {"hp": 2, "mp": 2},
    {"hp": -2},
    {"hp": 6, "mp": -2},
    {"hp": -2, "mp": 4},
    {"hp": "spin"},
    {"mp": "spin"},
    {"hp": "spin", "mp": "spin"},
    {"hp": -1, "mp": "spin", "damage": 2},
    {"damage": 5},
    {"damage": 9, "hp": -3},
    {"strength": 2, "lasts": "fight", "count": 2},
    {"defense": 2, "lasts": "fight"},
    {"strength": 4, "defense": -2, "lasts": "fight"},
    {"slot": "ring", "defense": 2, "hp": 4},
    {"slot": "weapon", "strength": 2, "damage": 3, "uses": 2},
    {"slot": "amulet", "strength": -2, "uses": 2},
    {"slot": "helm", "defense": 1, "lasts": "fight"},
]


def asked(table, script=""):
    if script:
        play(table, script)
    return table.run("odds").extra["odds"]


def random_fight(seed, items, size):
    """Each kind of item in turn, with others beside it."""
    chance = random.Random(seed)
    first = EFFECTS[seed % len(EFFECTS)]
    held = bag_of(*[first, *chance.sample([effect for effect in EFFECTS if effect != first], items)][:items])
    sheet = fighter(
        *[name for name in PROFESSIONS if chance.random() < 0.35],
        enemy_hp=chance.randint(size, 2 * size),
        enemy_strength=chance.randint(7, 15),
        hp=chance.randint(1, size // 2),
        mp=chance.randint(0, size // 4),
        base_strength=chance.randint(0, 6),
        form=chance.choice(["human", "human", "human", "wolf"]),
        house=HouseRules(*[chance.random() < 0.5 for _ in range(5)]),
        split=Split(chance.choice([0, 0, 1]), chance.choice([0, 0, 20])),
        companion=chance.choice([None, Companion("Owl", strength=1, spell_bonus=2)]),
        bag=tuple(item for item in held if not item.slot),
        equipment=tuple(item for item in held if item.slot),
    )
    bonuses = [chance.choice([0, 0, -2, 2]) for _ in range(3)]
    bans = {ban: chance.random() < 0.15 for ban in ("no_weapon", "no_magic", "no_gear")}
    summon = {"summon": "knight", "summon_hp": chance.randint(1, 6)} if chance.random() < 0.2 else {}
    return replace(sheet, fight=replace(sheet.fight, exceptions=Exceptions(*bonuses, **bans), **summon))


def close_fight(seed, items, size):
    """One that is neither sure nor hopeless, where that can be had."""
    sheet = random_fight(seed, items, size)
    # With Despair every spell can be paid for, and the slow ways of checking cannot weigh many.
    if "despair" in sheet.skills:
        spare = [spell.id for spell in sheet.spells if spell.takes_round]
        spare.pop(seed % len(spare))
        sheet = replace(sheet, skills=tuple(skill for skill in sheet.skills if skill not in spare))
    for _ in range(size // 3):
        win = odds(sheet).win
        if 0 < win < 1:
            break
        enemy_hp = sheet.fight.enemy_hp + 5 if win else max(1, sheet.fight.enemy_hp - 4)
        sheet = replace(sheet, fight=replace(sheet.fight, enemy_hp=enemy_hp))
    return sheet


def small_fight(seed):
    return close_fight(seed, items=1 + (seed % 3 == 0), size=8)


@pytest.mark.parametrize("seed", range(10))
def test_weapon_only_fights_agree_with_icepool(seed):
    chance = random.Random(seed)
    hp, strength, blow = chance.randint(4, 20), chance.randint(0, 9), chance.randint(1, 4)
    enemy_hp = max(1, round(hp / blow * (strength + 3.5)) + chance.randint(-4, 4))
    found = odds(fighter(enemy_hp=enemy_hp, enemy_strength=blow + 1, hp=hp, base_strength=strength))
    assert found.win == pytest.approx(by_icepool(hp, strength, blow, enemy_hp), abs=1e-12)


@pytest.mark.parametrize("seed", range(3 * len(EFFECTS)))
def test_fights_with_every_kind_of_item_agree_with_a_plain_recursion(seed):
    sheet = close_fight(seed, items=3, size=14)
    found = odds(sheet)
    assert not found.left_out
    assert found.win == pytest.approx(by_recursion(sheet), abs=1e-9)
    gear = tuple(replace(item, hp=0, damage=0, uses=1) for item in sheet.equipment if not item.lasts)
    assert found.win_without_items == pytest.approx(by_recursion(replace(sheet, bag=(), equipment=gear)), abs=1e-9)


@pytest.mark.parametrize("seed", range(100, 100 + 2 * len(EFFECTS)))
def test_every_action_agrees_with_fights_played_through_the_rules(seed):
    sheet = small_fight(seed)
    played, best = by_playing(sheet)
    found = odds(sheet)
    assert found.win == pytest.approx(best, abs=1e-9)
    for chance in found.chances:
        assert chance.win == pytest.approx(played.get(chance.action, best), abs=1e-9), chance.action


@pytest.mark.parametrize("seed", range(200, 200 + len(EFFECTS)))
def test_the_odds_hold_at_every_step_of_following_the_best_action(seed):
    sheet, faces = small_fight(seed), random.Random(seed)
    while sheet.fight and odds(sheet).best:
        found = odds(sheet)
        if not sheet.awaiting:
            sheet = after(sheet, found.best.action)
            assert win_of(sheet) == pytest.approx(found.win, abs=1e-9)
            continue
        spun = [after(sheet, Spin(face=face)) for face in range(1, 7)]
        assert sum(map(win_of, spun)) / 6 == pytest.approx(found.win, abs=1e-9)
        sheet = faces.choice(spun)


def win_of(sheet):
    return odds(sheet).win if sheet.fight else float(sheet.alive)


def test_with_despair_and_an_item_that_fills_both_pools_a_middling_split_can_be_best():
    sheet = fighter(enemy_hp=52, enemy_strength=11, hp=20, mp=20, bag=bag_of({"hp": 15, "mp": 6}))
    sheet = replace(sheet, skills=("despair",), split=Split(mp=20))
    assert odds(sheet).win == pytest.approx(by_recursion(sheet), abs=1e-9)
    assert odds(sheet).win > by_recursion(sheet, every_split=False)


def test_a_potion_turns_a_lost_fight(table):
    reply = asked(table, "hp 3; take Potion hp=9; fight Ogre hp=15 strength=5")
    assert (reply["win"], reply["best"], reply["win_without_items"], reply["left_out"]) == (1, "use Potion", 0, [])
    assert "100% with Potion, 0% without." in play(table, "odds")


def test_among_equal_chances_items_are_kept(table):
    reply = asked(table, "take Bomb damage=20; take Potion hp=9; fight Ogre hp=15 strength=5")
    assert (reply["win"], reply["best"]) == (1, "attack")
    # The bomb would win now, but a good spin may save it.
    reply = asked(table, "drop Potion; hp 5; enemy hp=14")
    assert (reply["win"], reply["best"]) == (1, "attack")
    assert reply["win_without_items"] < 1
    assert asked(table, "hp 4")["best"] == "use Bomb"


def test_items_alike_are_each_an_action_and_namesakes_go_by_id(table):
    script = "hp 3; take Red hp=9; take Blue hp=9; take Vial hp=1; take Vial hp=2; fight hp=25 strength=5"
    commands = {action["command"] for action in asked(table, script)["actions"]}
    assert commands == {"attack", "use Red", "use Blue", "use id=3", "use id=4"}


def test_a_worn_item_counts_apart_from_its_twin_in_the_bag(table):
    play(table, "hp 4; take Ring count=2 hp=spin defense=1 equipped; fight hp=15 strength=8 strength-bonus=-6")
    found = table.run("odds").extra["odds"]
    # The two spins must add up to 10, and the three attacks to 15.
    assert (found["best"], found["win"]) == ("use Ring", pytest.approx(6 / 36 * 20 / 216))
    worn = next(action["command"] for action in found["actions"] if "id=" in action["command"])
    play(table, worn)
    assert (len(table.state.bag), table.state.equipment) == (1, ())


@pytest.mark.parametrize("name", ['"Potion id 4"', '"a=b"', "Œil d’or"])
def test_the_best_command_can_be_typed_whatever_the_item_is_called(table, name):
    play(table, f"hp 3; take {name} hp=9; fight Ogre hp=15 strength=5")
    play(table, table.run("odds").extra["odds"]["best"])
    assert table.state.hp == 12


def test_an_item_can_win_when_no_attack_is_possible(table):
    assert asked(table, "take Dart damage=3 count=2; fight hp=6 strength=9 no-weapon")["best"] == "use Dart"


def test_the_werewolf_is_told_but_never_assumed(table):
    reply = asked(table, "hp 2; fight hp=15 strength=7")
    assert (reply["win"], reply["best"], reply["win_as_wolf"]) == (0, "attack", 1)
    assert "As a werewolf, if the story allows it: 100%." in play(table, "odds")
    assert asked(table, "house costly-change")["win_as_wolf"] == pytest.approx(1 / 6)
    assert asked(table, "hp 1")["win_as_wolf"] is None
    assert asked(table, "hp 2; take Herb hp=1")["win_as_wolf"] == 1
    reply = asked(table, "drop Herb; form wolf")
    assert reply["win"] == reply["win_as_wolf"] == pytest.approx(1 / 6)


def test_ties_go_to_the_action_that_costs_least(table):
    reply = asked(table, "learn shock; fight Rat hp=5 strength=3")
    assert (reply["win"], reply["best"]) == (1, "attack")
    assert [(action["hp_left"], action["mp_left"]) for action in reply["actions"]] == [(10, 10), (10, 9)]
    assert asked(table, "enemy hp=7 strength=9")["best"] == "cast shock"


def test_a_chosen_attack_keeps_its_own_odds_and_a_better_one_is_named(table):
    reply = asked(table, "learn shock; hp 1; fight hp=9 strength=9; attack")
    assert (reply["win"], reply["best"]) == (pytest.approx(2 / 6), "attack")
    assert [action["command"] for action in reply["actions"]] == ["attack", "cast shock"]
    assert "you can still change to it" in play(table, "odds")
    reply = asked(table, "cast shock")
    assert (reply["win"], reply["actions"][0]["mp_left"]) == (pytest.approx(4 / 6), 9)


def test_the_odds_of_a_chosen_attack_allow_for_a_respin_already_used(table):
    play(table, "skill-points 3; learn animal husbandry; learn street thief; learn lucky; house lucky-once")
    assert asked(table, "fight hp=6 strength=99; attack")["win"] == pytest.approx(35 / 36)
    assert asked(table, "spin 1")["win"] == pytest.approx(5 / 6)


def test_an_item_whose_spin_is_awaited(table):
    reply = asked(table, "hp 1; take Herb hp=spin; fight hp=11 strength=5; use Herb")
    assert (reply["win"], reply["best"], reply["win_as_wolf"]) == (pytest.approx(35 / 72), "spin", None)


def test_no_fight_and_no_possible_attack(table):
    assert "no fight" in refusal(table, "odds")
    reply = asked(table, "take Potion hp=9; fight hp=5 strength=1 no-weapon")
    assert (reply["win"], reply["best"], reply["actions"]) == (0, None, [])


@pytest.mark.parametrize(("enemy_strength", "win"), [(0, 1), (30, 0)])
def test_the_largest_enemy_gets_an_answer(enemy_strength, win):
    assert odds(fighter("apprentice", enemy_hp=9_999, enemy_strength=enemy_strength)).win == win


def test_a_full_bag_is_counted_whole():
    found = odds(fighter("soldier", enemy_hp=60, enemy_strength=12, bag=FULL_BAG))
    assert not found.left_out
    assert found.win_without_items < found.win


def test_what_is_left_out_is_named_and_the_rest_is_exact(table, mocker):
    play(table, "hp 3; take Crumb hp=1 count=3; take Potion hp=9; take Bomb damage=8; fight hp=36 strength=5")
    whole = asked(table)
    mocker.patch(f"{SOLVER}.graph._MOST_CODES", 5 * 441)
    part = asked(table)
    assert part["left_out"] == [{"item": "Crumb", "uses": 3}]
    assert "may be higher. Left out: Crumb." in play(table, "odds")
    assert 0 < part["win"] < whole["win"]
    assert part["win"] == asked(table, "drop Crumb count=3")["win"]


def test_a_huge_pile_is_counted_in_part(table):
    reply = asked(table, "hp 3; take Berry hp=1 count=999 uses=999; fight hp=30 strength=5")
    assert (reply["win"], reply["left_out"]) == (1, [{"item": "Berry", "uses": 999 * 999 - 99}])


def test_a_fight_past_the_budget_is_called_too_large(table, mocker):
    mocker.patch(f"{SOLVER}.best_play._MOST_WORK", 100)
    play(table, "learn shock; fight hp=60 strength=2")
    assert "too large" in refusal(table, "odds")
    assert table.run("skills").extra["skill_odds"] == []


@pytest.mark.parametrize("solve", [odds, lambda sheet, wanted: prospects(sheet, (), wanted)])
def test_an_outdated_question_is_abandoned_at_once(solve):
    asks = count()
    with pytest.raises(Abandoned):
        solve(fighter("apprentice", enemy_hp=90, enemy_strength=12, bag=FULL_BAG), lambda: next(asks) < 100)
    assert next(asks) == 101


def test_each_learnable_box_shows_the_odds_that_learning_it_gives(table):
    play(table, "take Herb hp=3; take Ether mp=2; mp 0; fight Ogre hp=24 strength=6")
    (ogre,) = table.run("skills").extra["skill_odds"]
    assert (ogre["enemy"], ogre["win"]) == ("Ogre", asked(table)["win"])
    assert list(ogre["with_skill"]) == ["shock", "grace", "young-recruit", "animal-husbandry"]
    assert f"{percent(ogre['with_skill']['shock'])} with Shock" in play(table, "skills")
    for skill, win in ogre["with_skill"].items():
        assert asked(table, f"learn {skill}")["win"] == pytest.approx(win, abs=1e-9)
        assert table.run("skills").extra["skill_odds"] == []
        play(table, "undo")


def test_out_of_a_fight_boxes_are_tried_on_the_hardest_known_enemies(table):
    assert table.run("skills").extra["skill_odds"] == []
    play(table, "skill-points 6; learn young recruit; learn human shield; learn unleashed blade")
    play(table, "learn blessed warrior; learn you shall not pass")
    for enemy in ("Rat hp=1 strength=1", "Imp hp=2 strength=99 strikes-first", "Bat hp=9 strength=2"):
        play(table, f"fight {enemy} defense-bonus=99; leave")
    play(table, "fight Troll hp=28 strength=6 strikes-first defense-bonus=9; leave")
    imp, troll, bat = table.run("skills").extra["skill_odds"]
    assert (imp["win"], imp["with_skill"]["fury-warrior"], bat["enemy"]) == (0, 1, "Bat")
    reply = asked(table, "learn fury warrior; fight Troll hp=28 strength=6 strikes-first")
    assert troll["win"] < troll["with_skill"]["fury-warrior"] == reply["win"]


def test_percent_never_claims_a_false_certainty():
    shown = [str(percent(win)) for win in (0, 1e-9, 0.005, 0.74, 0.9999, 1)]
    assert shown == ["0%", "<1%", "<1%", "74%", ">99%", "100%"]
