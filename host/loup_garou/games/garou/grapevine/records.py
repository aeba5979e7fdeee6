"""What a Grapevine file holds, whichever way it was saved, and how much of it we take."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

from ....core.refusals import Refusal
from ....core.values import LONGEST_NAME

MOST_MEGABYTES = 20
MOST_RECORDS = 10_000
MOST_ROWS = 200_000  # in all: Traits, XP entries, actions and the like
MOST_LETTERS = 200_000  # of one text in the file, one werewolf's remarks, or one item's description

# Control characters that are not white space, those that reorder text, and what is no character at all.
NOT_TEXT = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffd-\uffff]",
)
_NUMBER = re.compile(r"[-+]?(?:\d{1,12}(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d{1,2})?", re.IGNORECASE)
_DIVIDER = re.compile(r"[\W_]*|[-=_*~–—]{2}.*[-=_*~–—]{2}")


class Row(NamedTuple):
    """A Trait, or any other entry of a list."""

    name: str
    value: str
    note: str

    @property
    def is_divider(self) -> bool:
        """As in "-----" or "== Tribal ==", which people add to a list to lay it out."""
        return bool(_DIVIDER.fullmatch(self.name))

    @property
    def in_words(self) -> str:
        count = "" if self.value in ("", "1") else f" x{self.value}"
        note = f" ({self.note})" if self.note else ""
        return f"{self.name}{count}{note}"


@dataclass
class Record:
    """A character, an item, a plot… Its kind, fields and lists have the names that Grapevine's XML gives them."""

    kind: str
    fields: dict[str, str] = field(default_factory=dict)
    lists: dict[str, list[Row]] = field(default_factory=dict)
    history: list[Record] = field(default_factory=list)  # of XP

    def __getitem__(self, name: str) -> str:
        return one_line(self.fields.get(name, ""))

    @property
    def name(self) -> str:
        return short(self["name"] or self["title"] or self["character"])

    def rows(self, title: str) -> list[Row]:
        rows = (Row(*map(one_line, row)) for row in self.lists.get(title, ()))
        return [row for row in rows if not row.is_divider]


class Contents:
    """A file, as it is read."""

    def __init__(self) -> None:
        self.version = 3.0
        self.records: list[Record] = []
        self.spare_bytes = 0  # after the last section
        self._rows = 0

    def add(self, kind: str) -> Record:
        if len(self.records) == MOST_RECORDS:
            raise Refusal(f"It has more than the limit of {MOST_RECORDS:,} characters, items and other records.")
        self.records.append(Record(kind))
        return self.records[-1]

    def count_row(self) -> None:
        self._rows += 1
        if self._rows > MOST_ROWS:
            raise Refusal(f"It has more than the limit of {MOST_ROWS:,} Traits and other rows.")


def one_line(text: str) -> str:
    """Every text passes through here on its way to a sheet or a message."""
    return " ".join(unicodedata.normalize("NFC", NOT_TEXT.sub("", text)).split())


def short(name: str) -> str:
    return name[:LONGEST_NAME].rstrip()


def number_in(text: str) -> float | None:
    """Grapevine writes the decimal mark of the computer that it runs on."""
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None
