"""The Storyteller's table: the values that the chapter leans on but does not give.

A value that we could not find has no default. It is asked for when a rule first needs it, and then remembered.
"""

from collections.abc import Mapping
from typing import NamedTuple

from ..moves import Refusal
from ..words import did_you_mean, fold
from .terms import AUSPICES, ELDER, FORMS, MOST_ENTRIES, MOST_TRAITS, RENOWN_KINDS

Setting = int | str
Base = Mapping[str, Setting]

_SHEET = "Grapevine's werewolf sheet"
_SISTER = "Laws of the Night"
_UNVERIFIED = "Chronicles' house documents: unverified"
_ASSUMED = "Our assumption: unverified"
_UNKNOWN = "Not found: the Storyteller's to enter"
_SWITCH = ("on", "off")
LONGEST_OWN_NAME = 80
NEEDS = (*RENOWN_KINDS, "total")


class Row(NamedTuple):
    name: str
    meaning: str
    source: str = _UNKNOWN
    default: Setting | None = None
    least: int = 0
    most: int = MOST_TRAITS
    choices: tuple[str, ...] = ()
    is_text: bool = False


def need_name(auspice: str, rank: int, kind: str) -> str:
    return f"{auspice} rank {rank} {kind}"


GENERAL = (
    *(
        Row(f"{level} levels", f"{level.title()} boxes on the health track", _SHEET, boxes, 1, 10)
        for level, boxes in (("healthy", 2), ("bruised", 3), ("wounded", 2))
    ),
    Row("bruised penalty", "Traits that the Bruised count less on ties", _SISTER, 1),
    Row("wounded risk", "Traits more that the Wounded risk", _SISTER, 1),
    Row("overbid times", "Times the other side's Traits that an overbid needs", _SISTER, 2, 1),
    *(
        Row(f"{form} traits", f"Bonus Physical Traits in {form.title()}", _UNVERIFIED, bonus)
        for form, bonus in zip(FORMS, (0, 4, 8, 8, 5), strict=True)
    ),
    *(
        Row(f"{form} shift", f"Difficulty of leaving {form.title()} under stress", _UNVERIFIED, difficulty)
        for form, difficulty in zip(FORMS, (6, 7, 6, 7, 6), strict=True)
    ),
    Row("rage per shift", "Rage that shifts form at once", "Several chronicles", 1),
    Row("rage per action", "Rage that buys one extra action", _ASSUMED, 1, 1),
    Row("gnosis per activation", "Gnosis that activates an item with no test", _UNVERIFIED, 1, 1),
    Row("talen test", "Whether a talen is activated by a test", _ASSUMED, "on", choices=_SWITCH),
    Row("renown exchange", "Temporary Renown for one permanent", _UNVERIFIED, 10, 1),
    Row("frenzy difficulty", "Difficulty of a frenzy test"),
    Row(
        "frenzy pool",
        "Frenzy comes on losing Willpower, or on winning Rage",
        _ASSUMED,
        "willpower",
        choices=("willpower", "rage"),
    ),
    Row("one scar", "A mortal fall and its Rage Healing leave one scar", "House rule", "off", choices=_SWITCH),
)
RENOWN_NEEDS = tuple(
    Row(
        need_name(auspice, rank, kind),
        f"Permanent {kind.title()} that the Rank needs".replace("Total", "Renown in all"),
    )
    for auspice in AUSPICES
    for rank in range(1, ELDER + 1)
    for kind in NEEDS
)
# The Storyteller names the rows of these, as in "gauntlet: City park".
FAMILIES = (
    Row("gauntlet", "The Gauntlet's rating in this place"),
    Row("spirit action", "Difficulty of this unopposed action by a spirit"),
    Row("scar", "What this scar of the chart does", is_text=True),
)
DEFAULTS = {row.name: row.default for row in GENERAL if row.default is not None}
_FIXED = {fold(row.name): row for row in (*GENERAL, *RENOWN_NEEDS)}


def row_named(base: Base, name: str) -> Row:
    """The row that a typed name means, under the name that it is stored by."""
    key = fold(name.replace(":", " "))
    if key in _FIXED:
        return _FIXED[key]
    for family in FAMILIES:
        if key.startswith(f"{fold(family.name)}-") and (own := name[len(family.name) :].lstrip(" :-_")):
            if len(own) > LONGEST_OWN_NAME:
                raise Refusal(f"After {family.name}, a row's name can have {LONGEST_OWN_NAME} characters.")
            stored = (known for known in base if fold(known.replace(":", " ")) == key)
            return family._replace(name=next(stored, f"{family.name}: {own}"))
    hint = did_you_mean(name, [row.name for row in _FIXED.values()])
    raise Refusal(f'The table has no row "{name}".{hint or " A new row starts with gauntlet, spirit action or scar."}')


def family(base: Base, name: str) -> dict[str, Setting]:
    """The values of one family, by the names that the Storyteller gave."""
    prefix = f"{name}: "
    return {key.removeprefix(prefix): value for key, value in base.items() if key.startswith(prefix)}


def named_rows(base: Base) -> list[Row]:
    return [kind._replace(name=f"{kind.name}: {own}") for kind in FAMILIES for own in family(base, kind.name)]


def value(base: Base, name: str) -> Setting | None:
    """The default stands in for a row that is newer than the save."""
    return base.get(name, DEFAULTS.get(name))


def changed(base: Base, row: Row, setting: Setting | None) -> dict[str, Setting]:
    """With one row set or, given None, put back as it came."""
    setting = row.default if setting is None else setting
    if setting is None:
        return {name: kept for name, kept in base.items() if name != row.name}
    if row.name not in base and ":" in row.name and sum(":" in name for name in base) >= MOST_ENTRIES:
        raise Refusal(f"The table holds {MOST_ENTRIES} named rows at most. Clear one first.")
    return {**base, row.name: setting}
