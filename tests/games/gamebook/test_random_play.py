"""Seeded play-throughs of every kind of move, good and bad."""

import random

import pytest

from loup_garou.games.gamebook.rules.house import HOUSE_RULES
from loup_garou.games.gamebook.rules.skills import SKILLS
from loup_garou.games.gamebook.rules.things import SLOTS

from ...playing import LIBRARY, play


def random_line(chance, sheet):
    pick, n = chance.choice, chance.randint
    if sheet.over and chance.random() < 0.5:
        return pick(["new", "retry", f"rewind {n(1, 7)}"])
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
            f"take {thing} hp=spin count={n(1, 3)} uses={n(1, 2)}",
            f"take {thing} damage={n(0, 9)} strength={n(0, 2)} lasts=fight",
            f"take Knife slot=weapon count={n(1, 3)} {pick(['', 'equipped'])}",
            f"counter {thing} {n(-2, 5):+}",
            f"{pick(['jump', 'road', 'route', 'erase-panel', 'restore-panel', 'rewind', 'find'])} {n(1, 7)}",
            f"buy {thing} price={n(0, 30)} slot={pick(SLOTS)}",
            f"{pick(['equip', 'equip', 'unequip', 'use', 'drop'])} {held}",
            f"equip {held} slot={pick(SLOTS)}",
            f"{corrected} {pick(['+', '+', '-', ''])}{n(0, 12)}",
            f"skill-points +{n(1, 4)}",
            f"squares {n(1, 6)} {n(1, 6)} level={n(1, 5)}",
            f"{pick(['riddle', 'quest', 'panel', 'spin'])} {n(0, 7)}",
            f"companion Owl defense=1 price={n(0, 9)} needs={n(1, 6)}-6",
            f"exception {pick(['no-magic', 'no-weapon', 'no-gear', 'strikes-first', 'clear', 'strength-bonus=-9'])}",
            f"house {pick(HOUSE_RULES).id} {pick(['on', 'off'])}",
            f"despair hp={n(0, 3)} mp={n(0, 3)}",
            f"enemy hp={n(-5, 5):+}",
            pick(["form wolf", "form human", "back", "dismiss", "leave", "release", "note hm", "bookmark", "spin"]),
            pick(
                [
                    "sheet",
                    "trail",
                    "retry",
                    "roads",
                    "offers",
                    "skills",
                    f"forget {pick(list(SKILLS))}",
                    f"summon-hp {n(-3, 3):+}",
                ]
            ),
        ]
    )


def uses_held(sheet):
    return sum(item.uses_left for item in sheet.items)


def check(before, line, after):
    assert 0 <= after.hp <= after.maximum <= 20
    assert 0 <= after.mp <= after.maximum
    assert min(after.gold, after.xp, after.skill_points, after.base_strength, after.base_defense) >= 0
    assert 1 <= after.level <= 10
    assert len(after.bag) <= after.bag_size
    assert len({item.slot for item in after.equipment}) == len(after.equipment)
    assert len({item.id for item in after.items}) == len(after.items)
    assert all(item.uses_left > 0 for item in after.items)
    if after.fight:
        assert after.alive
        assert 0 < after.fight.enemy_hp <= after.fight.enemy.hp
        assert 0 <= after.fight.summon_hp <= 6
    verb = line.split()[0]
    if verb not in ("new", "retry", "rewind", "take", "buy", "drop"):
        assert uses_held(before) - uses_held(after) == (verb == "use")
        assert before.alive or not after.alive


@pytest.mark.parametrize("seed", range(5))
def test_random_play_holds_the_invariants(tmp_path, seed):
    chance, path = random.Random(seed), tmp_path / "game"
    with LIBRARY.open(path) as table:
        history = {0: (table.state, 0)}
        for _ in range(700):
            before, line = table.state, random_line(chance, table.state)
            if table.run(line).ok:
                check(before, line, table.state)
            else:
                assert table.state == before
            history[table.history.step.moves] = table.state, table.history.step.logged
        last = table.history.step.moves
    assert last > 200
    with LIBRARY.open(path) as table:
        assert (table.state, table.history.step.logged) == history[last]
        for line, numbers in (("undo", range(last - 1, -1, -1)), ("redo", range(1, last + 1))):
            for number in numbers:
                play(table, line)
                assert (table.state, table.history.step.logged) == history[number]
