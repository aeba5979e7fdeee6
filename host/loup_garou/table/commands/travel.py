"""Undo, redo, and the branches that playing on after an undo leaves behind."""

from typing import Any, NamedTuple

from ...core import values
from ...core.fields import Field, word
from ...core.messages import Text, msg, plural
from ...core.moves import Move, Report
from ..table import Table, TableAction, TableQuery

_BRANCHES_SAID = 20


def _gist(table: Table[Any], number: int) -> Text:
    """How the move that ends at this step began."""
    for step in table.history.whole_move(number):
        for text, _ in step.outcome.lines:
            return text
    return table.game.prompt(table.history.state_at(number)) or msg("a move.")


class Undo(TableAction, verb="undo", help=msg("Take back the last move, with its spins. Notes and the map stay.")):
    def unavailable(self, table: Table[Any]) -> Text | None:
        return None if table.history.can_undo else msg("There is nothing to undo.")

    def run(self, move: Move[Any], table: Table[Any]) -> None:
        if table.save.head.just_mended:
            move.say(msg("The last change to the map is undone."))
            table.history.undo_mend()
        else:
            move.say(msg("Undone: {move}", move=_gist(table, table.history.step.number)))
            table.history.undo()


class Redo(TableAction, verb="redo", help=msg("Make the undone move again.")):
    def unavailable(self, table: Table[Any]) -> Text | None:
        return None if table.history.can_redo else msg("There is nothing to redo.")

    def run(self, move: Move[Any], table: Table[Any]) -> None:
        table.history.redo()
        move.say(msg("Redone: {move}", move=_gist(table, table.history.step.number)))


class Branch(NamedTuple):
    id: int
    moves: int  # from the start of the game
    time: float  # of its last move, in seconds since 1970; 0 if unknown
    last_move: Text

    def headline(self, table: Table[Any]) -> Text:
        return table.game.headline(table.history.state_at(self.id))


def branch(table: Table[Any], end: int) -> Branch:
    """`end` is one of the history's `branch_ends`."""
    step = table.save.step(end)
    return Branch(end, step.moves, step.outcome.time, _gist(table, end))


class ShowBranches(TableQuery, verb="branches", help=msg("List the lines of play that were left behind.")):
    def answer(self, report: Report[Any], table: Table[Any]) -> None:
        branches = [branch(table, end) for end in table.history.branch_ends()]
        report.reply["branches"] = [each._asdict() | {"last_move": str(each.last_move)} for each in branches]
        for each in branches[:_BRANCHES_SAID]:
            words = msg(
                "branch {id} ends at move {moves} ({headline}) with: {last_move}",
                id=each.id,
                moves=each.moves,
                headline=each.headline(table),
                last_move=each.last_move,
            )
            report.say(words)
        if older := branches[_BRANCHES_SAID:]:
            ids = " ".join(str(each.id) for each in older)
            report.say(plural("One is older: {ids}", "{count} are older: {ids}", len(older), ids=ids))
        if not branches:
            report.say(msg("No branch has been left behind. Playing on after an undo leaves one."))


class GoToBranch(TableAction, verb="branch", help=msg("Go to the end of a branch. The present line becomes one.")):
    id: Field[int] = word(values.number(1, 999_999_999, "ID"), msg("The branch"))

    def unavailable(self, table: Table[Any]) -> Text | None:
        if self.id in table.history.branch_ends():
            return None
        return msg("There is no branch {id}. Try branches.", id=self.id)

    def run(self, move: Move[Any], table: Table[Any]) -> None:
        table.history.go_to_branch(self.id)
        move.say(msg("You are at the end of branch {id}: {move}", id=self.id, move=_gist(table, self.id)))
