"""The gamebook's events, which are undone with their moves, and its facts, which outlive undo."""

from typing import Literal

from ....core.records import Event, Fact
from ....core.words import fold
from .things import UNNAMED, Enemy, Exceptions, Item


class Arrived(Event, frozen=True, tag="arrived"):
    panel: int
    depth: int  # its place in the trail, which is a stack: the latest arrival at each depth is the live one


class FightBegan(Event, frozen=True, tag="fight-began"):
    pass


class EnemyRetyped(Event, frozen=True, tag="enemy-retyped"):
    """A typo in the enemy's numbers was mended, so a retry should not bring it back."""

    enemy: Enemy


class Done(Event, frozen=True, tag="done"):
    """An item was taken, an enemy beaten or a riddle solved."""

    run: int
    find: str  # its key


class Visited(Fact, frozen=True, tag="visited"):
    panel: int

    @property
    def key(self) -> str:
        return str(self.panel)


class Bookmark(Fact, frozen=True, tag="bookmark"):
    panel: int

    @property
    def key(self) -> str:
        return str(self.panel)


class _Road(Fact, frozen=True):
    start: int
    end: int

    @property
    def key(self) -> str:
        return f"{self.start}>{self.end}"


class WalkedRoad(_Road, frozen=True, tag="walked-road"):
    pass


class SeenRoad(_Road, frozen=True, tag="seen-road"):
    note: str = ""


class MetEnemy(Fact, frozen=True, tag="enemy"):
    panel: int | None
    enemy: Enemy
    exceptions: Exceptions = Exceptions()

    @property
    def key(self) -> str:
        """Enemies with no name are told apart by their numbers."""
        enemy = self.enemy
        who = f"{enemy.hp}/{enemy.strength}" if enemy.name == UNNAMED else fold(enemy.name)
        return f"{self.panel} enemy {who}"


class FoundItem(Fact, frozen=True, tag="item"):
    panel: int | None
    item: Item  # with an id of 0
    price: int | None = None

    @property
    def key(self) -> str:
        how = "free" if self.price is None else "sold"
        return f"{self.panel} {how} {fold(self.item.name)}"


class Feat(Fact, frozen=True, tag="feat"):
    panel: int | None
    what: Literal["riddle", "quest"]
    xp: int

    @property
    def key(self) -> str:
        return f"{self.panel} {self.what}"


class Ending(Fact, frozen=True, tag="ending"):
    panel: int | None
    run: int
    won: bool = False
    killer: str = ""

    @property
    def key(self) -> str:
        return f"{self.panel} {self.run} {self.won}"


type Find = MetEnemy | FoundItem | Feat
type MapFact = Visited | Bookmark | WalkedRoad | SeenRoad | MetEnemy | FoundItem | Feat | Ending


class Erasure(Fact, frozen=True, tag="erasure"):
    """What was rubbed off the map, kept so that it can be put back: a panel, or the road from it to `end`."""

    panel: int
    end: int | None = None
    facts: tuple[MapFact, ...] = ()

    @property
    def key(self) -> str:
        return f"{self.panel}>{self.end}" if self.end else str(self.panel)


EVENTS = (Arrived, FightBegan, EnemyRetyped, Done)
FACTS = (Visited, Bookmark, WalkedRoad, SeenRoad, MetEnemy, FoundItem, Feat, Ending, Erasure)
