"""The bag and the eight equipment slots."""

from typing import Any

from msgspec.structs import asdict, replace

from ..moves import Mark, Refusal
from ..sums import signed
from ..words import counted, did_you_mean, fold, listed
from . import pools
from .atlas import finds_at
from .sheet import HERO, SLOTS, Companion, Item, Sheet, Slot, Turn
from .trail import find_number, remember

_LABELS = {"strength": "Strength", "defense": "Defense", "hp": "HP", "mp": "MP"}


def effects(thing: Item | Companion) -> str:
    """As in "+2 Strength, −1 Defense"; empty for a thing with no numbers."""
    numbers = asdict(thing)
    return ", ".join(f"{signed(numbers[key])} {label}" for key, label in _LABELS.items() if numbers.get(key))


def described(item: Item) -> str:
    facts = ", ".join(filter(None, [item.slot, effects(item)]))
    return f"{item.name} ({facts})" if facts else item.name


def take(move: Turn, name: str, equipped: bool = False, price: int | None = None, **numbers: Any) -> None:
    """Take an item, or buy it if it has a price."""
    item = Item(move.state.items_taken + 1, name, **numbers)
    _remember(move, item, price)
    move.set(items_taken=item.id, bag=(*move.state.bag, item))
    move.say(f"{'Took' if price is None else 'Bought'} {described(item)}.", "item")
    if price:
        pools.add_gold(move, -price, "Paid")
    if equipped:
        _wear(move, item, item.slot)
    elif item.strength or item.defense:
        move.say("Its bonus counts once it is equipped.")
    _require_room(move.state)


def _remember(move: Turn, item: Item, price: int | str | None, was: Item | None = None) -> None:
    details = {key: str(value) for key, value in asdict(item).items() if value and key != "id"}
    kind, cost = ("take", {}) if price is None else ("buy", {"price": str(price)})
    remember(move, Mark(kind, find_number(move, kind, name=(was or item).name), item.name, details=details | cost))


def equip(move: Turn, name: str = "", id: int | None = None, slot: Slot | None = None) -> None:
    item = _find(move.state, name, id)
    if item in move.state.equipment and slot in (None, item.slot):
        raise Refusal(f"{item.name} is already equipped.")
    _wear(move, item, slot or item.slot)
    _require_room(move.state)


def _wear(move: Turn, item: Item, slot: Slot | None) -> None:
    if slot is None:
        raise Refusal(f"{item.name} needs a slot to be equipped in: {listed(SLOTS, 'or')}.")
    before = move.state
    _remove(move, item)
    if old := move.state.worn(slot):
        _stow(move, old)
    move.set(equipment=(*move.state.equipment, replace(item, slot=slot)))
    move.say(f"Equipped {item.name} as {slot}." + (f" {old.name} goes in the bag." if old else ""), "item")
    say_attributes(move, before)


def unequip(move: Turn, name: str = "", id: int | None = None) -> None:
    before = move.state
    item = _find(before, name, id, worn_first=True)
    if item not in before.equipment:
        raise Refusal(f"{item.name} is not equipped.")
    _stow(move, item)
    _require_room(move.state)
    move.say(f"{item.name} goes in the bag.", "item")
    say_attributes(move, before)


def use(move: Turn, name: str = "", id: int | None = None) -> None:
    before = move.state
    item = _find(before, name, id)
    if not (item.hp or item.mp):
        raise Refusal(f"{item.name} gives no HP or MP. If the story uses it up, drop it.")
    _remove(move, item)
    move.say(f"Used {item.name}.", "item")
    if item.mp:  # first, in case the Hit Points are a fatal loss
        pools.adjust(move, "mp", item.mp, item.name)
    if item.hp:
        pools.adjust(move, "hp", item.hp, item.name)
    say_attributes(move, before)


def drop(move: Turn, name: str = "", id: int | None = None, price: int | None = None) -> None:
    """Drop an item, or sell it if it has a price."""
    before = move.state
    item = _find(before, name, id)
    _remove(move, item)
    move.say(f"{'Dropped' if price is None else 'Sold'} {item.name}.", "item")
    if price:
        pools.add_gold(move, price, "Received")
    say_attributes(move, before)


def amend(move: Turn, name: str = "", id: int | None = None, rename: str = "", **numbers: Any) -> None:
    before = move.state
    item = _find(before, name, id)
    new = replace(item, name=rename or item.name, **numbers)
    if item in before.equipment and new.slot != item.slot:
        raise Refusal(f"Unequip {item.name} before changing its slot.")
    move.set(
        bag=tuple(new if held == item else held for held in before.bag),
        equipment=tuple(new if held == item else held for held in before.equipment),
    )
    for find in finds_at(move.journal, before.panel):
        if find.kind in ("take", "buy") and find.text == item.name:
            _remember(move, new, find.details.get("price"), was=item)
    move.say(f"{item.name} is now {described(new)}.", "item")
    say_attributes(move, before)


def say_attributes(move: Turn, before: Sheet) -> None:
    """Explain whichever of Strength and Defense has changed."""
    for label, old, new in (
        ("Strength", before.strength, move.state.strength),
        ("Defense", before.defense, move.state.defense),
    ):
        if old != new:
            move.say(f"{label}: {new} = {new.total}.")


def _remove(move: Turn, item: Item) -> None:
    sheet = move.state
    move.set(
        bag=tuple(held for held in sheet.bag if held != item),
        equipment=tuple(held for held in sheet.equipment if held != item),
    )


def _stow(move: Turn, item: Item) -> None:
    _remove(move, item)
    move.set(bag=(*move.state.bag, item))


def _require_room(sheet: Sheet) -> None:
    if len(sheet.bag) > sheet.bag_size:
        raise Refusal(f"The bag is full at {counted(sheet.bag_size, 'item')}. Drop, use or equip something first.")


def _find(sheet: Sheet, name: str, id: int | None, worn_first: bool = False) -> Item:
    if id is None and not name:
        raise Refusal("Which item? Give its name.")
    wanted = fold(name)
    for held in (sheet.equipment, sheet.bag) if worn_first else (sheet.bag, sheet.equipment):
        found = [item for item in held if (item.id == id if id else fold(item.name) == wanted)]
        if len({replace(item, id=0, name="") for item in found}) > 1:
            choices = listed([f"id={item.id} for {described(item)}" for item in found], "or")
            raise Refusal(f"Several items have that name. Add {choices}.")
        if found:
            return found[0]
    if wanted in SLOTS and (worn := sheet.worn(wanted)):
        return worn
    names = [item.name for item in (*sheet.bag, *sheet.equipment)]
    missing = f"item {id}" if id else f'"{name}"'
    raise Refusal(f"{HERO} has no {missing}.{did_you_mean(name, names)}")
