"""What a game keeps beside its state, so that the state stays small. Saves hold each class's tag and field names."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from msgspec import Struct


class Record(Struct, frozen=True, omit_defaults=True, tag_field="kind"):
    """Each subclass is given its own `tag`."""

    @classmethod
    def tag(cls) -> str:
        return str(cls.__struct_config__.tag)


class Event(Record, frozen=True):
    """Something that happened, such as arriving at a panel. It is undone with its move."""


class RunEnded(Event, frozen=True, tag="run"):
    """Recorded by the move that starts the next run: the sheet before that move was the old run's last."""


class Fact(Record, frozen=True):
    """Something that the player knows, such as a note or a road. It outlives undo."""

    @property
    def key(self) -> str:
        """What it is about. A newer fact of the same class and key takes its place."""
        raise NotImplementedError


class Happening[E: Event](NamedTuple):
    step: int  # the save's number for the sheet just after it
    event: E


class Journal[S](Protocol):
    """What earlier moves left."""

    def known[F: Fact](self, kind: type[F]) -> Mapping[str, F]:
        """By key, in the order first learnt."""

    def superseded[F: Fact](self, kind: type[F]) -> list[F]:
        """Those that were forgotten or replaced, the latest first, each once."""

    def events[E: Event](self, kind: type[E], up_to: int | None = None) -> Iterator[Happening[E]]:
        """Those on the way to the present sheet, or to that step's, the latest first. Each is read when asked for."""

    def logged_events[E: Event](self, kind: type[E]) -> Iterator[Happening[E]]:
        """Likewise, with those that a return to an earlier sheet set aside. This reads every step."""

    def state_at(self, step: int) -> S: ...

    def past_runs(self) -> list[S]:
        """The last sheet of each earlier run, oldest first."""

    def other_games(self) -> Sequence[S]:
        """The present sheet in each of the player's other saves of this game, the last played first."""
