"""What can be done with each thing that is written on the present character's sheet."""

from copy import replace

from ....core.commands import Command
from ....core.offers import Offer
from ....core.sums import Change
from ..rules.abilities import SET_ASSETS, SetAbilities
from ..rules.cast import CorrectCharacter, Remark, RemoveRemark
from ..rules.character import Ability, Asset, AssetKind, Character, Gift, GiftKind, Trait
from ..rules.gifts import LEARN, Forget, Invoke, Learn
from ..rules.pools import ADJUSTS, CORRECT_POOL, Correction
from ..rules.terms import MOST_TRAITS, Category, Pool
from ..rules.traits import CORRECT_ATTRIBUTE, CountNegatives, NameTraits, Refresh, RemoveTrait
from ..rules.world import World
from ..rules.written_lists import Entry
from . import cast, scene
from .building import Choice, as_they_stand, asking

ONE_LESS = Change(-1, relative=True)
ONE_MORE = Change(1, relative=True)

_NAMING = "As in: Tough x3, Quick. Each name goes to a Trait that has none, or else adds one."
_ASSETS = "Each with its points, and commas between. 0 takes one off the sheet."
_GIFT_TERMS = "As in: basic, 1 Gnosis, static Mental 7. Any may be left empty."
_REMOVE = "Take it off the sheet"

REFRESH_ALL = Offer("Refresh all", Refresh(), hint="Bring back every lost Trait and Ability")
NAME_NEGATIVES = Offer(
    "+ By name",
    asking(NameTraits, NameTraits.category, NameTraits.names, fixed=[NameTraits.negative.of(True)]),
    detail="Negative Traits",
    hint=_NAMING,
)
COUNT_NEGATIVES = Offer("+ By count", asking(CountNegatives, *CountNegatives.fields), detail="Negative Traits by count")
ADD_ABILITIES = Offer(
    "+ Abilities", asking(SetAbilities, SetAbilities.entries), detail="Abilities", hint="As in: Brawl x3, Survival."
)
ADD_REMARK = Offer("+ Remark", asking(Remark, Remark.text), detail="A remark on this sheet")


def identity(character: Character) -> Choice:
    present = as_they_stand(replace(character, allergy=character.allergy or "none"), CorrectCharacter.fields)
    return Offer("Edit the character", asking(CorrectCharacter, *CorrectCharacter.fields, present=present))


def _correction(kind: type[Correction]) -> Choice:
    return Offer("Correct…", asking(kind, *kind.fields), detail=f"Correct {kind.verb.title()}", hint=ADJUSTS)


def for_attribute(category: Category) -> list[Choice]:
    correct = CORRECT_ATTRIBUTE[category]
    return [
        scene.challenge(category),
        Offer("Lose one", correct(change=ONE_LESS)),
        Offer("Regain one", correct(change=ONE_MORE)),
        Offer("Refresh them all", Refresh(category=category)),
        _correction(correct),
    ]


def for_pool(pool: Pool) -> list[Choice]:
    return [scene.challenge(pool), _correction(CORRECT_POOL[pool])]


def name_traits(category: Category) -> Choice:
    unfilled = asking(NameTraits, NameTraits.names, fixed=[NameTraits.category.of(category)])
    return Offer(f"+ {category.title()} names", unfilled, detail=f"{category.title()} Traits", hint=_NAMING)


def for_trait(trait: Trait) -> list[Choice]:
    remove = Offer("Take one off the sheet", RemoveTrait(trait=Entry(trait.name)), icon="trash-can")
    return [remove] if trait.negative or trait.lost else [scene.challenge(trait.category, trait.name), remove]


def for_ability(ability: Ability) -> list[Choice]:
    def set_to(levels: int, spent: int) -> SetAbilities:
        return SetAbilities(entries=(Entry(ability.name, levels),), spent=min(spent, levels))

    levels, spent = ability.levels, ability.spent
    return [
        Offer("Spend a level", set_to(levels, spent + 1), why_not=None if ability.left else "Every level is spent."),
        Offer("Regain a level", set_to(levels, spent - 1), why_not=None if spent else "No level is spent."),
        Offer("Raise it", set_to(levels + 1, spent), why_not=_at_the_most(levels)),
        Offer("Lower it", set_to(levels - 1, spent)),
        Offer(_REMOVE, set_to(0, 0), icon="trash-can"),
    ]


def _at_the_most(levels: int) -> str | None:
    return f"{MOST_TRAITS} is the most." if levels >= MOST_TRAITS else None


def add_assets(kind: AssetKind) -> Choice:
    command = SET_ASSETS[kind]
    return Offer(f"+ {kind.title()}s", asking(command, command.entries), detail=f"{kind.title()}s", hint=_ASSETS)


def for_asset(kind: AssetKind, asset: Asset) -> list[Choice]:
    def set_to(points: int) -> Command[World]:
        return SET_ASSETS[kind](entries=(Entry(asset.name, points),))

    return [
        Offer("Raise it", set_to(asset.points + 1), why_not=_at_the_most(asset.points)),
        Offer("Lower it", set_to(asset.points - 1)),
        Offer(_REMOVE, set_to(0), icon="trash-can"),
    ]


def remove_remark(number: int) -> Choice:
    return Offer(_REMOVE, RemoveRemark(number=number), icon="trash-can")


def learn(kind: GiftKind) -> Choice:
    unfilled = asking(LEARN[kind], Learn.name, Learn.rank, Learn.cost, Learn.test)
    return Offer(f"+ {kind.title()}", unfilled, detail=f"A new {kind.title()}", hint=_GIFT_TERMS)


def _needs_an_opponent(gift: Gift) -> bool:
    return gift.test is not None and gift.test.kind is not None and gift.test.difficulty is None


def invoke(gift: Gift) -> Choice:
    if not _needs_an_opponent(gift):
        return Offer(f"Use {gift.name}", Invoke(name=gift.name), icon="magic-swirl")
    unfilled = asking(Invoke, Invoke.vs, fixed=[Invoke.name.of(gift.name)])
    return Offer(f"Use {gift.name}", unfilled, icon="magic-swirl")


def uses_of(world: World, gift: Gift) -> list[Choice]:
    if not _needs_an_opponent(gift):
        return [invoke(gift)]
    rivals = [] if gift.test and gift.test.static else cast.others(world)
    return [
        invoke(gift),
        *(
            Offer(f"On {spirit.name}", Invoke(name=gift.name, spirit=spirit.name), icon="spectre")
            for spirit in world.spirits
            if not spirit.banished
        ),
        *(Offer(f"On {rival.name}", Invoke(name=gift.name, against=rival.name), icon="person") for rival in rivals),
    ]


def corrections_of(gift: Gift) -> list[Choice]:
    present = [Learn.rank.of(gift.rank), Learn.cost.of(gift.cost or None), Learn.test.of(gift.test)]
    unfilled = asking(
        LEARN[gift.kind], Learn.rank, Learn.cost, Learn.test, fixed=[Learn.name.of(gift.name)], present=present
    )
    return [
        Offer("Its Rank, cost and test…", unfilled, detail=gift.name, hint=_GIFT_TERMS),
        Offer(_REMOVE, Forget(name=gift.name), icon="trash-can"),
    ]
