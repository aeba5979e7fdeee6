"""The rules at their limits, and the sums that they show."""

import pytest
from msgspec import json, to_builtins

from loup_garou.games.gamebook.rules.sheet import Sheet
from loup_garou.games.gamebook.rules.skills import PROFESSIONS
from loup_garou.games.gamebook.rules.using import use_command

from ...edges import cases, changeable_structs, check_answer, check_range
from ...playing import LIBRARY, play, refusal, summary

RAT = "fight Rat hp=20 strength=3"
SHORTHAND = {
    "RAT": RAT,
    "APPRENTICE": "skill-points 24; learn shock; learn ice armor; learn fireball",
    "HEALER": "skill-points 24; learn grace; learn blessing; learn paladin",
    "SOLDIER": "skill-points 24; learn young recruit; learn human shield; learn unleashed blade",
    "SORCERER": "learn despair; learn spectral shield; learn necromancy",
    "LYCANTHROPE": "learn sharp claws; learn full moon; learn poisoned bite",
}


def in_full(script):
    for word, lines in SHORTHAND.items():
        script = script.replace(word, lines)
    return script


RANGES = {
    (1, 9_999): ["panel {}", "jump {}", "road {}", "rewind {}", "fight hp={} strength=0"],
    (0, 9_999): ["fight hp=1 strength={}", f"{RAT} loot={{}}", f"{RAT} xp={{}}", "take Axe damage={}", "riddle {}"],
    (0, 999_999): ["buy Rope price={}", "companion Owl price={}"],
    (-999, 999): ["take Axe strength={}", "take Ale hp={}", "companion Owl defense={}", f"{RAT} spell-bonus={{}}"],
    (1, 999): ["take Nail count={}", "take Ale uses={}", "squares {}"],
    (1, 10): ["squares 5 level={}"],
    (0, 20): ["despair hp={}", "despair mp={}"],
    (1, 999_999_999): ["drop id={}"],
}


@pytest.mark.parametrize(("line", "ends"), [(line, ends) for ends, lines in RANGES.items() for line in lines])
def test_each_number_has_its_range(table, line, ends):
    check_range(table, line, *ends)


@pytest.mark.parametrize(
    ("verb", "most"),
    [
        *[("gold", 999_999), ("xp", 999_999), ("counter Days", 999_999), ("strength", 999), ("defense", 999)],
        *[("skill-points", 99), ("bag-size", 99)],
    ],
)
def test_a_correction_stays_between_nothing_and_its_limit(table, verb, most):
    assert f": {most}, from " in play(table, f"{verb} {most}")
    assert f"between 0 and {most:,}" in refusal(table, f"{verb} +1")
    assert f": {most} − 1 = {most - 1}." in play(table, f"{verb} -1")
    assert f": {most - 1} + 0 = {most - 1}." in play(table, f"{verb} +0")
    play(table, f"{verb} 0")
    refusal(table, f"{verb} -1")


@pytest.mark.parametrize(("line", "longest"), [("road 2 {}", 200), ("companion Owl bonus={}", 200), ("title {}", 80)])
def test_each_text_has_its_length(table, line, longest):
    play(table, "panel 1; " + line.format("x" * longest))
    assert f"can have {longest} characters" in refusal(table, line.format("x" * (longest + 1)))


def test_a_run_keeps_thirty_counters_and_a_bag_ten_items(table):
    play(table, "; ".join(f"counter Tally{number} 1" for number in range(30)))
    assert "30 counters" in refusal(table, "counter More 1")
    play(table, "counter Tally3 +1; " + "; ".join(["take Stone"] * 10))
    assert "full at 10" in refusal(table, "take Stone")
    play(table, "bag-size 10")


SHEET = """
hp 20 → Hit Points: 20, from 10.
mp 21 → !between 0 and 20
hp 1 → not dead
hp 0 → Eoras is dead
mp 0 → not dead
hp +0 → 10 + 0 = 10 HP.
hp +10 → not maximum
hp +11 → 10 + 11 = 21 HP. It stops at the maximum of 20.
mp -3 → Magic Points: −3 MP. Eoras has 7 MP left.
hp -1 → Hit Points: −1 HP. Eoras has 9 HP left.
gold -21 → !takes 21 Gold Pieces
strength 6 → not 6 base
defense 6 → not 6 base
form wolf; strength 6 → Strength: 6 base + 5 werewolf = 11.
form wolf; defense 0 → Defense: 0 base + 5 werewolf = 5.
buy Rope price=7 → Paid: 20 − 7 = 13 GP.
buy Rope price=0 → not Paid
take Gem; sell gem price=7 → 20 + 7 = 27 GP.
gold 999998; take Gem; sell gem price=1 → not limit
gold 999998; take Gem; sell gem price=2 → It stops at the limit of 999,999.
gold 999998; take Gem; sell gem price=2; sheet → Gold Pieces 999999
riddle 3; quest 5 → Experience: 3 + 5 = 8 XP.
xp 999997; quest 9 → 999997 + 2 = 999999 XP.
quest 0 → not Experience
squares 3 5 7; xp 3; riddle 5 → Level 3! 5 squares filled: +1 Skill Point. 3 Skill Points to spend.
squares 3 5 7; xp 4; sheet → Experience 4: 4 to the next level
squares 3 5; xp 8 → not How many
squares 3 5; xp 9 → has level 3 on
squares 1 1 1 1 1 1 1 1 1 2; xp 9 → Level 10! 1 square
squares 1 1 1 1 1 1 1 1 1 2; xp 9; xp 11 → The last section! 2 squares
squares 1 1 1 1 1 1 1 1 1 2; xp 99 → not How many
squares 1 1 1 1 1 1 1 1 1; xp 99 → has level 10 on
squares 3 5 7 9 11; squares 6 8 level=2 → level 1 up: 3, 6, 8, 9, 11. The squares of level 2 were 5, and are now 6.
squares 3 5; squares 3 4 → The squares of level 2 were 5, and are now 4.
squares 300 5; squares 300 4 → not of level 1 were
squares 3 5; squares 7 level=4 → !squares of level 3 first
hp 11; mp 3; house growing-maximum → The maximum is now 10: 10 HP and 3 MP.
house growing-maximum → not The maximum is now
house lucky-once → This house rule is on
house lucky-once; house lucky-once off → This house rule is off
learn shock → not to spend
skill-points 3; learn shock → 2 Skill Points to spend.
skill-points 3; learn shock; forget shock → 3 Skill Points to spend.
APPRENTICE; learn grace; sheet → Level 1 Apprentice
APPRENTICE; learn despair; sheet → Level 1 Sorcerer
APPRENTICE; learn alchemy; house both-parents; learn grace; forget grace → Forgot Grace.
APPRENTICE; HEALER; learn alchemy; forget paladin → Forgot Paladin.
APPRENTICE; HEALER; learn alchemy; house both-parents; forget paladin → !Alchemy rests on Paladin
form human → already human
companion Owl strength=2 defense=3; release → Strength: 4 base = 4. Defense: 1 base = 1.
companion Owl strength=-2 defense=-1 → Strength: 4 base − 2 Owl = 2. Defense: 1 base − 1 Owl = 0.
companion Owl → not base
house costly-change; form wolf; form wolf → not costs
form wolf; form human → −5 Strength and Defense. Strength 4, Defense 1.
form wolf; panel 3 → not stays a werewolf
title EORAS , the Grey → He is now Eoras, the Grey.
new; new; gold 1; new; gold 2; new; gold 3; new; win → Run 4 is won!
"""

ITEMS = """
take Rope; use rope → !does nothing when used
take Axe strength=1; RAT; use axe → !does nothing when used
take Dust lasts=fight; RAT; use dust → !does nothing when used
take Wand uses=2; use wand → It can be used 1 more time.
take Wand uses=2; use wand; use wand → not more time
take Wand uses=3 count=2; use wand → It can be used 5 more times.
take Wand uses=3; use wand; use wand; use wand; use wand → !has no "wand"
take Wand uses=3; use wand; item wand hp=1 → 2 uses left
take Wand uses=3; use wand; item wand uses=5 → 5 uses left
take Wand uses=3 count=2; use wand; drop wand; sheet → Wand (3 uses left)
take Rope → Took Rope.
take Wand uses=2 → Took Wand (2 uses left).
take Nail count=2 → Took Nail ×2.
take Nail count=2 → not now has
take Nail count=2; take nail count=1 → Eoras now has 3.
take Nail count=998; take Nail count=1; sheet → Bag, 1 of 10: Nail ×999
take Nail count=998; take Nail count=2; sheet → Bag, 2 of 10: Nail ×998, Nail ×2
take Nail count=2; take Bolt count=2; take Pin count=2; take Pin count=2 hp=1; sheet → Bag, 4 of 10
take Nail count=5; drop nail count=3 → Dropped Nail ×3. 2 are left.
take Nail count=5; drop nail count=6 → !has only Nail ×5
take Nail count=500; drop nail count=500; sheet → Bag, 0 of 10
take Cap defense=1 → counts once it is equipped
take Dust defense=1 lasts=fight → not counts once
take Rope → not counts once
take Ale +4 hp=4 → not Numbers in a name
take Cap slot=helm equipped; equip cap → !already equipped
take Cap slot=helm equipped; equip cap slot=gloves → Equipped Cap (Gloves).
take Cap slot=helm equipped; item cap slot=ring → !before changing its slot
take Cap slot=helm equipped; item cap slot=amulet → !before changing its slot
take Cap slot=helm equipped; item cap count=2 → !Only one Cap can be worn
take Cap slot=helm equipped; item cap defense=2 → Defense: 1 base + 2 Cap = 3.
take Cap slot=helm; item cap slot=ring count=2 → Cap is now Cap ×2 (Ring).
take Cap slot=helm equipped; take Cap slot=helm; unequip cap; sheet → Bag, 2 of 10
take Cap slot=helm equipped; take Cap slot=helm; drop cap; sheet → Equipment: Cap
take Cap slot=helm; unequip cap → !not equipped
take Ring of the shield equipped → !needs a slot
take Axe; take Bow; take Cap; drop id=2 → Dropped Bow.
take Axe; take Bow; drop id=1; drop id=1 → !has no item 1
take Ale hp=spin mp=2; use ale; 3 → The spin is 3. Ale: 10 + 3 = 13 HP.
take Ale hp=spin mp=2; use ale; 3 → not MP
take Ale hp=d6; use ale; sheet → Spin for Ale.
take Bomb damage=3 hp=1; use bomb → not damage
take Bomb damage=3; use bomb → !only works in a fight
take Dust defense=2 lasts=fight; RAT; use dust → Defense: 1 base + 2 Dust = 3.
take Dust defense=2 lasts=fight; item dust lasts=worn → not for one fight
companion Owl → not Bonus
companion Owl; sheet → Strength 4 = 4 base Defense 1 = 1 base
companion Owl; sheet → Gold Pieces 20
companion Owl price=21 needs=6 → !takes 21 Gold Pieces
companion Owl needs=5-6; sheet → Spin for Owl: 5 or 6.
learn animal husbandry; companion Owl → not no price
learn animal husbandry; companion Owl price=3 → no price and no spin
learn animal husbandry; companion Owl needs=6 → Owl joins Eoras.
"""

FIGHTS = """
RAT → not This fight
RAT; sheet → Round 1 against Rat: 20 of 20 Hit Points, Strength 3, hits for 2. Loot 0 GP, 0 XP.
RAT; attack; 1; attack; 1; attack; 1; sheet → Round 4 against Rat: 5 of 20
RAT; attack; sheet → Spin for Weapon: 4 + spin.
RAT; RAT → !is not over
RAT; attack; RAT → !A spin comes first
RAT; attack; attack → !A spin comes first
RAT; attack; leave; gold 3 → Gold Pieces: 3
RAT; exception → !Name an exception
RAT no-magic strikes-first; exception clear → This fight: the enemy strikes first.
RAT no-magic strikes-first; exception no-gear → not Rat strikes
RAT no-magic; exception clear → This fight has no exceptions.
RAT; enemy → !Say what to correct
RAT; enemy hp=12 → Rat: 12 of 12 HP
RAT; enemy hp=-8 → Rat: 12 of 20 HP
RAT; enemy hp=+2 → Rat: 22 of 22 HP
RAT; enemy hp=0 → Rat: 0 of 20 HP
RAT; enemy hp=12 full-hp=15 → Rat: 12 of 15 HP
RAT; enemy hp=15 full-hp=15 → Rat: 15 of 15 HP
RAT; enemy hp=16 full-hp=15 → !16 Hit Points left out of 15
RAT; enemy full-hp=0 → !at least 1 Hit Point
RAT; attack; 3; enemy hp=12 → Rat: 12 of 20 HP
RAT; attack; 3; enemy full-hp=30 → Rat: 23 of 30 HP
RAT; attack; 3; enemy full-hp=5 → Rat: 0 of 5 HP
RAT; enemy strength=-9 loot=9999 xp=+2 → Strength 0, 9999 GP, 2 XP.
RAT; enemy strength=+9997 → !can pass 9,999
RAT; enemy strength=+9996 → Strength 9999
fight hp=5 strength=1; attack; 6 → Enemy has 0 left.
fight hp=9 strength=1; attack; 1 → 1 Strength − 1 Defense, so no damage.
learn shock; RAT spell-bonus=-9; cast shock; 2 → 6 spell − 6 this fight + 2 spin = 2 damage.
learn shock; companion Imp spell-bonus=-9; RAT spell-bonus=1; cast shock; 2 → 6 spell − 6 Imp + 1 this fight + 2 spin
learn shock; RAT; cast shock; attack → Shock is not cast after all
learn shock; RAT; attack; cast shock → not not cast
learn shock; RAT; cast shock; sheet → Spin for Shock: 6 + spin.
learn shock; mp 1; RAT; cast shock → Eoras has 0 MP left.
learn shock; mp 0; RAT; cast shock → !Shock costs 1 MP. Eoras has 0 MP.
learn grace; cast grace → !is not a spell
HEALER; LYCANTHROPE; hp 2; cast full moon → Full Moon costs 1 HP. Eoras has 1 HP left.
HEALER; LYCANTHROPE; hp 1; cast full moon → !Full Moon costs 1 HP. Eoras cannot pay with his last Hit Point.
HEALER; LYCANTHROPE; RAT; attack; cast full moon → !A spin comes first
HEALER; LYCANTHROPE; fight hp=50 strength=7; cast poisoned bite; 1 → 7 Strength − 4 poison − 1 Defense = 2.
HEALER; LYCANTHROPE; house poison-after-defense; fight hp=50 strength=8; cast poisoned bite; 1
    → 8 Strength − 1 Defense − 4 poison = 3.
HEALER; LYCANTHROPE; house poison-after-defense; fight hp=50 strength=0; cast poisoned bite; 1
    → 0 Strength − 1 Defense, so no damage.
APPRENTICE; SORCERER; RAT; cast necromancy; sheet → Spin for your summon: 8 + spin.
APPRENTICE; SORCERER; RAT; cast necromancy; 1; summon-hp -5 → has 1 left.
APPRENTICE; SORCERER; RAT; cast necromancy; 1; summon-hp 20 → has 6 left.
APPRENTICE; SORCERER; RAT; cast necromancy; 1; summon-hp -7; dismiss → !No summon is standing
APPRENTICE; SORCERER; RAT; cast necromancy; 1; dismiss; attack; 1 → Weapon: 4 Strength
APPRENTICE; SORCERER; fight hp=50 strength=12; cast necromancy; 1 → not gets through
APPRENTICE; SORCERER; fight hp=50 strength=15; cast necromancy; 1 → 9 − 6 = 3. Eoras has 7 HP left.
APPRENTICE; SORCERER; despair → spells use MP first, and wounds take HP first.
APPRENTICE; SORCERER; despair hp=1 → up to 1 of each spell, and wounds take HP first.
APPRENTICE; SORCERER; despair mp=2 → spells use MP first, and MP takes up to 2 of each wound.
APPRENTICE; SORCERER; despair hp=1 mp=2 → up to 1 of each spell, and MP takes up to 2 of each wound.
APPRENTICE; SORCERER; RAT; hp -19 → Despair takes 10 of it from MP: 1 HP and 0 MP left.
APPRENTICE; SORCERER; RAT; hp -20 → Eoras has 0 HP left.
APPRENTICE; SORCERER; RAT; mp -13 → Despair takes 3 of it from HP: 7 HP and 0 MP left.
APPRENTICE; SORCERER; RAT; mp -20 → Despair takes 9 of it from HP: 1 HP and 0 MP left.
APPRENTICE; SORCERER; hp 2; mp 0; RAT; cast fireball → !Eoras has 0 MP. Eoras cannot pay with his last Hit Point.
APPRENTICE; SORCERER; despair hp=2; RAT; cast necromancy; sheet → Hit Points 8 and Magic Points 9
APPRENTICE; SORCERER; despair hp=2; RAT; cast fireball; attack; sheet → Hit Points 10 and Magic Points 10
spin; sheet → Spin for the story.
"""

GOING_BACK = """
retry → !no fight to try again
RAT; enemy hp=12; leave; fight Bat hp=7 strength=1; retry → with Bat, who has 7 HP.
RAT; enemy strength=+1 loot=2; retry; sheet → Strength 3, hits for 2. Loot 0 GP
RAT; enemy loot=+2; retry; retry; sheet → Loot 2 GP
SOLDIER; learn blessed warrior; learn you shall not pass; learn fury warrior; RAT; enemy full-hp=9; retry
    → who has 7 HP.
SOLDIER; learn blessed warrior; learn you shall not pass; learn fury warrior; RAT; enemy full-hp=2; retry
    → who has 1 HP.
panel 1; rewind 2 → !did not pass panel 2
panel 1; panel 2; panel 3; new; rewind 3; back → !no earlier panel
panel 1; panel 2; panel 3; new; rewind 3; panel 4; trail → Trail: 3 › 4
RAT; new; retry; attack; 1; retry → not starts from a sheet
panel 1; take Axe; panel 2; new; rewind 2; panel 1; trail → done in this run: take Axe
panel 1; panel 2; take Axe; new; rewind 1; panel 2; trail → Met here: take Axe
panel 1; take Axe; new; panel 2; new; rewind 2; panel 1; trail → Met here: take Axe
panel 1; take Axe; new; gold 1; new; panel 1; trail → Met here: take Axe
"""

MAP = """
panel 1; back → !no earlier panel
panel 1; panel 2; panel 3; panel 4; back; back; panel 9; trail → Trail: 1 › 2 › 9
panel 300; panel 300 → Still at panel 300.
panel 300; panel 300; roads → 1 panel seen. 0 roads left to take.
panel 300; road 300 → !must lead to another panel
panel 5; road 3; road 7; bookmark 9; roads → 1 panel seen. 2 roads left to take.
panel 5; road 7; panel 7; roads → 2 panels seen. 0 roads left to take.
road 3 → !Turn to one first
road 3 from=5; roads → 1 panel seen. 1 road left to take.
panel 5; road 3 → Road from 5 to 3.
panel 5; road 3 dark → Road from 5 to 3: dark
panel 500; panel 300; panel 900; jump 500; route 900 → Route: 500 › 300 › 900
panel 5; route 5 → Route: 5
bookmark → !no panel to bookmark
panel 5; bookmark; bookmark → Took the bookmark out of panel 5.
panel 5; erase-panel 6 → !not on the map
panel 5; note Hm; erase-panel 5 → Its notes are kept.
panel 4; note Hm; panel 6; note Hm; panel 5; erase-panel 5 → not notes
jump 4; jump 6; jump 5; note Hm; erase-panel 5; roads → 2 panels seen.
panel 4; panel 6; panel 5; panel 7; erase-road 5 7; jump 4; route 5 → 4 › 6 › 5
panel 4; panel 6; panel 5; erase-road 5 7 → !no road from 5 to 7
panel 5; road 7 old; erase-road 5 7; road 7 new; restore-road 5 7; find new → new
panel 5; erase-panel 5; restore-panel 5; restore-panel 5 → !has not been erased
panel 5; erase-panel 5; jump 4; jump 5; panel 7; jump 5; route 7 → 5 › 7
panel 5; hp 0; new; panel 5; trail → Eoras died here in run 1.
panel 5; RAT; hp 0; new; panel 5; trail → died here in run 1, against Rat.
panel 5; fight hp=1 strength=1; hp 0; new; panel 5; trail → died here in run 1, in a fight.
panel 5; win; new; panel 5; trail → Run 1 was won here.
panel 5; RAT; leave; fight Rat hp=3 strength=1; trail → not hp=20
panel 5; fight hp=20 strength=1; leave; fight hp=3 strength=1; trail → hp=20
panel 5; fight hp=20 strength=1; enemy hp=3; trail → not hp=20
panel 5; fight hp=20 strength=1; find enemy → Panel 5: Enemy: 20 HP
panel 5; take Axe; buy Axe price=2; trail → take Axe Met here, and done in this run: buy Axe price=2
panel 4; take Axe; panel 6; take Bow; panel 5; trail → not Met here
take Axe; trail → not Met here
panel 5; take Axe; take Bow; take Cap; item bow strength=2; trail → take Axe Met here, and done in this run: take Bow
    strength=2 Met here, and done in this run: take Cap
panel 5; take Aex; item aex rename=Axe; trail → done in this run: take Axe
panel 5; take Axe; panel 4; item axe strength=2; back; trail → not strength=2
"""


@pytest.mark.parametrize(
    ("script", "answer"), [row for rows in (SHEET, ITEMS, FIGHTS, GOING_BACK, MAP) for row in cases(rows)]
)
def test_each_case_gets_its_answer(table, script, answer):
    check_answer(table, in_full(script), answer)


def test_the_skill_tree_is_the_rulebook_s(table):
    tree = {
        "Apprentice": "Shock, Ice Armor, Fireball",
        "Healer": "Grace, Blessing, Paladin",
        "Soldier": "Young Recruit, Human Shield, Unleashed Blade",
        "Survivor": "Animal Husbandry, Street Thief, Lucky",
        "Sorcerer, after Apprentice": "Despair, Spectral Shield, Necromancy",
        "Mage, after Apprentice or Healer": "Alchemy, Ice Storm, Illusion",
        "Lycanthrope, after Healer or Soldier": "Sharp Claws, Full Moon, Poisoned Bite",
        "Barbarian, after Soldier": "Blessed Warrior, You Shall Not Pass, Fury Warrior",
    }
    shown = [line.split(" (")[0].strip() for line in play(table, "skills").splitlines()]
    assert shown[:32] == [name for heading, boxes in tree.items() for name in (heading, *boxes.split(", "))]
    play(table, "skill-points 24")
    for boxes in tree.values():
        first, second, third = boxes.split(", ")
        assert f"needs {first} first" in refusal(table, f"learn {second}")
        assert f"needs {first} and {second} first" in refusal(table, f"learn {third}")
        play(table, f"learn {first}; learn {second}; learn {third}")
    assert [summary(table)[key] for key in ("strength", "defense", "skill_points")] == [4 + 3, 1 + 4, 0]
    said = play(table, "skills")
    for words in ("6 + spin damage for 1 MP.", "4 MP. The enemy hits back half as hard.", "The knight fights for you"):
        assert words in said


@pytest.mark.parametrize(
    ("script", "cues"),
    [
        ("fight hp=9 strength=2; attack; 1", ["fight", "hit", "hurt"]),
        ("fight hp=9 strength=1; attack; 1", ["fight", "hit", "block"]),
        ("fight hp=1 strength=1 loot=1; attack; 1", ["fight", "hit", "victory", "gold"]),
    ],
)
def test_a_blow_is_cued_by_whether_it_hurts(table, script, cues):
    assert [line.cue for typed in script.split(";") for line in table.run(typed).lines] == cues


def test_a_run_start_is_logged_even_if_it_changes_nothing(table):
    assert table.run("new").moved


def test_no_part_of_a_sheet_can_be_changed_in_place():
    charted_afresh = {"Atlas", "Place"}  # and in no sheet
    assert {kind.__name__ for kind in changeable_structs("loup_garou.games.gamebook.rules")} == charted_afresh


def test_what_a_stored_sheet_leaves_out_means_nothing_added():
    """Saves leave defaults out, so a changed default would change stored games."""
    enemy = {"name": "Rat", "hp": 5, "strength": 1}
    fight = {"enemy": enemy, "enemy_hp": 5, "boosts": [{"name": "Dust"}]}
    stored = {"companion": {"name": "Owl"}, "fight": fight, "awaiting": {"purpose": "story"}}
    read = to_builtins(json.decode(json.encode(stored), type=Sheet))
    parts = read["companion"], read["fight"], read["fight"]["enemy"], read["fight"]["boosts"][0], read["awaiting"]
    assert [{key for key, value in part.items() if value} for part in (*parts, read["split"])] == [
        {"name"},
        {"enemy", "enemy_hp", "boosts"},
        {"name", "hp", "strength"},
        {"name"},
        {"purpose"},
        set(),
    ]
    assert [read[key] for key in ("run", "sections_paid", "items_taken", "trail_length", "practice_story")] == [
        1,
        0,
        0,
        0,
        1,
    ]


@pytest.mark.parametrize("advanced", [False, True])
def test_the_four_professions_of_a_tier_stand_side_by_side(advanced):
    assert [each.column for each in PROFESSIONS.values() if bool(each.parents) == advanced] == [0, 1, 2, 3]


def test_an_unnamed_enemy_mended_after_a_restart_is_remembered_once(table):
    play(table, "panel 5; fight hp=20 strength=1; attack; 1")
    table.close()
    with LIBRARY.open(table.save.path) as resumed:
        play(resumed, "enemy loot=2")
        assert play(resumed, "trail").count("Met here") == 1


def test_an_item_is_offered_by_name_unless_that_could_mean_another(table):
    play(table, "take Ale hp=1; take Ring hp=1 equipped; take Ring mp=1")
    commands = [str(use_command(table.state, item)) for item in table.state.items]
    assert commands == ["use Ale", "use Ring", "use id=2"]
