"""What the player writes: notes, and their own name."""

from copy import replace
from typing import Any

from ...core import values
from ...core.fields import Field, option, word
from ...core.lines import Cue
from ...core.messages import msg
from ...core.moves import Move, Report, Situation
from ...core.notes import Note, notes
from ...core.refusals import Refusal
from ..table import Table, TableAction, TableQuery

_NUMBER = values.number(1, 999_999)


def _note(move: Move[Any], number: int) -> Note:
    if note := move.known(Note).get(str(number)):
        return note
    raise Refusal(msg("There is no note {number}.", number=number))


class WriteNote(TableAction, verb="note", help=msg("Write a note.")):
    text: Field[str] = word(values.text(), msg("The note"))

    def run(self, move: Move[Any], table: Table[Any]) -> None:
        number = max(map(int, table.history.knowledge.keys_ever_used(Note)), default=0) + 1
        move.learn(Note(number, self.text, table.game.panel(move.state)))
        move.say(msg("Noted: {text}", text=self.text), Cue.NOTE)


class ShowNotes(TableQuery, verb="notes", help=msg("List the notes, or search them.")):
    search: Field[str] = word(values.text("WORDS"), msg("The search"), default="")

    def answer(self, report: Report[Any], table: Table[Any]) -> None:
        for note in notes(report, self.search):
            report.say(note.listed)
        if not report.lines:
            report.say(msg("No note has those words.") if self.search else msg("No notes yet."))


class RewriteNote(TableAction, verb="rewrite", help=msg("Change a note.")):
    number: Field[int] = word(_NUMBER, msg("The note's number"))
    text: Field[str] = word(values.text(), msg("The note"))

    def run(self, move: Move[Any], table: Table[Any]) -> None:
        move.learn(replace(_note(move, self.number), text=self.text))
        move.say(msg("Note {number} now reads: {text}", number=self.number, text=self.text), Cue.NOTE)


class EraseNote(TableAction, verb="erase", help=msg("Erase a note. It can be restored.")):
    number: Field[int] = word(_NUMBER, msg("The note's number"))

    def run(self, move: Move[Any], table: Table[Any]) -> None:
        note = _note(move, self.number)
        move.forget(note)
        move.say(msg("Erased note {number}: {text}", number=self.number, text=note.text), Cue.NOTE)


class RestoreNote(TableAction, verb="restore", help=msg("Bring back an erased note, or a note's earlier words.")):
    number: Field[int] = word(_NUMBER, msg("The note's number"))
    back: Field[int] = option(_NUMBER, msg("How many versions back"), default=1)

    def run(self, move: Move[Any], table: Table[Any]) -> None:
        note = old_notes(move).get(self)
        if not note:
            raise Refusal(msg("Note {number} has no such earlier words. Try old-notes.", number=self.number))
        move.learn(note)
        move.say(msg("Note {number} now reads: {text}", number=self.number, text=note.text), Cue.NOTE)


def old_notes(situation: Situation[Any]) -> dict[RestoreNote, Note]:
    """The erased and rewritten notes, the latest first, each under the command that restores it."""
    versions: dict[int, int] = {}
    found = {}
    for note in situation.journal.superseded(Note):
        versions[note.number] = versions.get(note.number, 0) + 1
        found[RestoreNote(number=note.number, back=versions[note.number])] = note
    return found


class ShowOldNotes(TableQuery, verb="old-notes", help=msg("List the notes that were erased or rewritten.")):
    def answer(self, report: Report[Any], table: Table[Any]) -> None:
        for command, note in old_notes(report).items():
            report.say(msg("{command}: {text}", command=str(command), text=note.text))
        if not report.lines:
            report.say(msg("No note has been erased or rewritten."))


class NamePlayer(TableAction, verb="player", help=msg("Put your name on this game, or take it off.")):
    name: Field[str] = word(values.name("PLAYER"), msg("Your name"), default="")

    def run(self, move: Move[Any], table: Table[Any]) -> None:
        table.history.name_player(self.name)
        move.say(msg("This game is played by {name}.", name=self.name) if self.name else msg("No player is named."))
