"""Keeping, as remarks, whatever a sheet has no field for."""

import textwrap
from collections.abc import Iterable, Iterator

from ....core.refusals import Refusal
from ....core.values import LONGEST_NOTE
from ..rules.english import titled
from ..rules.terms import MOST_ENTRIES
from .records import MOST_LETTERS, Record, Row, one_line

_LINE = 300
_ROOM = MOST_ENTRIES - 50  # the player will have remarks of their own
_FACTS = {  # in the order that they are told
    "nature": "Nature",
    "demeanor": "Demeanor",
    "camp": "Camp",
    "position": "Position",
    "notoriety": "Notoriety",
    "npc": "NPC",
    "status": "Status",
    "id": "ID",
    "narrator": "Narrator",
    "startdate": "Started",
    "lastmodified": "Last changed",
    "physicalmax": "Most Physical Traits",
    "socialmax": "Most Social Traits",
    "mentalmax": "Most Mental Traits",
    "earned": "XP earned",
}
_SAYS_NOTHING = {("notoriety", "0"), ("npc", "no"), ("earned", "0")}
_CHANGES = {
    "0": "earned",
    "1": "deducted",
    "2": "earned set to",
    "3": "spent",
    "4": "unspent",
    "5": "unspent set to",
}
_COMMENT = "6"


def of_rows(title: str, rows: Iterable[Row]) -> list[str]:
    """One remark for all of them, or none for none."""
    words = ", ".join(row.in_words for row in rows)
    return [f"{titled(title) or 'List'}: {words}"] if words else []


def of_facts(record: Record) -> list[str]:
    told = (name for name in _FACTS if record[name] and (name, record[name]) not in _SAYS_NOTHING)
    facts = " · ".join(f"{_FACTS[name]}: {record[name]}" for name in told)
    return [facts] if facts else []


def of_texts(record: Record, taken: set[str]) -> Iterator[str]:
    """The biography, the notes, and any field that another program has added."""
    for name, text in record.fields.items():
        lines = [line for line in map(one_line, text.splitlines()) if line]
        if lines and name not in taken and name not in _FACTS:
            yield f"{titled(one_line(name))}: {lines[0]}"
            yield from lines[1:]


def of_history(record: Record) -> list[str]:
    entries = "; ".join(map(_entry, record.history))
    return [f"XP history: {entries}"] if entries else []


def _entry(entry: Record) -> str:
    change = f"{_CHANGES.get(entry['type'] or '0', 'changed by')} {entry['change'] or 0}"
    parts = [entry["date"], "" if entry["type"] == _COMMENT else change, entry["reason"] and f"({entry['reason']})"]
    return " ".join(filter(None, parts))


def fitted(remarks: list[str]) -> tuple[str, ...]:
    """Nothing is cut. A long one runs on into the next, and too many are joined."""
    whole = " ¶ ".join(remarks)
    if len(whole) > MOST_LETTERS:
        raise Refusal(f"The notes are longer than the limit of {MOST_LETTERS:,} characters.")
    lines = [line for remark in remarks for line in _wrapped(remark, _LINE)]
    if len(lines) > _ROOM:
        lines = _wrapped(whole, LONGEST_NOTE)
    if len(lines) > MOST_ENTRIES:
        raise Refusal(f"The notes need more than the limit of {MOST_ENTRIES} remarks.")
    return tuple(lines)


def _wrapped(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, width, break_on_hyphens=False) if len(text) > width else [text]
