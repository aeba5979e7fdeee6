"""The kinds of single value that Garou's commands take, and their limits."""

import datetime
import re
from collections.abc import Iterable, Mapping
from copy import replace

from ....core.messages import Text
from ....core.refusals import Unreadable
from ....core.values import Choice, Value, change, choice, name, number, text
from ....core.words import fold
from . import terms
from .dates import LAST_YEAR, Date
from .english import listed


def sign_of(face: int) -> terms.Sign:
    return terms.SIGNS[(face - 1) // 2]


def _read_date(typed: str, what: Text) -> Date:
    try:
        date = datetime.datetime.strptime(typed.replace("/", "-"), "%Y-%m-%d").date()
    except ValueError as error:
        raise Unreadable(f'{what} must be a real day, as year-month-day: 2031-10-24, not "{typed[:40]}".') from error
    if date.year >= LAST_YEAR:
        raise Unreadable(f"{what} must be before the year {LAST_YEAR}.")
    return Date(date.year, date.month, date.day)


def _rank(least: int, words: Mapping[str, int], spellings: Mapping[str, int]) -> Value[int]:
    """A number, a word for one, or both if they agree, as in "3 (Adren)"."""
    numeral = number(least, terms.ELDER)
    known = {**words, **spellings}

    def read(typed: str, what: Text) -> int:
        parts = [part for part in re.findall(r"-?\w+", typed.lower()) if part not in ("rank", "level")]
        ranks = {numeral.read(part, what) if part[-1].isdigit() else known.get(fold(part)) for part in parts}
        match list(ranks):
            case [int(rank)]:
                return rank
        raise Unreadable(f'{what} must be from {least} to {terms.ELDER}, or {listed(words, "or")}, not "{typed[:40]}".')

    def write(rank: int) -> str:
        in_numerals = least <= rank <= terms.ELDER
        return str(rank) if in_numerals else next(word for word in words if words[word] == rank)

    return Value(read, "RANK", write)


def named(hint: str) -> Value[str]:
    """The name of something in the game, which can be completed."""
    return replace(name(hint), names_a_thing=True)


def term[T: str](words: Iterable[T], hint: str = "", aliases: Mapping[str, T] | None = None) -> Value[T]:
    """One of the game's own words, which a form shows with a capital."""
    return choice([Choice(word, word, word.title()) for word in words], hint, aliases)


def either(yes: str, no: str) -> Value[bool]:
    return choice([Choice(yes, True, yes.title()), Choice(no, False, no.title())])


_RANK_NAMES = {word.lower(): rank for rank, word in enumerate(terms.RANKS)}
_EARNED_RANKS = {word: rank for word, rank in _RANK_NAMES.items() if rank}
_FACES = {str(face): sign_of(face) for face in range(1, 7)}
_INITIALS = {sign[0]: sign for sign in terms.SIGNS}
_CHALLENGE_KINDS: tuple[terms.Category | terms.Pool, ...] = (*terms.CATEGORIES, *terms.POOLS)

DATE = Value(_read_date, "YYYY-MM-DD")
WORDS = text("WORDS", 300)
METAL = text("METAL", 20)
FILE = text("FILE")
CHARACTER = named("NAME")
SPIRIT = named("SPIRIT")
ITEM = named("ITEM")
TRAIT = named("TRAIT")
RATING = number(0, terms.MOST_TRAITS)
COUNT = number(1, terms.MOST_TRAITS)
THEIR_TRAITS = number(0, 999)
AMOUNT = change(terms.MOST_POINTS)
RANK = _rank(0, _RANK_NAMES, {})
EARNED_RANK = _rank(1, _EARNED_RANKS, {})
GIFT_RANK = _rank(1, terms.GIFT_LEVELS, {"int": 3, "inter": 3, "adv": 5, "legendary": 6, **_EARNED_RANKS})
BREED = term(terms.BREEDS)
AUSPICE = term(terms.AUSPICES, "AUSPICE")
FORM = term(terms.FORMS, "FORM")
POOL = term(terms.POOLS)
CATEGORY = term(terms.CATEGORIES)
CHALLENGE_KIND = term(_CHALLENGE_KINDS)
DAMAGE: Value[terms.Damage] = term(terms.DAMAGES, aliases={"agg": "aggravated"})
RENOWN: Value[terms.RenownKind] = term(terms.RENOWN_KINDS, aliases={"honour": "honor"})
SIGN = term(terms.SIGNS, aliases=_INITIALS | _FACES)
RIGHT = either("right", "wrong")
