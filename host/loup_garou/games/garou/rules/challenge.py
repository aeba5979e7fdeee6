"""A challenge as it is stored: who stands on each side, what each risks, and what hangs on it."""

from copy import replace

from .character import Stored
from .terms import Category, Damage, Form, Hurt, Pool, Result, Sign


class _Purpose(Stored, frozen=True, tag_field="for"):
    pass


class ToShift(_Purpose, frozen=True, tag="shift"):
    form: Form


class ToRageHeal(_Purpose, frozen=True, tag="rage-heal"):
    pass


class ToKeepControl(_Purpose, frozen=True, tag="frenzy"):
    pass


class ToStrike(_Purpose, frozen=True, tag="attack"):
    deals: int
    kind: Damage | None = None
    suffers: int = 0  # on losing to a counterattack


class ToDefend(_Purpose, frozen=True, tag="defend"):
    suffers: int | None = None  # None if the Storyteller has yet to say
    kind: Damage | None = None


class ToAttune(_Purpose, frozen=True, tag="attune"):
    item: int


class ToActivate(_Purpose, frozen=True, tag="activate"):
    item: int
    wound: Damage | None = None  # that it is to heal
    patient: int | None = None  # whose wound that is, if another's of the cast


class ToKeepItem(_Purpose, frozen=True, tag="keep"):
    item: int


class ToTry(_Purpose, frozen=True, tag="trial"):
    design: str


class ToSidestep(_Purpose, frozen=True, tag="sidestep"):
    passenger: bool = False


class ToInvoke(_Purpose, frozen=True, tag="invoke"):
    gift: str


type Purpose = (
    ToShift
    | ToRageHeal
    | ToKeepControl
    | ToStrike
    | ToDefend
    | ToAttune
    | ToActivate
    | ToKeepItem
    | ToTry
    | ToSidestep
    | ToInvoke
)


class Opponent(Stored, frozen=True):
    traits: int = 0  # or the difficulty
    name: str = "the opponent"
    hurt: Hurt = "unhurt"
    character: int | None = None  # one of the cast, whose own sheet gives the Traits and the wounds
    is_spirit: bool = False  # a spirit never loses Traits
    unbeatable: bool = False


class Side(Stored, frozen=True):
    stake: int = 0  # Traits
    bid: str = ""  # the named one among them
    wins_ties: bool = False
    called: tuple[str, ...] = ()  # the Negative Traits called on this side
    retests: tuple[str, ...] = ()  # the sources that this side has used


class StandIn(Stored, frozen=True):
    """What counts on the player's side in place of the character: an item, or a spirit."""

    rating: int
    name: str


class Challenge(Stored, frozen=True):
    """Its own side is always the present character's."""

    title: str
    category: Category | Pool | None = None  # None when none of the character's Traits count
    opponent: Opponent = Opponent()
    static: bool = False
    purpose: Purpose | None = None
    stand_in: StandIn | None = None
    true_tie: Result = "draw"
    risks_traits: bool = False
    mine: Side = Side()
    theirs: Side = Side()
    first_sign: Sign | None = None

    @property
    def is_simple(self) -> bool:
        return self.category is None and self.stand_in is None

    def side(self, theirs: bool) -> Side:
        return self.theirs if theirs else self.mine

    def with_side(self, theirs: bool, side: Side) -> Challenge:
        return replace(self, theirs=side) if theirs else replace(self, mine=side)
