"""The character sheet: everything that one moment of a game holds, and what follows from it."""

from typing import Literal

from msgspec import Struct, field

from ..moves import Move
from ..sums import Part, Sum
from . import base as base_values
from .dates import Date
from .terms import (
    BREED_FORMS,
    POOLS,
    RENOWN_KINDS,
    Approval,
    Auspice,
    Breed,
    Category,
    Damage,
    Form,
    Pool,
    RenownKind,
    Result,
    Sign,
    SpiritKind,
)

Purpose = Literal[
    "plain", "shift", "rage-heal", "frenzy", "attack", "defend", "attune", "activate", "weaver", "item", "sidestep"
]


class Rating(Struct, frozen=True):
    permanent: int = 0
    current: int = 0


class Renown(Struct, frozen=True):
    permanent: int = 0
    temporary: int = 0


class Trait(Struct, frozen=True, omit_defaults=True):
    category: Category
    name: str = ""  # none for a Trait that is only counted
    negative: bool = False
    lost: bool = False  # bid and lost, until it is refreshed
    lent_by: str = ""  # the item that gives it for this scene


class Ability(Struct, frozen=True):
    name: str
    levels: int
    spent: int = 0


class Gift(Struct, frozen=True):
    name: str
    rank: int
    kind: Literal["gift", "rite"] = "gift"


class Scar(Struct, frozen=True):
    kind: Literal["superficial", "deep", "chart"]
    text: str = ""


class Fall(Struct, frozen=True, omit_defaults=True):
    """How the character came to be Incapacitated or worse."""

    unsoakable: bool = False
    scarred: bool = False


class Notice(Struct, frozen=True):
    """What the High Approval Storyteller must be told of a challenge for Elder."""

    due: Date
    challenge: str = ""
    challenger: str = ""
    challenged: str = ""
    more: str = ""
    sent: bool = False


class Spirit(Struct, frozen=True, omit_defaults=True):
    name: str
    rage: int
    gnosis: int
    willpower: int
    kind: SpiritKind = "jaggling"
    wounds: int = 0
    armor_left: int | None = None  # None until it uses Armor in this scene
    freeze_damage: int | None = None
    freeze_kind: Damage | None = None
    banished: bool = False


class Item(Struct, frozen=True, omit_defaults=True):
    id: int
    kind: str  # a key of the catalogue
    attuned: bool = False
    charges: int = 0  # uses left, or Traits held
    holds: Pool | None = None
    session_uses: int = 0
    used_this_scene: bool = False
    drawn_this_turn: bool = False
    ready_at: int = 0  # in the clock's hours
    piece_lost_at: int | None = None
    dead: bool = False


class Effect(Struct, frozen=True, omit_defaults=True):
    """An item's power, while it lasts."""

    kind: str
    scenes: int | None = None  # how many, this one included; None for the night
    barred: tuple[str, ...] = ()  # those whom it has shut out
    items: tuple[int, ...] = ()  # the ids of those that were activated


class Clock(Struct, frozen=True):
    turn: int = 1
    scene: int = 1
    session: int = 1
    hours: int = 0  # since the game began
    date: Date = Date()
    dated: bool = False

    @property
    def today(self) -> str:
        return self.date.in_words(self.dated)


class Challenge(Struct, frozen=True, omit_defaults=True):
    title: str
    category: Category | Pool | None  # None when none of the character's Traits count
    against: int
    opponent: str = "the opponent"
    static: bool = False
    true_tie: Result = "draw"
    rating: int = 0  # what stands on the player's side when there is no category
    rated: str = ""  # and whose it is; nobody's in a Simple Test
    wins_ties: bool = False
    is_spirit: bool = False  # a spirit never loses Traits
    unbeatable: bool = False
    risks_traits: bool = False
    stake: int = 0
    their_stake: int = 0
    bid: str = ""
    called: tuple[str, ...] = ()
    retests: tuple[str, ...] = ()
    first_sign: Sign | None = None
    # What hangs on it.
    purpose: Purpose = "plain"
    subject: str = ""  # a form, or an item's kind
    item: int = 0
    deals: int = 0
    suffers: int | None = 0  # None if the Storyteller has yet to say
    damage: Damage | None = None


class Throw(Struct, frozen=True):
    """The challenge just decided, which can be retested until the next move."""

    challenge: Challenge
    result: Result
    signs: tuple[Sign, Sign]
    why: str
    before: Sheet  # with the bid paid, but before anything else came of it


class Sheet(Struct, frozen=True):
    name: str
    breed: Breed
    auspice: Auspice
    form: Form
    tribe: str = ""
    rank: int = 1
    allergy: str = "silver"
    run: int = 1
    pools: dict[Pool, Rating] = field(default_factory=lambda: dict.fromkeys(POOLS, Rating()))
    traits: tuple[Trait, ...] = ()
    form_traits_lost: dict[Form, int] = {}
    abilities: tuple[Ability, ...] = ()
    gifts: tuple[Gift, ...] = ()
    blow: int | None = None  # the levels of damage that the character's attack last did
    wounds: tuple[Damage, ...] = ()  # most severe first
    scars: tuple[Scar, ...] = ()
    fall: Fall = Fall()
    rage_healing_tried: bool = False
    frenzy: Literal["calm", "test-due", "frenzied"] = "calm"
    asleep_until: int | None = None
    shifting_to: Form | None = None
    extra_actions: int = 0
    renown: dict[RenownKind, Renown] = field(default_factory=lambda: dict.fromkeys(RENOWN_KINDS, Renown()))
    converted: int = 0  # this month
    approval: Approval = "low"  # for this month's conversions
    rank_in_doubt: bool = False  # Renown was lost, and the table does not say what the Rank needs
    notice: Notice | None = None
    items: tuple[Item, ...] = ()
    items_gained: int = 0  # the last id given out
    effects: tuple[Effect, ...] = ()
    awaiting: Challenge | None = None
    last_throw: Throw | None = None
    # These outlive a character.
    spirits: tuple[Spirit, ...] = ()
    clock: Clock = Clock()
    base: dict[str, int | str] = field(default_factory=lambda: dict(base_values.DEFAULTS))

    def number(self, row: str) -> int:
        """A value of the Storyteller's table that always has one."""
        return int(base_values.value(self.base, row) or 0)

    def switched_on(self, row: str) -> bool:
        return base_values.value(self.base, row) == "on"

    @property
    def breed_form(self) -> Form:
        return BREED_FORMS[self.breed]

    @property
    def regenerates(self) -> bool:
        return self.form != self.breed_form or self.breed == "metis"

    @property
    def track(self) -> list[str]:
        """The health level that each wound brings."""
        levels = [level for level in ("healthy", "bruised", "wounded") for _ in range(self.number(f"{level} levels"))]
        return [*levels, "incapacitated", "mortally-wounded"]

    @property
    def health(self) -> str:
        return self.track[len(self.wounds) - 1] if self.wounds else "healthy"

    @property
    def down(self) -> bool:
        return self.health in ("incapacitated", "mortally-wounded")

    def own_traits(self, category: Category) -> list[Trait]:
        """The permanent ones, lost or not."""
        return [t for t in self.traits if t.category == category and not t.negative and not t.lent_by]

    @property
    def negative_traits(self) -> list[Trait]:
        return [trait for trait in self.traits if trait.negative]

    def form_traits(self, form: Form) -> int:
        """The bonus Physical Traits that a form has left."""
        return max(0, self.number(f"{form} traits") - self.form_traits_lost.get(form, 0))

    def attribute(self, category: Category) -> Sum:
        """The Traits in hand, the character's own first."""
        held = [t for t in self.traits if t.category == category and not t.negative and not t.lost]
        return Sum.of(
            Part(sum(not trait.lent_by for trait in held), category.title()),
            Part(self.form_traits(self.form) if category == "physical" else 0, self.form.title()),
            *[Part(1, trait.name) for trait in held if trait.lent_by],
        )

    def effect(self, kind: str) -> Effect | None:
        return next((effect for effect in self.effects if effect.kind == kind), None)


Turn = Move[Sheet]


def titled(term: str) -> str:
    """As in "Mortally Wounded"."""
    return term.replace("-", " ").title()
