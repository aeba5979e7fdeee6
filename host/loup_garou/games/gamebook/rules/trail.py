"""The way through the book: the panel being read, the way back, and what was found where."""

from msgspec.structs import replace

from ..moves import Journal, Mark, Refusal
from .atlas import finds_at, newest
from .forms import go_on
from .sheet import Sheet, Turn


def remember(move: Turn, mark: Mark) -> None:
    """Pin a fact to the current panel, once however often it recurs."""
    panel = move.state.panel
    if panel is not None:
        mark = replace(mark, panel=panel)
        if mark not in newest(move.journal.marks_at(panel)):
            move.mark(mark)


def find_number(move: Turn, kind: str, **facts: object) -> int:
    """The key of the find with these facts at this panel, or a new key. A correction keeps it, whatever it changes."""
    met = [find for find in finds_at(move.journal, move.state.panel) if find.kind == kind]
    same = (find.key for find in met if all(find.details[name] == str(fact) for name, fact in facts.items()))
    return next(same, len(met) + 1)


def recent(sheet: Sheet, journal: Journal, count: int) -> list[int]:
    """The last panels of the trail, ending with the current one."""
    # The trail is a stack. Each push is a mark keyed by its depth, so the newest at each depth is the live one.
    depths = range(max(1, sheet.trail_length - count + 1), sheet.trail_length + 1)
    return [int(mark.text) for depth in depths if (mark := journal.last("trail", depth))]


def turn_to(move: Turn, panel: int) -> None:
    sheet = move.state
    if panel == sheet.panel:
        move.say(f"Still at panel {panel}.")
        return
    go_on(move)
    move.set(panel=panel, trail_length=sheet.trail_length + 1)
    move.mark(Mark("trail", sheet.trail_length + 1, str(panel)))
    remember(move, Mark("path", sheet.panel or 0))
    move.say(f"Panel {panel}.", "panel")


def go_back(move: Turn) -> None:
    sheet = move.state
    if sheet.trail_length < 2:
        raise Refusal("The trail has no earlier panel.")
    go_on(move)
    move.set(panel=recent(sheet, move.journal, 2)[0], trail_length=sheet.trail_length - 1)
    move.say(f"Back to panel {move.state.panel}.", "panel")


def toggle_bookmark(move: Turn, panel: int | None = None) -> None:
    panel = panel or move.state.panel
    if panel is None:
        raise Refusal("There is no panel to bookmark yet.")
    newest = move.journal.last("bookmark", panel)
    was_set = newest is not None and bool(newest.text)
    move.mark(Mark("bookmark", panel, "" if was_set else "set", panel))
    move.say(f"Took the bookmark out of panel {panel}." if was_set else f"Bookmarked panel {panel}.", "note")
