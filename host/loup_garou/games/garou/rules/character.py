"""Making a character, and correcting who they are."""

from typing import Any

from msgspec.structs import replace

from ..moves import Mark
from ..words import fold
from . import clock
from .dates import Date
from .sheet import Ability, Gift, Item, Rating, Renown, Sheet, Spirit, Trait, Turn
from .terms import BREED_FORMS, CATEGORIES, POOLS, RANKS, Auspice, Breed, Category

_SAMPLE_TRAITS: dict[Category, str] = {
    "physical": "Brawny Ferocious Quick Rugged Tenacious Tireless Wiry",
    "social": "Commanding Dignified Expressive Intimidating Persuasive",
    "mental": "Alert Determined Wily",
}
_SAMPLE_SPIRIT = Spirit("Smog Bane", rage=7, gnosis=4, willpower=6)
READY_MADE = Sheet(
    name="Maren Stormcaller",
    breed="homid",
    auspice="ahroun",
    form="homid",
    tribe="Fianna",
    pools={"rage": Rating(5, 5), "gnosis": Rating(4, 4), "willpower": Rating(4, 4)},
    traits=(
        *(Trait(category, name) for category, names in _SAMPLE_TRAITS.items() for name in names.split()),
        Trait("social", "Tactless", negative=True),
    ),
    abilities=(Ability("Brawl", 3), Ability("Primal-Urge", 1), Ability("Survival", 2)),
    gifts=(Gift("Razor Claws", 1), Gift("Resist Toxin", 1), Gift("Rite of Cleansing", 1, "rite")),
    blow=1,
    renown={"glory": Renown(2, 6), "honor": Renown(1, 3), "wisdom": Renown(0, 1)},
    items=(Item(1, "gaias-poultice", attuned=True), Item(2, "rats-tooth-necklace")),
    items_gained=2,
    spirits=(_SAMPLE_SPIRIT,),
)


def standing(sheet: Sheet) -> str:
    """As in "Homid Ahroun · Fianna · Cliath"."""
    return " · ".join(filter(None, [f"{sheet.breed} {sheet.auspice}".title(), sheet.tribe, RANKS[sheet.rank]]))


def _metal(allergy: str) -> str:
    return "" if fold(allergy) == "none" else allergy


def create(
    move: Turn,
    name: str,
    breed: Breed,
    auspice: Auspice,
    tribe: str = "",
    rank: int = 1,
    allergy: str = "silver",
    date: Date | None = None,
    **ratings: int,
) -> None:
    """The roster, the clock and the Storyteller's table stay."""
    old = move.state
    if played := old != READY_MADE:
        move.mark(Mark("run", old.run, old.name))
    move.state = Sheet(
        name=name,
        breed=breed,
        auspice=auspice,
        form=BREED_FORMS[breed],
        tribe=tribe,
        rank=rank,
        allergy=_metal(allergy),
        run=old.run + played,
        pools={pool: Rating(ratings[pool], ratings[pool]) for pool in POOLS},
        traits=tuple(Trait(category) for category in CATEGORIES for _ in range(ratings[category])),
        spirits=tuple(spirit for spirit in old.spirits if spirit != _SAMPLE_SPIRIT),
        clock=old.clock,
        base=old.base,
    )
    move.say(f"{name} steps in: {standing(move.state)}, in {move.state.form.title()} form.", "start")
    if date:
        clock.correct(move, date)


def correct(move: Turn, **facts: Any) -> None:
    sheet = replace(move.state, **facts)
    move.state = sheet = replace(sheet, allergy=_metal(sheet.allergy))
    move.say(f"{sheet.name}: {standing(sheet)}, allergic to {sheet.allergy or 'no metal'}.")


def correct_limits(move: Turn, **used: Any) -> None:
    move.set(**used)
    sheet = move.state
    move.say(
        f"Renown converted this month: {sheet.converted}. Extra actions this turn: {sheet.extra_actions}. "
        f"Rage Healing has {'' if sheet.rage_healing_tried else 'not '}been tried in this scene."
    )
