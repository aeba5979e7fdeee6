"""The skill tree, as two tables. The other rules ask for an effect, never for a skill by name."""

from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from ....core.messages import Text, msg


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


SUMMON_HP = 6
SUMMON_STRENGTH = 8
SUMMON_DEFENSE = 6


class Creature(NamedTuple):
    id: str
    name: Text


class Skill(Struct, frozen=True, eq=False):
    id: str
    name: Text
    profession: str
    box: int  # counted from the lowest, 1
    icon: str
    effect: Effect
    amount: int = 1
    mp_cost: int = 0
    hp_cost: int = 0
    key: str = ""  # casts it, in the window
    poisons: bool = False
    creature: Creature | None = None

    @property
    def is_spell(self) -> bool:
        return self.effect in (Effect.DAMAGE, Effect.SUMMON, Effect.GOLD, Effect.TRANSFORM)

    @property
    def takes_round(self) -> bool:
        return self.effect in (Effect.DAMAGE, Effect.SUMMON)

    @property
    def cost(self) -> Text:
        if self.hp_cost:
            return msg("{amount} HP", amount=self.hp_cost)
        return msg("{amount} MP", amount=self.mp_cost)

    @property
    def text(self) -> Text:
        """What it does."""
        amount = self.amount
        match self.effect:
            case Effect.STRENGTH:
                return msg("+{amount} Strength, for good.", amount=amount)
            case Effect.DEFENSE:
                return msg("+{amount} Defense, for good.", amount=amount)
            case Effect.MAGIC_ON_SUCCESS:
                return msg("+{amount} MP for every fight won, quest and riddle.", amount=amount)
            case Effect.HEAL_ON_SIX:
                return msg("+{amount} HP whenever you spin a 6.", amount=amount)
            case Effect.HEAL_ON_LEVEL:
                return msg("+{amount} HP at every new level.", amount=amount)
            case Effect.HEAL_EACH_ROUND:
                return msg("+{amount} HP after every round of a fight.", amount=amount)
            case Effect.OPENING_DAMAGE:
                return msg("Every enemy starts the fight {amount} HP down.", amount=amount)
            case Effect.FREE_COMPANION:
                return msg("A companion joins with no price or spin.")
            case Effect.OPEN_CHESTS:
                return msg("Locked chests open for you.")
            case Effect.RESPIN_ONES:
                return msg("A 1 is spun again.")
            case Effect.SHARE_LOSSES:
                return msg("In a fight, you can lose MP instead of HP, or HP instead of MP.")
            case Effect.DAMAGE if self.poisons:
                return msg(
                    "{amount} + spin damage for {cost}. The enemy hits back half as hard.",
                    amount=amount,
                    cost=self.cost,
                )
            case Effect.DAMAGE:
                return msg("{amount} + spin damage for {cost}.", amount=amount, cost=self.cost)
            case Effect.SUMMON:
                return msg(
                    "{creature} fights for you, for {cost}: {hp} HP, Strength {strength}, Defense {defense}.",
                    creature=self.summons.name,
                    cost=self.cost,
                    hp=SUMMON_HP,
                    strength=SUMMON_STRENGTH,
                    defense=SUMMON_DEFENSE,
                )
            case Effect.GOLD:
                return msg("Turns {cost} into {amount} Gold Pieces, at any time.", cost=self.cost, amount=amount)
            case Effect.TRANSFORM:
                return msg("Become a werewolf when you like, for {cost}.", cost=self.cost)

    @property
    def summons(self) -> Creature:
        return self.creature or Creature(self.id, self.name)


class Profession(Struct, frozen=True):
    id: str
    name: Text
    column: int  # in the tree, from the left, 0. Those with parents stand above those with none.
    parents: tuple[str, ...] = ()

    @property
    def skills(self) -> list[Skill]:
        """Lowest box first."""
        own = [skill for skill in SKILLS.values() if skill.profession == self.id]
        return sorted(own, key=lambda skill: skill.box)


def creature_name(creature_id: str) -> Text:
    return next(skill.summons.name for skill in SKILLS.values() if skill.summons.id == creature_id)


_PROFESSIONS = (
    Profession("apprentice", msg("Apprentice"), 0),
    Profession("healer", msg("Healer"), 1),
    Profession("soldier", msg("Soldier"), 2),
    Profession("survivor", msg("Survivor"), 3),
    Profession("sorcerer", msg("Sorcerer"), 0, ("apprentice",)),
    Profession("mage", msg("Mage"), 1, ("apprentice", "healer")),
    Profession("lycanthrope", msg("Lycanthrope"), 2, ("healer", "soldier")),
    Profession("barbarian", msg("Barbarian"), 3, ("soldier",)),
)
_MINION = Creature("undead minion", msg("The undead minion"))
_KNIGHT = Creature("knight", msg("The knight"))

# fmt: off
_SKILLS = (
    Skill("shock", msg("Shock"), "apprentice", 1, "lightning-arc", Effect.DAMAGE, 6, mp_cost=1, key="S"),
    Skill("ice-armor", msg("Ice Armor"), "apprentice", 2, "checked-shield", Effect.DEFENSE),
    Skill("fireball", msg("Fireball"), "apprentice", 3, "fireball", Effect.DAMAGE, 12, mp_cost=2, key="F"),
    Skill("grace", msg("Grace"), "healer", 1, "magic-swirl", Effect.MAGIC_ON_SUCCESS, 2),
    Skill("blessing", msg("Blessing"), "healer", 2, "prayer", Effect.HEAL_ON_SIX),
    Skill("paladin", msg("Paladin"), "healer", 3, "angel-wings", Effect.HEAL_ON_LEVEL, 3),
    Skill("young-recruit", msg("Young Recruit"), "soldier", 1, "biceps", Effect.STRENGTH),
    Skill("human-shield", msg("Human Shield"), "soldier", 2, "checked-shield", Effect.DEFENSE),
    Skill("unleashed-blade", msg("Unleashed Blade"), "soldier", 3, "biceps", Effect.STRENGTH),
    Skill("animal-husbandry", msg("Animal Husbandry"), "survivor", 1, "paw-print", Effect.FREE_COMPANION),
    Skill("street-thief", msg("Street Thief"), "survivor", 2, "lockpicks", Effect.OPEN_CHESTS),
    Skill("lucky", msg("Lucky"), "survivor", 3, "clover", Effect.RESPIN_ONES),
    Skill("despair", msg("Despair"), "sorcerer", 1, "despair", Effect.SHARE_LOSSES, key="Z"),
    Skill("spectral-shield", msg("Spectral Shield"), "sorcerer", 2, "checked-shield", Effect.DEFENSE),
    Skill("necromancy", msg("Necromancy"), "sorcerer", 3, "raise-zombie", Effect.SUMMON, mp_cost=3, key="N",
          creature=_MINION),
    Skill("alchemy", msg("Alchemy"), "mage", 1, "cauldron", Effect.GOLD, 10, mp_cost=4, key="Y"),
    Skill("ice-storm", msg("Ice Storm"), "mage", 2, "ice-bolt", Effect.DAMAGE, 14, mp_cost=2, key="I"),
    Skill("illusion", msg("Illusion"), "mage", 3, "mounted-knight", Effect.SUMMON, mp_cost=3, key="L",
          creature=_KNIGHT),
    Skill("sharp-claws", msg("Sharp Claws"), "lycanthrope", 1, "biceps", Effect.STRENGTH),
    Skill("full-moon", msg("Full Moon"), "lycanthrope", 2, "moon", Effect.TRANSFORM, hp_cost=1, key="U"),
    Skill("poisoned-bite", msg("Poisoned Bite"), "lycanthrope", 3, "fangs", Effect.DAMAGE, 11, mp_cost=4, key="P",
          poisons=True),
    Skill("blessed-warrior", msg("Blessed Warrior"), "barbarian", 1, "healing", Effect.HEAL_EACH_ROUND),
    Skill("you-shall-not-pass", msg("You Shall Not Pass"), "barbarian", 2, "checked-shield", Effect.DEFENSE),
    Skill("fury-warrior", msg("Fury Warrior"), "barbarian", 3, "shouting", Effect.OPENING_DAMAGE, 2),
)
# fmt: on

PROFESSIONS = {profession.id: profession for profession in _PROFESSIONS}
SKILLS = {skill.id: skill for skill in _SKILLS}
