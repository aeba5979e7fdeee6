"""Seeded play-throughs of every kind of move, good and bad."""

import random
from collections import Counter

import pytest
from loup_garou.rules.gamebook.runs import HOUSE_RULES
from loup_garou.rules.gamebook.sheet import SLOTS
from loup_garou.rules.gamebook.skills import SKILLS

from loup_garou.table.table import Table

from ...playing import play


def random_line(chance, sheet):
    pick, n = chance.choice, chance.randint
    if not sheet.alive and chance.random() < 0.5:
        return "new"
    if sheet.awaiting and chance.random() < 0.9:
        return f"spin {n(1, 6)}"
    thing = f"Thing {n(1, 12)}"
    held = pick([f"id={item.id}" for item in sheet.bag + sheet.equipment] or [thing])
    spell = pick([spell.id for spell in sheet.spells] or ["shock"])
    corrected = pick(["hp", "mp", "gold", "xp", "strength", "defense", "bag-size"])
    return pick(
        [
            *["attack", f"cast {spell}", f"learn {pick(list(SKILLS))}"] * 5,
            *[f"fight hp={n(1, 40)} strength={n(0, 9)} loot={n(0, 9)} xp={n(0, 5)}"] * 2,
            f"take {thing} slot={pick(SLOTS)} strength={n(-1, 2)} defense={n(-1, 1)} {pick(['', 'equipped'])}",
            f"take {thing} hp={n(-2, 9)} mp={n(-2, 9)}",
            f"buy {thing} price={n(0, 30)} slot={pick(SLOTS)}",
            f"{pick(['equip', 'equip', 'unequip', 'use', 'drop'])} {held}",
            f"equip {held} slot={pick(SLOTS)}",
            f"{corrected} {pick(['+', '+', '-', ''])}{n(0, 12)}",
            f"skill-points +{n(1, 4)}",
            f"squares {n(1, 6)} {n(1, 6)} level={n(1, 5)}",
            f"{pick(['riddle', 'quest', 'panel', 'spin'])} {n(0, 7)}",
            f"companion Owl defense=1 price={n(0, 9)} needs={n(1, 6)}-6",
            f"exception {pick(['no-magic', 'no-weapon', 'strikes-first', 'clear', 'strength-bonus=-9'])}",
            f"house {pick(list(HOUSE_RULES))} {pick(['on', 'off'])}",
            f"despair hp={n(0, 3)} mp={n(0, 3)}",
            f"enemy hp={n(-5, 5):+}",
            pick(["form wolf", "form human", "back", "dismiss", "leave", "release", "note hm", "bookmark", "spin"]),
            pick(["sheet", "trail", "skills", f"forget {pick(list(SKILLS))}", f"summon-hp {n(-3, 3):+}"]),
        ]
    )


def held(sheet):
    return Counter(item.id for item in sheet.bag + sheet.equipment)


def check(before, line, after):
    assert 0 <= after.hp <= after.maximum <= 20
    assert 0 <= after.mp <= after.maximum
    assert min(after.gold, after.xp, after.skill_points, after.base_strength, after.base_defense) >= 0
    assert 1 <= after.level <= 10
    assert len(after.bag) <= after.bag_size
    assert len({item.slot for item in after.equipment}) == len(after.equipment)
    assert max(held(after).values(), default=1) == 1
    if after.fight:
        assert after.alive
        assert 0 < after.fight.enemy_hp <= after.fight.enemy.hp
        assert 0 <= after.fight.summon_hp <= 6
    if line != "new":
        assert len(held(before) - held(after)) == (line.split()[0] in ("use", "drop"))
        assert before.alive or not after.alive


@pytest.mark.parametrize("seed", range(8))
def test_random_play_holds_the_invariants(tmp_path, seed):
    chance, path = random.Random(seed), tmp_path / "game"
    with Table.open(path) as table:
        history = {0: (table.state, 0)}
        for _ in range(700):
            before, line = table.state, random_line(chance, table.state)
            if table.run(line).ok:
                check(before, line, table.state)
            else:
                assert table.state == before
            history[table.save.step.number] = table.state, table.log_length
        last = table.save.step.number
    assert last > 200
    with Table.open(path) as table:
        assert (table.state, table.log_length) == history[last]
        for line, numbers in (("undo", range(last - 1, -1, -1)), ("redo", range(1, last + 1))):
            for number in numbers:
                play(table, line)
                assert (table.state, table.log_length) == history[number]
