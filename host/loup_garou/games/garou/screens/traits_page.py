"""Traits by name, Abilities, Gifts and rites, Backgrounds, Merits, Flaws and remarks."""

from collections import Counter
from functools import partial

from ....window.kit import Action, Stack
from ..offers import sheet
from ..rules import cast, gifts
from ..rules.abilities import ASSET_HEADINGS, asset_in_words
from ..rules.character import Ability, Asset, AssetKind, Gift, Trait
from ..rules.english import times
from ..rules.terms import CATEGORIES
from .controls import Troupe, action, link, offers_menu


def draw(troupe: Troupe, stack: Stack) -> None:
    world = troupe.state
    character = world.character
    stack.title(character.name, action(troupe, sheet.REFRESH_ALL))
    stack.note(cast.company(character))
    for category in CATEGORIES:
        held = character.attribute(world.table, category).total
        full = character.full_attribute(world.table, category)
        stack.heading(category.title(), f"{held} of {full}", link(troupe, sheet.name_traits(category)))
        _traits(
            troupe, stack, [trait for trait in character.traits if trait.category == category and not trait.negative]
        )
    stack.heading("Negative Traits", "", link(troupe, sheet.NAME_NEGATIVES), link(troupe, sheet.COUNT_NEGATIVES))
    _traits(troupe, stack, character.negative_traits)
    stack.heading("Abilities", "", link(troupe, sheet.ADD_ABILITIES))
    abilities = character.abilities
    spent = [index for index, ability in enumerate(abilities) if not ability.left]
    stack.chips([_ability(troupe, ability) for ability in abilities], spent)
    if not abilities:
        stack.note("None yet. A level of an Ability pays for a retest.")
    _gifts(troupe, stack)
    for kind, heading in ASSET_HEADINGS.items():
        stack.heading(heading, "", link(troupe, sheet.add_assets(kind)))
        stack.chips([_asset(troupe, kind, asset) for asset in character.assets.get(kind, ())])
    stack.heading("Remarks", "", link(troupe, sheet.ADD_REMARK))
    for number, note in enumerate(character.notes, 1):
        stack.line(note, "", partial(_remark, troupe, number, note))


def _traits(troupe: Troupe, stack: Stack, traits: list[Trait]) -> None:
    """Those that are alike share a chip."""
    if not traits:
        stack.note("None.")
        return
    named = Counter(trait for trait in traits if trait.name)
    chips = [_trait(troupe, trait, count) for trait, count in named.items()]
    if unnamed := [trait for trait in traits if not trait.name]:
        chips.append(_unnamed(troupe, unnamed))
    stack.chips(chips, [index for index, trait in enumerate(named) if trait.lost])


def _unnamed(troupe: Troupe, traits: list[Trait]) -> Action:
    label = f"{len(traits)} unnamed"
    if traits[0].negative:
        return link(troupe, sheet.COUNT_NEGATIVES, label)
    return offers_menu(troupe, label, lambda _: [sheet.for_attribute(traits[0].category)])


def _trait(troupe: Troupe, trait: Trait, count: int) -> Action:
    kind = f"{'Negative ' if trait.negative else ''}{trait.category.title()} Trait"
    facts = {kind: True, "lost": trait.lost, "for this scene only": bool(trait.lent_by)}
    note = ", ".join(words for words, holds in facts.items() if holds)
    return offers_menu(troupe, times(trait.name, count), lambda _: [sheet.for_trait(trait)], note=f"{note}.")


def _ability(troupe: Troupe, ability: Ability) -> Action:
    label = (
        f"{ability.name} {ability.left} of {ability.levels}" if ability.spent else times(ability.name, ability.levels)
    )
    return offers_menu(troupe, label, lambda _: [sheet.for_ability(ability)])._replace(id=ability.name)


def _asset(troupe: Troupe, kind: AssetKind, asset: Asset) -> Action:
    return offers_menu(troupe, asset_in_words(kind, asset), lambda _: [sheet.for_asset(kind, asset)])


def _remark(troupe: Troupe, number: int, note: str) -> Action:
    return offers_menu(troupe, f"Remark {number}", lambda _: [[sheet.remove_remark(number)]], note=note)


def _gifts(troupe: Troupe, stack: Stack) -> None:
    character = troupe.state.character
    stack.heading("Gifts and Rites", "", link(troupe, sheet.learn("gift")), link(troupe, sheet.learn("rite")))
    for gift in character.gifts:
        color = stack.ui.palette.bad if gift.rank > character.rank else None
        stack.line(gift.name, gifts.described(character, gift), partial(_gift, troupe, gift), color)
    if character.gifts:
        stack.skip()
    else:
        stack.note("None yet. Using one above your Rank puts Renown at risk.")


def _gift(troupe: Troupe, gift: Gift) -> Action:
    note = f"{gifts.described(troupe.state.character, gift)}."
    return offers_menu(
        troupe, gift.name, lambda world: [sheet.uses_of(world, gift), sheet.corrections_of(gift)], note=note
    )
