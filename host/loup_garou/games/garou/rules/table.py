"""The Storyteller's table: the values that the chapter leans on but does not give.

A value that we could not find has no default. It is asked for when a rule first needs it, and then remembered.
"""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct, field

from ....core.messages import sentences
from ....core.refusals import Refusal
from ....core.values import LONGEST_NAME
from ....core.words import did_you_mean, fold
from .terms import AUSPICES, ELDER, MOST_ENTRIES, MOST_TRAITS, RANKS, RENOWN_KINDS, Auspice, Form, Health, RenownKind

type Setting = int | str
type Need = RenownKind | Literal["total"]

NEEDS: tuple[Need, ...] = (*RENOWN_KINDS, "total")
SWITCH = ("on", "off")

_SHEET = "Grapevine's werewolf sheet"
_SISTER = "Laws of the Night"
_UNVERIFIED = "Chronicles' house documents: unverified"
_ASSUMED = "Our assumption: unverified"
_UNKNOWN = "Not found: the Storyteller's to enter"


class Row(NamedTuple):
    id: str  # saves hold it
    name: str  # as it is typed, and written in a file
    meaning: str
    source: str = _UNKNOWN
    default: Setting | None = None
    least: int = 0
    most: int = MOST_TRAITS
    choices: tuple[str, ...] = ()
    is_text: bool = False
    entry: str = ""  # in a family of rows, the name that the Storyteller gave this one

    def member(self, entry: str) -> Row:
        """One row of this family, as in "gauntlet: City park"."""
        return self._replace(id=f"{self.id}:{entry}", name=f"{self.name}: {entry}", entry=entry)

    def source_of(self, setting: Setting | None) -> str:
        return self.source if setting == self.default else "Set by the Storyteller"


def _levels(level: Health, boxes: int) -> Row:
    return Row(f"levels.{level}", f"{level} levels", f"{level.title()} boxes on the health track", _SHEET, boxes, 1, 10)


def _form_traits(form: Form, bonus: int) -> Row:
    return Row(f"traits.{form}", f"{form} traits", f"Bonus Physical Traits in {form.title()}", _UNVERIFIED, bonus)


def _shift(form: Form, difficulty: int) -> Row:
    meaning = f"Difficulty of leaving {form.title()} under stress"
    return Row(f"shift.{form}", f"{form} shift", meaning, _UNVERIFIED, difficulty)


def need_row(auspice: Auspice, rank: int, need: Need) -> Row:
    what = "Renown in all" if need == "total" else need.title()
    return Row(
        f"needs.{auspice}.{rank}.{need}", f"{auspice} rank {rank} {need}", f"Permanent {what} that the Rank needs"
    )


_BONUSES: dict[Form, int] = {"homid": 0, "glabro": 4, "crinos": 8, "hispo": 8, "lupus": 5}
_DIFFICULTIES: dict[Form, int] = {"homid": 6, "glabro": 7, "crinos": 6, "hispo": 7, "lupus": 6}

HEALTH_LEVELS = (_levels("healthy", 2), _levels("bruised", 3), _levels("wounded", 2))
FORM_TRAITS = {form: _form_traits(form, bonus) for form, bonus in _BONUSES.items()}
SHIFT_DIFFICULTY = {form: _shift(form, difficulty) for form, difficulty in _DIFFICULTIES.items()}
BRUISED_PENALTY = Row("bruised", "bruised penalty", "Traits that the Bruised count less on ties", _SISTER, 1)
WOUNDED_RISK = Row("wounded", "wounded risk", "Traits more that the Wounded risk", _SISTER, 1)
OVERBID_TIMES = Row("overbid", "overbid times", "Times the other side's Traits that an overbid needs", _SISTER, 2, 1)
RAGE_PER_SHIFT = Row("shift.rage", "rage per shift", "Rage that shifts form at once", "Several chronicles", 1)
URGE_PER_SHIFT = Row("shift.urge", "primal-urge per shift", "Levels of Primal-Urge that shift form at once", least=1)
RAGE_PER_ACTION = Row("action", "rage per action", "Rage that buys one extra action", _ASSUMED, 1, 1)
GNOSIS_PER_ACTIVATION = Row(
    "activation", "gnosis per activation", "Gnosis that activates an item with no test", _UNVERIFIED, 1, 1
)
TALEN_TEST = Row("talen", "talen test", "Whether a talen is activated by a test", _ASSUMED, "on", choices=SWITCH)
RENOWN_EXCHANGE = Row("exchange", "renown exchange", "Temporary Renown for one permanent", _UNVERIFIED, 10, 1)
FRENZY_DIFFICULTY = Row("frenzy", "frenzy difficulty", "Difficulty of a frenzy test")
FRENZY_POOL = Row(
    "frenzy.pool",
    "frenzy pool",
    "Frenzy comes on losing Willpower, or on winning Rage",
    _ASSUMED,
    "willpower",
    choices=("willpower", "rage"),
)
ONE_SCAR = Row(
    "one-scar", "one scar", "A mortal fall and its Rage Healing leave one scar", "House rule", "off", choices=SWITCH
)
GENERAL = (
    *HEALTH_LEVELS,
    BRUISED_PENALTY,
    WOUNDED_RISK,
    OVERBID_TIMES,
    *FORM_TRAITS.values(),
    *SHIFT_DIFFICULTY.values(),
    RAGE_PER_SHIFT,
    URGE_PER_SHIFT,
    RAGE_PER_ACTION,
    GNOSIS_PER_ACTIVATION,
    TALEN_TEST,
    RENOWN_EXCHANGE,
    FRENZY_DIFFICULTY,
    FRENZY_POOL,
    ONE_SCAR,
)
RENOWN_NEEDS = tuple(
    need_row(auspice, rank, need) for auspice in AUSPICES for rank in range(1, ELDER + 1) for need in NEEDS
)
GAUNTLET = Row("gauntlet", "gauntlet", "The Gauntlet's rating in this place")
SPIRIT_ACTION = Row("unopposed", "spirit action", "Difficulty of this unopposed action by a spirit")
SCAR = Row("scar", "scar", "What this scar of the chart does", is_text=True)
FAMILIES = (GAUNTLET, SPIRIT_ACTION, SCAR)


def _defaults() -> dict[str, Setting]:
    return {row.id: row.default for row in GENERAL if row.default is not None}


@lru_cache(maxsize=1)
def _fixed_rows() -> dict[str, Row]:
    return {fold(row.name): row for row in (*GENERAL, *RENOWN_NEEDS)}


@lru_cache(maxsize=8)
def _track(healthy: int, bruised: int, wounded: int) -> tuple[Health, ...]:
    boxes: dict[Health, int] = {"healthy": healthy, "bruised": bruised, "wounded": wounded}
    standing = [level for level, count in boxes.items() for _ in range(count)]
    return (*standing, "incapacitated", "mortally-wounded")


class StorytellersTable(Struct, frozen=True):
    settings: dict[str, Setting] = field(default_factory=_defaults)  # by row id

    def value(self, row: Row) -> Setting | None:
        """The default stands in for a row that is newer than the save."""
        return self.settings.get(row.id, row.default)

    def number(self, row: Row) -> int:
        return int(self.value(row) or 0)

    def is_on(self, row: Row) -> bool:
        return self.value(row) == "on"

    @property
    def track(self) -> tuple[Health, ...]:
        """The health level that each wound brings."""
        return _track(*map(self.number, HEALTH_LEVELS))

    def members(self, family: Row) -> list[Row]:
        prefix = family.member("").id
        return [family.member(id.removeprefix(prefix)) for id in self.settings if id.startswith(prefix)]

    def member(self, family: Row, entry: str) -> Row:
        """Under the spelling that it was first given."""
        if len(entry) > LONGEST_NAME:
            raise Refusal(f"After {family.name}, a row's name can have {LONGEST_NAME} characters.")
        wanted = _key(entry)
        return next((row for row in self.members(family) if _key(row.entry) == wanted), family.member(entry))

    def rows(self) -> list[Row]:
        return [*GENERAL, *self._all_members(), *RENOWN_NEEDS]

    def _all_members(self) -> list[Row]:
        return [row for family in FAMILIES for row in self.members(family)]

    def row_named(self, name: str) -> Row:
        key = _key(name)
        if key in _fixed_rows():
            return _fixed_rows()[key]
        for family in FAMILIES:
            entry = name[len(family.name) :].lstrip(" :-_")
            if entry and key.startswith(f"{fold(family.name)}-"):
                return self.member(family, entry)
        guess = did_you_mean(name, [row.name for row in _fixed_rows().values()])
        advice = guess or "A new row starts with gauntlet, spirit action or scar."
        raise Refusal(sentences(f'The table has no row "{name}".', advice))

    def changed(self, row: Row, setting: Setting | None) -> StorytellersTable:
        """With one row set or, given None, put back as it came."""
        setting = row.default if setting is None else setting
        if setting is None:
            return StorytellersTable({id: kept for id, kept in self.settings.items() if id != row.id})
        if row.entry and row.id not in self.settings and len(self._all_members()) >= MOST_ENTRIES:
            raise Refusal(f"The table holds {MOST_ENTRIES} named rows at most. Clear one first.")
        return StorytellersTable({**self.settings, row.id: setting})


def _key(name: str) -> str:
    key = fold(name.replace(":", " "))
    for rank, rank_name in enumerate(RANKS):
        key = re.sub(rf"^({'|'.join(AUSPICES)})(?:-rank)?-{rank_name.lower()}-", rf"\1-rank-{rank}-", key)
    return key
