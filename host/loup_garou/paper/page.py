"""Drawing a sheet on paper, in millimetres. The background is left white, to spare the ink."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal, cast

from fpdf import FPDF
from fpdf.fonts import TTFFont

from ..core.messages import Text, msg
from ..core.notes import Note

Color = tuple[int, int, int]
Face = Literal["regular", "bold", "italic", "heading"]

INK: Color = (43, 32, 24)
SOFT: Color = (104, 88, 68)
RULE: Color = (186, 168, 130)
WASH: Color = (249, 243, 226)
RED: Color = (156, 39, 36)
BLUE: Color = (43, 84, 143)
GOLD: Color = (146, 108, 24)

LEFT, RIGHT, TOP, BOTTOM = 18.0, 192.0, 24.0, 276.0
WIDTH = RIGHT - LEFT

_ASSETS = Path(__file__).parents[1] / "assets"
_FONTS = {"regular": "Alegreya-Regular", "bold": "Alegreya-Bold", "italic": "Alegreya-Italic", "heading": "Cinzel-Bold"}
_SMALLEST = 6.5


class Page:
    """`y` is where the next block goes; `need` turns the page when a block would not fit."""

    def __init__(self, title: Text, paper: str = "a4", framed: bool = True) -> None:
        """The frame and the margins above are for A4."""
        self._framed = framed
        self.pdf = FPDF(format=paper)
        self.pdf.set_title(str(title))
        self.pdf.set_auto_page_break(False)
        self.pdf.alias_nb_pages("")  # or "{nb}" in a note would become the page count
        for face, file in _FONTS.items():
            self.pdf.add_font(face, fname=_ASSETS / "fonts" / f"{file}.ttf")
        self.accent = RED
        self.turn()

    def turn(self) -> None:
        self.pdf.add_page()
        if self._framed:
            self.box(9, 9, 192, 279, line=SOFT, radius=0)
            self.box(10.4, 10.4, 189.2, 276.2, radius=0)
        self.y = TOP

    def need(self, height: float) -> None:
        if self.y + height > BOTTOM:
            self.turn()

    def finish(self) -> bytes:
        return bytes(self.pdf.output())

    def measure(self, text: Text, size: float = 11, face: Face = "regular") -> float:
        self.pdf.set_font(face, size=size)
        return self.pdf.get_string_width(str(text))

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
        text = self._printable(text, face)
        if (natural := self.measure(text, size, face)) > width:
            size = max(_SMALLEST, size * width / natural - 0.01)
        while (fitted := self.measure(text, size, face)) > width and len(text) > 1:
            text = text[:-2] + "…"
        self.pdf.set_text_color(color)
        self.pdf.text(x - align * fitted, baseline, text)
        return fitted

    def _printable(self, text: Text, face: Face) -> str:
        """A character that the font lacks would vanish without trace."""
        font = cast(TTFFont, self.pdf.fonts[face])
        return "".join(character if ord(character) in font.cmap else "?" for character in str(text))

    def wrapped(self, text: Text, width: float, size: float = 11, face: Face = "regular") -> list[str]:
        self.pdf.set_font(face, size=size)
        self.pdf.c_margin = 0
        lines = self.pdf.multi_cell(width, text=self._printable(text, face), dry_run=True, output="LINES", align="L")
        return [str(line) for line in lines] if isinstance(lines, list) else []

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
        self.pdf.set_draw_color(color)
        self.pdf.set_line_width(weight)
        self.pdf.line(x, y, to_x, to_y)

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
        style = self._paint(line, fill)
        self.pdf.rect(x, y, width, height, style, round_corners=radius > 0, corner_radius=radius)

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
                self.pdf.ellipse(left, top, size, size, self._paint(line, fill))

    def _paint(self, line: Color, fill: Color | None) -> str:
        self.pdf.set_draw_color(line)
        self.pdf.set_line_width(0.25)
        if fill:
            self.pdf.set_fill_color(fill)
        return "DF" if fill else "D"

    def icon(self, name: str, x: float, y: float, size: float, color: Color = INK) -> None:
        svg = (_ASSETS / "icons" / f"{name}.svg").read_text(encoding="utf-8")
        self.pdf.image(svg.replace("currentColor", f"#{bytes(color).hex()}").encode(), x, y, size, size)

    def notes(self, notes: Iterable[Note]) -> None:
        """The notes, and ruled lines to the foot of the page for more."""
        self.heading(msg("Notes"))
        for note in notes:
            self.paragraph(msg("{text} (panel {panel})", text=note.text, panel=note.panel) if note.panel else note.text)
            self.y += 1
        while self.y + 7.5 <= BOTTOM:
            self.y += 7.5
            self.line(LEFT, self.y, RIGHT, self.y)
