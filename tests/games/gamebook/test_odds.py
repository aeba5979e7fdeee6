import random

import pytest
from loup_garou.rules.gamebook.odds import forced, odds, percent
from loup_garou.rules.gamebook.sheet import Exceptions, HouseRules, Split
from loup_garou.rules.gamebook.skills import PROFESSIONS
from msgspec.structs import replace

from ...playing import play, refusal
from .peers import by_icepool, by_playing, by_recursion, fighter


@pytest.mark.parametrize("seed", range(25))
def test_weapon_only_fights_agree_with_icepool(seed):
    chance = random.Random(seed)
    hp, strength, blow = chance.randint(4, 20), chance.randint(0, 9), chance.randint(1, 4)
    enemy_hp = max(1, round(hp / blow * (strength + 3.5)) + chance.randint(-4, 4))
    (found,) = odds(fighter(enemy_hp=enemy_hp, enemy_strength=blow + 1, hp=hp, base_strength=strength))
    assert found.win == pytest.approx(by_icepool(hp, strength, blow, enemy_hp), abs=1e-12)


def random_fight(seed):
    chance = random.Random(seed)
    sheet = fighter(
        *[name for name in PROFESSIONS if chance.random() < 0.45],
        enemy_hp=chance.randint(16, 34),
        enemy_strength=chance.randint(6, 15),
        hp=chance.randint(1, 7),
        mp=chance.randint(0, 4),
        base_strength=chance.randint(0, 6),
        form=chance.choice(["human", "human", "wolf"]),
        house=HouseRules(*[chance.random() < 0.5 for _ in range(4)]),
        split=Split(chance.choice([0, 0, 1]), chance.choice([0, 0, 20])),
    )
    bonuses = [chance.choice([0, 0, -2, 2]) for _ in range(3)]
    exceptions = Exceptions(*bonuses, no_weapon=chance.random() < 0.15, no_magic=chance.random() < 0.15)
    summon = {"summon": "knight", "summon_hp": chance.randint(1, 6)} if chance.random() < 0.2 else {}
    return replace(sheet, fight=replace(sheet.fight, exceptions=exceptions, **summon))


@pytest.mark.parametrize("seed", range(60))
def test_every_action_agrees_with_fights_played_through_the_rules(seed):
    sheet = random_fight(seed)
    played, best = by_playing(sheet)
    found = {chance.action.typed: chance.win for chance in odds(sheet)}
    assert next(iter(found.values()), 0) == pytest.approx(best, abs=1e-9)
    for typed, win in played.items():
        assert found.get(typed, 0) == pytest.approx(win, abs=1e-9), typed


def test_a_sorcerer_lycanthrope_agrees_with_a_plain_recursion():
    sheet = fighter("Apprentice", "Sorcerer", "Soldier", "Lycanthrope", enemy_hp=115, enemy_strength=13, hp=14, mp=12)
    assert 0.05 < odds(sheet)[0].win < 0.95
    assert odds(sheet)[0].win == pytest.approx(by_recursion(14, 12, 115, 13), abs=1e-9)


@pytest.mark.parametrize("lucky_once", [False, True])
def test_both_methods_give_the_same_chance_and_points_left(mocker, lucky_once):
    sheet = fighter("Healer", "Survivor", "Barbarian", enemy_hp=60, enemy_strength=6, hp=19)
    sheet = replace(sheet, house=HouseRules(lucky_once=lucky_once))
    (counted,) = odds(sheet)
    mocker.patch.object(forced, "applies", return_value=False)
    assert 0.05 < counted.win < 0.95
    assert odds(sheet)[0][1:] == pytest.approx(counted[1:])


def test_ties_go_to_the_action_that_costs_least(table):
    play(table, "learn shock; fight Rat hp=5 strength=3")
    reply = table.run("odds").extra["odds"]
    assert (reply["win"], reply["best"]) == (pytest.approx(1), "attack")
    assert [(a["hp_left"], a["mp_left"]) for a in reply["actions"]] == [pytest.approx(p) for p in ((10, 10), (10, 9))]

    play(table, "enemy hp=7 strength=9")
    assert table.run("odds").extra["odds"]["best"] == "cast shock"


def test_the_odds_of_a_chosen_attack_allow_for_a_respin_already_used(table):
    play(table, "skill-points 3; learn animal husbandry; learn street thief; learn lucky; house lucky-once")
    play(table, "fight hp=6 strength=99; attack")
    assert table.run("odds").extra["odds"]["win"] == pytest.approx(35 / 36)
    play(table, "spin 1")
    assert table.run("odds").extra["odds"]["win"] == pytest.approx(5 / 6)


def test_no_fight_and_no_possible_attack(table):
    assert "no fight" in refusal(table, "odds")
    play(table, "fight hp=5 strength=1 no-weapon")
    assert table.run("odds").extra["odds"] == {"win": 0, "best": None, "actions": []}


@pytest.mark.parametrize(("enemy_strength", "win"), [(0, 1), (30, 0)])
def test_the_largest_enemy_gets_an_answer(enemy_strength, win):
    assert odds(fighter("Apprentice", enemy_hp=9_999, enemy_strength=enemy_strength))[0].win == pytest.approx(win)


def test_a_fight_past_the_budget_is_called_too_large(table, mocker):
    mocker.patch("loup_garou.rules.gamebook.odds.best_play._MOST_WORK", 100)
    play(table, "learn shock; fight hp=60 strength=2")
    assert "too large" in refusal(table, "odds")


def test_percent_never_claims_a_false_certainty():
    assert [percent(win) for win in (0, 1e-9, 0.74, 0.9999, 1)] == ["0%", "<1%", "74%", ">99%", "100%"]
