"""Attribute Traits and Negative Traits: having them, losing them and getting them back."""

from copy import replace
from typing import ClassVar

from ....core.fields import Field, flag, word
from ....core.moves import Move
from ....core.sums import Change
from . import inputs, lists
from .acting import Actor, Onward
from .character import Character, Trait
from .english import counted, listed, times
from .pools import ADJUSTS, Correction, corrected
from .table import FORM_TRAITS
from .terms import CATEGORIES, MOST_TRAITS, Category
from .world import World
from .written_lists import ENTRY, NAMES, Entry, write_names


def _swap(actor: Actor, old: Trait, *new: Trait) -> None:
    actor.character = replace(actor.character, traits=lists.swapped(actor.character.traits, old, *new))


def _set_form_traits_lost(actor: Actor, count: int) -> None:
    character = actor.character
    actor.character = replace(character, form_traits_lost={**character.form_traits_lost, character.form: count})


def _lose_one(actor: Actor, category: Category, bid: str = "") -> str:
    """The one that was bid; else a form's, a lent one, an unnamed one, a named one. Returns what to call it."""
    character = actor.character
    held = character.in_hand(category)
    trait = lists.look_up(held, bid) if bid else None
    if not trait and category == "physical" and character.form_traits(actor.table, character.form):
        _set_form_traits_lost(actor, character.form_traits_lost.get(character.form, 0) + 1)
        return f"a {character.form.title()} Trait"
    trait = trait or min(held, key=lambda each: (not each.lent_by, bool(each.name)))
    _swap(actor, trait, replace(trait, lost=True))
    return trait.name or f"a {category.title()} Trait"


def _total(actor: Actor, category: Category) -> int:
    return actor.character.attribute(actor.table, category).total


def lose(actor: Actor, category: Category, count: int, bid: str = "") -> None:
    count = min(count, _total(actor, category))
    if not count:
        return
    gone = [_lose_one(actor, category, bid)]
    gone += [_lose_one(actor, category) for _ in range(count - 1)]
    what = listed(gone) if len(set(gone)) == count else counted(count, f"{category.title()} Trait")
    actor.tell(f"Lost for the session: {what}. {category.title()} is now {_total(actor, category)}.")


def _regain_one(actor: Actor, category: Category) -> None:
    character = actor.character
    lost = [trait for trait in character.traits if trait.category == category and trait.lost]
    if lost:
        _swap(actor, lost[0], replace(lost[0], lost=False))
        return
    bonus = actor.table.number(FORM_TRAITS[character.form])
    _set_form_traits_lost(actor, bonus - character.form_traits(actor.table, character.form) - 1)


def refreshed(character: Character, category: Category | None = None) -> Character:
    """With one category's Traits back, or all Traits and Abilities. A form's come back with the Physical ones."""
    chosen = [category] if category else CATEGORIES
    traits = [replace(t, lost=False) if t.lost and t.category in chosen else t for t in character.traits]
    character = replace(character, traits=tuple(traits))
    if "physical" in chosen:
        character = replace(character, form_traits_lost={})
    if not category:
        character = replace(character, abilities=tuple(replace(each, spent=0) for each in character.abilities))
    return character


def lend(actor: Actor, design: str, *traits: Trait) -> None:
    """Give Traits for the scene. The same kind of item never gives them twice."""
    character = actor.character
    had = {trait.name for trait in character.traits if trait.lent_by == design}
    new = [replace(trait, lent_by=design) for trait in traits if trait.name not in had]
    actor.character = replace(character, traits=(*character.traits, *new))


def _recount(actor: Actor, blank: Trait, change: Change) -> int:
    """Add unnamed Traits, or take away the unnamed and lost ones first. Returns how many there now are."""
    owned = actor.character.own_traits(blank.category, negative=blank.negative)
    wanted = corrected(change, len(owned), MOST_TRAITS, f"The number of {blank.category.title()} Traits")
    traits = actor.character.traits + (blank,) * (wanted - len(owned))
    for trait in sorted(owned, key=lambda trait: (not trait.name, trait.lost))[wanted:]:
        traits = lists.without(traits, trait)
    actor.character = replace(actor.character, traits=traits)
    return wanted


class NameTraits(Onward, verb="trait", help="Name Traits. Once all have names, each further name adds one."):
    category: Field[Category] = word(inputs.CATEGORY, "Category")
    names: Field[tuple[str, ...]] = word(NAMES, "Names")
    negative: Field[bool] = flag("Negative", default=False)

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        for name in self.names:
            blank = self._unnamed(actor)
            _swap(actor, blank, replace(blank, name=name))
        kind = "Negative " if self.negative else ""
        actor.tell(f"{kind}{self.category.title()} Traits named: {write_names(self.names)}.")

    def _unnamed(self, actor: Actor) -> Trait:
        for trait in actor.character.own_traits(self.category, negative=self.negative):
            if not trait.name:
                return trait
        blank = Trait(self.category, negative=self.negative)
        _recount(actor, blank, Change(1, relative=True))
        return blank


class CountNegatives(Onward, verb="negatives", help="Give Negative Traits by count."):
    category: Field[Category] = word(inputs.CATEGORY, "Category")
    change: Field[Change] = word(inputs.AMOUNT, "How many")

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        count = _recount(actor, Trait(self.category, negative=True), self.change)
        actor.tell(f"{counted(count, f'Negative {self.category.title()} Trait')} now.")


class RemoveTrait(Onward, verb="remove-trait", help="Take a named Trait off the sheet."):
    trait: Field[Entry] = word(ENTRY, "The Trait")

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        # 0.1.0 kept "Tough x3" as the name of one Trait.
        literal = lists.look_up(actor.character.traits, times(*self.trait))
        name, count = Entry(literal.name) if literal else self.trait
        for _ in range(count):
            named = [trait for trait in actor.character.traits if trait.name]
            _swap(actor, lists.find(named, name, "Trait"))
        actor.tell(f"{times(name, count)} is off the sheet.")


class Refresh(Onward, verb="refresh", help="Bring back one category's lost Traits, or all Traits and Abilities."):
    category: Field[Category | None] = word(inputs.CATEGORY, "Category", default=None)

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        actor.character = refreshed(actor.character, self.category)
        what = f"{self.category.title()} Traits" if self.category else "Traits and Abilities"
        actor.tell(f"{what} are refreshed.")


class _CorrectAttribute(Correction):
    category: ClassVar[Category]

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        if self.permanent:
            _recount(actor, Trait(self.category), self.change)
        else:
            self._lose_or_regain(actor)
        full = actor.character.full_attribute(actor.table, self.category)
        actor.tell(f"{self.category.title()} is now {_total(actor, self.category)} of {full}.")

    def _lose_or_regain(self, actor: Actor) -> None:
        now = _total(actor, self.category)
        full = actor.character.full_attribute(actor.table, self.category)
        wanted = corrected(self.change, now, full, self.category.title())
        for _ in range(wanted, now):
            _lose_one(actor, self.category)
        for _ in range(now, wanted):
            _regain_one(actor, self.category)


class CorrectPhysical(_CorrectAttribute, verb="physical", help=f"Change Physical Traits. {ADJUSTS}"):
    category = "physical"


class CorrectSocial(_CorrectAttribute, verb="social", help=f"Change Social Traits. {ADJUSTS}"):
    category = "social"


class CorrectMental(_CorrectAttribute, verb="mental", help=f"Change Mental Traits. {ADJUSTS}"):
    category = "mental"


CORRECT_ATTRIBUTE = {kind.category: kind for kind in (CorrectPhysical, CorrectSocial, CorrectMental)}
