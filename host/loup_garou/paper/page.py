"""Drawing a sheet on paper, in millimetres. The background is left white, to spare the ink."""

from collections.abc import Iterable

from ..core.messages import Text, msg
from ..core.notes import Note
from .pen import Color, Face, Pen, printable

INK: Color = (43, 32, 24)
SOFT: Color = (104, 88, 68)
RULE: Color = (186, 168, 130)
WASH: Color = (249, 243, 226)
RED: Color = (156, 39, 36)
BLUE: Color = (43, 84, 143)
GOLD: Color = (146, 108, 24)

LEFT, RIGHT, TOP, BOTTOM = 18.0, 192.0, 24.0, 276.0
WIDTH = RIGHT - LEFT

_SMALLEST = 6.5


class Page(Pen):
    """`y` is where the next block goes; `need` turns the page when a block would not fit."""

    def __init__(self, title: Text, paper: str = "a4", framed: bool = True) -> None:
        """The frame and the margins above are for A4."""
        super().__init__(title, paper)
        self._framed = framed
        self.accent = RED
        self._begin_page()

    def turn(self) -> None:
        self.next_page()
        self._begin_page()

    def _begin_page(self) -> None:
        if self._framed:
            self.box(9, 9, 192, 279, line=SOFT, radius=0)
            self.box(10.4, 10.4, 189.2, 276.2, radius=0)
        self.y = TOP

    def need(self, height: float) -> None:
        if self.y + height > BOTTOM:
            self.turn()

    def text(
        self,
        x: float,
        baseline: float,
        text: Text,
        size: float = 11,
        face: Face = "regular",
        color: Color = INK,
        *,
        width: float = WIDTH,
        align: float = 0,
    ) -> float:
        """One line, shrunk and at last cut to fit. `align` is 0 to start at x, 0.5 to centre on it, 1 to end there.

        Returns its width.
        """
        shown = printable(text, face)
        natural = self.measure(shown, size, face)
        if natural > width:
            size = max(_SMALLEST, size * width / natural - 0.01)
        while self.measure(shown, size, face) > width and len(shown) > 1:
            shown = shown[:-2] + "…"
        fitted = self.measure(shown, size, face)
        self.write(x - align * fitted, baseline, shown, size, face, color)
        return fitted

    def wrapped(self, text: Text, width: float, size: float = 11, face: Face = "regular") -> list[str]:
        """A word is broken only if no line can hold it."""
        lines = [""]
        for word in printable(text, face).split(" "):
            longer = f"{lines[-1]} {word}".lstrip()
            if self.measure(longer, size, face) <= width:
                lines[-1] = longer
                continue
            if lines[-1]:
                lines.append("")
            for character in word:
                if lines[-1] and self.measure(lines[-1] + character, size, face) > width:
                    lines.append("")
                lines[-1] += character
        return lines

    def paragraph(self, text: Text, size: float = 11, face: Face = "regular", color: Color = INK) -> None:
        for line in self.wrapped(text, WIDTH, size, face):
            self.need(size * 0.47)
            self.y += size * 0.47
            self.text(LEFT, self.y, line, size, face, color)

    def heading(self, title: Text, aside: Text = "", room: float = 12) -> None:
        """`room` is what must fit under it on the same page."""
        self.need(13 + room)
        self.y += 10
        start = LEFT + self.text(LEFT, self.y, title, 11, "heading", self.accent) + 3
        end = RIGHT - (self.text(RIGHT, self.y, aside, 10, "italic", SOFT, align=1) + 3 if aside else 0)
        self.line(start, self.y - 1.2, end, self.y - 1.2)
        self.y += 3

    def line(self, x: float, y: float, to_x: float, to_y: float, color: Color = RULE, weight: float = 0.2) -> None:
        self.polyline([(x, y), (to_x, to_y)], color, weight)

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        line: Color = RULE,
        fill: Color | None = None,
        radius: float = 1.5,
    ) -> None:
        self.rounded((x, y), (width, height), radius, line, fill)

    def pips(
        self, x: float, middle: float, filled: int, total: int, color: Color, pitch: float = 6, square: bool = False
    ) -> None:
        size = pitch * 0.72
        for index in range(total):
            line, fill = (color, color) if index < filled else (RULE, None)
            left, top = x + index * pitch, middle - size / 2
            if square:
                self.box(left, top, size, size, line, fill, size / 6)
            else:
                self.circle((left + size / 2, middle), size / 2, line, fill)

    def icon(self, name: str, x: float, y: float, size: float, color: Color = INK) -> None:
        self.stamp(name, (x, y), size, color)

    def notes(self, notes: Iterable[Note]) -> None:
        """The notes, and ruled lines to the foot of the page for more."""
        self.heading(msg("Notes"))
        for note in notes:
            self.paragraph(msg("{text} (panel {panel})", text=note.text, panel=note.panel) if note.panel else note.text)
            self.y += 1
        while self.y + 7.5 <= BOTTOM:
            self.y += 7.5
            self.line(LEFT, self.y, RIGHT, self.y)
