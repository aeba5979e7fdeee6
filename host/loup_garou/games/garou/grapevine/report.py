"""Naming records, for a Storyteller to read."""

from collections import defaultdict
from collections.abc import Iterable

from .records import Record, one_line, short

_KINDS = {  # those that are not the kind itself, with an "s" for several
    "aprsettings": ("set of action and rumor settings", "sets of action and rumor settings"),
    "award": ("XP award", "XP awards"),
    "description": ("description of the chronicle", "descriptions of the chronicle"),
    "fera": ("Fera", "Fera"),
    "kueijin": ("Kuei-Jin", "Kuei-Jin"),
    "mummy": ("mummy", "mummies"),
    "query": ("query", "queries"),
    "usualplace": ("meeting place", "meeting places"),
    "various": ("character of no listed race", "characters of no listed race"),
    "werewolf": ("werewolf", "werewolves"),
}


def _noun(kind: str, count: int) -> str:
    word = short(one_line(kind))
    one, several = _KINDS.get(kind, (word, f"{word}s"))
    return one if count == 1 else several


def label(record: Record) -> str:
    """As in "the vampire Lucian"."""
    return f"the {_noun(record.kind, 1)} {record.name}".rstrip()


def in_a_row(names: Iterable[str]) -> str:
    """A name may have a comma of its own."""
    return ", ".join(f'"{name}"' if "," in name else name for name in names)


def named_by_kind(records: Iterable[Record], most_names: int | None = None) -> list[str]:
    """As in "2 vampires: Lucian, Mara"."""
    kinds: defaultdict[str, list[str]] = defaultdict(list)
    for record in records:
        kinds[record.kind].append(record.name)
    return [_named(kind, names, most_names) for kind, names in kinds.items()]


def _named(kind: str, names: list[str], most_names: int | None) -> str:
    counted = f"{len(names):,} {_noun(kind, len(names))}"
    distinct = list(dict.fromkeys(filter(None, names)))
    shown = distinct[:most_names]
    if len(shown) < len(distinct):
        shown.append("and more")
    return f"{counted}: {in_a_row(shown)}" if shown else counted
