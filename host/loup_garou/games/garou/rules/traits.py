"""Attribute Traits, Negative Traits and Abilities: having them, losing them and getting them back."""

from msgspec.structs import replace

from ..moves import Refusal
from ..sums import Change
from ..words import counted, listed
from . import named
from .pools import corrected
from .sheet import Ability, Sheet, Trait, Turn
from .terms import CATEGORIES, MOST_TRAITS, Category


def in_hand(sheet: Sheet, category: Category) -> list[Trait]:
    """In the order they are bid when the player names none: borrowed, unnamed, then named."""
    held = [t for t in sheet.traits if t.category == category and not t.negative and not t.lost]
    return sorted(held, key=lambda trait: (not trait.lent_by, bool(trait.name)))


def _mark(move: Turn, trait: Trait, lost: bool) -> None:
    move.set(traits=named.swapped(move.state.traits, trait, replace(trait, lost=lost)))


def _lose_one(move: Turn, category: Category, bid: str = "") -> str:
    sheet = move.state
    held = in_hand(sheet, category)
    trait = named.look_up(held, bid) if bid else None
    if not trait and category == "physical" and sheet.form_traits(sheet.form):
        lost = sheet.form_traits_lost
        move.set(form_traits_lost={**lost, sheet.form: lost.get(sheet.form, 0) + 1})
        return f"a {sheet.form.title()} Trait"
    trait = trait or held[0]
    _mark(move, trait, lost=True)
    return trait.name or f"a {category.title()} Trait"


def lose(move: Turn, category: Category, count: int, bid: str = "") -> None:
    count = min(count, move.state.attribute(category).total)
    if gone := [_lose_one(move, category, "" if index else bid) for index in range(count)]:
        what = listed(gone) if len(set(gone)) == count else counted(count, f"{category.title()} Trait")
        move.say(f"Lost for the session: {what}. {category.title()} is now {move.state.attribute(category).total}.")


def refresh(move: Turn, category: Category | None = None) -> None:
    """Bring back one category's Traits, or all Traits and Abilities. A form's come back with the Physical ones."""
    sheet = move.state
    chosen = [category] if category else CATEGORIES
    move.set(traits=tuple(replace(t, lost=False) if t.category in chosen else t for t in sheet.traits))
    if "physical" in chosen:
        move.set(form_traits_lost={})
    if not category:
        move.set(abilities=tuple(replace(ability, spent=0) for ability in sheet.abilities))
    move.say(f"{category.title()} Traits are refreshed." if category else "Traits and Abilities are refreshed.")


def _regain_one(move: Turn, category: Category) -> None:
    sheet = move.state
    if trait := next((t for t in sheet.traits if t.category == category and t.lost), None):
        _mark(move, trait, lost=False)
    else:
        move.set(form_traits_lost={**sheet.form_traits_lost, sheet.form: _form_traits_missing(sheet, category) - 1})


def _form_traits_missing(sheet: Sheet, category: Category) -> int:
    return sheet.number(f"{sheet.form} traits") - sheet.form_traits(sheet.form) if category == "physical" else 0


def full(sheet: Sheet, category: Category) -> int:
    """How many Traits there would be with none lost."""
    lost = sum(trait.category == category and trait.lost for trait in sheet.traits)
    return sheet.attribute(category).total + lost + _form_traits_missing(sheet, category)


def correct(move: Turn, category: Category, change: Change, permanent: bool = False) -> None:
    sheet = move.state
    if permanent:
        _recount(move, Trait(category), sheet.own_traits(category), change)
    else:
        now = sheet.attribute(category).total
        wanted = corrected(change, now, full(sheet, category), category.title())
        for _ in range(wanted, now):
            _lose_one(move, category)
        for _ in range(now, wanted):
            _regain_one(move, category)
    move.say(f"{category.title()} is now {move.state.attribute(category).total} of {full(move.state, category)}.")


def _recount(move: Turn, blank: Trait, owned: list[Trait], change: Change) -> None:
    """Add unnamed Traits, or take away the unnamed and lost ones first."""
    wanted = corrected(change, len(owned), MOST_TRAITS, f"The number of {blank.category.title()} Traits")
    traits = move.state.traits + (blank,) * (wanted - len(owned))
    for trait in sorted(owned, key=lambda trait: (not trait.name, trait.lost))[wanted:]:
        traits = named.swapped(traits, trait)
    move.set(traits=traits)


def _negatives(sheet: Sheet, category: Category) -> list[Trait]:
    return [trait for trait in sheet.negative_traits if trait.category == category and not trait.lent_by]


def count_negatives(move: Turn, category: Category, change: Change) -> None:
    _recount(move, Trait(category, negative=True), _negatives(move.state, category), change)
    move.say(f"{counted(len(_negatives(move.state, category)), f'Negative {category.title()} Trait')} now.")


def name_traits(move: Turn, category: Category, names: tuple[str, ...], negative: bool = False) -> None:
    """Each name goes to a Trait that has none or, when all have one, to a new Trait."""
    for name in names:
        owned = _negatives(move.state, category) if negative else move.state.own_traits(category)
        blank = next((trait for trait in owned if not trait.name), None)
        if not blank:
            blank = Trait(category, negative=negative)
            _recount(move, blank, owned, Change(1, relative=True))
        move.set(traits=named.swapped(move.state.traits, blank, replace(blank, name=name)))
    move.say(f"{'Negative ' * negative}{category.title()} Traits named: {listed(names)}.")


def remove_trait(move: Turn, name: str) -> None:
    trait = named.find([trait for trait in move.state.traits if trait.name], name, "Trait")
    move.set(traits=named.swapped(move.state.traits, trait))
    move.say(f"The Trait {trait.name} is gone.")


def lend(move: Turn, item: str, *traits: Trait) -> None:
    """Give Traits for the scene. The same item never gives them twice."""
    had = {(trait.lent_by, trait.name) for trait in move.state.traits}
    new = [replace(trait, lent_by=item) for trait in traits if (item, trait.name) not in had]
    move.set(traits=(*move.state.traits, *new))


def set_ability(move: Turn, name: str, levels: int, spent: int = 0) -> None:
    if spent > levels:
        raise Refusal(f"{name} has {counted(levels, 'level')}, so {spent} cannot be spent.")
    abilities = move.state.abilities
    if levels:
        move.set(abilities=named.entered(abilities, Ability(name, levels, spent), "Abilities"))
        move.say(f"{name}: {levels - spent} of {counted(levels, 'level')}.")
    else:
        move.set(abilities=named.swapped(abilities, named.find(abilities, name, "Ability")))
        move.say(f"The Ability {name} is gone.")


def spend_ability(move: Turn, ability: Ability) -> None:
    if ability.spent == ability.levels:
        raise Refusal(f"Every level of {ability.name} is spent for this session.")
    move.set(abilities=named.swapped(move.state.abilities, ability, replace(ability, spent=ability.spent + 1)))
    move.say(f"Spent a level of {ability.name}: {ability.levels - ability.spent - 1} left.")
