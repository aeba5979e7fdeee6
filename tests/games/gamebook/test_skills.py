"""Each of the 24 skills, by its effect in play."""

import pytest

from loup_garou.games.gamebook.rules.learning import Learn
from loup_garou.games.gamebook.rules.skills import PROFESSIONS, SKILLS

from ...playing import play, refusal, summary


def way_to(skill):
    profession = PROFESSIONS[SKILLS[skill].profession]
    parents = PROFESSIONS[profession.parents[-1]].skills if profession.parents else ()
    return [box.id for box in (*parents, *profession.skills[: profession.skills.index(SKILLS[skill])])]


def learn(table, *skills):
    """The skills and those below them, with Strength 4 and Defense 1 as before."""
    play(table, "skill-points 30; strength 20; defense 20")
    for skill in skills:
        for box in [*way_to(skill), skill]:
            if box not in table.state.skills:
                play(table, f"learn {box}")
    now = summary(table)
    play(table, f"strength {max(0, 24 - now['strength'])}; defense {max(0, 21 - now['defense'])}")


def pools(table):
    return table.state.hp, table.state.mp


@pytest.mark.parametrize(
    ("skill", "attribute"),
    [
        ("young-recruit", "strength"),
        ("unleashed-blade", "strength"),
        ("sharp-claws", "strength"),
        ("ice-armor", "defense"),
        ("human-shield", "defense"),
        ("spectral-shield", "defense"),
        ("you-shall-not-pass", "defense"),
    ],
)
def test_permanent_bonuses(table, skill, attribute):
    play(table, "; ".join(["skill-points 9", *(f"learn {box}" for box in way_to(skill))]))
    before = summary(table)
    play(table, f"learn {skill}; sheet; sheet")
    other = "defense" if attribute == "strength" else "strength"
    assert (summary(table)[attribute], summary(table)[other]) == (before[attribute] + 1, before[other])


@pytest.mark.parametrize(
    ("spell", "cost", "damage"), [("shock", 1, 6), ("fireball", 2, 12), ("ice-storm", 2, 14), ("poisoned-bite", 4, 11)]
)
def test_damage_spells_ignore_strength(table, spell, cost, damage):
    learn(table, spell)
    play(table, f"form wolf; fight hp=50 strength=0; cast {spell}; spin 3")
    assert (table.state.fight.enemy_hp, table.state.mp) == (50 - damage - 3, 10 - cost)


@pytest.mark.parametrize(("house", "loss"), [("off", 9 // 2 - 1), ("on", (9 - 1) // 2)])
def test_poisoned_bite_halves_one_strike(table, house, loss):
    learn(table, "poisoned-bite")
    play(table, f"house poison-after-defense {house}; hp 20; fight hp=99 strength=9; cast poisoned bite; spin 2")
    assert table.state.hp == 20 - loss
    play(table, "attack; spin 2")
    assert table.state.hp == 20 - loss - 8


def test_grace(table):
    learn(table, "grace")
    for step, success in enumerate(["riddle 1", "quest 0", "fight hp=1 strength=1; attack; spin 1"], 1):
        play(table, success)
        assert table.state.mp == 10 + 2 * step
    play(table, "fight hp=9 strength=1; leave")
    assert table.state.mp == 16


def test_blessing_heals_on_any_six_and_before_the_strike(table):
    learn(table, "blessing")
    play(table, "spin; 6; spin 5; spin 6")
    assert table.state.hp == 12
    play(table, "hp 2; fight hp=50 strength=3; attack; spin 6")
    assert table.state.hp == 1


def test_paladin(table):
    learn(table, "paladin")
    play(table, "squares 2 2 9; xp 4")
    assert pools(table) == (10 + 2 * (1 + 3), 12)


def test_animal_husbandry(table):
    learn(table, "animal-husbandry")
    play(table, "companion Corbin price=500 needs=6")
    assert (table.state.companion.name, table.state.gold, table.prompt) == ("Corbin", 20, None)


def test_street_thief(table):
    assert "chests" not in play(table, "sheet")
    learn(table, "street-thief")
    assert "locked chests can be opened" in play(table, "sheet")


def test_lucky_spins_every_one_again(table):
    learn(table, "lucky")
    play(table, "fight hp=50 strength=0; attack; spin 1; 1; spin 1")
    assert (table.state.fight.enemy_hp, summary(table)["awaiting"]) == (50, "spin")
    play(table, "spin 2")
    assert table.state.fight.enemy_hp == 44
    play(table, "house lucky-once on; attack; spin 1; spin 1")
    assert table.state.fight.enemy_hp == 39


def test_despair_covers_what_the_usual_pool_cannot(table):
    learn(table, "despair")
    play(table, "hp 3; fight hp=99 strength=6; attack; spin 1")
    assert pools(table) == (1, 7)
    play(table, "hp 9; mp 1; cast fireball")
    assert pools(table) == (8, 0)
    play(table, "spin 1; hp 2")
    assert "last Hit Point" in refusal(table, "cast fireball")
    play(table, "mp 3; attack; spin 1")
    assert not table.state.alive


def test_despair_follows_a_chosen_split_and_only_in_a_fight(table):
    learn(table, "despair")
    play(table, "despair hp=1 mp=3; hp -2")
    assert pools(table) == (8, 10)
    play(table, "fight hp=99 strength=6; cast fireball")
    assert pools(table) == (7, 9)
    play(table, "spin 1")
    assert pools(table) == (5, 6)


@pytest.mark.parametrize("spell", ["necromancy", "illusion"])
def test_summons(table, spell):
    learn(table, spell, "lucky", "blessing")
    play(table, f"fight hp=99 strength=10; cast {spell}; spin 1")
    assert summary(table)["fight"] == {"enemy": "Enemy", "enemy_hp": 90, "minion_hp": 2}
    assert pools(table) == (10, 7)
    assert "Dismiss" in refusal(table, f"cast {spell}")
    play(table, "attack; spin 6")
    assert summary(table)["fight"] == {"enemy": "Enemy", "enemy_hp": 76, "minion_hp": None}
    assert table.state.hp == 8  # no Blessing, and no Defense against the rest
    play(table, f"cast {spell}; spin 2; dismiss")
    assert (table.state.fight.summon_hp, table.state.fight.rounds, table.state.hp) == (0, 3, 8)


def test_alchemy_takes_no_round(table):
    learn(table, "alchemy")
    play(table, "cast alchemy; fight hp=9 strength=9; cast alchemy")
    assert (table.state.gold, pools(table), table.prompt) == (40, (10, 2), None)
    assert "has 2 MP" in refusal(table, "cast alchemy")


def test_full_moon(table):
    learn(table, "full-moon")
    play(table, "fight hp=9 strength=9; cast Spell: Full Moon")
    now = summary(table)
    assert (now["hp"], now["form"], now["strength"], now["defense"], now["awaiting"]) == (9, "wolf", 9, 6, None)
    assert "already" in refusal(table, "cast full moon")
    play(table, "form human; hp 1")
    assert "last Hit Point" in refusal(table, "cast full moon")


def test_blessed_warrior_heals_each_round_but_not_the_dead(table):
    learn(table, "blessed-warrior")
    play(table, "fight hp=10 strength=4; attack; spin 1")
    assert table.state.hp == 8
    play(table, "attack; spin 1")
    assert (table.state.hp, table.state.fight) == (9, None)
    play(table, "fight hp=99 strength=10; attack; spin 1")
    assert table.state.hp == 0


def test_fury_warrior_can_win_outright(table):
    learn(table, "fury-warrior")
    play(table, "fight hp=2 strength=50 loot=3 strikes-first")
    assert (table.state.fight, table.state.gold, table.state.hp) == (None, 23, 10)
    play(table, "fight hp=9 strength=1")
    assert table.state.fight.enemy_hp == 7


def test_boxes_fill_in_order_and_cost_a_point(table):
    assert "needs Shock and Ice Armor" in refusal(table, "learn fireball")
    play(table, "learn shock")
    assert "already" in refusal(table, "learn shock")
    assert "Skill Point" in refusal(table, "learn grace")
    assert "Did you mean Fireball?" in refusal(table, "learn firebal")
    assert "not learned" in refusal(table, "cast fireball")


def test_either_parent_opens_a_profession_unless_the_house_wants_both(table):
    assert "Apprentice or Healer" in refusal(table, "learn alchemy")
    learn(table, "paladin")
    assert table.why_not(Learn(skill=SKILLS["alchemy"])) is None
    play(table, "house both parents")
    assert "Apprentice and Healer" in refusal(table, "learn alchemy")
    learn(table, "fireball")
    play(table, "learn alchemy")


def test_a_skill_can_be_forgotten_if_nothing_rests_on_it(table):
    play(table, "skill-points 4; learn shock; learn ice armor; learn fireball; learn despair")
    assert "Despair rests on Fireball" in refusal(table, "forget fireball")
    play(table, "forget despair; forget fireball")
    assert (table.state.skills, table.state.skill_points) == (("shock", "ice-armor"), 2)
