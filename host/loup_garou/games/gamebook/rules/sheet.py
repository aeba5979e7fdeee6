"""The character sheet: everything that one moment of a game holds, and what follows from it."""

from itertools import accumulate
from typing import Literal, get_args

from msgspec import Struct

from ..moves import Move
from ..sums import Part, Sum
from .skills import PROFESSIONS, SKILLS, Effect, Skill

Slot = Literal["helm", "amulet", "armor", "shield", "gloves", "weapon", "ring", "boots"]
Form = Literal["human", "wolf"]
SLOTS: tuple[Slot, ...] = get_args(Slot)

HERO = "Eoras"
STARTING_POINTS = 10
TRACK = 20
LEVELS = 10
WOLF_BONUS = 5


class Item(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    slot: Slot | None = None
    strength: int = 0
    defense: int = 0
    hp: int = 0
    mp: int = 0


class Companion(Struct, frozen=True):
    name: str
    bonus: str = ""
    strength: int = 0
    defense: int = 0


class Enemy(Struct, frozen=True):
    name: str
    hp: int
    strength: int
    loot: int = 0
    xp: int = 0


class Exceptions(Struct, frozen=True, omit_defaults=True):
    """What the book changes for one fight."""

    strength_bonus: int = 0
    defense_bonus: int = 0
    spell_bonus: int = 0
    no_weapon: bool = False
    no_magic: bool = False
    strikes_first: bool = False


class Fight(Struct, frozen=True):
    enemy: Enemy
    enemy_hp: int
    exceptions: Exceptions = Exceptions()
    rounds: int = 0  # played to their end
    summon: str = ""  # the creature that stands in for Eoras
    summon_hp: int = 0


class HouseRules(Struct, frozen=True, omit_defaults=True):
    growing_maximum: bool = False
    both_parents: bool = False
    lucky_once: bool = False
    poison_after_defense: bool = False


class Split(Struct, frozen=True):
    """Despair: up to `hp` of each MP cost is paid in HP, and up to `mp` of each HP loss in MP."""

    hp: int = 0
    mp: int = 0


class Courtship(Struct, frozen=True):
    """A companion who joins on certain faces."""

    companion: Companion
    price: int
    faces: tuple[int, ...]


class Request(Struct, frozen=True):
    """A spin that the game is waiting for."""

    purpose: Literal["attack", "story", "companion"]
    spell: str | None = None  # an attack with no spell is the weapon's, or the summon's
    courtship: Courtship | None = None
    respun: bool = False


class Sheet(Struct, frozen=True):
    title: str = ""
    run: int = 1
    hp: int = STARTING_POINTS
    mp: int = STARTING_POINTS
    base_strength: int = 4
    base_defense: int = 1
    gold: int = 20
    xp: int = 0
    sections_paid: int = 0
    skill_points: int = 1
    skills: tuple[str, ...] = ()
    form: Form = "human"
    form_offered: bool = False  # a fight has just been won as a werewolf
    bag: tuple[Item, ...] = ()
    bag_size: int = 10
    equipment: tuple[Item, ...] = ()
    items_taken: int = 0  # the last id given out
    companion: Companion | None = None
    panel: int | None = None
    trail_length: int = 0
    fight: Fight | None = None
    awaiting: Request | None = None
    split: Split = Split()
    # These outlive a run.
    squares: tuple[int, ...] = ()
    house: HouseRules = HouseRules()
    practice: bool = False

    @property
    def name(self) -> str:
        return f"{HERO}, {self.title}" if self.title else HERO

    @property
    def alive(self) -> bool:
        return self.hp > 0

    @property
    def sections_filled(self) -> int:
        return sum(needed <= self.xp for needed in accumulate(self.squares))

    @property
    def level(self) -> int:
        return min(LEVELS, self.sections_filled + 1)

    @property
    def progress(self) -> tuple[int, int | None]:
        """The XP in the section being filled, and its squares: None if unknown, or if all ten are full."""
        filled = self.sections_filled
        squares = self.squares[filled] if filled < len(self.squares) else None
        return self.xp - sum(self.squares[:filled]), squares

    @property
    def squares_needed(self) -> int | None:
        """The level whose squares the player must count before the XP in hand can pay."""
        xp, squares = self.progress
        return len(self.squares) + 1 if xp and squares is None and len(self.squares) < LEVELS else None

    @property
    def maximum(self) -> int:
        """Of Hit Points, and of Magic Points."""
        return STARTING_POINTS + self.sections_filled if self.house.growing_maximum else TRACK

    @property
    def profession(self) -> str:
        """The one with most boxes, an advanced one first; empty before any skill."""
        ranked = [
            (bool(profession.parents), boxes, profession.name)
            for profession in PROFESSIONS.values()
            if (boxes := sum(skill.id in self.skills for skill in profession.skills))
        ]
        return max(ranked)[-1] if ranked else ""

    @property
    def spells(self) -> list[Skill]:
        return [SKILLS[known] for known in self.skills if SKILLS[known].is_spell]

    def bonuses(self, effect: Effect) -> list[Part]:
        """What each known skill with this effect gives."""
        return [Part(skill.amount, skill.name) for known in self.skills if (skill := SKILLS[known]).effect is effect]

    def has(self, effect: Effect) -> bool:
        return bool(self.bonuses(effect))

    def worn(self, slot: Slot) -> Item | None:
        return next((item for item in self.equipment if item.slot == slot), None)

    @property
    def strength(self) -> Sum:
        return self._attribute(self.base_strength, Effect.STRENGTH, "strength")

    @property
    def defense(self) -> Sum:
        return self._attribute(self.base_defense, Effect.DEFENSE, "defense")

    def _attribute(self, base: int, effect: Effect, name: str) -> Sum:
        helpers: tuple[Item | Companion, ...] = (*self.equipment, self.companion) if self.companion else self.equipment
        return Sum.of(
            Part(base, "base"),
            *self.bonuses(effect),
            *[Part(getattr(helper, name), helper.name) for helper in helpers],
            Part(WOLF_BONUS if self.form == "wolf" else 0, "werewolf"),
            Part(getattr(self.fight.exceptions, f"{name}_bonus") if self.fight else 0, "this fight"),
        )


Turn = Move[Sheet]
