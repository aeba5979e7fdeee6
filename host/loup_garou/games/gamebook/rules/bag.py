"""Where items are: the bag and the eight equipment slots."""

from copy import replace

from ....core.lines import Cue
from ....core.messages import msg, one_of, plural, sentences, spellings
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.words import did_you_mean, fold
from .pools import say_attributes
from .sheet import Sheet
from .things import SLOTS, Item, Slot
from .wording import SLOT_LOOKS, item_in_words

MOST_IN_A_PILE = 999


def find(sheet: Sheet, name: str, item_id: int | None, worn_first: bool = False) -> Item:
    """By its id, by its name, or by the name of the slot that it is worn in."""
    if item_id:
        found = [item for item in sheet.items if item.id == item_id]
        if not found:
            raise Refusal(msg("Eoras has no item {id}.", id=item_id))
        return found[0]
    if not name:
        raise Refusal(msg("Which item? Give its name."))
    wanted = fold(name)
    places = (sheet.equipment, sheet.bag) if worn_first else (sheet.bag, sheet.equipment)
    for place in places:
        found = [item for item in place if fold(item.name) == wanted]
        if len({item.sort for item in found}) > 1:
            choices = one_of(msg("id={id} for {item}", id=item.id, item=item_in_words(item)) for item in found)
            raise Refusal(msg("Several items have that name. Add {choices}.", choices=choices))
        if found:
            return max(found, key=lambda item: item.used)  # the one that is begun
    if worn := sheet.worn(wanted):
        return worn
    missing = msg('Eoras has no "{name}".', name=name)
    raise Refusal(sentences(missing, did_you_mean(name, [item.name for item in sheet.items])))


def exchange(move: Move[Sheet], old: Item, new: Item | None) -> None:
    """Put `new` where `old` is."""

    def exchanged(items: tuple[Item, ...]) -> tuple[Item, ...]:
        after = [new if item.id == old.id else item for item in items]
        return tuple(item for item in after if item)

    sheet = move.state
    move.state = replace(sheet, bag=exchanged(sheet.bag), equipment=exchanged(sheet.equipment))


def add(move: Move[Sheet], item: Item) -> Item:
    """Give it an id and a place of its own in the bag."""
    sheet = move.state
    numbered = replace(item, id=sheet.items_taken + 1)
    move.state = replace(sheet, items_taken=numbered.id, bag=(*sheet.bag, numbered))
    return numbered


def pile_up(move: Move[Sheet], item: Item) -> Item:
    """Add it to others like it, if the bag has any. Returns the pile."""
    for pile in move.state.bag:
        alike = pile.sort == item.sort and fold(pile.name) == fold(item.name)
        if alike and pile.count + item.count <= MOST_IN_A_PILE:
            bigger = replace(pile, count=pile.count + item.count)
            exchange(move, pile, bigger)
            return bigger
    return add(move, item)


def remove(move: Move[Sheet], item: Item, count: int = 1) -> Item | None:
    """The one that is begun goes first. Returns what is left of the pile."""
    rest = replace(item, count=item.count - count, used=0) if count < item.count else None
    exchange(move, item, rest)
    return rest


def stow(move: Move[Sheet], item: Item) -> None:
    exchange(move, item, None)
    move.state = replace(move.state, bag=(*move.state.bag, item))


def slot_named_in(name: str) -> Slot | None:
    """As "Old boots" names the boots' slot. None if it names none, or several."""
    words = set(fold(name).split("-"))
    named = [slot for slot, look in SLOT_LOOKS.items() if words & {slot, *map(fold, spellings(look.name))}]
    return named[0] if len(named) == 1 else None


def wear(move: Move[Sheet], item: Item, slot: Slot | None) -> None:
    slot = slot or slot_named_in(item.name)
    if slot is None:
        raise Refusal(msg("{item} needs a slot to be equipped in: {slots}.", item=item.name, slots=one_of(SLOTS)))
    before = move.state
    if remove(move, item):
        item = add(move, replace(item, count=1))
        exchange(move, item, None)
    old = move.state.worn(slot)
    if old:
        stow(move, old)
    move.state = replace(move.state, equipment=(*move.state.equipment, replace(item, slot=slot)))
    equipped = msg("Equipped {item} ({slot}).", item=item.name, slot=SLOT_LOOKS[slot].name)
    stowed = msg("{item} goes in the bag.", item=old.name) if old else None
    move.say(sentences(equipped, stowed), Cue.ITEM)
    say_attributes(move, before)


def require_room(sheet: Sheet) -> None:
    if len(sheet.bag) > sheet.bag_size:
        raise Refusal(
            plural(
                "The bag is full at {count} item. Drop, use or equip something first.",
                "The bag is full at {count} items. Drop, use or equip something first.",
                sheet.bag_size,
            )
        )
