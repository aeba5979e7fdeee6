"""Marks on a PDF's pages, in millimetres from the top left."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any, Literal

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import SVGPath
from reportlab.lib import pagesizes
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas

from ..core.messages import Text

type Color = tuple[int, int, int]
type Face = Literal["regular", "bold", "italic", "heading"]
type Point = tuple[float, float]

_ASSETS = Path(__file__).parents[1] / "assets"
_FONTS = {"regular": "Alegreya-Regular", "bold": "Alegreya-Bold", "italic": "Alegreya-Italic", "heading": "Cinzel-Bold"}
_PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
_ICON_UNITS = 512


@cache
def _font(face: Face) -> TTFont:
    font = TTFont(_FONTS[face], str(_ASSETS / "fonts" / f"{_FONTS[face]}.ttf"))
    registerFont(font)
    return font


def printable(text: Text, face: Face) -> str:
    """A character that the font lacks would vanish without trace."""
    glyphs = _font(face).face.charToGlyph
    return "".join(character if ord(character) in glyphs else "?" for character in str(text))


def _shares(color: Color) -> tuple[float, float, float]:
    red, green, blue = color
    return red / 255, green / 255, blue / 255


class _Tracer(BasePen):  # type: ignore[misc]
    """Follows an SVG outline with a PDF path."""

    def __init__(self, path: Any) -> None:
        super().__init__()
        self._moveTo = lambda point: path.moveTo(*point)
        self._lineTo = lambda point: path.lineTo(*point)
        self._curveToOne = lambda first, second, end: path.curveTo(*first, *second, *end)
        self._closePath = path.close


class Pen:
    def __init__(self, title: Text, paper: str) -> None:
        self.paper_width: float = _PAPERS[paper][0] / mm
        self.paper_height: float = _PAPERS[paper][1] / mm
        self._canvas = Canvas(BytesIO(), _PAPERS[paper], initialFontName=_font("regular").fontName)
        self._canvas.setTitle(str(title))

    def next_page(self) -> None:
        self._canvas.showPage()

    def finish(self) -> bytes:
        return bytes(self._canvas.getpdfdata())

    def _at(self, x: float, y: float) -> Point:
        return x * mm, (self.paper_height - y) * mm

    def measure(self, text: Text, size: float = 11, face: Face = "regular") -> float:
        return float(_font(face).stringWidth(str(text), size) / mm)

    def write(self, x: float, baseline: float, text: str, size: float, face: Face, color: Color) -> None:
        self._canvas.setFont(_font(face).fontName, size)
        self._canvas.setFillColorRGB(*_shares(color))
        self._canvas.drawString(*self._at(x, baseline), text)

    def _dip(self, line: Color, fill: Color | None, weight: float, dash: float = 0) -> None:
        self._canvas.setStrokeColorRGB(*_shares(line))
        self._canvas.setFillColorRGB(*_shares(fill or line))
        self._canvas.setLineWidth(weight * mm)
        self._canvas.setDash([dash * mm] if dash else [])

    def _path(self, points: Sequence[Point]) -> Any:
        path = self._canvas.beginPath()
        path.moveTo(*self._at(*points[0]))
        for point in points[1:]:
            path.lineTo(*self._at(*point))
        return path

    def polyline(self, points: Sequence[Point], color: Color, weight: float, dash: float = 0) -> None:
        self._dip(color, None, weight, dash)
        self._canvas.drawPath(self._path(points))

    def polygon(self, points: Sequence[Point], color: Color) -> None:
        self._dip(color, color, 0)
        self._canvas.drawPath(self._path(points), stroke=0, fill=1)

    def rounded(
        self, corner: Point, size: Point, radius: float, line: Color, fill: Color | None, dash: float = 0
    ) -> None:
        width, height = size
        self._dip(line, fill, 0.25, dash)
        foot = self._at(corner[0], corner[1] + height)
        self._canvas.roundRect(*foot, width * mm, height * mm, radius * mm, fill=bool(fill))

    def circle(self, centre: Point, radius: float, line: Color, fill: Color | None) -> None:
        self._dip(line, fill, 0.25)
        self._canvas.circle(*self._at(*centre), radius * mm, fill=bool(fill))

    @contextmanager
    def only_between(self, top: float, foot: float) -> Iterator[None]:
        self._canvas.saveState()
        corners = [(0, top), (self.paper_width, top), (self.paper_width, foot), (0, foot)]
        self._canvas.clipPath(self._path(corners), stroke=0)
        yield
        self._canvas.restoreState()

    def stamp(self, icon: str, corner: Point, size: float, color: Color) -> None:
        """An icon's outline is put in the file once, however often it is stamped."""
        canvas = self._canvas
        if not canvas.hasForm(icon):
            outline = canvas.beginPath()
            SVGPath(_ASSETS / "icons" / f"{icon}.svg").draw(_Tracer(outline))
            canvas.beginForm(icon, 0, 0, _ICON_UNITS, _ICON_UNITS)
            canvas.drawPath(outline, stroke=0, fill=1, fillMode=FILL_NON_ZERO)
            canvas.endForm()
        scale = size * mm / _ICON_UNITS
        canvas.saveState()
        canvas.setFillColorRGB(*_shares(color))
        canvas.transform(scale, 0, 0, -scale, *self._at(*corner))
        canvas.doForm(icon)
        canvas.restoreState()
