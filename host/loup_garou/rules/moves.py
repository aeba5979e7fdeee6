"""What every rule works with: a move under way, the words it says, and the marks it leaves."""

from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace

S = TypeVar("S", bound=Struct)


class Refusal(Exception):
    """A move that cannot be made. The message tells the player why."""


class Unreadable(Refusal):
    """Words that do not make a move at all."""


class Line(Struct, frozen=True):
    """One sentence of the log. `moment` names what happened, for a window to colour, animate and sound."""

    text: str
    moment: str = ""


class Mark(Struct, frozen=True):
    """A record that would only make the state grow: a note, a step of the trail, an enemy met."""

    kind: str
    key: int = 0
    text: str = ""
    panel: int | None = None
    details: dict[str, str] = {}


class Journal(Protocol):
    """The marks left by earlier moves, oldest first."""

    def marks(self, kind: str) -> list[Mark]: ...

    def marks_at(self, panel: int) -> list[Mark]: ...

    def last(self, kind: str, key: int | None = None) -> Mark | None:
        """The newest mark with this key or, given none, with the highest key."""


@dataclass
class Move[S: Struct]:
    """The draft of a move. Rules write to it; it is saved whole, or dropped whole on a `Refusal`."""

    state: S
    journal: Journal
    lines: list[Line] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    reply: dict[str, Any] = field(default_factory=dict)  # added to the JSON reply

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def say(self, text: str, moment: str = "") -> None:
        self.lines.append(Line(text, moment))

    def mark(self, mark: Mark) -> None:
        self.marks.append(mark)
