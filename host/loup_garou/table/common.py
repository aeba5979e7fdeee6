"""The commands that both games have."""

from typing import TYPE_CHECKING, Any

from ..rules import notes
from ..rules.moves import Move, Refusal
from . import values
from .grammar import Verb, find_verb, option, word

if TYPE_CHECKING:
    from .table import Table

_COUNT = values.number(1, 999_999)


def common_verbs(table: Table[Any]) -> list[Verb]:
    def sheet(move: Move[Any], run: int | None = None) -> None:
        runs = [*table.past_runs(), table.state] if run else [table.state]
        if run and run > len(runs):
            raise Refusal(f"There is no run {run}: this is run {len(runs)}.")
        for line in table.game.describe(runs[(run or 1) - 1]):
            move.say(line)

    def runs(move: Move[Any]) -> None:
        for number, state in enumerate([*table.past_runs(), table.state], 1):
            move.say(f"{number}. {table.game.name(state)}: {table.game.headline(state)}")

    def log(move: Move[Any], count: int = 20) -> None:
        move.lines += [line for _, line in table.log(table.log_length - count, table.log_length)]
        if not move.lines:
            move.say("Nothing has happened yet.")

    def note(move: Move[Any], text: str) -> None:
        notes.write(move, text, table.game.panel(move.state))

    def gist() -> str:
        """How the current move began."""
        start = table.save.step_at(table.save.step.number - 1).lines
        return next((line.text for _, line in table.log(start, start + 1)), table.prompt or "the last move.")

    def undo(move: Move[Any]) -> None:
        if not table.can_undo:
            raise Refusal("There is nothing to undo.")
        move.say(f"Undone: {gist()}")
        table.travel(-1)

    def redo(move: Move[Any]) -> None:
        if not table.can_redo:
            raise Refusal("There is nothing to redo.")
        table.travel(+1)
        move.say(f"Redone: {gist()}")

    def help(move: Move[Any], topic: str = "") -> None:
        if topic:
            verb = find_verb(topic, table.verbs)
            move.say(verb.usage)
            move.say(verb.help)
            return
        for heading, verbs in table.sections.items():
            move.say(f"{heading}: {', '.join(verb.name for verb in verbs)}")
        move.say("Type help and a command to see how it is used.")

    number, search = word("number", _COUNT), word("search", values.text("WORDS"), required=False)
    return [
        Verb("sheet", "Show the sheet, or an earlier run's.", sheet, option("run", _COUNT), reads=True),
        Verb("runs", "List this game's runs.", runs, reads=True),
        Verb("log", "Show the last lines of the log.", log, word("count", _COUNT, required=False), reads=True),
        Verb("note", "Write a note.", note, word("text", values.text())),
        Verb("notes", "List the notes, or search them.", notes.read, search, reads=True),
        Verb("rewrite", "Change a note.", notes.rewrite, number, word("text", values.text())),
        Verb("erase", "Erase a note.", notes.rewrite, number),
        Verb("undo", "Take back the last move, with its spins.", undo, reads=True),
        Verb("redo", "Make the undone move again.", redo, reads=True),
        Verb(
            "help",
            "List the commands, or explain one.",
            help,
            word("topic", values.text("COMMAND"), required=False),
            reads=True,
            aliases=("?",),
        ),
    ]
