"""Seeded play with every command, its arguments drawn from the command's own declaration."""

from random import Random

import pytest
from loup_garou.table.grammar import command

from loup_garou.games.garou.rules import terms, traits
from loup_garou.games.garou.rules.catalogue import CHAPTER
from tests.garou import state
from tests.playing import LIBRARY

NAMES = ["Smog Bane", "Wisp", "Survival", "Quick", "silver", "Razor Claws"]
ROWS = ["healthy levels", "wounded levels", "crinos traits", "gauntlet park", "ahroun rank 1 glory"]
FREQUENT = ["next", "damage", "activate", "attune", "gain", "form", "challenge", "retest", "rage-heal", "test"]


def random_text(random, param, sheet):
    if param.value.hint == "ITEM" and sheet.items and random.random() < 0.7:
        return random.choice(sheet.items).kind
    if param.value.choices:
        return random.choice(param.value.choices)
    by_hint = {
        "N": [0, 1, 1, 2, 3, 5, 8],
        "VALUE": [1, 2, 5],
        "FACE": range(1, 7),
        "[+|-]N": ["+1", "-1", "3", "+12", "0"],
        "YYYY-MM-DD": ["2031-01-31", "2040-12-15"],
        "ROW": ROWS,
    }
    return random.choice(by_hint.get(param.value.hint, NAMES))


def random_command(random, table):
    if table.prompt:
        name = random.choice(["throw", "throw", "sign", "spin", "call", "called", "relent"])
    else:
        moves = [name for name, verb in table.verbs.items() if not verb.reads and name != "table-import"]
        name = random.choice(FREQUENT if random.random() < 0.5 else moves)
    given = [p for p in table.verbs[name].params if p.required or random.random() < (0.8 if p.name == "vs" else 0.25)]
    return command(name, **{param.name: random_text(random, param, table.state) for param in given})


def check(sheet):
    assert len(sheet.wounds) <= len(sheet.track)
    assert all(0 <= rating.current <= rating.permanent for rating in sheet.pools.values())
    assert all(0 <= sheet.attribute(each).total <= traits.full(sheet, each) for each in terms.CATEGORIES)
    assert all(0 <= ability.spent <= ability.levels for ability in sheet.abilities)
    assert all(
        0 <= item.charges <= max(CHAPTER[item.kind].charges, CHAPTER[item.kind].capacity) for item in sheet.items
    )
    assert len({item.id for item in sheet.items}) == len(sheet.items)
    assert all(min(renown.permanent, renown.temporary) >= 0 for renown in sheet.renown.values())
    assert [scar.kind for scar in sheet.scars] == (["superficial"] * 3 + ["deep"] * 2 + ["chart"] * 300)[
        : len(sheet.scars)
    ]
    assert sheet.shifting_to != sheet.form
    assert sheet.converted <= 3
    assert not sheet.last_throw or not (sheet.awaiting or sheet.last_throw.before.last_throw)


@pytest.mark.parametrize("seed", range(4))
def test_random_play_holds_the_invariants(tmp_path, seed):
    random = Random(seed)
    with LIBRARY.open(tmp_path / "game.garou", "garou") as table:
        history = {0: table.state}
        for _ in range(500):
            before = table.state
            reply = table.do(random_command(random, table))
            assert reply.ok or table.state == before
            assert table.run("sheet").ok
            assert bool(table.prompt) == (state(table, "awaiting") == "throw")
            check(table.state)
            history[table.save.step.number] = table.state
        last = table.state
    assert len(history) > 150
    with LIBRARY.open(tmp_path / "game.garou") as table:
        assert table.state == last
        for _ in range(100):
            assert table.run("undo").ok
            assert table.state == history[table.save.step.number]
