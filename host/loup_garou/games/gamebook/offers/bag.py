"""What can be done with items and the companion."""

from collections.abc import Iterator

from ....core.messages import msg
from ....core.offers import Offer, Unfilled
from ..rules.companions import Befriend, Release
from ..rules.items import CorrectItem, Drop, Equip, Sell, Take, Unequip
from ..rules.sheet import Sheet
from ..rules.things import Item, Slot
from ..rules.using import use_command
from ..rules.wording import SLOT_LOOKS, item_effects
from .groups import Group


def quickest(sheet: Sheet) -> Iterator[Offer[Sheet]]:
    """The one thing that each item is for, if that is plain."""
    for item in sheet.items:
        if offer := quickest_for(sheet, item):
            yield offer


def quickest_for(sheet: Sheet, item: Item) -> Offer[Sheet] | None:
    if item.is_usable:
        return _using(sheet, item)
    return _equipping(item) if item.slot and item in sheet.bag else None


def _using(sheet: Sheet, item: Item) -> Offer[Sheet]:
    icon = "water-flask" if item.restores else "powder-bag"
    return Offer(msg("Use {item}", item=item.name), use_command(sheet, item), Group.USE, item_effects(item), icon=icon)


def _equipping(item: Item) -> Offer[Sheet]:
    label = msg("Equip {item}", item=item.name)
    if not item.slot:
        return Offer(label, Unfilled(Equip, fixed=(Equip.name.of(""), Equip.id.of(item.id))), icon="gloves")
    return Offer(label, Equip(id=item.id), Group.EQUIP, item_effects(item), icon=SLOT_LOOKS[item.slot].icon)


def for_item(sheet: Sheet, item: Item) -> list[Offer[Sheet]]:
    """An item's menu."""
    this = (Sell.name.of(""), Sell.id.of(item.id))
    found = [_using(sheet, item)] if item.is_usable else []
    if item in sheet.equipment:
        found.append(Offer(msg("Unequip"), Unequip(id=item.id), icon="swap-bag"))
    else:
        found.append(_equipping(item))
    if item.count > 1:
        found += [
            Offer(msg("Sell"), Unfilled(Sell, this, suggested=(Sell.count.of(1),)), icon="two-coins"),
            Offer(msg("Drop one"), Drop(id=item.id), icon="trash-can"),
            Offer(msg("Drop all"), Drop(id=item.id, count=item.count), icon="trash-can"),
        ]
    else:
        found += [
            Offer(msg("Sell"), Unfilled(Sell, (*this, Sell.count.of(1))), icon="two-coins"),
            Offer(msg("Drop"), Drop(id=item.id), icon="trash-can"),
        ]
    present = (CorrectItem.rename.of(item.name), *CorrectItem.all_numbers_of(item))
    return [*found, Offer(msg("Correct"), Unfilled(CorrectItem, this, present=present), icon="quill-ink")]


def for_slot(sheet: Sheet, slot: Slot) -> list[Offer[Sheet]]:
    """An empty slot's menu: what fits it, or a new item that goes straight on."""
    new = Unfilled(Take, suggested=(Take.slot.of(slot), Take.equipped.of(True)))
    return [*map(_equipping, sheet.fitting(slot)), Offer(msg("Take an item"), new, icon="swap-bag")]


def companion(sheet: Sheet) -> Iterator[Offer[Sheet]]:
    label, present = msg("Companion"), sheet.companion
    if not present:
        yield Offer(label, Unfilled(Befriend), Group.COMPANION, hint=msg("Gain a companion"), icon="paw-print")
        return
    suggested = (
        Befriend.name.of(present.name),
        Befriend.bonus.of(present.bonus),
        Befriend.strength.of(present.strength),
        Befriend.defense.of(present.defense),
        Befriend.spell_bonus.of(present.spell_bonus),
    )
    form = Unfilled(Befriend, suggested=suggested)
    yield Offer(label, form, Group.COMPANION, hint=msg("Change the companion"), icon="paw-print")
    yield Offer(msg("Release"), Release(), Group.COMPANION, icon="exit-door")
