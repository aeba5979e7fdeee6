"""Which picture stands for what."""

import re
from functools import lru_cache

from ....core.words import fold
from ..rules.records import Ending

FIGHT = "crossed-swords"
RIDDLE = "jigsaw-piece"
QUEST = "flying-flag"
ITEM = "swap-bag"
DEATH = "death-skull"
WIN = "laurels"
NOTE = "quill-ink"
BOOKMARK = "ribbon"
ROAD = "exit-door"

_CREATURES = {
    "frog": "frog toad grenouille crapaud",
    "bear-head": "bear ours",
    "wolf-head": "wolf wolves werewolf hound dog loup chien",
    "dragon-head": "dragon wyrm drake wyvern",
    "spider-alt": "spider araignee",
    "snake": "snake serpent viper eel vipere anguille",
    "rat": "rat",
    "bat": "bat vampire",
    "boar": "boar sanglier",
    "raven": "raven crow bird owl hawk eagle corbeau hibou aigle",
    "ghost": "ghost wisp spirit spectre specter wraith fantome",
    "raise-zombie": "zombie skeleton ghoul undead squelette",
    "hood": "hunter salandar bandit thief brother brotherhood guard soldier chasseur garde voleur",
}


@lru_cache(maxsize=64)
def creature(name: str, otherwise: str) -> str:
    """A picture for a creature, if the name that the player gave it says what it is."""
    words = re.findall(r"\w+", fold(name))
    forms = {*words, *(word.removesuffix("s") for word in words)}
    return next((icon for icon, kinds in _CREATURES.items() if forms & set(kinds.split())), otherwise)


def of_ending(ending: Ending) -> str:
    return WIN if ending.won else DEATH
