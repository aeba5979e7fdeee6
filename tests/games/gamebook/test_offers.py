"""What the game says can be done."""

import random

import pytest

from loup_garou.core.grammar import parse
from loup_garou.core.offers import Unfilled
from loup_garou.games.gamebook.offers import bag, places, sheet
from loup_garou.games.gamebook.rules.enemies import CorrectEnemy, MakeException
from loup_garou.games.gamebook.rules.items import CorrectItem
from loup_garou.games.gamebook.rules.skills import SKILLS
from loup_garou.games.gamebook.rules.things import Exceptions

from ...playing import play
from .test_random_play import random_line


def offered(table, group):
    return [offer for offer in table.offers() if offer.group == group]


def typed(table, group):
    return [str(offer.command) for offer in offered(table, group) if not offer.why_not]


def menus(table):
    state = table.state
    return [
        *(offer for item in state.items for offer in bag.for_item(state, item)),
        *(offer for counter in state.counters for offer in sheet.for_counter(counter)),
        *(offer for skill in SKILLS.values() for offer in sheet.for_skill(state, skill)),
        *bag.for_slot(state, "weapon"),
        *places.for_panel(table.situation, 3),
        *places.restorations(table.situation),
    ]


@pytest.mark.parametrize("seed", range(3))
def test_every_offer_can_be_typed_and_says_truly_whether_it_works(table, seed):
    chance = random.Random(seed)
    for _ in range(60):
        for _ in range(5):
            table.run(random_line(chance, table.state))
        offers = table.offers()
        ready = [offer for offer in offers + menus(table) if not isinstance(offer.command, Unfilled)]
        for offer in ready:
            assert parse(str(offer.command), table.verbs) == offer.command
            assert "{" not in f"{offer.label}{offer.detail}{offer.hint}"
        tried = chance.choice([offer for offer in ready if offer in offers])
        assert table.do(tried.command).ok == (not tried.why_not)


def test_a_fight_offers_each_attack_and_marks_the_chosen_one(table):
    play(table, "learn shock; take Potion hp=4; fight hp=50 strength=2")
    assert typed(table, "attack") == ["attack", "cast shock", "form wolf"]
    assert typed(table, "use") == ["use Potion"]
    play(table, "cast shock")
    assert [offer.marked for offer in offered(table, "attack")] == [False, True, False]
    assert typed(table, "attack") == ["attack"]


def test_a_death_offers_the_ways_on(table):
    play(table, "new Bold; panel 1; panel 7; fight hp=50 strength=50; attack; 1")
    assert typed(table, "ending") == ["new Bold", "retry", "rewind 7", "rewind 1"]
    play(table, "rewind 1; hp 0")
    assert typed(table, "ending") == ["new Bold", "rewind 1"]


def test_untaken_roads_come_first(table):
    play(table, "panel 1; panel 2; back; road 9 locked")
    assert [(str(offer.command), offer.marked) for offer in offered(table, "road")] == [
        ("panel 9", False),
        ("panel 2", True),
    ]


def fill(table, form, changes):
    texts = {field: form.first_text(field) for field in form.asked} | changes
    assert table.do(form.fill(texts)).ok


def test_the_forms_for_corrections_change_only_what_was_changed(table):
    play(table, "take Flask hp=2 uses=3 count=2; use flask; fight Rat hp=20 strength=1 no-magic defense-bonus=1")
    edit, exceptions, _ = [offer.command for offer in offered(table, "enemy")]
    play(table, "attack; 1")
    fill(table, edit, {CorrectEnemy.loot: "5"})
    fill(table, exceptions, {MakeException.defense_bonus: ""})
    fill(table, bag.for_item(table.state, table.state.bag[0])[-1].command, {CorrectItem.hp: "spin"})
    fight, (flask,) = table.state.fight, table.state.bag
    assert (fight.enemy_hp, fight.enemy.loot, fight.exceptions) == (15, 5, Exceptions(no_magic=True))
    assert (flask.hp, flask.uses_left) == ("spin", 5)


def test_a_summon_changes_what_is_offered_once_its_first_spin_is_made(table):
    play(table, "skill-points 7; learn shock; learn ice armor; learn fireball; learn despair; learn alchemy")
    assert "cast alchemy" in typed(table, "story")
    play(table, "learn spectral shield; learn necromancy; fight hp=50 strength=7; cast necromancy")
    assert [str(offer.command) for offer in offered(table, "attack") if offer.marked] == ["cast necromancy"]
    assert typed(table, "attack") == ["attack", "cast shock", "cast fireball"]
    play(table, "3")
    assert typed(table, "attack") == ["attack", "dismiss", "cast alchemy", "despair [hp=N] [mp=N]", "form wolf"]
    (summon,) = offered(table, "summon")
    fill(table, summon.command, {summon.command.asked[0]: "-2"})
    assert table.spin(1).ok
    assert (table.state.fight.summon_hp, table.state.fight.enemy_hp) == (2, 30)


def test_what_was_erased_is_offered_back(table):
    play(table, "panel 1; panel 2; panel 3; erase-road 1 2; erase-panel 3")
    offers = places.restorations(table.situation)
    assert [str(offer.command) for offer in offers] == ["restore-road 1 2", "restore-panel 3"]
    assert all(table.do(offer.command).ok for offer in offers)
    assert places.restorations(table.situation) == []
