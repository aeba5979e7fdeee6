"""The items that could help in a fight, and which to leave out when there are too many to count."""

from collections.abc import Callable, Iterable, Sequence
from copy import replace
from math import prod, sqrt
from typing import NamedTuple

from ..actions import current_fight
from ..arithmetic import FACES, split_in_force, strike
from ..sheet import Sheet
from ..things import Boost, Dose, Item
from .effort import TooLarge

_MEAN_FACE = sum(FACES) / len(FACES)
_MOST_BAGS = 2048  # the ways in which the supplies can be partly used
_MOST_USES = 99  # of one supply


class Supply(NamedTuple):
    """Items that do the same when used."""

    items: tuple[Item, ...]
    uses: int  # that are counted
    worn: bool  # whether using it up takes a bonus or a penalty away

    @property
    def item(self) -> Item:
        return self.items[0]

    @property
    def changes_attributes(self) -> bool:
        return self.worn or self.item.boosts


class LeftOut(NamedTuple):
    item: Item
    uses: int


def points_in(dose: Dose) -> float:
    return _MEAN_FACE if dose == "spin" else dose


def supplies_of(sheets: Sequence[Sheet]) -> list[Supply]:
    """The sheets hold the same items. One that can help on none of them is not a supply."""
    alike: dict[tuple[Item, bool], list[Item]] = {}
    for item in sorted(sheets[0].items, key=lambda item: -item.used):
        worn = item in sheets[0].equipment and not item.lasts and bool(item.strength or item.defense)
        if item.is_usable and any(_can_help(sheet, item, worn) for sheet in sheets):
            effect = item if worn else replace(item.sort, slot=None, uses=1)
            alike.setdefault((effect, worn), []).append(item)
    return [Supply(tuple(items), sum(item.uses_left for item in items), worn) for (_, worn), items in alike.items()]


def _can_help(sheet: Sheet, item: Item, worn: bool) -> bool:
    attributes = item.strength, item.defense
    strengthens = item.boosts and max(attributes) > 0
    lifts_a_curse = worn and min(attributes) < 0
    gives_magic = points_in(item.mp) > 0 and _has_use_for_magic(sheet)
    return points_in(item.hp) > 0 or item.damage > 0 or gives_magic or strengthens or lifts_a_curse


def _has_use_for_magic(sheet: Sheet) -> bool:
    casts = any(spell.takes_round for spell in sheet.spells) and not current_fight(sheet).exceptions.no_magic
    return casts or split_in_force(sheet) is not None


def after_using(sheet: Sheet, used: Iterable[tuple[Supply, int]]) -> Sheet:
    """The sheet with the Strength and Defense that so many uses of each supply leave."""
    fight, equipment = current_fight(sheet), sheet.equipment
    for supply, times in used:
        item = supply.item
        if item.boosts:
            boost = Boost(item.name, item.strength * times, item.defense * times)
            fight = replace(fight, boosts=(*fight.boosts, boost))
        if supply.worn and times == item.uses_left:
            equipment = tuple(other for other in equipment if other != item)
    return replace(sheet, fight=fight, equipment=equipment)


def with_as_many_as_fit[T](
    sheet: Sheet, supplies: list[Supply], solve: Callable[[list[Supply]], T]
) -> tuple[T, tuple[LeftOut, ...]]:
    """Solve with fewer and fewer uses, until it can be done."""
    counted = [supply._replace(uses=min(supply.uses, _MOST_USES)) for supply in supplies]
    most_bags = _MOST_BAGS
    while True:
        counted = _thinned(sheet, counted, most_bags)
        try:
            return solve([supply for supply in counted if supply.uses]), _left_out(counted)
        except TooLarge:
            most_bags = _bags(counted) // 2
            if not most_bags:
                raise


def _bags(supplies: list[Supply]) -> int:
    return prod(supply.uses + 1 for supply in supplies)


def _thinned(sheet: Sheet, supplies: list[Supply], most_bags: int) -> list[Supply]:
    """The uses that help most are kept, and each further use of one supply is taken to help less."""
    helps = [_rough_help(sheet, supply.item) for supply in supplies]
    uses = [
        (-helps[index] / sqrt(use), use, index)
        for index, supply in enumerate(supplies)
        for use in range(1, supply.uses + 1)
    ]
    kept = [supply._replace(uses=0) for supply in supplies]
    bags = 1
    for _, use, index in sorted(uses):
        more_bags = bags // use * (use + 1)
        if kept[index].uses == use - 1 and more_bags <= most_bags:
            kept[index] = kept[index]._replace(uses=use)
            bags = more_bags
    return kept


def _rough_help(sheet: Sheet, item: Item) -> float:
    """In points saved. It only decides what is left out."""
    fight = current_fight(sheet)
    hit = sheet.strength.total + _MEAN_FACE
    rounds = fight.enemy_hp / hit
    blow = max(1, strike(sheet, fight).total)
    restored = sum(min(sheet.maximum, points_in(dose)) for dose in (item.hp, item.mp))
    damage = item.damage + item.boosts * item.strength * rounds
    blocked = item.boosts * min(blow, item.defense) * rounds
    return max(0, restored + blocked + min(damage, fight.enemy_hp) / hit * blow)


def _left_out(supplies: list[Supply]) -> tuple[LeftOut, ...]:
    found = []
    for supply in supplies:
        counted = supply.uses
        for item in supply.items:
            if item.uses_left > counted:
                found.append(LeftOut(item, item.uses_left - counted))
            counted = max(0, counted - item.uses_left)
    return tuple(found)
