"""A save: the head, steps and lessons in one SQLite file. Every row is checked as it is read."""

import time
from collections.abc import Iterator, Sequence
from copy import replace
from functools import lru_cache
from pathlib import Path

from ..core.messages import msg
from ..files import write_whole
from .database import APPLICATION_ID, FORMAT, Database
from .errors import Damaged, Replaced, SaveError, reporting
from .format_2 import Archive, Head, Lesson, Row, Step, is_sound, packed, unpacked
from .patches import Edit, edited

TABLES = ("head", "steps", "lessons")
CHECKED_BYTES = 2 << 20  # a file up to this size, some 7,000 moves, is also checked whole when it is opened
_STEPS_KEPT = 512
_ROWS_AT_ONCE = 2_000


class Save:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.path = database.path
        self._replaced = False
        self.step = lru_cache(_STEPS_KEPT)(self._read_step)
        self.head = self._read_head()

    def close(self) -> None:
        self.database.close()

    # Reading

    def _sound_row(self, table: str, number: int) -> Row:
        row: Row = self.database.row(f"SELECT number, checksum, data FROM {table} WHERE number = ?", number)
        if row[0] != number or not is_sound(table, row):
            raise Damaged(self.path)
        return row

    def _sound_rows(self, table: str, count: int, first: int = 0) -> Iterator[Row]:
        self._require_same_file()
        query = f"SELECT number, checksum, data FROM {table} WHERE number >= ? AND number < ? ORDER BY number"
        for start in range(first, count, _ROWS_AT_ONCE):
            numbers = range(start, min(count, start + _ROWS_AT_ONCE))
            rows = self.database.rows(query, numbers.start, numbers.stop)
            if [row[0] for row in rows if is_sound(table, row)] != list(numbers):
                raise Damaged(self.path)
            yield from rows

    def _read_head(self) -> Head:
        with reporting(self.path):
            return unpacked(self._sound_row("head", 0), Head)

    def _read_step(self, number: int) -> Step:
        self._require_same_file()
        with reporting(self.path):
            return unpacked(self._sound_row("steps", number), Step)

    def ancestry(self, number: int | None) -> Iterator[Step]:
        """This step, its parent, and so on back to the first."""
        while number is not None:
            step = self.step(number)
            yield step
            number = step.outcome.parent

    def sheet(self, number: int) -> bytes:
        """The state after a step, as JSON."""
        later: list[Edit] = []
        for step in self.ancestry(number):
            if step.outcome.sheet:
                with reporting(self.path):
                    return edited(bytes(step.outcome.sheet), later)
            later[:0] = step.outcome.edits
        raise Damaged(self.path)

    def steps(self, first: int = 0) -> Iterator[Step]:
        with reporting(self.path):
            yield from (unpacked(row, Step) for row in self._sound_rows("steps", self.head.steps, first))

    def lessons(self) -> list[Lesson]:
        with reporting(self.path):
            return [unpacked(row, Lesson) for row in self._sound_rows("lessons", self.head.lessons)]

    def archive(self) -> Archive:
        return Archive(self.head, [step.outcome for step in self.steps()], self.lessons())

    def check_whole(self) -> None:
        self.require_unchanged()
        self.database.check_pages()
        for table, count in (("steps", self.head.steps), ("lessons", self.head.lessons)):
            for _ in self._sound_rows(table, count):
                pass

    # Writing

    def _require_same_file(self) -> None:
        try:
            touched = not self._replaced and self.database.reconnect_if_touched()
            if touched and self._read_head() != self.head:
                raise Replaced(self.path)
        except SaveError:
            self._give_up()
        if self._replaced:
            raise Replaced(self.path)

    def _give_up(self) -> None:
        """The file is now another's: let go of it, for good."""
        self._replaced = True
        self.close()

    def require_unchanged(self) -> None:
        self._require_same_file()
        if self.database.playing and self._read_head() != self.head:
            self._give_up()
            raise Replaced(self.path)

    def commit(self, head: Head, step: Step | None = None, lesson: Lesson | None = None) -> None:
        """One transaction, on the disk when this returns."""
        steps = self.head.steps + (step is not None)
        lessons = self.head.lessons + (lesson is not None)
        self._write(replace(head, steps=steps, lessons=lessons, changed=time.time(), backed_up=False), step, lesson)

    def note_backup(self) -> None:
        self._write(replace(self.head, backed_up=True))

    def _write(self, head: Head, step: Step | None = None, lesson: Lesson | None = None) -> None:
        if not self.database.playing:
            raise SaveError(msg("{path} is open only for reading.", path=self.path))
        self._require_same_file()
        with self.database.transaction():
            self.require_unchanged()  # the lock is let go for an instant at each commit
            if step:
                self.database.insert("steps", [packed("steps", step.number, step)])
            if lesson:
                self.database.insert("lessons", [packed("lessons", self.head.lessons, lesson)])
            self.database.insert("head", [packed("head", 0, head)])
        self.head = head


def fill(database: Database, archive: Archive) -> None:
    """Put a whole game in place of whatever the database holds, in one transaction."""
    steps = [Step(0, archive.outcomes[0], logged=len(archive.outcomes[0].lines))]
    for number, outcome in enumerate(archive.outcomes[1:], 1):
        returned_to = None if outcome.returned_to is None else steps[outcome.returned_to]
        steps.append(steps[outcome.parent or 0].child(number, outcome, returned_to))
    head = replace(archive.head, steps=len(steps), lessons=len(archive.lessons))
    contents: list[Sequence[Head | Step | Lesson]] = [[head], steps, archive.lessons]
    with database.transaction():
        for (table,) in database.rows("SELECT name FROM sqlite_master WHERE type = 'table'"):
            database.rows(f'DROP TABLE "{table}"')
        database.rows(f"PRAGMA application_id = {APPLICATION_ID}")
        database.rows(f"PRAGMA user_version = {FORMAT}")
        for table, records in zip(TABLES, contents, strict=True):
            database.rows(f"CREATE TABLE {table} (number INTEGER PRIMARY KEY, checksum INTEGER, data BLOB)")
            database.insert(table, (packed(table, number, record) for number, record in enumerate(records)))


def in_memory(path: Path, archive: Archive) -> Save:
    database = Database.in_memory(path)
    fill(database, archive)
    return Save(database)


def write_new(path: Path, save: Save) -> None:
    """A crash leaves the whole file or none."""
    with reporting(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.with_name(f"{path.name}-journal").unlink(missing_ok=True)  # SQLite would play it into the new file
    write_whole(path, save.database.content())
