"""Bringing in a JSON export, or another program's file."""

import os
import re
from collections.abc import Sequence
from contextlib import closing
from copy import replace
from json import detect_encoding
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct, json

from ..core.commands import Action
from ..core.game import Game
from ..core.listing import Listing
from ..core.messages import Text, msg
from ..core.moves import Move
from ..core.notes import Note
from ..core.records import Event, Fact, Record, RunEnded
from ..core.refusals import Refusal
from ..files import read_whole
from . import format_1
from .database import FORMAT
from .errors import Damaged
from .format_2 import Archive, Entry, Head, Lesson, Number, Outcome, redo_leads
from .library import Library
from .patches import Edit
from .save import in_memory, write_new
from .table import Table

MOST_MEGABYTES = 80  # some 150,000 moves
_CONTROL_CHARACTER = re.compile(rb"\\(?:u00[01]|[bf])")  # a terminal would obey it, and a font refuse it


class Arrival(NamedTuple):
    path: Path  # of the save
    lines: list[Text]


class _Cover(Struct):
    format: int
    game: str


class _Export(Struct):
    name: str
    sheet: Raw
    cursor: Number
    tip: Number
    lessons: list[Lesson]
    steps: list[Outcome]
    player: str = ""


def refuse_to_replace(path: Path | None) -> None:
    if path and os.path.lexists(path):
        raise Refusal(msg("{path} already exists, and is never replaced. Choose another name.", path=path))


def reader_of(library: Library, file: Path) -> Listing | None:
    """The game that reads this file of another program's, if it is one."""
    return next((each for each in library.games.listings.values() if file.suffix.lower() in each.imports), None)


def import_file(library: Library, file: Path, save: Path | None = None) -> Arrival:
    """With no `save`, it becomes a new game in the library."""
    if listing := reader_of(library, file):
        return _import_foreign(library, listing, file, save or library.new_path(listing.id))
    refuse_to_replace(save)
    with _exported_game(library, file) as table:
        path = save or library.new_path(table.listing.id)
        write_new(path, table.save)
        return Arrival(path, [msg("Imported {name} into {path}.", name=table.name, path=path)])


def foreign_move(library: Library, listing: Listing, file: Path) -> Action[Any]:
    """The one move that brings the file's content into a game."""
    read = library.games.load(listing.id).read_import
    if not read:
        raise LookupError(f"{listing.id} lists imports, and has no way to read them.")
    return read(file.name, read_whole(file, MOST_MEGABYTES))


def _import_foreign(library: Library, listing: Listing, file: Path, path: Path) -> Arrival:
    command = foreign_move(library, listing, file)
    if not path.exists():  # so that a refusal creates nothing
        with library.games.table_for(library.games.blank_save(path, listing.id)) as trial:
            command.perform(Move(trial.state, trial.history))
    with library.open(path, listing.id) as table:
        reply = table.do(command)
    if not reply.ok:
        raise Refusal(reply.lines[0].text)
    return Arrival(path, [line.text for line in reply.lines])


def _exported_game(library: Library, file: Path) -> Table[Any]:
    content = read_whole(file, MOST_MEGABYTES)
    try:
        content = content.decode(detect_encoding(content)).encode()
        archive, sheet = _read(library, file, content)
        return _checked(library, file, archive, sheet)
    except (msgspec.DecodeError, ValueError, LookupError, TypeError, RecursionError, Damaged) as error:
        cause = error.__cause__ if isinstance(error, Damaged) and error.__cause__ else error
        raise Refusal(
            msg("{path} is not a JSON export of a game, or is damaged: {cause}.", path=file, cause=str(cause))
        ) from error


def _read(library: Library, file: Path, content: bytes) -> tuple[Archive, Raw | None]:
    cover = json.decode(content, type=_Cover)
    if _CONTROL_CHARACTER.search(content.replace(b"\\\\", b"")):
        raise ValueError("a text in it holds a control character")
    if cover.format > FORMAT:
        raise Refusal(msg("{path} was exported by a newer loup-garou. Upgrade to import it.", path=file))
    game = library.games.held_by(file, cover.game)
    if cover.format < FORMAT:
        return format_1.read_export(json.decode(content, type=format_1.Export), game), None
    export = json.decode(content, type=_Export)
    _check_numbers(export)
    head = Head(cover.game, export.name, export.player, export.cursor, export.tip)
    return Archive(head, [_compact(outcome) for outcome in export.steps], export.lessons), export.sheet


def _check_numbers(export: _Export) -> None:
    for number, outcome in enumerate(export.steps):
        has_its_parent = outcome.parent is None if number == 0 else outcome.parent in range(number)
        if not has_its_parent or (outcome.returned_to or 0) > max(0, number - 1):
            raise ValueError(f"`steps[{number}]` follows no earlier step")
    for number, lesson in enumerate(export.lessons):
        if any(other >= number for other in (*lesson.withdraws, *lesson.reinstates)):
            raise ValueError(f"`lessons[{number}]` names no earlier lesson")
    if not redo_leads(export.steps, export.cursor, export.tip):
        raise ValueError("`cursor` and `tip` do not lie on one line of steps")


def _compact(outcome: Outcome) -> Outcome:
    """An editor may have indented the file."""

    def compact(text: Raw) -> Raw:
        return Raw(json.encode(json.decode(text))) if text else text

    edits = tuple(Edit(edit.path, compact(edit.value)) for edit in outcome.edits)
    return replace(outcome, sheet=compact(outcome.sheet), edits=edits)


def _checked(library: Library, file: Path, archive: Archive, sheet: Raw | None) -> Table[Any]:
    """Everything in it must open, or the player would find out in the middle of a game."""
    table = library.games.table_for(in_memory(file, archive))
    with closing(table.save):
        game = table.game
        for number in range(len(archive.outcomes)):
            game.summary(table.history.state_at(number))
        game.describe(table.state)
        if sheet and json.decode(sheet, type=type(game.start)) != table.state:
            raise ValueError("`sheet` is not the one that `steps` lead to")
        _check_events(game, archive.outcomes)
        named_by_the_player = archive.head.name != str(game.name(table.state))
    head = archive.head if named_by_the_player else replace(archive.head, name="")
    lessons = _checked_lessons(game, archive.lessons)
    return library.games.table_for(in_memory(file, Archive(head, archive.outcomes, lessons)))


def _by_tag[R: Record](base: type[R], kinds: Sequence[type[Record]]) -> dict[str, type[R]]:
    return {kind.tag(): kind for kind in kinds if issubclass(kind, base)}


def _check_events(game: Game[Any], outcomes: Sequence[Outcome]) -> None:
    kinds = _by_tag(Event, [RunEnded, *game.records])
    for outcome in outcomes:
        for event in outcome.events:
            msgspec.convert(event, kinds[event["kind"]])


def _checked_lessons(game: Game[Any], lessons: Sequence[Lesson]) -> list[Lesson]:
    """Each key is worked out afresh, in case its fact was edited."""
    kinds = _by_tag(Fact, [Note, *game.records])

    def checked(entry: Entry) -> Entry:
        return Entry.of(msgspec.convert(entry.fact, kinds[entry.fact["kind"]]), entry.known)

    return [replace(lesson, entries=tuple(map(checked, lesson.entries))) for lesson in lessons]
