"""A character's sheet as plain text, the way people keep one in a document, shared out among the fields of `new`."""

import re
from contextlib import suppress
from typing import Any

from ...core.commands import Action
from ...core.fields import Field, word
from ...core.moves import Move
from ...core.refusals import Refusal, Unreadable
from ...core.words import fold
from .rules import inputs
from .rules.making import NOTE_BREAK
from .rules.making import NewCharacter as New
from .rules.terms import CATEGORIES
from .rules.world import World
from .rules.written_lists import split
from .sheet_lines import plain_lines
from .sheet_values import permanent, unglossed, unspent
from .table_file import read_text, typed_path

type Texts = dict[Field[Any], str]

LONGEST_SHEET = 20_000

_LABELS: dict[Field[Any], str] = {
    New.name: "name|character name|character|deed name",
    New.player: "player name|player",
    New.breed: "breed",
    New.auspice: "auspice",
    New.tribe: "tribe",
    New.rank: "rank",
    New.pack: "pack name|pack",
    New.totem: "pack totem|totem",
    New.allergy: "allergy",
    New.rage: "rage",
    New.gnosis: "gnosis",
    New.willpower: "willpower",
    New.glory: "glory",
    New.honor: "honou?r",
    New.wisdom: "wisdom",
    New.xp: "unspent xp|xp unspent|xp|experience",
    New.negatives: "negative (?:physical|social|mental)s?|(?:physical|social|mental) negatives?|negatives?",
    New.physical: "physicals?",
    New.social: "socials?",
    New.mental: "mentals?",
    New.abilities: "abilities|talents|skills|knowledges",
    New.backgrounds: "backgrounds?",
    New.merits: "merits?",
    New.flaws: "flaws?",
    New.gifts: "gifts?",
    New.rites: "rites?",
    New.fetishes: "(?:fetishes|equipment) ?(?:and|&|/) ?(?:talens|fetishes)|fetish(?:es)?|talens?|items|equipment",
    New.remarks: "notes?|remarks?",
}
_ATTRIBUTES = (New.physical, New.social, New.mental)
_POOLS = (New.rage, New.gnosis, New.willpower)
_RENOWN = (New.glory, New.honor, New.wisdom)
# Each of these takes the rest of its line, and the lines under it.
_LISTS = (New.negatives, New.abilities, New.backgrounds, New.merits, New.flaws, New.gifts, New.rites, New.fetishes)
_MANY_LINES = (*_ATTRIBUTES, *_LISTS, New.remarks)
_NAMED_LABELS = "|".join(f"(?P<{field.name}>{pattern})" for field, pattern in _LABELS.items())
_LABEL = re.compile(
    rf"(?<![^\s,;|·])(?:{_NAMED_LABELS})(?: traits?)?(?: ?\((?P<total>\d+)\))?"
    r"(?: ?[:=] ?| [-–] |$| (?=[\d●•])|(?<=\)) )",
    re.IGNORECASE,
)
_COUNT_FIRST = re.compile(r"^(\d+) ([^\d:]+):$")  # as in "7 Physical Traits:"
_LEVEL_FIRST = re.compile(r"^(minor|basic|intermediate|advanced|level \d) (gifts?|rites?)(?::|$)", re.IGNORECASE)
_SECTION = re.compile(r"(?:attributes|renown|tempers|pools|advantages|traits)(?:: ?|$)", re.IGNORECASE)


def _labels_in(line: str) -> list[re.Match[str]]:
    """Only if the line begins with one. What is in brackets, as in "(Gnosis 6)", holds none."""
    bracketed = [found.span() for found in re.finditer(r"\([^()]*\)", line)]
    labels = [each for each in _LABEL.finditer(line) if not any(a < each.start() < b for a, b in bracketed)]
    if not labels or labels[0].start():
        return []
    for index, label in enumerate(labels):
        if _field_of(label) in (*_LISTS, New.remarks):
            return labels[: index + 1]
    return labels[:1] + [label for label in labels[1:] if label.end() < len(line) or ":" in label[0]]


def _field_of(label: re.Match[str]) -> Field[Any]:
    return next(field for field in _LABELS if label[field.name])


def _bare(field: Field[Any], value: str) -> str:
    if field in _POOLS or (field in _RENOWN and not value[0].isdigit()):
        return permanent(value)
    if field in (New.breed, New.auspice, *_RENOWN):
        return unglossed(value)
    return unspent(value) if field is New.xp else value


class _Reader:
    def __init__(self) -> None:
        self.parts: dict[Field[Any], list[str]] = {}
        self.totals: Texts = {}
        self._open: re.Match[str] | None = None  # the label of the list that a line with no label goes on with
        self._is_heading = False  # that label stood alone on its line
        self._has_entries = False

    def read(self, line: str) -> None:
        line = _COUNT_FIRST.sub(r"\2 (\1):", line)
        line = _LEVEL_FIRST.sub(r"\2: \1:", line)
        if section := _SECTION.match(line):
            self._open = None
            line = line[section.end() :]
        labels = _labels_in(line)
        if not line:
            self._open = None if self._has_entries else self._open
        elif labels and not self._is_a_background(labels[0], line):
            self._read_labelled(line, labels)
        elif self._open and self._goes_on(self._open, line):
            self._add(self._open, line)
        else:
            self._read_unlabelled(line)

    def _goes_on(self, label: re.Match[str], line: str) -> bool:
        """Whether a line with no label of ours belongs to the open list."""
        if line.endswith(":"):  # a heading of its own, unless it is as "Basic:" under Gifts
            return _field_of(label) in (New.gifts, New.rites) and _is_a_level(line.rstrip(":"))
        return self._is_heading or ":" not in line

    def _is_a_background(self, label: re.Match[str], line: str) -> bool:
        """As "Totem 3" is, under Backgrounds."""
        under_backgrounds = self._open is not None and _field_of(self._open) is New.backgrounds
        return under_backgrounds and _field_of(label) is New.totem and not line[label.end() :][:1].isalpha()

    def _read_labelled(self, line: str, labels: list[re.Match[str]]) -> None:
        ends = [*(label.start() for label in labels[1:]), len(line)]
        for label, end in zip(labels, ends, strict=True):
            field = _field_of(label)
            value = line[label.end() : end].strip(" ,;|·")
            self._open = label if field in _MANY_LINES or not value else None
            self._is_heading = not value
            self._has_entries = False
            if label["total"] and field is not New.negatives:
                self.totals[field] = label["total"]
            if value:
                self._add(label, value)

    def _add(self, label: re.Match[str], value: str) -> None:
        field = _field_of(label)
        self._has_entries = True
        category = next((each for each in CATEGORIES if each in label[0].lower()), None)
        if fold(value) in ("none", "n/a", "") and field is not New.allergy:
            return
        if field is New.negatives and category:
            value = ", ".join(f"{name} ({category})" for name in split(value))
        value = _bare(field, value)
        if field in self.parts and field not in _MANY_LINES:
            value = f"{field.label}: {value}"  # it was given before
            field = New.remarks
        self.parts.setdefault(field, []).append(value if field is New.remarks else value.rstrip(",;"))

    def _read_unlabelled(self, line: str) -> None:
        self._open = None
        if not self.parts and ":" not in line:
            self.parts[New.name] = [line]
        elif not self._read_standing(line):
            self.parts.setdefault(New.remarks, []).append(line)

    def _read_standing(self, line: str) -> bool:
        """As in "Homid Ahroun, Fianna, Cliath"."""
        found: Texts = {}
        tribe = []
        for each in re.findall(r"[\w'’]+", line):
            field = _standing_field(each)
            if field:
                found[field] = each
            else:
                tribe.append(each)
        if New.breed in self.parts or not {New.breed, New.auspice} <= set(found):
            return False
        found[New.tribe] = re.sub(r"^(?:of )?(?:the )?|\bRank\b ?", "", " ".join(tribe))
        self.parts |= {field: [text] for field, text in found.items() if text}
        return True

    def texts(self) -> Texts:
        texts = {field: ", ".join(parts) for field, parts in self.parts.items()}
        if New.remarks in texts:
            texts[New.remarks] = NOTE_BREAK.join(self.parts[New.remarks])
        for field, total in self.totals.items():
            if field in _ATTRIBUTES and field in texts:
                texts[field] = f"{total}: {texts[field]}"
            elif field in (*_ATTRIBUTES, *_POOLS, *_RENOWN):
                texts.setdefault(field, total)
        return texts


def _is_a_level(text: str) -> bool:
    with suppress(Unreadable):
        inputs.GIFT_RANK.read(text, text)
        return True
    return False


def _standing_field(text: str) -> Field[Any] | None:
    fields: tuple[Field[Any], ...] = (New.breed, New.auspice, New.rank)
    for field in fields:
        with suppress(Unreadable):
            field.value.read(text, field.label)
            return field
    return None


def read(text: str) -> Texts:
    """Any line that has no place among the fields becomes a remark."""
    if len(text) > LONGEST_SHEET:
        raise Refusal(f"A sheet can have {LONGEST_SHEET:,} characters, and this has {len(text):,}.")
    reader = _Reader()
    for line in plain_lines(text, _LABEL.fullmatch):
        reader.read(line)
    return reader.texts()


class ReadSheet(Action[World], verb="read-sheet", help="Add a character from a sheet in a text file."):
    file: Field[str] = word(inputs.FILE, "The file")

    def apply(self, move: Move[World]) -> None:
        path = typed_path(self.file)
        text = read_text(path)
        try:
            New.from_text(read(text)).apply(move)
        except Refusal as refusal:
            raise Refusal(f"{path}: {refusal.reason}") from refusal
