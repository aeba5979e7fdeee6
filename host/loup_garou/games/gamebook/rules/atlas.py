"""The book as far as it is known, over all runs: what a map is drawn from."""

from dataclasses import dataclass, field

from .. import notes
from ..moves import Journal, Mark

FINDS = ("fight", "take", "buy", "riddle", "quest")  # each such mark's kind and details make a command


@dataclass
class Place:
    finds: list[Mark] = field(default_factory=list)
    deaths: list[Mark] = field(default_factory=list)  # keyed by run, with the killer's name
    notes: list[Mark] = field(default_factory=list)
    bookmarked: bool = False


@dataclass
class Atlas:
    places: dict[int, Place]  # in the order first visited
    paths: list[tuple[int, int]]  # from, to; in the order first taken


def chart(journal: Journal) -> Atlas:
    steps = [(mark.key, mark.panel) for mark in journal.marks("path") if mark.panel]
    places = {panel: Place() for _, panel in steps}

    def place(mark: Mark) -> Place:
        return places.setdefault(mark.panel, Place()) if mark.panel else Place()

    for kind in FINDS:
        for mark in journal.marks(kind):
            place(mark).finds.append(mark)
    for mark in journal.marks("death"):
        place(mark).deaths.append(mark)
    for mark in notes.current(journal, "note"):
        place(mark).notes.append(mark)
    for mark in notes.current(journal, "bookmark"):
        place(mark).bookmarked = True
    return Atlas(places, [step for step in steps if step[0]])


def newest(marks: list[Mark]) -> list[Mark]:
    """Each thing as it was last corrected. A thing is known by its key or, with none, by its name."""
    return list({(mark.kind, mark.key or mark.text): mark for mark in marks}.values())


def finds_at(journal: Journal, panel: int | None) -> list[Mark]:
    """What was met at a panel, to offer again."""
    return newest([mark for mark in journal.marks_at(panel) if mark.kind in FINDS]) if panel else []
