"""What a sheet is made of. Saves hold these field names, so they are never changed."""

from copy import replace
from typing import Literal, NamedTuple, get_args

from msgspec import Struct

from ....core.messages import Text, msg
from .skills import creature_name

type Slot = Literal["helm", "amulet", "armor", "shield", "gloves", "weapon", "ring", "boots"]
type Form = Literal["human", "wolf"]
type Dose = int | Literal["spin"]  # the points that an item gives: so many, or as many as a spin shows

SLOTS: tuple[Slot, ...] = get_args(Slot.__value__)
UNNAMED = "Enemy"


class Item(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    slot: Slot | None = None
    strength: int = 0
    defense: int = 0
    hp: Dose = 0
    mp: Dose = 0
    damage: int = 0  # to the enemy, on use
    lasts: Literal["fight"] | None = None  # if so, its Strength and Defense come from using it, not from wearing it
    count: int = 1  # how many share its place in the bag
    uses: int = 1  # of each
    used: int = 0  # of the one that is begun

    @property
    def uses_left(self) -> int:
        return self.count * self.uses - self.used

    @property
    def restores(self) -> bool:
        return bool(self.hp or self.mp)

    @property
    def needs_spin(self) -> bool:
        return "spin" in (self.hp, self.mp)

    @property
    def boosts(self) -> bool:
        return self.lasts == "fight" and bool(self.strength or self.defense)

    @property
    def is_for_fights(self) -> bool:
        return self.boosts or bool(self.damage)

    @property
    def is_usable(self) -> bool:
        return self.restores or self.is_for_fights or self.uses > 1

    @property
    def sort(self) -> Item:
        """Equal for items that do the same, whatever their names and however many are left."""
        return replace(self, id=0, name="", count=1, used=0)


class Bonus(NamedTuple):
    """What one thing adds to Eoras."""

    source: Text
    strength: int
    defense: int


class Boost(Struct, frozen=True):
    """An item that was used, and lasts until the fight's end."""

    name: str
    strength: int = 0
    defense: int = 0


class Companion(Struct, frozen=True):
    name: str
    bonus: str = ""
    strength: int = 0
    defense: int = 0
    spell_bonus: int = 0


class Counter(Struct, frozen=True):
    name: str
    number: int


class Enemy(Struct, frozen=True):
    name: str
    hp: int
    strength: int
    loot: int = 0
    xp: int = 0

    @property
    def label(self) -> Text:
        return msg("Enemy") if self.name == UNNAMED else self.name


class Exceptions(Struct, frozen=True, omit_defaults=True):
    """What the book changes for one fight."""

    strength_bonus: int = 0
    defense_bonus: int = 0
    spell_bonus: int = 0
    no_weapon: bool = False
    no_magic: bool = False
    strikes_first: bool = False
    no_gear: bool = False

    @property
    def for_any_run(self) -> Exceptions:
        """Without the bonuses and penalties, which belong to the run that met the enemy."""
        return replace(self, strength_bonus=0, defense_bonus=0, spell_bonus=0)


class Fight(Struct, frozen=True):
    enemy: Enemy
    enemy_hp: int
    exceptions: Exceptions = Exceptions()
    rounds: int = 0  # played to their end
    summon: str = ""  # the id of the creature that stands in for Eoras
    summon_hp: int = 0
    boosts: tuple[Boost, ...] = ()
    panel: int | None = None  # where it began

    @property
    def summon_name(self) -> Text:
        return creature_name(self.summon)


class HouseRules(Struct, frozen=True, omit_defaults=True):
    growing_maximum: bool = False
    both_parents: bool = False
    lucky_once: bool = False
    poison_after_defense: bool = False
    costly_change: bool = False


class Split(Struct, frozen=True):
    """Despair: up to `hp` of each MP cost is paid in HP, and up to `mp` of each HP loss in MP."""

    hp: int = 0
    mp: int = 0


class Courtship(Struct, frozen=True):
    """A companion who joins on certain faces."""

    companion: Companion
    price: int
    faces: tuple[int, ...]


class Payment(Struct, frozen=True):
    """What a chosen spell took, to give back if the choice is changed."""

    spell: str
    hp: int
    mp: int


class Request(Struct, frozen=True):
    """A spin that the game is waiting for."""

    purpose: Literal["attack", "story", "companion", "item"]
    spell: str | None = None  # an attack with no spell is the weapon's, or the summon's
    courtship: Courtship | None = None
    respun: bool = False
    item: Item | None = None
    payment: Payment | None = None
