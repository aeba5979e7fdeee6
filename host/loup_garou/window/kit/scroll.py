"""An area whose contents may be taller than it is."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec import Struct

from ...core.messages import msg
from .action import Action
from .box import Box, Point, Space
from .stack import Stack
from .ui import Phase, Ui

_NOTCH = 48
_MARGIN = 5  # room for focus rings
_SHORTEST_THUMB = 24


class Scroll(Struct):
    name: str
    offset: float = 0
    height: float = 0  # of the contents, when last drawn

    @contextmanager
    def stack(self, ui: Ui, box: Box, gap: float = Space.S) -> Iterator[Stack]:
        def move(distance: float) -> None:
            self.offset = max(0, min(self.offset + distance, self.height - box.h))

        def turn(notches: float) -> None:
            move(-notches * _NOTCH)

        def seek(share: float) -> None:
            move(share * (self.height - box.h) - self.offset)

        first = len(ui.controls)
        drawn_at = self.offset
        ui.wheel(box, turn)
        stack = Stack(ui, box.moved(0, -self.offset), gap, endless=True)
        with ui.clipped(box.inset(-_MARGIN)):
            yield stack
        self.height = stack.height
        focused = next((control.box for control in ui.controls[first:] if control.focused), None)
        if focused and ui.focus_moved:
            move(min(focused.y - box.y, max(0, focused.bottom - box.bottom)))
        move(0)
        if self.offset != drawn_at:
            ui.redraw()
        hidden = self.height - box.h
        if hidden > 1:
            scrollbar(ui, box, self.name, self.offset / hidden, box.h / self.height, seek, turn)


@contextmanager
def scrolling(ui: Ui, name: str, box: Box, gap: float = Space.S) -> Iterator[Stack]:
    """A stack that scrolls, and keeps its place under this name."""
    with ui.remembered(name, lambda: Scroll(name)).stack(ui, box, gap) as stack:
        yield stack


def scrollbar(
    ui: Ui,
    box: Box,
    name: str,
    position: float,
    shown: float,
    seek: Callable[[float], None],
    turn: Callable[[float], None],
) -> None:
    """A bar just right of the box. `position`, `shown` and what `seek` gets are shares; `turn` gets wheel notches."""
    track = Box(box.right + Space.XS, box.y, Space.M, box.h)
    length = min(track.h * 0.9, max(_SHORTEST_THUMB, track.h * shown))
    page = max(1, box.h / _NOTCH - 1)
    notches = {"Up": 1, "Down": -1, "PageUp": page, "PageDown": -page}

    def drag(phase: Phase, point: Point) -> None:
        seek(min(1, max(0, (point[1] - track.y - length / 2) / (track.h - length))))

    def press(key: str) -> bool:
        if key in ("Home", "End"):
            seek(key == "End")
        elif key in notches:
            turn(notches[key])
        else:
            return False
        return True

    control = ui.control(track, Action(msg("Scroll"), id=f"Scroll {name}"), on_drag=drag, on_key=press)
    ui.shortcut(Action(msg("Scroll up"), lambda: turn(page), key="PageUp", repeats=True))
    ui.shortcut(Action(msg("Scroll down"), lambda: turn(-page), key="PageDown", repeats=True))
    thumb = track.strip(position * (track.h - length), length).inset(3, 0)
    ui.plate(thumb, ui.palette.soft if control.hot else ui.palette.line, None, 3)
