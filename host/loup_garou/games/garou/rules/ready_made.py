"""How a game begins: with a character and a spirit, so that a newcomer can throw at once."""

from .character import Ability, Character, Gift, Item, Rating, Renown, Trait
from .terms import FORMS, Category
from .world import Spirit, World

_TRAITS: dict[Category, str] = {
    "physical": "Brawny Ferocious Quick Rugged Tenacious Tireless Wiry",
    "social": "Commanding Dignified Expressive Intimidating Persuasive",
    "mental": "Alert Determined Wily",
}

SPIRIT = Spirit("Smog Bane", rage=7, gnosis=4, willpower=6)
CHARACTER = Character(
    id=1,
    name="Maren Stormcaller",
    breed="homid",
    auspice="ahroun",
    form="homid",
    tribe="Fianna",
    pools={"rage": Rating(5, 5), "gnosis": Rating(4, 4), "willpower": Rating(4, 4)},
    traits=(
        *(Trait(category, name) for category, names in _TRAITS.items() for name in names.split()),
        Trait("social", "Tactless", negative=True),
    ),
    abilities=(Ability("Brawl", 3), Ability("Primal-Urge", 1), Ability("Survival", 2)),
    gifts=(Gift("Razor Claws", 1), Gift("Resist Toxin", 1), Gift("Rite of Cleansing", 1, "rite")),
    blows=dict.fromkeys((*FORMS, "weapon"), 1),
    renown={"glory": Renown(2, 6), "honor": Renown(1, 3), "wisdom": Renown(0, 1)},
    items=(Item(1, "gaias-poultice", attuned=True), Item(2, "rats-tooth-necklace")),
    items_gained=2,
)
START = World(cast=(CHARACTER,), present=CHARACTER.id, joined=CHARACTER.id, spirits=(SPIRIT,))
