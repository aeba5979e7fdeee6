"""Abilities, Backgrounds, Merits and Flaws: the lists of names with a number."""

from copy import replace
from typing import ClassVar

from ....core.fields import Field, option, word
from ....core.moves import Move
from ....core.refusals import Refusal
from . import inputs, lists
from .acting import Actor, Onward
from .character import Ability, Asset, AssetKind
from .english import counted, times
from .world import World
from .written_lists import ENTRIES, Entry

ASSET_HEADINGS: dict[AssetKind, str] = {"background": "Backgrounds", "merit": "Merits", "flaw": "Flaws"}


def asset_in_words(kind: AssetKind, asset: Asset) -> str:
    """A Background is counted, as in "Kinfolk x2". A Merit or Flaw has a price, as in "Luck (3)"."""
    if kind == "background" or asset.points == 1:
        return times(asset.name, asset.points)
    return f"{asset.name} ({asset.points})"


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
    spent: Field[int] = option(inputs.RATING, "Levels spent", default=0)

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        for name, levels in self.entries:
            if self.spent > levels:
                raise Refusal(f"{name} has {counted(levels, 'level')}, so {self.spent} cannot be spent.")
            abilities = actor.character.abilities
            if levels:
                abilities = lists.entered(abilities, Ability(name, levels, self.spent), "Abilities")
                actor.tell(f"{name}: {levels - self.spent} of {counted(levels, 'level')}.")
            else:
                abilities = lists.without(abilities, lists.find(abilities, name, "Ability"))
                actor.tell(f"The Ability {name} is gone.")
            actor.character = replace(actor.character, abilities=abilities)


class _SetAssets(Onward):
    kind: ClassVar[AssetKind]
    entries: Field[tuple[Entry, ...]] = word(ENTRIES, "Names")

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        assets = actor.character.assets.get(self.kind, ())
        for name, points in self.entries:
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
