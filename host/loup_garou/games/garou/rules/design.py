"""What a kind of fetish or talen is. All that it does is in these fields, so a new row needs no new code."""

from .character import Stored, Trait
from .terms import Category, Pool


class Store(Stored, frozen=True):
    """It holds Traits. If its power lasts, it gives one a turn meanwhile; if not, one for each activation."""

    capacity: int
    pool: Pool | None = None  # None for any one pool at a time


class Refill(Stored, frozen=True):
    pool: Pool
    amount: int


class Overuse(Stored, frozen=True):
    """Each use after a session's first takes a Simple Test to keep it."""

    title: str
    kept: str
    destroyed: str


class Passage(Stored, frozen=True):
    """It helps to cross the Gauntlet."""

    eases: int
    passenger_gnosis: int


class Trial(Stored, frozen=True):
    """A test that it brings on someone else, whose name goes in each "{}"."""

    title: str
    against: Category | Pool  # their rating: an Attribute is matched by the owner's, and a pool by the item's Gnosis
    won: str
    lost: str
    wins_draws: bool = False
    bars: bool = False  # the loser may not try again while the power lasts
    banishes: bool = False
    is_strike: bool = False  # it ends the power, and it is what uses a charge


class Design(Stored, frozen=True, kw_only=True):
    id: str  # saves hold it
    name: str
    gnosis: int
    level: int | None = None  # if it is known; a talen has none
    is_talen: bool = False
    text: str = ""
    icon: str = "pouch-with-beads"
    short_names: tuple[str, ...] = ()
    article: str = "the"
    call: str = ""  # what the Storyteller decides once it is activated
    # When it works.
    untested: bool = False  # it is activated with no challenge
    charges: int = 0  # when new
    scenes: int = 0  # that its power lasts
    all_night: bool = False
    repeatable: bool = False  # activating it gives more, even while its power lasts
    recharge_hours: int = 0
    once_a_scene: bool = False
    harder_each_use: int = 0
    piece_hours: int = 0  # that it outlives the loss of a piece
    overuse: Overuse | None = None
    # What it does.
    heals: bool = False  # one level, of any kind
    lends: tuple[Trait, ...] = ()
    refill: Refill | None = None
    store: Store | None = None
    passage: Passage | None = None
    trial: Trial | None = None

    @property
    def the(self) -> str:
        """Its name inside a sentence."""
        return f"{self.article} {self.name}".lstrip()

    @property
    def lasts(self) -> bool:
        return bool(self.scenes) or self.all_night

    @property
    def most_charges(self) -> int:
        return self.store.capacity if self.store else self.charges

    @property
    def rating(self) -> str:
        if self.is_talen:
            return f"Talen, Gnosis {self.gnosis}"
        kind = f"Level {self.level} fetish" if self.level else "Fetish"
        return f"{kind}, Gnosis {self.gnosis}"
