"""What a command works with: a `Situation` to look at, a `Report` to answer in, or a `Move` to make."""

from collections.abc import Iterator, Mapping

from .lines import Cue, Line
from .messages import Text
from .records import Event, Fact, Happening, Journal


class Situation[S]:
    """A game as it stands: its frozen state, and what has happened and is known."""

    def __init__(self, state: S, journal: Journal[S]) -> None:
        self._state = state
        self.journal = journal

    @property
    def state(self) -> S:
        return self._state

    def known[F: Fact](self, kind: type[F]) -> Mapping[str, F]:
        return self.journal.known(kind)

    def events[E: Event](self, kind: type[E]) -> Iterator[E]:
        """The latest first."""
        return (happening.event for happening in self.journal.events(kind))


class Report[S](Situation[S]):
    """An answer being written. It has no way to change the game."""

    def __init__(self, state: S, journal: Journal[S]) -> None:
        super().__init__(state, journal)
        self.lines: list[Line] = []
        self.reply: dict[str, object] = {}  # added to the JSON reply

    def say(self, text: Text, cue: str = Cue.NONE) -> None:
        self.lines.append(Line(text, cue))


class Move[S](Report[S]):
    """The draft of a move: it is saved whole, or dropped whole on a `Refusal`.

    One that changes neither the state nor the events is no step of the game: undo passes over it, and redo survives it.
    """

    def __init__(self, state: S, journal: Journal[S]) -> None:
        super().__init__(state, journal)
        self.new_events: list[Event] = []
        self.lessons: list[tuple[Fact, bool]] = []  # each with whether it is now known
        self.returned_to: int | None = None
        self.always_logged = False  # set it for what happened and changed nothing, such as a spin for the story
        self.mends_knowledge = False  # set it for an erasure that an undo straight afterwards should take back

    @property
    def state(self) -> S:
        return self._state

    @state.setter
    def state(self, state: S) -> None:
        self._state = state

    def record(self, event: Event) -> None:
        self.new_events.append(event)

    def learn(self, fact: Fact) -> None:
        if self._in_place_of(fact) != fact:
            self.lessons.append((fact, True))

    def forget(self, fact: Fact) -> None:
        if self._in_place_of(fact):
            self.lessons.append((fact, False))

    def _in_place_of(self, fact: Fact) -> Fact | None:
        """What is known under its key."""
        for earlier, is_known in reversed(self.lessons):
            if type(earlier) is type(fact) and earlier.key == fact.key:
                return earlier if is_known else None
        return self.journal.known(type(fact)).get(fact.key)

    def return_to[E: Event](self, happening: Happening[E]) -> None:
        """Take up the state and the events as they were just after this. It is a move like any other, to undo."""
        self.state = self.journal.state_at(happening.step)
        self.returned_to = happening.step
        self.new_events.clear()

    def known[F: Fact](self, kind: type[F]) -> Mapping[str, F]:
        lessons = [(fact, is_known) for fact, is_known in self.lessons if isinstance(fact, kind)]
        if not lessons:
            return super().known(kind)
        facts = dict(super().known(kind))
        for fact, is_known in lessons:
            if is_known:
                facts[fact.key] = fact
            else:
                del facts[fact.key]
        return facts

    def events[E: Event](self, kind: type[E]) -> Iterator[E]:
        yield from (event for event in reversed(self.new_events) if isinstance(event, kind))
        yield from super().events(kind)
