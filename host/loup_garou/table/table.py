"""The table: every command of every interface comes here, and is saved before it is answered."""

from collections.abc import Mapping, Sequence
from copy import replace
from typing import Any, Self

from msgspec import Struct, field

from ..core.commands import Action, Command, Missing, Query
from ..core.game import Game
from ..core.grammar import how_to_use, parse
from ..core.lines import Cue, Line
from ..core.listing import Listing
from ..core.messages import Text, msg, sentences
from ..core.moves import Move, Report, Situation
from ..core.offers import Offer, Unfilled
from ..core.refusals import Refusal
from ..core.values import FACE
from .backups import back_up_if_changed
from .history import History


class Reply(Struct, frozen=True):
    ok: bool
    lines: list[Line]
    extra: dict[str, object] = field(default_factory=dict)
    moved: bool = False  # its lines are in the log, unlike those of help, a note, undo or a refusal
    wants_spin: bool = False  # it asked for a spin, or for the awaited one again

    @property
    def say(self) -> list[str]:
        return [str(line.text) for line in self.lines]


def refused(reason: Text) -> Reply:
    return Reply(False, [Line(reason, Cue.REFUSED)])


class TableCommand(Command[Any]):
    """A command of every game. Unlike a game's own, it sees the table."""

    def unavailable(self, table: Table[Any]) -> Text | None:
        return None


class TableAction(TableCommand):
    def run(self, move: Move[Any], table: Table[Any]) -> None:
        raise NotImplementedError


class TableQuery(TableCommand):
    def answer(self, report: Report[Any], table: Table[Any]) -> None:
        raise NotImplementedError


class Table[S]:
    def __init__(
        self, listing: Listing, game: Game[S], history: History[S], common: Sequence[type[TableCommand]]
    ) -> None:
        self.listing = listing
        self.game = game
        self.history = history
        self.save = history.save
        self.sections: Mapping[Text, Sequence[type[Command[S]]]] = {**game.commands, msg("The table"): common}
        self.verbs = {kind.verb: kind for section in self.sections.values() for kind in section}

    def close(self) -> Text | None:
        """Returns why no backup could be made, if one was due."""
        try:
            back_up_if_changed(self.save)
        except Refusal as refusal:
            return sentences(msg("No backup was made."), refusal.reason)
        finally:
            self.save.close()
        return None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # What there is to show

    @property
    def state(self) -> S:
        return self.history.state

    @property
    def situation(self) -> Situation[S]:
        return Situation(self.state, self.history)

    @property
    def name(self) -> Text:
        return self.save.head.name or self.game.name(self.state)

    @property
    def prompt(self) -> Text | None:
        """What the awaited spin is for."""
        return self.game.prompt(self.state)

    @property
    def armed(self) -> Action[S] | None:
        return self.game.armed(self.state)

    def offers(self) -> list[Offer[S]]:
        """What the game offers now, each with why it cannot be done, if so."""
        offers = self.game.offers(self.situation)
        return [replace(offer, why_not=offer.why_not or self.why_not(offer.command)) for offer in offers]

    def why_not(self, command: Command[S] | Unfilled[S], *later: Command[S]) -> Text | None:
        """Why a move would be refused, without making it."""
        if isinstance(command, Unfilled):
            return command.kind.ruled_out(self.state)
        if isinstance(command, TableCommand):
            return command.unavailable(self)
        if isinstance(command, Query):
            return command.ruled_out(self.state)
        try:
            self._draft([command, *later])
        except Refusal as refusal:
            return refusal.reason
        return None

    # Commands

    def run(self, line: str) -> Reply:
        """A typed line. A bare number is a die's face."""
        try:
            if line.strip().isdecimal() and len(line) < 20:
                return self._typed_face(line.strip())
            return self.do(parse(line, self.verbs))
        except Missing as missing:
            return refused(sentences(missing.reason, how_to_use(missing.usage)))
        except Refusal as refusal:
            return refused(refusal.reason)

    def _typed_face(self, text: str) -> Reply:
        if not self.prompt:
            return refused(sentences(msg("Nothing is waiting for a spin."), self.game.hint(self.state)))
        return self.spin(FACE.read(text, msg("A face")))

    def spin(self, face: int) -> Reply:
        """A face from the Disc, the screen or a die. It answers the request, or plays the armed move."""
        answer = self.game.spun(face)
        if self.prompt:
            return self.do(answer)
        if armed := self.armed:
            return self.do(armed, answer)
        return refused(msg("Nothing is waiting for a spin."))

    def do(self, command: Command[S], *later: Command[S]) -> Reply:
        """One move, made of all these commands or of none."""
        try:
            if isinstance(command, Action):
                return self._keep(self._draft([command, *later]), command.answers)
            if reason := self.why_not(command):
                return refused(reason)
            if isinstance(command, TableAction):
                return self._run(command)
            return self._answer(command)
        except Refusal as refusal:
            return refused(refusal.reason)

    def _draft(self, commands: list[Command[S]]) -> Move[S]:
        move = Move(self.state, self.history)
        for command in commands:
            if not isinstance(command, Action):
                raise TypeError(f"{command.verb} cannot be part of a move.")
            command.perform(move)
        return move

    def _keep(self, move: Move[S], answers: bool) -> Reply:
        is_a_step = self.history.is_a_step(move)
        if is_a_step:
            self.history.take_step(move, joins=answers and self.prompt is not None)
        elif move.lessons:
            self.history.learn(move)
        wants_spin = self.prompt is not None and (is_a_step or answers)
        return Reply(True, move.lines, move.reply, moved=is_a_step, wants_spin=wants_spin)

    def _run(self, command: TableAction) -> Reply:
        move = Move(self.state, self.history)
        command.run(move, self)
        if move.lessons:
            self.history.learn(move)
        return Reply(True, move.lines, move.reply)

    def _answer(self, command: Command[S]) -> Reply:
        report = Report(self.state, self.history)
        self.history.frozen = True
        try:
            if isinstance(command, TableQuery):
                command.answer(report, self)
            elif isinstance(command, Query):
                command.answer(report)
        finally:
            self.history.frozen = False
        return Reply(True, report.lines, report.reply)
