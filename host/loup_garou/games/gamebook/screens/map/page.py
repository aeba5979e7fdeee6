"""The map's page: the picture, which pans and zooms, and beside it what is known of the chosen panel."""

import math
from functools import partial

from .....core.messages import msg
from .....window.kit import (
    CHIP,
    FIELD,
    FILL,
    SMALL,
    Action,
    Box,
    Palette,
    Phase,
    Point,
    Scroll,
    Space,
    Ui,
    button,
    button_width,
    card,
)
from ...offers import places
from ...rules.atlas import Atlas
from .. import icons
from ..compass import Compass, known_book
from ..controls import Controls
from ..panel import draw_notice, first_panel
from .camera import READABLE, Camera
from .details import Details, mending
from .finding import ask_what_to_find
from .picture import LEGEND, Picture, icon_color, unseen_color

_WAYS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_SIDE = 310
_BLANK = (460, 280)
_STILL = 5  # a drag shorter than this is a click
_REACH = 36  # of a click


class MapPage:
    def __init__(self, controls: Controls, compass: Compass) -> None:
        self.controls = controls
        self.compass = compass
        self.camera = Camera()
        self.chosen: int | None = None
        self._picture: Picture | None = None
        self._fitted_to: object = None
        self._grip: Point = (0, 0)
        self._dragged = 0.0
        self._wanted: int | None = None  # a panel that was found, to be shown once the map has been laid out
        self._scroll = Scroll("the details")

    def find(self) -> None:
        ask_what_to_find(self.controls, self._want)

    def _want(self, panel: int) -> None:
        self._wanted = panel

    # Choosing a panel

    def _choose(self, panel: int) -> None:
        self.chosen = panel
        self._scroll.offset = 0
        self.camera.show(panel)

    def _come_back(self) -> None:
        spots = self.camera.layout.spots
        here = self.controls.sheet.panel
        self.camera.fit(READABLE)
        self._choose(here if here in spots else next(iter(spots)))

    def _drag(self, phase: Phase, point: Point) -> None:
        if phase == "press":
            self._dragged = 0
        elif phase == "move":
            self._dragged += math.dist(self._grip, point)
            self.camera.pan(self._grip[0] - point[0], self._grip[1] - point[1])
        elif self._dragged < _STILL:
            self._click(point)
        self._grip = point

    def _click(self, point: Point) -> None:
        distances = {panel: math.dist(self.camera.place_of(panel), point) for panel in self.camera.layout.spots}
        nearest = min(distances, key=distances.__getitem__)
        if distances[nearest] < _REACH:
            self.chosen = nearest

    def _press(self, key: str) -> bool:
        if key not in _WAYS or self.chosen is None:
            return False
        way_x, way_y = _WAYS[key]
        spots = self.camera.layout.spots
        from_x, from_y = spots[self.chosen]
        distances = {}
        for panel, (x, y) in spots.items():
            ahead = (x - from_x) * way_x + (y - from_y) * way_y
            aside = abs((x - from_x) * way_y + (y - from_y) * way_x)
            if ahead > 0:
                distances[panel] = ahead + 2.5 * aside
        if distances:
            self._choose(min(distances, key=distances.__getitem__))
        return True

    # Drawing

    def draw(self, ui: Ui, box: Box, paper: Palette) -> None:
        controller = self.controls.controller
        known = known_book(self.controls)
        if not known.places:
            with ui.paper(box, paper) as inner:
                self._draw_blank(ui, inner)
            return
        picture = controller.cached(Picture, partial(self._picture_of, known))
        sheet, side = box.row(FILL, _SIDE, gap=Space.L)
        foot, view = sheet.inset(Space.M).cut_bottom(FIELD)
        chosen = self._aim(picture, view)
        details = controller.cached(
            (Details, chosen), lambda: Details(self.controls, self.compass, chosen, self._choose)
        )
        with ui.paper(sheet, paper):
            turn = details.turn._replace(label=msg("The map"), why_not=None, hint="")
            ui.control(view.inset(Space.XS), turn, radius=2, on_drag=self._drag, on_key=self._press)
            ui.wheel(view, lambda notches: self.camera.zoom(notches, ui.mouse))
            with ui.clipped(view):
                picture.draw(ui, self.camera.origin, self.camera.row, chosen, details.route)
            self._draw_foot(ui, foot)
        with self._scroll.stack(ui, card(ui, side)) as stack:
            details.draw(stack)

    def _picture_of(self, known: Atlas) -> Picture:
        """A large map is slow to lay out, so that is done only after a move that changed it."""
        if not self._picture or self._picture.atlas != known:
            self._picture = Picture(known)
        self._picture.mark_here(self.controls.sheet.panel)
        return self._picture

    def _aim(self, picture: Picture, view: Box) -> int:
        """Follow the player from panel to panel. Returns the chosen one."""
        camera = self.camera
        camera.layout = picture.layout
        camera.box = view
        now = (self.controls.sheet.panel, view)
        if now != self._fitted_to or self.chosen not in camera.layout.spots:
            self._fitted_to = now
            self._come_back()
        if self._wanted in camera.layout.spots:
            camera.row = max(camera.row, READABLE)
            self._choose(self._wanted)
        self._wanted = None
        return self.chosen or 0

    def _draw_foot(self, ui: Ui, box: Box) -> None:
        camera = self.camera
        ui.fill(box.cut_top(1)[0], ui.palette.line)
        zoom_in = Action("+", partial(camera.zoom, 1), key="+", hint=msg("Zoom in"), id="Zoom in", repeats=True)
        tools = [
            Action("−", partial(camera.zoom, -1), key="-", hint=msg("Zoom out"), id="Zoom out", repeats=True),
            zoom_in,
            Action(msg("All"), camera.fit, key="0", hint=msg("Show the whole map"), id="Whole map"),
            Action(msg("Here"), self._come_back, key="Home", hint=msg("Show where you are")),
            Action(msg("Find"), self.find, key="F", hint=msg("Find a panel, a note, an item or an enemy")),
        ]
        ui.shortcut(zoom_in._replace(key="="))
        widths = [button_width(ui, tool) for tool in tools]
        legend, *cells = box.inset(Space.S, 0).band(CHIP).moved(0, 2).row(FILL, *widths, gap=Space.XS)
        for cell, tool in zip(cells, tools, strict=True):
            button(ui, cell, tool)
        _draw_legend(ui, legend)

    def _draw_blank(self, ui: Ui, box: Box) -> None:
        words = msg("It draws itself as you turn from panel to panel, and it is kept when Eoras dies.")
        draw_notice(ui, box.middle(*_BLANK), "open-book", msg("The map is blank"), words, first_panel(self.controls))
        if places.restorations(self.controls.controller.situation):
            mend = mending(self.controls, [])
            button(ui, box.cut_bottom(FIELD)[0].middle(button_width(ui, mend), FIELD), mend)


def _draw_legend(ui: Ui, box: Box) -> None:
    """Where the names do not fit, each mark gives its own when pointed at."""
    entries = {"": msg("Not seen"), **LEGEND}
    del entries[icons.WIN]
    widths = [Space.L + Space.XS + ui.width(name, SMALL) for name in entries.values()]
    named = sum(widths) + Space.S * len(widths) <= box.w
    cells = box.row(*(widths if named else [Space.L] * len(entries)))
    for cell, (icon, name) in zip(cells, entries.items(), strict=True):
        mark, label = cell.cut_left(Space.L, Space.XS)
        if icon:
            ui.icon(icon, mark, icon_color(icon, ui.palette))
        else:
            ui.plate(mark.band(Space.M), unseen_color(ui.palette), ui.palette.good, 2)
        if named:
            ui.text(name, label, SMALL, ui.palette.soft)
        else:
            ui.control(mark, Action(name, hint=name, id=f"Legend {icon}"), tab=False)
