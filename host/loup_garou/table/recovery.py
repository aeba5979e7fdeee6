"""Building the best game that a damaged save and its backups allow.

Rows are never rewritten, so any sound copy of a row is as good as another.
"""

import zlib
from contextlib import closing, suppress
from copy import replace
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from msgspec import json, to_builtins

from ..core.messages import Text, msg, plural
from ..core.refusals import Refusal
from . import backups, format_1
from .database import FORMAT, Database
from .errors import SaveError, reporting
from .format_2 import Archive, Head, Lesson, Outcome, Row, Step, is_sound, packed, redo_leads, unpacked
from .importing import Arrival, refuse_to_replace
from .library import Library
from .opening import Games
from .salvage import copy_in_memory, readable_rows
from .save import TABLES, in_memory, write_new


class _Lost(NamedTuple):
    """From a save of format 1, whose rebuilt rows show no gaps."""

    steps: int = 0
    lines: int = 0
    marks: int = 0


@dataclass
class _Remains:
    head: Head | None
    steps: dict[int, Row]
    lessons: dict[int, Row]
    lost: _Lost = field(default_factory=_Lost)

    def __bool__(self) -> bool:
        return bool(self.head or self.steps)

    def agrees_with(self, other: _Remains) -> bool:
        """A backup may be of an earlier game in the same file, or of play that a restored copy replaced."""
        pairs = ((self.steps, other.steps), (self.lessons, other.lessons))
        return all(ours[number] == theirs[number] for ours, theirs in pairs for number in ours.keys() & theirs.keys())


def recover(library: Library, file: Path, save: Path | None = None) -> Arrival:
    """With no `save`, it becomes a new game in the library."""
    refuse_to_replace(save)
    found = _remains(file, library.games)
    knows_its_end = found.head is not None
    for backup in backups.backups_of(file):
        spare = _remains(backup, library.games)
        if found.agrees_with(spare):
            head = found.head or spare.head
            found = _Remains(head, spare.steps | found.steps, spare.lessons | found.lessons, found.lost)
    head = found.head or _guessed_head(found, library.games)
    outcomes, numbers = _outcomes(found)
    if not head or not outcomes:
        raise Refusal(msg("No game could be recovered from {path} or from its backups.", path=file))
    archive = Archive(_placed(head, outcomes, numbers, knows_its_end), outcomes, _lessons(found, numbers))
    path = save or library.new_path(head.game)
    with library.games.table_for(in_memory(file, archive)) as table:
        write_new(path, table.save)
        arrived = msg("Recovered {name} into {path}.", name=table.name, path=path)
    return Arrival(path, [arrived, *_losses(found, head, len(outcomes), knows_its_end)])


def _remains(path: Path, games: Games) -> _Remains:
    with closing(copy_in_memory(path)) as database:
        with suppress(SaveError):
            if database.format > FORMAT and not readable_rows(database, "head", "checksum, data"):
                raise Refusal(msg("{path} was saved by a newer loup-garou. Upgrade to recover it.", path=path))
            if database.format == 1:
                return _remains_of_format_1(database, games)
        heads, steps, lessons = (_sound_rows(database, table) for table in TABLES)
    return _Remains(unpacked(heads[0], Head) if heads else None, steps, lessons)


def _sound_rows(database: Database, table: str) -> dict[int, Row]:
    rows = readable_rows(database, table, "checksum, data")
    return {number: row for number, row in rows.items() if is_sound(table, row)}


def _remains_of_format_1(database: Database, games: Games) -> _Remains:
    head = format_1.read_head(database)
    steps, lines, marks = (readable_rows(database, table, columns) for table, columns in format_1.COLUMNS.items())
    sound = [row for _, row in sorted(steps.items()) if _unzips(row[1])]
    if not sound:
        return _Remains(None, {}, {})
    cursor = max(0, sum(number <= head.cursor for number, _ in sound) - 1)
    stored = format_1.stored_steps(sound, list(lines.values()), list(marks.values()))
    with reporting(database.path):
        archive = format_1.upgraded(replace(head, cursor=cursor), stored, games.held_by(database.path, head.game))
    with closing(in_memory(database.path, archive)) as save:
        return _Remains(
            save.head,
            {step.number: packed("steps", step.number, step) for step in save.steps()},
            {number: packed("lessons", number, lesson) for number, lesson in enumerate(archive.lessons)},
            _Lost(
                steps=max(head.cursor, *steps) + 1 - len(sound),
                lines=max(0, _written(database, "lines") - len(lines)),
                marks=max(0, _written(database, "marks") - len(marks)),
            ),
        )


def _written(database: Database, table: str) -> int:
    """Each step of format 1 says how many rows that table had by then."""
    counts = (count for _, count in readable_rows(database, "steps", table).values())
    return max((count for count in counts if type(count) is int), default=0)


def _unzips(state: bytes) -> bool:
    try:
        zlib.decompress(state)
    except zlib.error, TypeError:
        return False
    return True


def _guessed_head(found: _Remains, games: Games) -> Head | None:
    """With no head left, the game is the one whose first sheet has the same keys."""
    if 0 not in found.steps:
        return None
    keys = json.decode(unpacked(found.steps[0], Step).outcome.sheet).keys()
    alike = (game for game in games.listings if to_builtins(games.load(game).start).keys() == keys)
    return next((Head(game, steps=0) for game in alike), None)


def _outcomes(found: _Remains) -> tuple[list[Outcome], dict[int, int]]:
    """Those whose sheet can still be built, and each one's new number. A whole sheet bridges a gap."""
    outcomes: list[Outcome] = []
    numbers: dict[int, int] = {}
    for number, row in sorted(found.steps.items()):
        outcome = unpacked(row, Step).outcome
        if outcome.parent in numbers:
            outcome = replace(outcome, parent=numbers[outcome.parent])
        elif outcome.sheet:
            outcome = replace(outcome, parent=len(outcomes) - 1 if outcomes else None, joins=False)
        else:
            continue
        if outcome.returned_to is not None:
            outcome = replace(outcome, returned_to=numbers.get(outcome.returned_to))
        numbers[number] = len(outcomes)
        outcomes.append(outcome)
    return outcomes, numbers


def _placed(head: Head, outcomes: list[Outcome], numbers: dict[int, int], knows_its_end: bool) -> Head:
    """Where the player was, if that is known and was saved; else at the newest move."""
    newest = len(outcomes) - 1
    placed = Head(head.game, head.name, head.player, cursor=newest, tip=newest, changed=head.changed)
    is_current = knows_its_end or head.steps > max(numbers)
    was_saved = head.cursor in numbers and head.tip in numbers
    if is_current and was_saved and redo_leads(outcomes, numbers[head.cursor], numbers[head.tip]):
        return replace(placed, cursor=numbers[head.cursor], tip=numbers[head.tip])
    return placed


def _lessons(found: _Remains, numbers: dict[int, int]) -> list[Lesson]:
    """A lost one leaves a blank, so that the others keep their numbers."""
    lessons = [Lesson()] * (max(found.lessons, default=-1) + 1)
    for number, row in found.lessons.items():
        lesson = unpacked(row, Lesson)
        lessons[number] = replace(lesson, step=None if lesson.step is None else numbers.get(lesson.step))
    return lessons


def _losses(found: _Remains, head: Head, steps_kept: int, knows_its_end: bool) -> list[Text]:
    steps_lost = max(head.steps, max(found.steps) + 1) - steps_kept + found.lost.steps
    lessons_lost = max(head.lessons, max(found.lessons, default=-1) + 1) - len(found.lessons) + found.lost.marks
    losses: list[Text] = []
    if steps_lost:
        losses.append(plural("{count} move could not be saved.", "{count} moves could not be saved.", steps_lost))
    if lessons_lost:
        losses.append(
            plural(
                "{count} change to the notes or the map could not be saved.",
                "{count} changes to the notes or the map could not be saved.",
                lessons_lost,
            )
        )
    if found.lost.lines:
        losses.append(msg("Some of the log could not be saved."))
    if not knows_its_end:
        losses.append(msg("The file no longer says where play stopped, so check that your last moves are there."))
    return losses or [msg("Nothing was lost.")]
