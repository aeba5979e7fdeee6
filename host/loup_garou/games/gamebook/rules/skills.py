"""The skill tree, as a table. The other rules ask for an effect, never for a skill by name."""

from dataclasses import dataclass
from enum import Enum, auto

from ..words import fold


class Effect(Enum):
    STRENGTH = auto()
    DEFENSE = auto()
    MAGIC_ON_SUCCESS = auto()
    HEAL_ON_SIX = auto()
    HEAL_ON_LEVEL = auto()
    HEAL_EACH_ROUND = auto()
    OPENING_DAMAGE = auto()
    FREE_COMPANION = auto()
    OPEN_CHESTS = auto()
    RESPIN_ONES = auto()
    SHARE_LOSSES = auto()
    # Spells
    DAMAGE = auto()
    SUMMON = auto()
    GOLD = auto()
    TRANSFORM = auto()

    __hash__ = object.__hash__  # Enum's own is Python code, and the odds look effects up in a hurry.


SUMMON_HP, SUMMON_STRENGTH, SUMMON_DEFENSE = 6, 8, 6


@dataclass(frozen=True)
class Skill:
    id: str
    name: str
    text: str
    effect: Effect
    amount: int = 1
    mp_cost: int = 0
    hp_cost: int = 0
    poisons: bool = False
    creature: str = ""

    @property
    def is_spell(self) -> bool:
        return bool(self.mp_cost or self.hp_cost)

    @property
    def takes_round(self) -> bool:
        return self.effect in (Effect.DAMAGE, Effect.SUMMON)

    @property
    def cost(self) -> str:
        return f"{self.hp_cost} HP" if self.hp_cost else f"{self.mp_cost} MP"


@dataclass(frozen=True)
class Profession:
    name: str
    parents: tuple[str, ...]
    skills: tuple[Skill, ...]  # lowest box first


def _talent(name: str, effect: Effect, text: str, amount: int = 1) -> Skill:
    return Skill(fold(name), name, text.format(amount), effect, amount)


def _strength(name: str) -> Skill:
    return _talent(name, Effect.STRENGTH, "+{} Strength, for good.")


def _defense(name: str) -> Skill:
    return _talent(name, Effect.DEFENSE, "+{} Defense, for good.")


def _bolt(name: str, mp: int, damage: int, poisons: bool = False) -> Skill:
    poison = "; the enemy's answer is halved" if poisons else ""
    text = f"{damage} + spin damage for {mp} MP{poison}."
    return Skill(fold(name), name, text, Effect.DAMAGE, damage, mp, poisons=poisons)


def _summon(name: str, mp: int, creature: str) -> Skill:
    numbers = f"{SUMMON_HP} HP, Strength {SUMMON_STRENGTH}, Defense {SUMMON_DEFENSE}"
    text = f"For {mp} MP, your {creature} fights for you: {numbers}."
    return Skill(fold(name), name, text, Effect.SUMMON, mp_cost=mp, creature=creature)


PROFESSIONS = {
    name: Profession(name, parents, tuple(skills))
    for name, parents, *skills in (
        ("Apprentice", (), _bolt("Shock", 1, 6), _defense("Ice Armor"), _bolt("Fireball", 2, 12)),
        (
            "Healer",
            (),
            _talent("Grace", Effect.MAGIC_ON_SUCCESS, "+{} MP for every fight won, quest and riddle.", 2),
            _talent("Blessing", Effect.HEAL_ON_SIX, "+{} HP whenever you spin a 6."),
            _talent("Paladin", Effect.HEAL_ON_LEVEL, "+{} HP at every new level.", 3),
        ),
        ("Soldier", (), _strength("Young Recruit"), _defense("Human Shield"), _strength("Unleashed Blade")),
        (
            "Survivor",
            (),
            _talent("Animal Husbandry", Effect.FREE_COMPANION, "A companion joins with no price or spin."),
            _talent("Street Thief", Effect.OPEN_CHESTS, "Locked chests open for you."),
            _talent("Lucky", Effect.RESPIN_ONES, "A 1 is spun again."),
        ),
        (
            "Sorcerer",
            ("Apprentice",),
            _talent("Despair", Effect.SHARE_LOSSES, "In a fight, HP and MP can each be lost for the other."),
            _defense("Spectral Shield"),
            _summon("Necromancy", 3, "undead minion"),
        ),
        (
            "Mage",
            ("Apprentice", "Healer"),
            Skill("alchemy", "Alchemy", "Turns 4 MP into 10 Gold Pieces, at any time.", Effect.GOLD, 10, 4),
            _bolt("Ice Storm", 2, 14),
            _summon("Illusion", 3, "knight"),
        ),
        (
            "Lycanthrope",
            ("Healer", "Soldier"),
            _strength("Sharp Claws"),
            Skill("full-moon", "Full Moon", "Become a werewolf at will, for 1 HP.", Effect.TRANSFORM, hp_cost=1),
            _bolt("Poisoned Bite", 4, 11, poisons=True),
        ),
        (
            "Barbarian",
            ("Soldier",),
            _talent("Blessed Warrior", Effect.HEAL_EACH_ROUND, "+{} HP after every round of a fight."),
            _defense("You Shall Not Pass"),
            _talent("Fury Warrior", Effect.OPENING_DAMAGE, "Every enemy starts the fight {} HP down.", 2),
        ),
    )
}
SKILLS = {skill.id: skill for profession in PROFESSIONS.values() for skill in profession.skills}
PROFESSION_OF = {skill.id: profession for profession in PROFESSIONS.values() for skill in profession.skills}
