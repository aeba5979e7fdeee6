"""The player's notes: one line each, numbered, and kept through every run and every undo."""

from .messages import Text, msg
from .moves import Situation
from .records import Fact
from .words import holds_words


class Note(Fact, frozen=True, tag="note"):
    number: int
    text: str
    panel: int | None = None

    @property
    def key(self) -> str:
        return str(self.number)

    @property
    def listed(self) -> Text:
        if self.panel:
            return msg("{number}. {text} (panel {panel})", number=self.number, text=self.text, panel=self.panel)
        return f"{self.number}. {self.text}"


def notes[S](situation: Situation[S], search: str = "") -> list[Note]:
    """Those that hold every word of the search, oldest first."""
    found = [note for note in situation.known(Note).values() if holds_words(f"{note.text} {note.panel or ''}", search)]
    return sorted(found, key=lambda note: note.number)
