"""Reading a save or a JSON export of format 1. It was one line of steps, and its notes were undone with them."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import tee
from typing import Any, NamedTuple

from msgspec import Raw, Struct, json, to_builtins

from ..core.format_1 import Mark, OldStep, UpgradedStep
from ..core.game import Game
from ..core.notes import Note
from ..core.records import RunEnded
from .database import Database
from .errors import Damaged, reporting
from .format_2 import WHOLE_SHEET_EVERY, Archive, Entry, Head, Lesson, Outcome, sheet_or_edits

COLUMNS = {"steps": "state", "lines": "step, text, moment", "marks": "step, kind, key, text, panel, details"}


class StoredStep(NamedTuple):
    state: bytes
    lines: Sequence[tuple[str, str]] = ()
    marks: Sequence[Mark] = ()
    joins: bool = False


def read_head(database: Database) -> Head:
    game, name, cursor = database.row("SELECT id, name, cursor FROM game")
    if not (isinstance(game, str) and isinstance(name, str) and isinstance(cursor, int)):
        raise Damaged(database.path)
    return Head(game, name, cursor=cursor)


def read_save(database: Database, game: Game[Any]) -> Archive:
    database.check_pages()
    head = read_head(database)
    query = "SELECT number, {} FROM {} ORDER BY number"
    steps, lines, marks = (database.rows(query.format(columns, table)) for table, columns in COLUMNS.items())
    if [number for number, _ in steps] != list(range(len(steps))) or not 0 <= head.cursor < len(steps):
        raise Damaged(database.path)
    with reporting(database.path):
        return upgraded(head, stored_steps(steps, lines, marks), game)


def stored_steps(steps: Sequence[Any], lines: Sequence[Any], marks: Sequence[Any]) -> Iterator[StoredStep]:
    """From the rows of the three tables. The lines and marks of a missing step go to the next."""
    lines_of = defaultdict(list)
    marks_of = defaultdict(list)
    for _, step, text, cue in lines:
        lines_of[step].append((str(text), str(cue)))
    for _, step, kind, key, text, panel, details in marks:
        marks_of[step].append(Mark(kind, key, text, panel, json.decode(details, type=dict[str, str])))
    previous = -1
    for number, state in steps:
        covered = range(previous + 1, number + 1)
        yield StoredStep(
            zlib.decompress(state),
            [line for step in covered for line in lines_of[step]],
            [mark for step in covered for mark in marks_of[step]],
        )
        previous = number


def present_state[S](database: Database, game: Game[S]) -> S:
    """Quickly, for a list of games."""
    (state,) = database.row("SELECT state FROM steps WHERE number = ?", read_head(database).cursor)
    with reporting(database.path):
        return next(_upgrade(game, [OldStep(zlib.decompress(state), ())])).state


class _LogLine(Struct):
    text: str


class Export(Struct):
    game: str
    name: str
    sheet: Raw
    past_runs: list[Raw]
    marks: list[Mark]
    log: list[_LogLine]


def read_export(export: Export, game: Game[Any]) -> Archive:
    """It holds only each run's last sheet, so there is nothing to undo."""
    marks_by_run: list[list[Mark]] = [[]]
    for mark in export.marks:
        if mark.kind == "run":
            marks_by_run.append([])
        marks_by_run[-1].append(mark)
    runs = zip([*export.past_runs, export.sheet], marks_by_run, strict=True)
    steps = [StoredStep(bytes(sheet), marks=marks, joins=True) for sheet, marks in runs]
    steps[0] = steps[0]._replace(lines=[(line.text, "") for line in export.log])
    return upgraded(Head(export.game, export.name, cursor=len(steps) - 1), steps, game)


def _upgrade[S](game: Game[S], steps: Iterable[OldStep]) -> Iterator[UpgradedStep[S]]:
    if not game.upgrade:
        raise LookupError("This game had no saves in format 1.")
    return game.upgrade(steps)


def upgraded(head: Head, steps: Iterable[StoredStep], game: Game[Any]) -> Archive:
    ours, theirs = tee(steps)
    new_steps = _upgrade(game, (OldStep(step.state, step.marks) for step in theirs))
    outcomes: list[Outcome] = []
    lessons: list[Lesson] = []
    previous = b""
    for number, (old, new) in enumerate(zip(ours, new_steps, strict=True)):
        sheet = json.encode(new.state)
        entries = _entries(old, new)
        events = [*(RunEnded() for mark in old.marks if mark.kind == "run"), *new.events]
        # Undo now passes over a note. One that was undone is still what redo makes again.
        only_a_note = bool(entries) and sheet == previous and not events and number <= head.cursor
        whole, edits = sheet_or_edits(previous, sheet, (number - 1) % WHOLE_SHEET_EVERY)
        outcome = Outcome(
            parent=number - 1 if number else None,
            joins=number > 0 and (old.joins or only_a_note),
            lines=tuple(old.lines),
            events=tuple(map(to_builtins, events)),
            sheet=whole,
            edits=edits,
        )
        outcomes.append(outcome)
        if entries:
            lessons.append(Lesson(entries, number))
        previous = sheet
    undone = tuple(index for index, lesson in enumerate(lessons) if (lesson.step or 0) > head.cursor)
    if undone:
        lessons.append(Lesson(withdraws=undone))
    return Archive(Head(head.game, head.name, cursor=head.cursor, tip=len(outcomes) - 1), outcomes, lessons)


def _entries(old: StoredStep, new: UpgradedStep[Any]) -> tuple[Entry, ...]:
    notes = [Note(mark.key, mark.text, mark.panel) for mark in old.marks if mark.kind == "note"]
    return (
        *(Entry.of(note, known=bool(note.text)) for note in notes),
        *(Entry.of(fact) for fact in new.learnt),
        *(Entry.of(fact, known=False) for fact in new.forgotten),
    )
