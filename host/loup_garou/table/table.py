"""The table: every command of every interface comes here, and is saved before it is answered."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Self

import msgspec

from ..rules.moves import Line, Move, Refusal, S
from . import games
from .common import common_verbs
from .game import Game
from .grammar import Command, Missing, command, find_verb, parse
from .save import Save, SaveError


@dataclass(frozen=True)
class Reply:
    ok: bool
    lines: list[Line]
    extra: dict[str, Any] = field(default_factory=dict)
    moved: bool = False  # a move was made and its lines are in the log, unlike help, undo or a refusal
    wants_spin: bool = False  # it asked for a spin, or for the awaited one again

    @property
    def say(self) -> list[str]:
        return [line.text for line in self.lines]


def refused(reason: object) -> Reply:
    return Reply(False, [Line(str(reason), "refused")])


class Table(Generic[S]):
    def __init__(self, save: Save, game: Game[S]) -> None:
        self.save, self.game = save, game
        self._decoder = msgspec.json.Decoder(type(game.start))
        self.state: S = self._decode(save.step.state)
        self.revision = 0  # rises whenever the game changes, so that a view knows when to look again
        self.sections = {**game.verbs, "The table": common_verbs(self)}
        self.verbs = {verb.name: verb for section in self.sections.values() for verb in section}

    @staticmethod
    def open(path: Path, game_id: str | None = None, *, writable: bool = True, create: bool = True) -> Table[Any]:
        """Open a save, creating it if need be. Given no game, it may hold either."""
        new = None
        if writable and create and (game_id or not path.is_file() or not path.stat().st_size):
            game = games.load(game_id or games.DEFAULT)
            new = game.id, msgspec.json.encode(game.start)
        save = Save(path, writable=writable, new=new)
        try:
            if save.game not in games.TITLES:
                raise SaveError(f"{path} holds a game that this loup-garou does not know. It was left as it is.")
            if game_id and save.game != game_id:
                raise SaveError(f"{path} holds a game of {games.TITLES[save.game]}, not {games.TITLES[game_id]}.")
            return Table(save, games.load(save.game))
        except SaveError:
            save.close()
            raise

    def close(self) -> None:
        self.save.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _decode(self, state: bytes) -> S:
        with self.save.reporting():
            return self._decoder.decode(state)

    # Moves

    def run(self, line: str) -> Reply:
        """A typed line. A bare number is a die's face."""
        try:
            if line.strip().isdecimal() and len(line) < 20:
                return self.spin(int(line), flick=False)
            return self._commit(parse(line, self.verbs))
        except Missing as missing:
            return refused(f"{missing} Use: {missing.usage}")
        except Refusal as refusal:
            return refused(refusal)

    def do(self, *commands: Command) -> Reply:
        """One move, made of all these commands or of none."""
        try:
            return self._commit(*commands)
        except Refusal as refusal:
            return refused(refusal)

    def spin(self, face: int, *, flick: bool = True) -> Reply:
        """A face from the Disc, the screen or a die. It answers the request or, as a `flick`, plays the armed move."""
        answer = command("spin", face=face)
        if self.prompt:
            return self.do(answer)
        if flick and (armed := self.armed):
            return self.do(armed, answer)
        return refused(f"Nothing is waiting for a spin. {'' if flick else self.game.hint(self.state)}".strip())

    def why_not(self, *commands: Command) -> str | None:
        """Why a move would be refused, without making it."""
        try:
            if not any(find_verb(order.verb, self.verbs).reads for order in commands):
                self._draft(commands)
        except Refusal as refusal:
            return str(refusal)
        return None

    def _draft(self, commands: tuple[Command, ...]) -> Move[S]:
        move = Move(self.state, self.save)
        for order in commands:
            verb = find_verb(order.verb, self.verbs)
            values = verb.bind(order.args)
            if not verb.reads:
                self.game.guard(move.state, verb.name)
            verb.rule(move, **values)
        return move

    def _commit(self, *commands: Command) -> Reply:
        move = self._draft(commands)
        first = find_verb(commands[0].verb, self.verbs)
        if first.reads:
            return Reply(True, move.lines, move.reply)
        changed = move.state != self.state
        waits = self.game.prompt(move.state) is not None and (changed or first.answers)
        if not (changed or move.lines or move.marks):
            return Reply(True, [], move.reply, wants_spin=waits)
        joins = first.answers and self.save.step.open
        self.save.record(msgspec.json.encode(move.state), move.lines, move.marks, joins=joins, open=waits)
        self.state = move.state
        self.revision += 1
        return Reply(True, move.lines, move.reply, moved=True, wants_spin=waits)

    def travel(self, steps: int) -> None:
        """Undo or redo."""
        step = self.save.step_at(self.save.step.number + steps)
        state = self._decode(step.state)
        self.save.move_to(step)
        self.state = state
        self.revision += 1

    # What there is to show

    @property
    def name(self) -> str:
        return self.save.name or self.game.name(self.state)

    @property
    def prompt(self) -> str | None:
        """What the awaited spin is for."""
        return self.game.prompt(self.state)

    @property
    def armed(self) -> Command | None:
        return self.game.armed(self.state)

    @property
    def can_undo(self) -> bool:
        return self.save.step.number > 0

    @property
    def can_redo(self) -> bool:
        return self.save.step.number < self.save.newest

    @property
    def log_length(self) -> int:
        return self.save.step.lines

    def log(self, start: int, stop: int) -> list[tuple[int, Line]]:
        """A slice of the log, each line with the number of its move."""
        return self.save.lines(max(0, start), min(stop, self.log_length))

    def past_runs(self) -> list[S]:
        """The last sheet of each earlier run, oldest first. A run is ended by a move that leaves a "run" mark."""
        return [self._decode(self.save.step_at(number - 1).state) for number in self.save.steps_marked("run")]
