"""All that one moment of a game holds: a cast, and the clock, roster, table and catalogue that they share."""

from copy import replace

from msgspec import Struct, field

from .catalogue import CHAPTER
from .challenge import Challenge
from .character import Character, Stored
from .dates import Date
from .design import Design
from .table import StorytellersTable
from .terms import Damage, Result, Sign, SpiritKind


class Spirit(Stored, frozen=True):
    name: str
    rage: int
    gnosis: int
    willpower: int
    kind: SpiritKind = "jaggling"
    wounds: int = 0
    health: int | None = None  # if the Storyteller has given one
    armor_left: int | None = None  # None until it uses Armor in this scene
    freeze_damage: int | None = None
    freeze_kind: Damage | None = None
    banished: bool = False


class Clock(Stored, frozen=True):
    turn: int = 1
    scene: int = 1
    session: int = 1
    hours: int = 0  # since the game began
    date: Date = Date()
    dated: bool = False

    @property
    def today(self) -> str:
        return self.date.in_words(self.dated)

    @property
    def in_words(self) -> str:
        return f"Session {self.session}, scene {self.scene}, turn {self.turn} · {self.today}"


class Throw(Stored, frozen=True):
    """The challenge just decided, which can be retested until the next move."""

    challenge: Challenge
    result: Result
    signs: tuple[Sign, Sign]
    why: str
    # Those whom its outcome changed, as they were once the bids had been paid.
    cast_before: tuple[Character, ...] = ()
    spirits_before: tuple[Spirit, ...] | None = None


class World(Struct, frozen=True):
    """Every field is saved, default or not: a step can then hold only those that changed."""

    cast: tuple[Character, ...]
    present: int  # the id of the character whom commands mean
    joined: int  # the last id given out
    spirits: tuple[Spirit, ...] = ()
    foe: str = ""  # the spirit last added or challenged
    clock: Clock = Clock()
    table: StorytellersTable = field(default_factory=StorytellersTable)
    own_designs: tuple[Design, ...] = ()
    awaiting: Challenge | None = None
    last_throw: Throw | None = None

    @property
    def character(self) -> Character:
        """The present one."""
        return self.member(self.present)

    def member(self, id: int) -> Character:
        for character in self.cast:
            if character.id == id:
                return character
        raise LookupError(id)

    def with_member(self, new: Character) -> World:
        return replace(self, cast=tuple([new if old.id == new.id else old for old in self.cast]))

    @property
    def catalogue(self) -> list[Design]:
        return [*CHAPTER.values(), *self.own_designs]

    def design(self, id: str) -> Design:
        return CHAPTER.get(id) or next(design for design in self.own_designs if design.id == id)
