"""One character's sheet, and what follows from it."""

from typing import Literal

from msgspec import Struct, field

from ....core.sums import Part, Sum
from .dates import Date
from .table import FORM_TRAITS, StorytellersTable
from .terms import (
    BREED_FORMS,
    POOLS,
    RANKS,
    RENOWN_KINDS,
    Approval,
    Auspice,
    Breed,
    Category,
    Damage,
    Form,
    Health,
    Hurt,
    Pool,
    RenownKind,
)

type GiftKind = Literal["gift", "rite"]
type AssetKind = Literal["background", "merit", "flaw"]


class Stored(Struct, frozen=True, omit_defaults=True, gc=False):
    """A part of the state. The whole cast is saved at each move, so defaults are left out."""


class Rating(Stored, frozen=True):
    permanent: int = 0
    current: int = 0


class Renown(Stored, frozen=True):
    permanent: int = 0
    temporary: int = 0


class Trait(Stored, frozen=True):
    category: Category
    name: str = ""  # none for a Trait that is only counted
    negative: bool = False
    lost: bool = False  # bid and lost, until it is refreshed
    lent_by: str = ""  # the id of the design that gives it for this scene


class Ability(Stored, frozen=True):
    name: str
    levels: int
    spent: int = 0

    @property
    def left(self) -> int:
        return self.levels - self.spent


class Asset(Stored, frozen=True):
    """A Background, Merit or Flaw."""

    name: str
    points: int = 1


class Price(Stored, frozen=True):
    amount: int
    kind: Category | Pool


class GiftTest(Stored, frozen=True):
    kind: Category | Pool | None = None  # None for a Simple Test
    static: bool = False
    difficulty: int | None = None


class Gift(Stored, frozen=True):
    name: str
    rank: int
    kind: GiftKind = "gift"
    cost: tuple[Price, ...] = ()
    test: GiftTest | None = None
    note: str = ""


class Scar(Stored, frozen=True):
    kind: Literal["superficial", "deep", "chart"]
    text: str = ""


class Fall(Stored, frozen=True):
    """How the character came to be Incapacitated or worse."""

    unsoakable: bool = False
    scarred: bool = False


class Notice(Stored, frozen=True):
    """What the High Approval Storyteller must be told of a challenge for Elder."""

    due: Date
    dated: bool = False  # so `due` is a real day, and not only counted
    challenge: str = ""
    challenger: str = ""
    challenged: str = ""
    more: str = ""
    sent: bool = False


class Item(Stored, frozen=True):
    """One fetish or talen that is carried."""

    id: int
    design: str  # its id in the catalogue
    attuned: bool = False
    charges: int = 0  # uses left, or Traits held
    holds: Pool | None = None
    session_uses: int = 0
    used_this_scene: bool = False
    drawn_this_turn: bool = False
    ready_at: int = 0  # in the clock's hours
    piece_lost_at: int | None = None
    dead: bool = False


class Effect(Stored, frozen=True):
    """An item's power, while it lasts."""

    design: str
    scenes: int | None = None  # how many, this one included; None for the night
    barred: tuple[str, ...] = ()  # those whom it has shut out
    items: tuple[int, ...] = ()  # the ids of those that were activated


class Character(Stored, frozen=True, kw_only=True):
    id: int = 0  # given on joining the cast
    name: str
    breed: Breed
    auspice: Auspice
    form: Form
    tribe: str = ""
    pack: str = ""
    totem: str = ""
    player: str = ""
    rank: int = 1
    allergy: str = "silver"
    pools: dict[Pool, Rating] = field(default_factory=lambda: dict.fromkeys(POOLS, Rating()))
    traits: tuple[Trait, ...] = ()
    abilities: tuple[Ability, ...] = ()
    gifts: tuple[Gift, ...] = ()
    assets: dict[AssetKind, tuple[Asset, ...]] = {}
    renown: dict[RenownKind, Renown] = field(default_factory=lambda: dict.fromkeys(RENOWN_KINDS, Renown()))
    xp: int = 0  # unspent
    notes: tuple[str, ...] = ()  # one line each
    items: tuple[Item, ...] = ()
    items_gained: int = 0  # the last id given out
    scars: tuple[Scar, ...] = ()
    blows: dict[str, int] = {}  # the levels of damage that each kind of attack last did
    # How things stand in play.
    form_traits_lost: dict[Form, int] = {}
    wounds: tuple[Damage, ...] = ()  # most severe first
    fall: Fall | None = None
    rage_healing_tried: bool = False
    frenzy: Literal["calm", "test-due", "frenzied"] = "calm"
    asleep_until: int | None = None
    shifting_to: Form | None = None
    extra_actions: int = 0
    effects: tuple[Effect, ...] = ()
    converted: int = 0  # Renown made permanent this month
    approval: Approval = "low"  # for this month's conversions
    rank_in_doubt: bool = False  # Renown was lost, and the table does not say what the Rank needs
    notice: Notice | None = None

    @property
    def standing(self) -> str:
        """As in "Homid Ahroun · Fianna · Cliath"."""
        birth = f"{self.breed} {self.auspice}".title()
        return " · ".join(filter(None, [birth, self.tribe, RANKS[self.rank]]))

    @property
    def breed_form(self) -> Form:
        return BREED_FORMS[self.breed]

    @property
    def regenerates(self) -> bool:
        return self.form != self.breed_form or self.breed == "metis"

    @property
    def allergic(self) -> bool:
        """Whether the character's metal does its worst just now."""
        return bool(self.allergy) and (self.form != self.breed_form or self.breed == "metis")

    def health(self, table: StorytellersTable) -> Health:
        return table.track[len(self.wounds) - 1] if self.wounds else "healthy"

    def is_down(self, table: StorytellersTable) -> bool:
        return self.health(table) in ("incapacitated", "mortally-wounded")

    def hurt(self, table: StorytellersTable) -> Hurt:
        match self.health(table):
            case "healthy":
                return "unhurt"
            case "bruised":
                return "bruised"
        return "wounded"

    def own_traits(self, category: Category, *, negative: bool = False) -> list[Trait]:
        """The permanent ones, lost or not."""
        permanent = (trait for trait in self.traits if not trait.lent_by)
        return [trait for trait in permanent if trait.category == category and trait.negative == negative]

    @property
    def negative_traits(self) -> list[Trait]:
        return [trait for trait in self.traits if trait.negative]

    def in_hand(self, category: Category) -> list[Trait]:
        return [trait for trait in self.traits if trait.category == category and not (trait.negative or trait.lost)]

    def form_traits(self, table: StorytellersTable, form: Form) -> int:
        """The bonus Physical Traits that a form has left."""
        return max(0, table.number(FORM_TRAITS[form]) - self.form_traits_lost.get(form, 0))

    def attribute(self, table: StorytellersTable, category: Category) -> Sum:
        """The Traits in hand, the character's own first."""
        held = self.in_hand(category)
        lent = [Part(1, trait.name) for trait in held if trait.lent_by]
        from_form = self.form_traits(table, self.form) if category == "physical" else 0
        return Sum.of(Part(len(held) - len(lent), category.title()), Part(from_form, self.form.title()), *lent)

    def full_attribute(self, table: StorytellersTable, category: Category) -> int:
        """How many Traits there would be with none lost."""
        from_form = table.number(FORM_TRAITS[self.form]) if category == "physical" else 0
        return from_form + sum(trait.category == category and not trait.negative for trait in self.traits)

    def effect(self, design: str) -> Effect | None:
        return next((effect for effect in self.effects if effect.design == design), None)
