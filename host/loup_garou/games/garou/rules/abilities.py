"""Abilities, Backgrounds, Merits and Flaws: the lists of names with a number."""

import re
from collections.abc import Sequence
from copy import replace
from typing import ClassVar

from ....core.fields import Field, option, word
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.words import fold
from . import inputs, lists
from .acting import Actor, Onward
from .character import Ability, Asset, AssetKind, Character
from .english import counted, times
from .world import World
from .written_lists import ENTRIES, Entry

ASSET_HEADINGS: dict[AssetKind, str] = {"background": "Backgrounds", "merit": "Merits", "flaw": "Flaws"}


def asset_in_words(kind: AssetKind, asset: Asset) -> str:
    """A Background is counted, as in "Kinfolk x2". A Merit or Flaw has a price, as in "Luck (3)"."""
    if kind == "background" or asset.points == 1:
        return times(asset.name, asset.points)
    return f"{asset.name} ({asset.points})"


def is_called(ability: Ability, name: str) -> bool:
    """With or without its specialty, as in "Survival (Forest)"."""
    return fold(name) in (fold(ability.name), fold(re.split("[(:]", ability.name)[0]))


def look_up(character: Character, name: str) -> Ability | None:
    """By its whole name or else, of those that are called so, the one with most levels left."""
    called = [ability for ability in character.abilities if is_called(ability, name)]
    return lists.look_up(called, name) or max(called, key=lambda ability: ability.left, default=None)


def _as_on_the_sheet(entries: Sequence[Entry], known: Sequence[lists.Named]) -> list[Entry]:
    """A name that is there already keeps its spelling, and any comma within it."""
    if whole := lists.look_up(known, ", ".join(entry.name for entry in entries)):
        return [Entry(whole.name, entries[-1].amount)]
    return [Entry((lists.look_up(known, entry.name) or entry).name, entry.amount) for entry in entries]


def spend(actor: Actor, ability: Ability, levels: int = 1) -> None:
    if not ability.left:
        raise Refusal(f"Every level of {ability.name} is spent for this session.")
    if ability.left < levels:
        raise Refusal(f"It takes {levels} levels of {ability.name}, and {actor.name} has {ability.left} left.")
    spent = replace(ability, spent=ability.spent + levels)
    actor.character = replace(actor.character, abilities=lists.swapped(actor.character.abilities, ability, spent))
    actor.tell(f"Spent {counted(levels, 'level')} of {ability.name}: {spent.left} left.")


class SetAbilities(Onward, verb="ability", help="Set the levels of one or more Abilities. 0 removes one."):
    entries: Field[tuple[Entry, ...]] = word(ENTRIES, "Abilities")
    spent: Field[int | None] = option(inputs.RATING, "Levels spent", default=None)

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        abilities = actor.character.abilities
        for name, levels in _as_on_the_sheet(self.entries, abilities):
            spent = self._spent(lists.look_up(abilities, name) or Ability(name, levels), levels)
            if levels:
                abilities = lists.entered(abilities, Ability(name, levels, spent), "Abilities")
                actor.tell(f"{name}: {levels - spent} of {counted(levels, 'level')}.")
            else:
                abilities = lists.without(abilities, lists.find(abilities, name, "Ability"))
                actor.tell(f"The Ability {name} is gone.")
        actor.character = replace(actor.character, abilities=abilities)

    def _spent(self, old: Ability, levels: int) -> int:
        if self.spent is None:
            return min(old.spent, levels)
        if self.spent > levels:
            raise Refusal(f"{old.name} has {counted(levels, 'level')}, so {self.spent} cannot be spent.")
        return self.spent


class _SetAssets(Onward):
    kind: ClassVar[AssetKind]
    entries: Field[tuple[Entry, ...]] = word(ENTRIES, "Names")

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        assets = actor.character.assets.get(self.kind, ())
        for name, points in _as_on_the_sheet(self.entries, assets):
            if points:
                assets = lists.entered(assets, Asset(name, points), ASSET_HEADINGS[self.kind])
                actor.tell(f"{self.kind.title()}: {asset_in_words(self.kind, Asset(name, points))}.")
            else:
                assets = lists.without(assets, lists.find(assets, name, self.kind.title()))
                actor.tell(f"The {self.kind.title()} {name} is gone.")
        actor.character = replace(actor.character, assets={**actor.character.assets, self.kind: assets})


class SetBackgrounds(_SetAssets, verb="background", help="Set one or more Backgrounds. 0 removes one."):
    kind = "background"


class SetMerits(_SetAssets, verb="merit", help="Set one or more Merits. 0 removes one."):
    kind = "merit"


class SetFlaws(_SetAssets, verb="flaw", help="Set one or more Flaws. 0 removes one."):
    kind = "flaw"


SET_ASSETS = {command.kind: command for command in (SetBackgrounds, SetMerits, SetFlaws)}
