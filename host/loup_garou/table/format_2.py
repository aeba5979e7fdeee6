"""What a save and its JSON export hold. Steps and lessons are only ever added; the head alone is rewritten."""

import zlib
from collections.abc import Sequence
from typing import Annotated, Any, Self

from msgspec import Meta, Raw, Struct, json, to_builtins

from ..core.records import Fact
from .patches import Edit, edits_between

WHOLE_SHEET_EVERY = 16  # steps; the others hold what changed since their parent
_STRIDES = (1024, 32)  # in moves: the leaps by which a place far back in the log is found
_NO_SHEET = Raw()  # a default is left out of JSON only if it is this very object

type Number = Annotated[int, Meta(ge=0, le=2**53)]
type Row = tuple[int, int, bytes]  # its number, its checksum, and compressed JSON


class Outcome(Struct, frozen=True, omit_defaults=True):
    """What one move did. The moves make a tree: playing on after an undo gives a parent another child."""

    parent: Number | None = None
    time: Annotated[float, Meta(ge=0, le=1e11)] = 0  # seconds since 1970; 0 if unknown
    joins: bool = False  # it answers its parent, and they are undone together
    returned_to: Number | None = None  # the step whose events it took up
    lines: tuple[tuple[str, str], ...] = ()  # each text and its cue
    events: tuple[dict[str, Any], ...] = ()
    sheet: Raw = _NO_SHEET
    edits: tuple[Edit, ...] = ()


class Step(Struct, frozen=True, array_like=True):
    """An outcome, with what follows from those before it, so that nothing needs the whole history."""

    number: int
    outcome: Outcome
    moves: int = 0  # from the start, this one included
    logged: int = 0  # lines, likewise
    since_whole_sheet: int = 0
    earlier_events: dict[str, int] = {}  # for each kind of event, the last step before this that has one
    landmarks: tuple[int, ...] = ()  # for each of the strides, the last step before this at a multiple of it

    @property
    def latest_events(self) -> dict[str, int]:
        return self.earlier_events | {event["kind"]: self.number for event in self.outcome.events}

    def child(self, number: int, outcome: Outcome, returned_to: Step | None = None) -> Step:
        return Step(
            number,
            outcome,
            moves=self.moves + (not outcome.joins),
            logged=self.logged + len(outcome.lines),
            since_whole_sheet=0 if outcome.sheet else self.since_whole_sheet + 1,
            earlier_events=(returned_to or self).latest_events,
            landmarks=self._latest_landmarks(),
        )

    def _latest_landmarks(self) -> tuple[int, ...]:
        earlier = zip(_STRIDES, self.landmarks or [self.number] * len(_STRIDES), strict=True)
        return tuple(self.number if self.moves % stride == 0 else number for stride, number in earlier)


def sheet_or_edits(old: bytes, new: bytes, since_whole_sheet: int) -> tuple[Raw, tuple[Edit, ...]]:
    if since_whole_sheet + 1 >= WHOLE_SHEET_EVERY:
        return Raw(new), ()
    return _NO_SHEET, tuple(edits_between(old, new))


class Entry(Struct, frozen=True, omit_defaults=True, gc=False):
    key: str
    fact: dict[str, Any]
    known: bool = True

    @classmethod
    def of(cls, fact: Fact, known: bool = True) -> Self:
        return cls(fact.key, to_builtins(fact), known)


class Lesson(Struct, frozen=True, omit_defaults=True, gc=False):
    """A change to what the player knows."""

    entries: tuple[Entry, ...] = ()
    step: Number | None = None  # the one that taught it, if any did
    withdraws: tuple[Number, ...] = ()  # earlier lessons, as typos
    reinstates: tuple[Number, ...] = ()


class Head(Struct, frozen=True, omit_defaults=True):
    game: str
    name: str = ""
    player: str = ""
    cursor: Number = 0  # the step being shown
    tip: Number = 0  # where redo leads
    steps: Number = 1
    lessons: Number = 0
    just_learnt: tuple[Number, ...] = ()  # the lessons that an undo would withdraw, if it came now
    just_mended: bool = False  # they are mends of the map, which it takes back one at a time, before any move
    changed: float = 0  # when, in seconds since 1970
    backed_up: bool = False


class Archive(Struct, frozen=True):
    """A whole game, on its way into or out of a save."""

    head: Head
    outcomes: Sequence[Outcome]
    lessons: Sequence[Lesson] = ()


def redo_leads(outcomes: Sequence[Outcome], cursor: int, tip: int) -> bool:
    """Whether the tip ends a line of steps that passes through the cursor."""
    number: int | None = tip
    while number is not None and number > cursor:
        number = outcomes[number].parent
    return number == cursor and all(outcome.parent != tip for outcome in outcomes)


def _checksum(table: str, number: int, data: bytes) -> int:
    """It covers the row's place too, so that a sound row in the wrong place is noticed."""
    return zlib.crc32(data, zlib.crc32(f"{table} {number}".encode()))


def packed(table: str, number: int, record: Head | Step | Lesson) -> Row:
    data = zlib.compress(json.encode(record), wbits=-zlib.MAX_WBITS)
    return number, _checksum(table, number, data), data


def is_sound(table: str, row: Row) -> bool:
    number, checksum, data = row
    return isinstance(data, bytes) and checksum == _checksum(table, number, data)


def unpacked[T](row: Row, kind: type[T]) -> T:
    return json.decode(zlib.decompress(row[2], wbits=-zlib.MAX_WBITS), type=kind)
