"""Lists as people write them on a sheet: "Tough x3, Quick", or "Razor Claws (basic, 1 Rage)"."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ....core.messages import Text
from ....core.refusals import Unreadable
from ....core.values import Value, name
from .english import times
from .inputs import RATING, WORDS
from .terms import MOST_TRAITS

# Each finds a name and its count. Those that are marked as counts are so even after a name such as "Bane 2".
_MARKED_COUNTS = (
    re.compile(r"(?P<name>.+?) ?[(\[] ?[x×] ?(?P<count>\d+) ?[)\]]", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)(?: x| ?[×*]) ?(?P<count>\d+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?) (?P<count>\d+) ?[x×]", re.IGNORECASE),
    re.compile(r"(?P<count>\d+) ?(?:x |[×*] ?)(?P<name>.+)", re.IGNORECASE),
)
_BARE_COUNTS = (
    re.compile(
        r"(?P<name>.+?) ?[(\[] ?[-+]?(?P<count>\d+)[ -]?(?:pts?\.?|points?)? ?(?:merit|flaw)?[)\]]", re.IGNORECASE
    ),
    re.compile(r"(?P<name>.+?)(?: ?[:=] ?| [-–] | )(?P<count>-?\d+)(?: ?pts?\.?| points?)?", re.IGNORECASE),
    re.compile(r"(?P<count>\d+) (?P<name>\D+)"),
)
_POINTS_THEN_REMARK = re.compile(r"(?P<name>.+?) \((?P<count>\d+), ?(?P<remark>[^()]*)\)")
_DOTS = re.compile(r"(?P<name>.+?):? ?(?P<dots>[●•]+)[○◦]*")
_COUNT_BEFORE_REMARK = re.compile(r"(?P<name>.+?) (?P<count>[x×]? ?\d+) \((?P<remark>[^()]*)\)", re.IGNORECASE)
_TOTAL_FIRST = re.compile(r"(?:\((\d+)\):?|(\d+) ?[:–-]) ?(.*)|(\d+) \((.*)\)")

_TOTAL_LAST = re.compile(r"([^,]+,.+[x×] ?\d+) ?(?:\(|= ?)(\d+)\)?", re.IGNORECASE)


class Entry(NamedTuple):
    name: str
    amount: int = 1


def split(text: str) -> list[str]:
    """At each comma or semicolon that is outside brackets."""
    pieces = re.findall(r"(?:\([^()]*\)|\[[^\[\]]*\]|[^,;])+", text)
    trimmed = (piece.strip().removeprefix("and ").rstrip(".") for piece in pieces)
    return [WORDS.read(piece, "One entry of a list") for piece in trimmed if piece]


def take_remarks(text: str) -> tuple[str, list[str]]:
    """From "Klaive (level 4, attuned)", the name and both remarks."""
    found = re.fullmatch(r"(.+?) ?[(\[]([^()\[\]]*)[)\]]", text)
    return (found[1], split(found[2])) if found else (text, [])


def marked_entry(text: str, what: Text) -> Entry:
    """For a name that may itself end in a number."""
    found = _entry(text, what, _MARKED_COUNTS)
    if not found.amount:
        raise Unreadable(f"The count of {found.name} must be 1 or more.")
    return found


def entry(text: str, what: Text) -> Entry:
    if dotted := _DOTS.fullmatch(text):
        text = f"{dotted['name']} x{len(dotted['dots'])}"
    elif remarked := _COUNT_BEFORE_REMARK.fullmatch(text) or _POINTS_THEN_REMARK.fullmatch(text):
        text = f"{remarked['name']} ({remarked['remark']}) {remarked['count']}"
    return _entry(text, what, (*_MARKED_COUNTS, *_BARE_COUNTS))


def _entry(text: str, what: Text, patterns: Iterable[re.Pattern[str]]) -> Entry:
    for pattern in patterns:
        if found := pattern.fullmatch(text):
            thing = name().read(found["name"].rstrip(": "), what)
            return Entry(thing, RATING.read(found["count"], f"The count of {thing}"))
    return Entry(name().read(text, what))


def _read_entries(text: str, what: Text) -> tuple[Entry, ...]:
    entries = tuple(entry(piece, what) for piece in split(text))
    if not entries:
        raise Unreadable(f"{what} must hold a name.")
    return entries


def _write_entries(entries: Iterable[Entry]) -> str:
    return ", ".join(times(*each) for each in entries)


def _read_names(text: str, what: Text) -> tuple[str, ...]:
    """Each as often as it is counted."""
    names = tuple(each.name for each in _read_entries(text, what) for _ in range(each.amount))
    if not 0 < len(names) <= MOST_TRAITS:
        raise Unreadable(f"{what} must come to between 1 and {MOST_TRAITS} Traits, not {len(names)}.")
    return names


def write_names(names: Iterable[str]) -> str:
    return _write_entries(Entry(*pair) for pair in Counter(names).items())


def _read_traits(text: str, what: Text) -> tuple[str, ...]:
    """A number, names, or both, as in "7: Tough x3, Quick". A Trait that is only counted has an empty name."""
    if not re.search(r"[^\W\d]", text):
        return ("",) * RATING.read(text, what)
    text = re.sub(" (?:and|&|/) ", ", ", text)  # a Trait is one word, so these can only part two
    if last := _TOTAL_LAST.fullmatch(text):
        text = f"{last[2]}: {last[1]}"
    found = _TOTAL_FIRST.fullmatch(text)
    if not found:
        return _read_names(text, what)
    total, rest = filter(None, found.groups())
    names = _read_names(rest, what)
    unnamed = RATING.read(total, what) - len(names)
    if unnamed < 0:
        raise Unreadable(f"{what} is given as {total} Traits, but {len(names)} are named.")
    return names + ("",) * unnamed


def _write_traits(traits: tuple[str, ...]) -> str:
    names = write_names(filter(None, traits))
    return f"{len(traits)}: {names}" if names else str(len(traits))


ENTRY = Value(marked_entry, "NAME [xN]", lambda one: times(*one), many_words=True, names_a_thing=True)
ENTRIES = Value(_read_entries, "NAME N[, ...]", _write_entries, many_words=True, names_a_thing=True)
NAMES = Value(_read_names, "NAME [xN][, ...]", write_names, many_words=True)
TRAITS = Value(_read_traits, "N|NAMES", _write_traits, many_words=True)
