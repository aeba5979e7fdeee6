"""What Garou's commands are built from: the kinds of value that they take, and their limits."""

import datetime
import re
from collections.abc import Callable
from typing import Any

from .....rules.garou import terms
from .....rules.garou.catalogue import KINDS
from .....rules.garou.clock import LAST_YEAR
from .....rules.garou.dates import Date
from .....rules.garou.sheet import Turn
from .....rules.garou.throws import sign_of
from .....rules.moves import Unreadable
from .... import values
from ....grammar import Param, Verb, flag, option, word
from ....values import Value, choice, number


def _date(text: str, what: str) -> Date:
    try:
        date = datetime.datetime.strptime(text.replace("/", "-"), "%Y-%m-%d").date()
    except ValueError as error:
        raise Unreadable(f'{what} must be a real day, as year-month-day: 2031-10-24, not "{text[:40]}".') from error
    if date.year >= LAST_YEAR:
        raise Unreadable(f"{what} must be before the year {LAST_YEAR}.")
    return Date(date.year, date.month, date.day)


def _names(text: str, what: str) -> tuple[str, ...]:
    names = tuple(values.name().read(name.strip(), what) for name in text.replace(";", ",").split(",") if name.strip())
    if not names:
        raise Unreadable(f"{what} must hold a name.")
    return names


DATE = Value(_date, "YYYY-MM-DD")
NAMES = Value(_names, "NAME[, NAME ...]", many_words=True)
WORDS = values.text("WORDS", 300)
METAL = values.text("METAL", 20)
RATING = number(0, terms.MOST_TRAITS)
COUNT = number(1, terms.MOST_TRAITS)
RANK = number(0, terms.ELDER)
BREED = choice(terms.BREEDS, aliases={"métis": "metis"})
AUSPICE = choice(terms.AUSPICES, "AUSPICE")
POOL = choice(terms.POOLS)
CATEGORY = choice(terms.CATEGORIES)
DAMAGE = choice(terms.DAMAGES, aliases={"agg": "aggravated"})
RENOWN = choice(terms.RENOWN_KINDS, aliases={"honour": "honor"})
RIGHT = choice({"right": True, "wrong": False})
SIGN = choice(
    terms.SIGNS,
    aliases={**{sign[0]: sign for sign in terms.SIGNS}, **{str(face): sign_of(face) for face in range(1, 7)}},
)
_SHORT_NAME = re.compile("basket|blanket|water|elk|poultice|heart|key|doll|refund|watch|dagger|rat|sands|stone|tear")
_ITEM_ALIASES = {
    alias: kind
    for kind in KINDS.values()
    for alias in (f"the {kind.name}", kind.name.replace("'s", ""), *_SHORT_NAME.findall(kind.id))
}
_ITEM = choice({kind.name: kind for kind in KINDS.values()}, "ITEM", _ITEM_ALIASES)

NAME = word("name", values.name())
SPIRIT = word("name", values.name("SPIRIT"), label="The spirit")
ITEM = word("kind", _ITEM, label="Item")
ID = option("id", number(1, 999_999_999))
VS = option("vs", number(0, 999), label="The other side's Traits")
DIFFICULTY = option("vs", RATING, label="The difficulty")
AMOUNT = word("change", values.change(999_999), label="The amount")
PERMANENT = flag("permanent")
WILLING = flag("willing")
THEIRS = flag("theirs")
FILE = word("file", values.text("FILE"), label="The file")
NEEDS = tuple(option(kind, RATING) for kind in (*terms.RENOWN_KINDS, "total"))
POOL_RATINGS = tuple(option(pool, RATING, required=True) for pool in terms.POOLS)
SCAR = word("number", number(1, terms.MOST_ENTRIES), label="The scar's number")


def move_verb(name: str, help: str, rule: Callable[..., None], *params: Param, aliases: tuple[str, ...] = ()) -> Verb:
    """A verb that moves play on, so that the last throw can no longer be retested."""

    def play(move: Turn, **given: Any) -> None:
        move.set(last_throw=None)
        rule(move, **given)

    return Verb(name, help, play, *params, aliases=aliases)
