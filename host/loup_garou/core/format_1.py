"""What a game is given, and gives back, to bring a save of format 1 up to date."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from .records import Event, Fact


class Mark(Struct, frozen=True):
    """Format 1's one record for everything. The table deals with the kinds "note" and "run" itself."""

    kind: str
    key: int = 0
    text: str = ""
    panel: int | None = None
    details: dict[str, str] = {}


class OldStep(NamedTuple):
    """The steps come in order. From a JSON export, only each run's last sheet comes, with all of that run's marks."""

    state: bytes  # as JSON
    marks: Sequence[Mark]


class UpgradedStep[S](NamedTuple):
    state: S
    events: Sequence[Event] = ()
    learnt: Sequence[Fact] = ()
    forgotten: Sequence[Fact] = ()
