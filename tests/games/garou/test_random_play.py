"""Seeded play with every command, its values drawn from the command's own declaration."""

from random import Random

import pytest

from loup_garou.core.commands import Action
from loup_garou.core.refusals import Unreadable
from loup_garou.games.garou.rules import terms
from tests.garou import state
from tests.playing import LIBRARY

NAMES = ["Smog Bane", "Wisp", "Survival", "Quick", "silver", "Razor Claws", "Tactless"]
TEXTS = {
    "N": ["0", "1", "1", "2", "3", "5", "8"],
    "N|NAMES": ["7", "Tough x3, Quick", "0"],
    "N[/N]": ["2/6"],
    "VALUE": ["1", "2", "5"],
    "FACE": list("123456"),
    "RANK": ["1", "Adren", "5", "basic"],
    "COST": ["1 gnosis", "rage + 1 mental", "none"],
    "TEST": ["social", "static gnosis 4", "simple", "none"],
    "[+|-]N": ["+1", "-1", "3", "+12", "0"],
    "YYYY-MM-DD": ["2031-01-31", "2040-12-15"],
    "ROW": ["healthy levels", "wounded levels", "crinos traits", "gauntlet park", "ahroun rank 1 glory"],
    "right|wrong|TRAIT": ["right", "wrong", "Tactless"],
}
FREQUENT = [
    "next",
    "damage",
    "activate",
    "attune",
    "gain",
    "form",
    "challenge",
    "challenge",
    "retest",
    "overbid",
    "rage-heal",
    "test",
    "as",
    "invoke",
]
ANSWERS = ["throw", "throw", "throw", "sign", "spin", "call", "called", "relent"]


def random_text(random, verb, field, world):
    if field.name in ("against", "to", "on") or verb in ("as", "retire"):
        return random.choice(world.cast).name
    if field.name == "item":
        carried = [world.design(item.design) for item in world.character.items]
        return random.choice(carried if carried and verb != "gain" else world.catalogue).name
    if field.value.choices:
        return random.choice(field.value.choices).word
    return random.choice(TEXTS.get(field.value.hint, NAMES))


def random_command(random, table):
    moves = [kind.verb for kinds in table.game.commands.values() for kind in kinds if issubclass(kind, Action)]
    while True:
        verbs = FREQUENT if random.random() < 0.5 else moves
        kind = table.verbs[random.choice(ANSWERS if table.prompt else verbs)]
        odds = {"vs": 0.5, "against": 0.5, "theirs": 0.4}
        given = [field for field in kind.fields if field.required or random.random() < odds.get(field.name, 0.1)]
        try:
            return kind.from_text({field: random_text(random, kind.verb, field, table.state) for field in given})
        except Unreadable:
            continue


def check(world):
    assert len({character.id for character in world.cast}) == len({c.name for c in world.cast}) == len(world.cast)
    assert len({spirit.name for spirit in world.spirits}) == len(world.spirits)
    assert not (world.last_throw and world.awaiting)
    for character in world.cast:
        assert len(character.wounds) <= len(world.table.track)
        assert all(0 <= rating.current <= rating.permanent for rating in character.pools.values())
        for category in terms.CATEGORIES:
            assert character.attribute(world.table, category).total <= character.full_attribute(world.table, category)
        assert all(0 <= ability.spent <= ability.levels for ability in character.abilities)
        assert all(0 <= item.charges <= world.design(item.design).most_charges for item in character.items)
        assert len({item.id for item in character.items}) == len(character.items)
        assert all(min(renown.permanent, renown.temporary) >= 0 for renown in character.renown.values())
        kinds = ["superficial"] * 3 + ["deep"] * 2 + ["chart"] * 300
        assert [scar.kind for scar in character.scars] == kinds[: len(character.scars)]
        assert character.shifting_to != character.form
        assert character.converted <= 3


@pytest.mark.parametrize("seed", range(3))
def test_random_play_holds_the_invariants_and_can_be_undone(tmp_path, seed):
    random = Random(seed)
    with LIBRARY.open(tmp_path / "game.garou", "garou") as table:
        settled = [table.state]
        for count in range(500):
            before = table.state
            reply = table.do(random_command(random, table))
            assert reply.ok or table.state == before
            assert bool(table.prompt) == (state(table, "awaiting") == "throw")
            check(table.state)
            if count % 20 == 0:
                assert table.run("sheet").ok
                assert all(str(offer.command) for offer in table.offers())
            if reply.moved and not table.prompt:
                settled.append(table.state)
        last = table.state
    assert len(settled) > 100
    with LIBRARY.open(tmp_path / "game.garou") as table:
        assert table.state == last
        if not table.prompt:
            settled.pop()
        for _ in range(60):
            assert table.run("undo").ok
            assert table.state == settled.pop()
