"""Laying things out from the top down, each as tall as it needs."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial

from ...core.messages import Text
from . import widgets
from .action import Action
from .box import FILL, Box, Size, Space
from .canvas import Align
from .theme import BODY, BOLD, CAPS, ITALIC, LARGE, SMALL, TITLE, TextStyle
from .ui import Ui
from .widgets import BUTTON, CHIP, LINE, TILE, Kind, button, button_width

type LazyAction = Action | Callable[[], Action]  # a long list makes only the actions that are in view

_NEAR = 120  # rows this far out of view are still declared, for Tab to reach
_RULED_LINE = 30
_PICTURE = 44


def _made(action: LazyAction) -> Action:
    return action if isinstance(action, Action) else action()


class Stack:
    """What runs out of the box is reported to the `Ui`, unless the stack is `endless`, as one that scrolls is."""

    def __init__(self, ui: Ui, box: Box, gap: float = Space.S, endless: bool = False) -> None:
        self.ui = ui
        self.box = box
        self.gap = gap
        self.endless = endless
        self.height = 0.0  # used so far
        self._next = 0.0  # how far down the next thing starts

    # Room

    @property
    def rest(self) -> Box:
        """What is left of the box."""
        return self.box.strip(self._next, max(0, self.box.h - self._next))

    def take(self, height: float, gap: float | None = None) -> Box:
        """The next strip, with this gap after it in place of the stack's own."""
        strip = self.box.strip(self._next, height)
        if height:
            self.height = self._next + height
            self._next = self.height + (self.gap if gap is None else gap)
        if not self.endless and self.height > self.box.h + 1:
            self.ui.overflows.append(strip)
        return strip

    def skip(self, space: float = Space.S) -> None:
        self._next += space

    def row(self, height: float, *widths: Size, gap: float = Space.S) -> list[Box]:
        return self.take(height).row(*widths, gap=gap)

    def grid(self, count: int, columns: int, height: float, gap: float = Space.S) -> list[Box]:
        return self._holding(self.rest.grid(count, columns, height, gap))

    def flow(self, widths: Iterable[float], height: float, gap: float = Space.S) -> list[Box]:
        return self._holding(self.rest.flow(widths, height, gap))

    def _holding(self, cells: list[Box]) -> list[Box]:
        if cells:
            self.take(cells[-1].bottom - cells[0].y)
        return cells

    @contextmanager
    def columns(self, *widths: Size, gap: float = Space.L) -> Iterator[list[Stack]]:
        """Stacks side by side. This one goes on under the tallest."""
        stacks = [Stack(self.ui, cell, self.gap, endless=True) for cell in self.rest.row(*widths, gap=gap)]
        yield stacks
        self.take(max(stack.height for stack in stacks))

    @contextmanager
    def indented(self, by: float = Space.XL) -> Iterator[Stack]:
        with self.columns(by, FILL, gap=0) as (_, inner):
            yield inner

    def near(self, box: Box) -> bool:
        """Whether a box is in view or nearly so. What is not need not be drawn."""
        clip = self.ui.clip
        return box.bottom > clip.y - _NEAR and box.y < clip.bottom + _NEAR

    def near_rows(self, box: Box, pitch: float) -> range:
        """Of the rows that fill a box, those that are `near`, found without going through the others."""
        clip = self.ui.clip
        first = max(0, int((clip.y - _NEAR - box.y) // pitch))
        return range(first, min(round(box.h / pitch), int((clip.bottom + _NEAR - box.y) // pitch) + 1))

    # Things to read

    def title(self, text: Text, action: Action | None = None, aside: Text = "") -> None:
        """A page's name, with a remark and its main button."""
        ui = self.ui
        main_width = button_width(ui, action) if action else 0
        name, remark, main = self.row(TITLE.leading, FILL, ui.width(aside, ITALIC), main_width, gap=Space.M)
        ui.text(text, name, TITLE)
        ui.text(aside, remark, ITALIC, ui.palette.soft)
        if action:
            button(ui, main.band(BUTTON), action, "primary")

    def heading(self, title: Text, aside: Text = "", *actions: Action, color: str | None = None) -> None:
        widgets.heading(self.ui, self.take(LINE, Space.XS), title, aside, actions, color)

    def label(self, text: Text) -> None:
        """Names what comes next."""
        self.ui.text(text, self.take(CAPS.leading, Space.XS), CAPS, self.ui.palette.soft)

    def text(
        self,
        text: Text,
        style: TextStyle = BODY,
        color: str | None = None,
        align: Align = "left",
        most: int | None = None,
    ) -> None:
        """Wrapped, in at `most` so many lines. Empty text takes no room."""
        strip = self.take(self.ui.height(text, self.box.w, style, most))
        if self.near(strip):
            self.ui.paragraph(text, strip, style, color, align, most)

    def note(self, text: Text, color: str | None = None, align: Align = "left") -> None:
        self.text(text, ITALIC, color or self.ui.palette.soft, align)

    def bullets(self, lines: Iterable[Text]) -> None:
        for line in lines:
            with self.columns(Space.M, FILL, gap=Space.S) as (marks, words):
                self.ui.dot(marks.take(BODY.leading).center, 2.5, self.ui.palette.accent)
                words.text(line)

    def rule(self) -> None:
        self.ui.fill(self.take(1), self.ui.palette.line)

    def callout(self, text: Text, *answers: Action, color: str | None = None) -> None:
        """A framed question or warning, with its buttons at the right."""
        ui = self.ui
        color = color or ui.palette.accent
        widths = [button_width(ui, answer) for answer in answers]
        room = self.box.inset(Space.S, 0).row(FILL, *widths)[0].inset(Space.S, 0).w
        height = ui.height(text, room)
        frame = self.take(max(BUTTON, height) + Space.M)
        ui.plate(frame, ui.palette.well, color, 10)
        words, *cells = frame.inset(Space.S, 0).row(FILL, *widths)
        ui.paragraph(text, words.middle(room, height), BODY, color)
        for cell, answer in zip(cells, answers, strict=True):
            button(ui, cell.band(BUTTON), answer)

    # Things to press

    def buttons(self, *actions: Action, first: Kind = "plain") -> None:
        """Each as wide as its label, wrapping."""
        cells = self.flow((button_width(self.ui, action) for action in actions), BUTTON)
        for index, (cell, action) in enumerate(zip(cells, actions, strict=True)):
            button(self.ui, cell, action, "plain" if index else first)

    def choice[T](self, labels: Mapping[T, Text], chosen: T | None, choose: Callable[[T], object]) -> None:
        """Buttons of which one is chosen."""
        actions = [Action(label, partial(choose, value)) for value, label in labels.items()]
        cells = self.flow((button_width(self.ui, action) for action in actions), CHIP, Space.XS)
        for cell, action, value in zip(cells, actions, labels, strict=True):
            button(self.ui, cell, action, "chosen" if value == chosen else "plain")

    def switch(self, action: Action, on: bool) -> None:
        widgets.switch(self.ui, self.take(BUTTON, 0), action, on)

    def option(self, action: Action, chosen: bool = False) -> None:
        widgets.option(self.ui, self.take(BUTTON), action, chosen)

    def tiles(self, tiles: Sequence[tuple[Action, Text]], columns: int, height: float = TILE) -> None:
        """Each is an action, and a few words about it."""
        for cell, (action, detail) in zip(self.grid(len(tiles), columns, height), tiles, strict=True):
            widgets.tile(self.ui, cell, action, detail)

    def chips(self, actions: Sequence[Action], struck: Collection[int] = ()) -> None:
        """Small buttons that wrap. Those whose index is in `struck` are struck out."""
        ui = self.ui
        cells = self.flow((ui.width(action.label, SMALL) + Space.XL for action in actions), CHIP, Space.XS)
        for index, (cell, action) in enumerate(zip(cells, actions, strict=True)):
            if not self.near(cell):
                continue
            color = widgets.surface(ui, cell, action, radius=CHIP / 2)
            words = cell.inset(Space.S, 0)
            ui.text(action.label, words, SMALL, ui.palette.soft if index in struck else color, "center")
            if index in struck:
                ui.fill(words.band(1.5), ui.palette.soft)

    def line(self, text: Text, aside: Text = "", action: LazyAction | None = None, color: str | None = None) -> None:
        """One ruled line, with a remark in `color` at the right."""
        ui = self.ui
        strip = self.take(_RULED_LINE, 0)
        if not self.near(strip):
            return
        if action:
            widgets.area(ui, strip, _made(action))
        words, remark = strip.inset(Space.XS, 0).row(FILL, min(ui.width(aside, ITALIC), strip.w * 0.6), gap=Space.M)
        ui.text(text, words)
        ui.text(aside, remark, ITALIC, color or ui.palette.soft)
        ui.fill(strip.cut_bottom(1)[0], ui.palette.line)

    def entry(self, icon: str, name: Text, aside: Text, status: Text, text: Text, action: LazyAction) -> None:
        """A card with a picture, a name, how the thing stands, and what it is."""
        ui = self.ui
        room = self.box.inset(Space.M, 0).row(_PICTURE, FILL, gap=Space.M)[1].w
        heights = (LARGE.leading, BOLD.leading if status else 0, ui.height(text, room, SMALL))
        plate = self.take(max(_PICTURE, sum(heights)) + 2 * Space.S)
        if not self.near(plate):
            return
        color = widgets.surface(ui, plate, _made(action))
        picture, words = plate.inset(Space.M, Space.S).row(_PICTURE, FILL, gap=Space.M)
        head, state, body = words.stack(*heights, gap=0)
        title, remark = head.row(FILL, ui.width(aside, ITALIC))
        ui.icon(icon, picture.cut_top(_PICTURE)[0], ui.palette.accent)
        ui.text(name, title, LARGE, color)
        ui.text(aside, remark, ITALIC, ui.palette.soft)
        ui.text(status, state, BOLD, ui.palette.accent)
        ui.paragraph(text, body, SMALL, ui.palette.soft)
