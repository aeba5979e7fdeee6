"""A game's timeline: making a move, and going back and forth among those made. It is the rules' `Journal`."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import replace
from functools import cache
from itertools import takewhile
from typing import Any

import msgspec

from ..core.lines import Line
from ..core.messages import msg
from ..core.moves import Move
from ..core.records import Event, Fact, Happening, RunEnded
from ..core.refusals import Refusal
from .errors import reporting
from .format_2 import Entry, Head, Lesson, Outcome, Step, sheet_or_edits
from .knowledge import Knowledge
from .save import Save


class History[S]:
    def __init__(self, save: Save, state_type: type[S], other_games: Callable[[], Sequence[S]]) -> None:
        self.save = save
        self.other_games = cache(other_games)
        self.revision = 0  # rises whenever the game changes, so that a view knows when to look again
        self.on_change: Callable[[], None] = lambda: None
        self.frozen = False  # while a command that only reads is answered
        self._decoder = msgspec.json.Decoder(state_type)
        self._ahead: list[int] = []  # the steps that redo leads through, the next one last
        # Among the steps searched so far: those with no child, each with the step that its move was made from
        self._ends: dict[int, int | None] = {}
        self._forks: set[int | None] = set()  # and those with several
        self._steps_searched = 0
        self._knowledge: Knowledge | None = None
        self._sheet = save.sheet(save.head.cursor)
        self.state = self._decode(self._sheet)

    @property
    def step(self) -> Step:
        return self.save.step(self.save.head.cursor)

    def _decode(self, sheet: bytes) -> S:
        with reporting(self.save.path):
            return self._decoder.decode(sheet)

    # The journal

    @property
    def knowledge(self) -> Knowledge:
        self._knowledge = self._knowledge or Knowledge(self.save.lessons())
        return self._knowledge

    def known[F: Fact](self, kind: type[F]) -> Mapping[str, F]:
        return self.knowledge.known(kind)

    def superseded[F: Fact](self, kind: type[F]) -> list[F]:
        return self.knowledge.superseded(kind)

    def events[E: Event](self, kind: type[E], up_to: int | None = None) -> Iterator[Happening[E]]:
        last = self.step if up_to is None else self.save.step(up_to)
        number = last.latest_events.get(kind.tag())
        while number is not None:
            step = self.save.step(number)
            yield from _happenings(step, kind)
            number = step.earlier_events.get(kind.tag())

    def logged_events[E: Event](self, kind: type[E]) -> Iterator[Happening[E]]:
        for step in self.save.ancestry(self.step.number):
            yield from _happenings(step, kind)

    def state_at(self, step: int) -> S:
        return self._decode(self.save.sheet(step))

    def past_runs(self) -> list[S]:
        last_steps = [self.save.step(happening.step).outcome.parent for happening in self.events(RunEnded)]
        return [self.state_at(number or 0) for number in reversed(last_steps)]

    def log(self, start: int, stop: int) -> list[tuple[int, Line]]:
        """A slice of the log, each line with the number of its move."""
        way_back = self.save.ancestry(self._landmark_after(stop).number)
        steps = list(takewhile(lambda step: step.logged > max(0, start), way_back))
        found = []
        for step in reversed(steps):
            first = step.logged - len(step.outcome.lines)
            lines = enumerate(step.outcome.lines, first)
            found += [(step.moves, Line(*line)) for index, line in lines if start <= index < stop]
        return found

    def _landmark_after(self, lines: int) -> Step:
        """A step on the way to the present that has logged so many lines, and few more."""
        step = self.step
        for level in range(len(step.landmarks)):
            while step.landmarks and self.save.step(step.landmarks[level]).logged >= lines:
                step = self.save.step(step.landmarks[level])
        return step

    # Moves

    def is_a_step(self, move: Move[S]) -> bool:
        return move.state != self.state or bool(move.new_events) or move.always_logged

    def take_step(self, move: Move[S], joins: bool) -> None:
        head = self.save.head
        sheet = self._validated(move.state)
        step = self._next_step(move, sheet, joins)
        lesson = Lesson(_entries(move), step.number) if move.lessons else None
        just_learnt = head.just_learnt if joins and not head.just_mended else ()
        if lesson:
            just_learnt += (head.lessons,)
        head = replace(head, cursor=step.number, tip=step.number, just_learnt=just_learnt, just_mended=False)
        self._commit(head, step, lesson)
        self._sheet = sheet
        self.state = move.state
        self._ahead = []

    def _validated(self, state: S) -> bytes:
        """A state that could not be read back would lock the player out of the game."""
        try:
            sheet = msgspec.json.encode(state)
            self._decoder.decode(msgspec.json.encode(_new_parts(state, self.state)))
        except (msgspec.MsgspecError, TypeError, ValueError) as error:
            reason = msg("That move would spoil the sheet, so it was not made: {cause}.", cause=str(error))
            raise Refusal(reason) from error
        return sheet

    def _next_step(self, move: Move[S], sheet: bytes, joins: bool) -> Step:
        whole, edits = sheet_or_edits(self._sheet, sheet, self.step.since_whole_sheet)
        outcome = Outcome(
            parent=self.step.number,
            time=int(time.time()),
            joins=joins,
            returned_to=move.returned_to,
            lines=tuple((str(line.text), line.cue) for line in move.lines),
            events=tuple(msgspec.to_builtins(event) for event in move.new_events),
            sheet=whole,
            edits=edits,
        )
        returned_to = None if move.returned_to is None else self.save.step(move.returned_to)
        return self.step.child(self.save.head.steps, outcome, returned_to)

    def learn(self, move: Move[S]) -> None:
        """Keep the lessons of a move that is no step."""
        head = self.save.head
        earlier_mends = head.just_learnt if head.just_mended else ()
        just_learnt = (*earlier_mends, head.lessons) if move.mends_knowledge else ()
        head = replace(head, just_learnt=just_learnt, just_mended=move.mends_knowledge)
        self._commit(head, lesson=Lesson(_entries(move)))

    def rename(self, name: str) -> None:
        self._commit(replace(self.save.head, name=name))

    def name_player(self, player: str) -> None:
        self._commit(replace(self.save.head, player=player))

    def _commit(self, head: Head, step: Step | None = None, lesson: Lesson | None = None) -> None:
        if self.frozen:
            raise RuntimeError("A command that only reads tried to write.")
        self.save.commit(head, step, lesson)
        if lesson and self._knowledge:
            self._knowledge.add(lesson)
        self.revision += 1
        self.on_change()

    # Going back and forth

    @property
    def can_undo(self) -> bool:
        return self.step.moves > 0 or self.save.head.just_mended

    @property
    def can_redo(self) -> bool:
        return self.save.head.cursor != self.save.head.tip

    def whole_move(self, number: int) -> list[Step]:
        """The steps of the move that ends at this one, in order."""
        steps = []
        for step in self.save.ancestry(number):
            steps.append(step)
            if not step.outcome.joins:
                break
        return steps[::-1]

    def undo(self) -> None:
        head = self.save.head
        lesson = Lesson(withdraws=head.just_learnt) if head.just_learnt else None
        before = self.whole_move(head.cursor)[0].outcome.parent
        self._go(replace(head, cursor=before or 0, just_learnt=()), lesson)

    def undo_mend(self) -> None:
        head = self.save.head
        *earlier, last = head.just_learnt
        head = replace(head, just_learnt=tuple(earlier), just_mended=bool(earlier))
        self._commit(head, lesson=Lesson(withdraws=(last,)))

    def redo(self) -> None:
        ahead = reversed(self._steps_ahead())
        redone = [next(ahead), *takewhile(lambda number: self.save.step(number).outcome.joins, ahead)]
        taught = self.knowledge.withdrawn_from(set(redone))
        lesson = Lesson(reinstates=taught) if taught else None
        self._go(replace(self.save.head, cursor=redone[-1], just_learnt=taught), lesson)

    def _steps_ahead(self) -> list[int]:
        """Those found by an earlier redo are kept, so that a long run of redos walks the line once."""
        head = self.save.head
        while self._ahead and self._ahead[-1] <= head.cursor:
            self._ahead.pop()
        unknown = self.save.ancestry(self._ahead.pop() if self._ahead else head.tip)
        self._ahead += [step.number for step in takewhile(lambda step: step.number > head.cursor, unknown)]
        return self._ahead

    def branch_ends(self) -> list[int]:
        """The last step of each line that was left behind, the latest first."""
        for step in self.save.steps(self._steps_searched):
            parent = step.outcome.parent
            if parent is not None and parent in self._ends:
                parents_start = self._ends.pop(parent)
                self._ends[step.number] = parents_start if step.outcome.joins else parent
            else:
                self._forks.add(parent)
                self._ends[step.number] = parent
            self._steps_searched += 1
        return sorted(self._ends.keys() - {self.save.head.tip}, reverse=True)

    def is_one_move(self, end: int) -> bool:
        """Whether one of the `branch_ends` has only its last move to itself."""
        return self._ends[end] in self._forks

    def go_to_branch(self, end: int) -> None:
        line = {step.number for step in self.save.ancestry(end)}
        taught = self.knowledge.withdrawn_from(line)
        lesson = Lesson(reinstates=taught) if taught else None
        self._go(replace(self.save.head, cursor=end, tip=end, just_learnt=()), lesson)
        self._ahead = []

    def _go(self, head: Head, lesson: Lesson | None) -> None:
        sheet = self.save.sheet(head.cursor)
        state = self._decode(sheet)
        self._commit(replace(head, just_mended=False), lesson=lesson)
        self._sheet = sheet
        self.state = state


def _happenings[E: Event](step: Step, kind: type[E]) -> Iterator[Happening[E]]:
    for event in reversed(step.outcome.events):
        if event["kind"] == kind.tag():
            yield Happening(step.number, msgspec.convert(event, kind))


def _new_parts(state: Any, old: Any) -> Any:
    """The state without those entries of its lists that it shares with the old one, which were checked before."""
    for name in state.__struct_fields__:
        entries = getattr(state, name)
        old_entries = getattr(old, name)
        is_a_list = isinstance(entries, tuple) and entries and isinstance(entries[0], msgspec.Struct)
        if is_a_list and isinstance(old_entries, tuple) and len(entries) == len(old_entries):
            new = [entry for entry, was in zip(entries, old_entries, strict=True) if entry is not was]
            state = replace(state, **{name: tuple(new)})
    return state


def _entries[S](move: Move[S]) -> tuple[Entry, ...]:
    return tuple(Entry.of(fact, known) for fact, known in move.lessons)
