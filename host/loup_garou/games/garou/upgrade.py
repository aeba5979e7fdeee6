"""From save format 1, whose state was one character's sheet with the roster, clock and table inside it."""

from collections.abc import Iterable, Iterator
from copy import replace
from typing import Any

import msgspec

from ...core.format_1 import OldStep, UpgradedStep
from .rules import challenge as purposes
from .rules import lists, retests
from .rules.challenge import Challenge, Opponent, Purpose, Side, StandIn
from .rules.character import Character
from .rules.combat import ANY_WEAPON
from .rules.table import Setting, StorytellersTable
from .rules.terms import FORMS
from .rules.world import Throw, World

type Old = dict[str, Any]


def upgrade(steps: Iterable[OldStep]) -> Iterator[UpgradedStep[World]]:
    """Each run was one character. Those of earlier runs join the cast as they were when their run ended."""
    earlier: list[Character] = []
    last: Character | None = None
    for step in steps:
        try:
            world = _world(msgspec.json.decode(step.state, type=dict[str, Any]))
        except (KeyError, TypeError, AttributeError) as error:
            raise msgspec.ValidationError(f"A sheet is not whole: {error!r}") from error
        if last and last.id != world.present:
            earlier.append(last)
        last = world.character
        yield UpgradedStep(_with_earlier(world, earlier))


def _with_earlier(world: World, earlier: list[Character]) -> World:
    cast = list(world.cast)
    for character in reversed(earlier):
        # The table and the clock have gone on without them.
        wounds = character.wounds[: len(world.table.track)]
        character = replace(character, name=lists.free_name(cast, character.name), wounds=wounds)
        if character.asleep_until is not None and character.asleep_until <= world.clock.hours:
            character = replace(character, asleep_until=None)
        cast.insert(0, character)
    return replace(world, cast=tuple(cast))


def _world(old: Old) -> World:
    shared = {
        "cast": [_character(old)],
        "present": old["run"],
        "joined": old["run"],
        "spirits": old["spirits"],
        "clock": old["clock"],
    }
    world = replace(msgspec.convert(shared, World), table=_table(old["base"]))
    if old["awaiting"]:
        world = replace(world, awaiting=_challenge(old["awaiting"]))
    if last := old["last_throw"]:
        throw = Throw(_challenge(last["challenge"]), last["result"], tuple(last["signs"]), last["why"])
        world = retests.keep_open(world, throw, _world(last["before"]))
    return world


def _character(old: Old) -> Old:
    """The fields that are not named here have kept their names."""
    blow = old["blow"]
    return old | {
        "id": old["run"],
        "blows": {} if blow is None else dict.fromkeys((*FORMS, ANY_WEAPON), blow),
        "fall": old["fall"] or None,
        "items": [item | {"design": item["kind"]} for item in old["items"]],
        "effects": [_effect(effect) for effect in old["effects"]],
        "notice": old["notice"] and old["notice"] | {"dated": old["clock"]["dated"]},
    }


def _effect(old: Old) -> Old:
    """A Pine Dagger was used up by being made ready, so its strike has no item left to use."""
    return old | {"design": old["kind"], "items": () if old["kind"] == "pine-dagger" else old.get("items", ())}


def _table(old: dict[str, Setting]) -> StorytellersTable:
    """Rows were kept by name."""
    table = StorytellersTable()
    return StorytellersTable(table.settings | {table.row_named(name).id: setting for name, setting in old.items()})


def _challenge(old: Old) -> Challenge:
    sources = old.get("retests", [])
    return Challenge(
        old["title"],
        old["category"],
        Opponent(
            old["against"],
            old.get("opponent", "the opponent"),
            is_spirit=old.get("is_spirit", False),
            unbeatable=old.get("unbeatable", False),
        ),
        static=old.get("static", False),
        purpose=_purpose(old),
        stand_in=StandIn(old.get("rating", 0), old["rated"]) if "rated" in old else None,
        true_tie=old.get("true_tie", "draw"),
        risks_traits=old.get("risks_traits", False),
        mine=Side(
            old.get("stake", 0),
            old.get("bid", ""),
            called=tuple(old.get("called", ())),
            retests=tuple(_source(source) for source in sources if not source.startswith("their ")),
        ),
        theirs=Side(
            old.get("their_stake", 0),
            wins_ties=old.get("wins_ties", False),
            retests=tuple(_source(source) for source in sources if source.startswith("their ")),
        ),
        first_sign=old.get("first_sign"),
    )


def _source(old: str) -> str:
    """From "ability", "overbid", "their overbid", "own luck" or "their luck"."""
    if old in (retests.BY_ABILITY, retests.BY_OVERBID, "their overbid"):
        return old.removeprefix("their ")
    return retests.other_source(old.partition(" ")[2])


def _purpose(old: Old) -> Purpose | None:
    subject = old.get("subject", "")
    item = old.get("item", 0)
    suffers = old.get("suffers", 0)
    damage = old.get("damage")
    by_name: dict[str, Purpose] = {
        "shift": purposes.ToShift(subject),
        "rage-heal": purposes.ToRageHeal(),
        "frenzy": purposes.ToKeepControl(),
        "attack": purposes.ToStrike(old.get("deals", 0), damage, suffers),
        "defend": purposes.ToDefend(suffers, damage),
        "attune": purposes.ToAttune(item),
        "activate": purposes.ToActivate(item, damage),
        "weaver": purposes.ToKeepItem(item),
        "item": purposes.ToTry(subject),
        "sidestep": purposes.ToSidestep(bool(subject)),
    }
    return by_name.get(old.get("purpose", "plain"))
