"""The map's page: the picture, which pans and zooms, and beside it what is known of the chosen panel."""

import math
from collections.abc import Mapping
from functools import partial

from ....rules.gamebook import atlas
from ....rules.gamebook.sheet import Sheet
from ....rules.words import counted
from ....table.grammar import command
from ...kit.box import Box, Point
from ...kit.form import Form, Input
from ...kit.look import BODY, BOLD, CAPS, ITALIC, SMALL, Palette
from ...kit.scroll import Scroll
from ...kit.ui import Action, Phase, Ui
from ...kit.widgets import button, buttons
from ...play import Play
from .. import story
from ..looks import FIND_ICONS
from ..panel import death_in_words, find_in_words
from .layout import lay_out
from .picture import LEGEND, Picture, icon_color, pitch

_CLOSEST, _FARTHEST, _ZOOM_STEP = 110, 3, 1.2  # the first two are distances between rows
_READABLE = 38
_WAYS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


class MapPage:
    def __init__(self, play: Play[Sheet]) -> None:
        self.play = play
        self.row = 0.0  # the zoom
        self.middle: Point = (0, 0)  # in columns and rows
        self.chosen: int | None = None
        self._box = Box(0, 0, 1, 1)
        self._seen: object = None
        self._grip: Point = (0, 0)
        self._travel = 0.0
        self._scroll = Scroll()

    @property
    def atlas(self) -> atlas.Atlas:
        return self.play.cached("atlas", lambda: atlas.chart(self.play.table.save))

    @property
    def picture(self) -> Picture:
        return self.play.cached("map", lambda: Picture(self.atlas, lay_out(self.atlas), self.play.table.state.panel))

    def place_of(self, panel: int) -> Point:
        (x, y), (across, down), center = self.picture.layout.spots[panel], pitch(self.row), self._box.center
        return center[0] + (x - self.middle[0]) * across, center[1] + (y - self.middle[1]) * down

    # Moving about

    def _look_at(self, x: float, y: float) -> None:
        width, height = self.picture.layout.size
        self.middle = min(max(0, x), width), min(max(0, y), height)

    def _zoom(self, steps: float, about: Point | None = None) -> None:
        x, y = (a - b for a, b in zip(about or self._box.center, self._box.center, strict=True))
        before = pitch(self.row)
        self.row = min(_CLOSEST, max(_FARTHEST, self.row * _ZOOM_STEP**steps))
        after = pitch(self.row)
        self._look_at(self.middle[0] + x / before[0] - x / after[0], self.middle[1] + y / before[1] - y / after[1])

    def _fit(self, least: float = _FARTHEST) -> None:
        """Show the whole map, or as much as can be shown with rows `least` apart."""
        width, height = self.picture.layout.size
        self.row, self.middle = max(least, min(76, (self._box.h - 24) / (height + 1.2))), (width / 2, height / 2)
        while pitch(self.row)[0] * (width + 1.7) > self._box.w and self.row > least:
            self.row = max(least, self.row * 0.98)

    def _choose(self, panel: int) -> None:
        """Choose a panel, and bring it into view."""
        self.chosen, self._scroll.offset = panel, 0
        (x, y), (across, down), inner = self.place_of(panel), pitch(self.row), self._box.inset(40, 70)
        spot = self.picture.layout.spots[panel]
        beyond = x - min(max(x, inner.x), inner.right)
        self._look_at(self.middle[0] + beyond / across, self.middle[1] if inner.y <= y <= inner.bottom else spot[1])
        reach = (self._box.h / 2 - 40) / down  # no more blank paper above or below than need be
        if (height := self.picture.layout.size[1]) > 2 * reach:
            self.middle = self.middle[0], min(max(reach, self.middle[1]), height - reach)

    def _come_back(self) -> None:
        self._fit(_READABLE)
        places = self.atlas.places
        self._choose(self.play.table.state.panel or next(iter(places)))

    def _drag(self, phase: Phase, point: Point) -> None:
        (x, y), (across, down) = (a - b for a, b in zip(point, self._grip, strict=True)), pitch(self.row)
        self._grip, self._travel = point, 0 if phase == "press" else self._travel + math.hypot(x, y)
        if phase == "move":
            self._look_at(self.middle[0] - x / across, self.middle[1] - y / down)
        elif phase == "release" and self._travel < 5:
            nearest = min(self.atlas.places, key=lambda panel: math.dist(self.place_of(panel), point))
            if math.dist(self.place_of(nearest), point) < 36:
                self.chosen = nearest

    def _press(self, key: str) -> bool:
        if key not in _WAYS or self.chosen is None:
            return False
        way, spots = _WAYS[key], self.picture.layout.spots
        x0, y0 = spots[self.chosen]
        ahead = [
            (along + 2.5 * abs((x - x0) * way[1] + (y - y0) * way[0]), panel)
            for panel, (x, y) in spots.items()
            if (along := (x - x0) * way[0] + (y - y0) * way[1]) > 0
        ]
        if ahead:
            self._choose(min(ahead)[1])
        return True

    def _find(self) -> None:
        def submit(values: Mapping[str, str]) -> str | None:
            typed = values.get("panel", "").strip()
            panel = next((panel for panel in self.atlas.places if str(panel) == typed.lstrip("0")), None)
            if panel is None:
                return f"Panel {typed[:20]} is not on the map." if typed else "Give a panel's number."
            self.row = max(self.row, _READABLE)
            self._choose(panel)
            return None

        Form("Find a panel", [Input("panel", "Panel", "number", required=True)], submit, "Show").show(self.play.ui)

    def _turn(self) -> Action:
        turn = self.play.move("Turn to it", command("panel", panel=self.chosen), key="Enter")
        return turn._replace(why_not="You are at this panel.") if self.chosen == self.play.table.state.panel else turn

    # Drawing

    def draw(self, ui: Ui, box: Box, paper: Palette) -> None:
        if not self.atlas.places:
            with ui.using(paper):
                _draw_blank(ui, ui.paper(box), self.play)
            return
        side, sheet = box.cut_right(min(300, box.w * 0.26), 16)
        with ui.using(paper):
            ui.paper(sheet)
            legend, self._box = sheet.inset(10).cut_bottom(40)
            self._draw_map(ui)
            self._draw_foot(ui, legend)
        ui.plate(side, ui.palette.card, None, 12)
        self._scroll.draw(ui, side.inset(18, 14), partial(self._details, ui), "Scroll the details")

    def _draw_map(self, ui: Ui) -> None:
        seen = (self.play.table.state.panel, len(self.atlas.places), self._box)
        if seen != self._seen or self.chosen not in self.atlas.places:
            self._seen = seen
            self._come_back()
        box, (across, down) = self._box, pitch(self.row)
        ui.control(
            box.inset(5),
            self._turn()._replace(label="The map", why_not=None),
            radius=2,
            on_drag=self._drag,
            on_key=self._press,
        )
        ui.wheel(box, lambda notches: self._zoom(notches, ui.mouse))
        with ui.clipped(box):
            origin = box.center[0] - self.middle[0] * across, box.center[1] - self.middle[1] * down
            self.picture.draw(ui, origin, self.row, self.chosen)

    def _draw_foot(self, ui: Ui, box: Box) -> None:
        ui.fill(box.row(0, 1), ui.palette.line)
        tools, legend = box.inset(10, 0).cut_right(264, 8)
        ui.shortcut(Action("Zoom in", partial(self._zoom, 1), key="="))
        for action, text, width in (
            (Action("Zoom out", partial(self._zoom, -1), key="-", hint="Zoom out"), "−", 32),
            (Action("Zoom in", partial(self._zoom, 1), key="+", hint="Zoom in"), "+", 32),
            (Action("Whole map", self._fit, key="0", hint="Show the whole map"), "All", 52),
            (Action("Here", self._come_back, key="Home", hint="Show where you are"), "Here", 62),
            (Action("Find", self._find, key="F", hint="Find a panel by its number"), "Find", 62),
        ):
            cell, tools = tools.cut_left(width, 6)
            button(ui, cell.inset(0, 6), action, text=text)
        style = SMALL if legend.w > 520 else SMALL.at(12)
        for icon, name in LEGEND.items():
            mark, legend = legend.cut_left(style.size, 3)
            ui.icon(icon, mark, icon_color(icon, ui.palette))
            legend = legend.cut_left(ui.text(name, legend, style, ui.palette.soft), style.size - 4)[1]

    def _details(self, ui: Ui, box: Box) -> float:
        panel, play, colors, known = self.chosen, self.play, ui.palette, self.atlas
        if panel is None:
            return 0
        place, here = known.places[panel], panel == play.table.state.panel
        ui.text(f"Panel {panel}", box.row(0, 34), BOLD.at(26))
        visited = f"{counted(len(known.places), 'panel')} on the map"
        ui.text("You are here" if here else visited, box.row(34, 20), ITALIC, colors.accent if here else colors.soft)
        left, right = box.row(62, 34).columns(2, 8)
        button(ui, left, self._turn(), "primary")
        mark = story.bookmark(play, panel, place.bookmarked, "K")._replace(icon="")
        button(ui, right, mark, text="Unmark" if place.bookmarked else "Bookmark", id="Bookmark")

        facts = [(FIND_ICONS[find.kind], find_in_words(find)) for find in atlas.newest(place.finds)]
        facts += [("death-skull", death_in_words(death)) for death in place.deaths]
        facts += [("quill-ink", note.text) for note in place.notes]
        down = 110.0
        for icon, words in facts:
            picture, text = box.row(down, 21).cut_left(18, 8)
            ui.icon(icon, picture, icon_color(icon, colors))
            down += ui.paragraph(words, text, BODY.at(16)) + 6
        for title, panels in (
            ("Leads to", [end for start, end in known.paths if start == panel]),
            ("Reached from", [start for start, end in known.paths if end == panel]),
            ("Bookmarks", [number for number, other in known.places.items() if other.bookmarked]),
        ):
            if panels:
                ui.text(title, box.row(down + 6, 18), CAPS, colors.soft)
                jumps = [Action(str(number), partial(self._choose, number)) for number in sorted(panels)]
                down += 36 + buttons(ui, box.row(down + 30, 0), jumps, h=28)
        return down


def _draw_blank(ui: Ui, box: Box, play: Play[Sheet]) -> None:
    box = box.middle(460, 260)
    ui.icon("open-book", box.row(0, 90), ui.palette.line)
    ui.text("The map is blank", box.row(100, 36), BOLD.at(28), None, "center")
    words = "It draws itself as you turn from panel to panel, with every fight, riddle and note, and it outlives Eoras."
    ui.paragraph(words, box.row(140, 0), ITALIC.at(18), ui.palette.soft, "center")
    button(ui, box.row(210, 38).middle(170, 38), story.go_to(play), "primary", id="First panel")
