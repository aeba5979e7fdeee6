"""The gamebook's papers and pictures."""

import re

from ...rules.gamebook.sheet import Sheet
from ...rules.gamebook.skills import Effect, Skill
from ...rules.words import fold
from ..kit.look import NIGHT, PARCHMENT, Look, Palette

_HUMAN = Look()
_WOLF = Look(
    NIGHT._replace(ground="#140f17", card="#251c2b", well="#0c090f", line="#4b3c55", soft="#b3a7bd"),
    Palette(
        ground="#263044",
        card="#313d55",
        well="#1a2232",
        line="#63739a",
        ink="#f1f4fb",
        soft="#b9c4dc",
        accent="#f2d58a",
        good="#9fe0a4",
        bad="#ffa69e",
        magic="#a5c6ff",
    ),
)
_DEAD = Look(
    NIGHT, PARCHMENT._replace(ground="#d2d0cb", card="#e2e0dc", well="#c6c4bf", line="#94918a", soft="#4a4843")
)

SLOT_ICONS = {
    "helm": "barbute",
    "amulet": "gem-pendant",
    "armor": "breastplate",
    "shield": "round-shield",
    "gloves": "gloves",
    "weapon": "broadsword",
    "ring": "ring",
    "boots": "boots",
}
FIND_ICONS = {
    "fight": "crossed-swords",
    "riddle": "jigsaw-piece",
    "quest": "flying-flag",
    "take": "swap-bag",
    "buy": "swap-bag",
}
# Each spell's icon and key.
SPELLS = {
    "shock": ("lightning-arc", "S"),
    "fireball": ("fireball", "F"),
    "necromancy": ("raise-zombie", "N"),
    "alchemy": ("cauldron", "Y"),
    "ice-storm": ("ice-bolt", "I"),
    "illusion": ("mounted-knight", "L"),
    "full-moon": ("moon", "U"),
    "poisoned-bite": ("fangs", "P"),
}
_EFFECT_ICONS = {
    Effect.STRENGTH: "biceps",
    Effect.DEFENSE: "checked-shield",
    Effect.MAGIC_ON_SUCCESS: "magic-swirl",
    Effect.HEAL_ON_SIX: "prayer",
    Effect.HEAL_ON_LEVEL: "angel-wings",
    Effect.HEAL_EACH_ROUND: "healing",
    Effect.OPENING_DAMAGE: "shouting",
    Effect.FREE_COMPANION: "paw-print",
    Effect.OPEN_CHESTS: "lockpicks",
    Effect.RESPIN_ONES: "clover",
    Effect.SHARE_LOSSES: "despair",
}
_CREATURES = {
    "frog": "frog toad grenouille crapaud",
    "bear-head": "bear ours",
    "wolf-head": "wolf wolves werewolf hound dog loup",
    "dragon-head": "dragon wyrm drake wyvern",
    "spider-alt": "spider araignee",
    "snake": "snake serpent viper",
    "rat": "rat",
    "bat": "bat vampire",
    "boar": "boar sanglier",
    "raven": "raven crow bird owl hawk eagle corbeau",
    "ghost": "ghost wisp spirit spectre specter wraith",
    "raise-zombie": "zombie skeleton ghoul undead",
    "hood": "hunter salandar bandit thief brother brotherhood guard soldier chasseur",
}


def look_of(sheet: Sheet) -> Look:
    return _DEAD if not sheet.alive else _WOLF if sheet.form == "wolf" else _HUMAN


def skill_icon(skill: Skill) -> str:
    return SPELLS[skill.id][0] if skill.is_spell else _EFFECT_ICONS[skill.effect]


def creature_icon(name: str, otherwise: str) -> str:
    """A picture for a creature, if its name says what it is."""
    words = {form for word in re.findall(r"\w+", fold(name)) for form in (word, word.removesuffix("s"))}
    return next((icon for icon, kinds in _CREATURES.items() if words & set(kinds.split())), otherwise)
