"""Taking, wearing, correcting and giving up items."""

import re
from copy import replace
from typing import Literal

from ....core.fields import Field, Given, flag, option, word
from ....core.lines import Cue
from ....core.messages import Text, msg, plural, sentences, spellings
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.values import Choice, Value, choice, name, number
from ....core.words import fold
from . import bag, pools
from .actions import AMOUNT, BONUS, PRICE, RunAction, corrected
from .atlas import done_in_this_run
from .records import Done, FoundItem
from .sheet import Sheet
from .things import Dose, Item, Slot
from .wording import DEFENSE, SLOT_LOOKS, STRENGTH, item_effects, item_in_words, item_label

type Lasting = Literal["fight", "worn"]

_SPIN = msg("spin")


def _read_dose(text: str, what: Text) -> Dose:
    if fold(text.strip("+,;")) in ("spin", "d6", "1d6", *map(fold, spellings(_SPIN))):
        return "spin"
    return BONUS.read(text, what)


_NAME = name()
_DOSE: Value[Dose] = Value(_read_dose, "N|spin")
_HOW_MANY = number(1, bag.MOST_IN_A_PILE)
_SLOT: Value[Slot] = choice(
    [Choice(slot, slot, look.name) for slot, look in SLOT_LOOKS.items()], "SLOT", {"helmet": "helm", "armour": "armor"}
)
_LASTING: Value[Lasting] = choice(
    [Choice("fight", "fight", msg("One fight")), Choice("worn", "worn", msg("While worn"))]
)
_COUNT = msg("How many")


class _WithNumbers(RunAction):
    slot: Field[Slot | None] = option(_SLOT, msg("Slot"), default=None)
    strength: Field[int | None] = option(BONUS, STRENGTH, default=None)
    defense: Field[int | None] = option(BONUS, DEFENSE, default=None)
    hp: Field[Dose | None] = option(_DOSE, msg("HP on use"), default=None)
    mp: Field[Dose | None] = option(_DOSE, msg("MP on use"), default=None)
    damage: Field[int | None] = option(AMOUNT, msg("Damage on use"), default=None)
    lasts: Field[Lasting | None] = option(_LASTING, msg("The bonus lasts"), default=None)
    count: Field[int | None] = option(_HOW_MANY, _COUNT, default=None)
    uses: Field[int | None] = option(_HOW_MANY, msg("Uses"), default=None)

    @classmethod
    def all_numbers_of(cls, item: Item) -> list[Given]:
        return [
            cls.slot.of(item.slot),
            cls.strength.of(item.strength),
            cls.defense.of(item.defense),
            cls.hp.of(item.hp),
            cls.mp.of(item.mp),
            cls.damage.of(item.damage),
            cls.lasts.of(item.lasts),
            cls.count.of(item.count),
            cls.uses.of(item.uses),
        ]

    @classmethod
    def numbers_of(cls, item: Item) -> list[Given]:
        """Those that a plain item does not have."""
        plain = cls.all_numbers_of(Item(0, ""))
        return [given for given in cls.all_numbers_of(item) if given not in plain]

    def written_on(self, item: Item) -> Item:
        lasts = self.lasts or item.lasts
        return replace(
            item,
            slot=corrected(self.slot, item.slot),
            strength=corrected(self.strength, item.strength),
            defense=corrected(self.defense, item.defense),
            hp=corrected(self.hp, item.hp),
            mp=corrected(self.mp, item.mp),
            damage=corrected(self.damage, item.damage),
            lasts="fight" if lasts == "fight" else None,
            count=corrected(self.count, item.count),
            uses=corrected(self.uses, item.uses),
            used=0 if self.uses else item.used,
        )


class _NewItem(_WithNumbers):
    name: Field[str] = word(_NAME, msg("Name"))
    equipped: Field[bool] = flag(msg("Equip it now"), default=False)

    @property
    def item(self) -> Item:
        return self.written_on(Item(0, self.name))

    def acquire(self, move: Move[Sheet], words: Text, price: int | None) -> None:
        find = FoundItem(move.state.panel, self.item, price)
        move.learn(find)
        move.record(Done(move.state.run, find.key))
        held = bag.pile_up(move, self.item) if self.count else bag.add(move, self.item)
        piled = msg("Eoras now has {count}.", count=held.count) if held.count > self.item.count else None
        move.say(sentences(words, piled), Cue.ITEM)
        pools.pay(move, price or 0)
        if self.equipped:
            bag.wear(move, held, held.slot)
        elif (held.strength or held.defense) and not held.lasts:
            move.say(msg("Its bonus counts once it is equipped."))
        elif not item_effects(held) and re.search(r"[+−] ?\d", held.name):
            move.say(msg("Numbers in a name do nothing. Correct the item to give it HP, MP, Strength or Defense."))
        bag.require_room(move.state)


class Take(_NewItem, verb="take", help=msg("Put an item in the bag, or wear it. Its hp, mp and damage come on use.")):
    def apply(self, move: Move[Sheet]) -> None:
        self.acquire(move, msg("Took {item}.", item=item_in_words(self.item)), None)


class _WithPrice(RunAction):
    price: Field[int] = option(PRICE, msg("Price"))


class Buy(
    _NewItem,
    _WithPrice,
    verb="buy",
    help=msg("Pay for an item and take it. With a count, the price is for all of them."),
):
    def apply(self, move: Move[Sheet]) -> None:
        self.acquire(move, msg("Bought {item}.", item=item_in_words(self.item)), self.price)


class HeldItem(RunAction):
    """A command about an item that Eoras has."""

    name: Field[str] = word(_NAME, msg("Name"), default="")
    id: Field[int | None] = option(number(1, 999_999_999), msg("The item's id"), default=None)

    def held(self, sheet: Sheet, worn_first: bool = False) -> Item:
        return bag.find(sheet, self.name, self.id, worn_first)


class Equip(HeldItem, verb="equip", help=msg("Equip an item. What it replaces goes in the bag.")):
    slot: Field[Slot | None] = option(_SLOT, msg("Slot"), default=None)

    def apply(self, move: Move[Sheet]) -> None:
        item = self.held(move.state)
        if item in move.state.equipment and self.slot in (None, item.slot):
            raise Refusal(msg("{item} is already equipped.", item=item.name))
        bag.wear(move, item, self.slot or item.slot)
        bag.require_room(move.state)


class Unequip(HeldItem, verb="unequip", help=msg("Put an equipped item in the bag.")):
    def apply(self, move: Move[Sheet]) -> None:
        before = move.state
        item = self.held(before, worn_first=True)
        if item not in before.equipment:
            raise Refusal(msg("{item} is not equipped.", item=item.name))
        bag.stow(move, item)
        bag.require_room(move.state)
        move.say(msg("{item} goes in the bag.", item=item.name), Cue.ITEM)
        pools.say_attributes(move, before)


class _Parting(HeldItem):
    count: Field[int] = option(_HOW_MANY, _COUNT, default=1)

    def part_with(self, move: Move[Sheet]) -> tuple[Text, Text | None]:
        """Returns the name of what went, and a sentence about what is left."""
        item = self.held(move.state)
        if self.count > item.count:
            raise Refusal(msg("Eoras has only {item} ×{count}.", item=item.name, count=item.count))
        rest = bag.remove(move, item, self.count)
        left = plural("{count} is left.", "{count} are left.", rest.count) if rest else None
        return item_label(replace(item, count=self.count)), left


class Drop(_Parting, verb="drop", help=msg("Give an item up. From a pile, one goes unless you give a count.")):
    def apply(self, move: Move[Sheet]) -> None:
        before = move.state
        gone, left = self.part_with(move)
        move.say(sentences(msg("Dropped {item}.", item=gone), left), Cue.ITEM)
        pools.say_attributes(move, before)


class Sell(
    _Parting, _WithPrice, verb="sell", help=msg("Give an item up for gold. With a count, the price is for all of them.")
):
    def apply(self, move: Move[Sheet]) -> None:
        before = move.state
        gone, left = self.part_with(move)
        move.say(sentences(msg("Sold {item}.", item=gone), left), Cue.ITEM)
        pools.earn(move, self.price, msg("Received"))
        pools.say_attributes(move, before)


class CorrectItem(_WithNumbers, HeldItem, verb="item", help=msg("Correct an item.")):
    rename: Field[str] = option(_NAME, msg("Name"), default="")

    def apply(self, move: Move[Sheet]) -> None:
        before = move.state
        old = self.held(before)
        new = self._corrected(old)
        if old in before.equipment and new.slot != old.slot:
            raise Refusal(msg("Unequip {item} before changing its slot.", item=old.name))
        if old in before.equipment and new.count > 1:
            raise Refusal(msg("Only one {item} can be worn. Take the others as a new item.", item=old.name))
        bag.exchange(move, old, new)
        self._correct_memory(move, old)
        move.say(msg("{old} is now {new}.", old=old.name, new=item_in_words(new)), Cue.ITEM)
        pools.say_attributes(move, before)

    def _corrected(self, item: Item) -> Item:
        return self.written_on(replace(item, name=self.rename or item.name))

    def _correct_memory(self, move: Move[Sheet], item: Item) -> None:
        """Only at the panel that gave it: elsewhere, it is the story that changes an item."""
        for old in list(move.known(FoundItem).values()):
            if old.panel != move.state.panel or fold(old.item.name) != fold(item.name):
                continue
            new = replace(old, item=self._corrected(old.item))
            if new.key != old.key:
                move.forget(old)
                if old.key in done_in_this_run(move):
                    move.record(Done(move.state.run, new.key))
            move.learn(new)
