"""The first screen: ways to start, and the games so far."""

import time
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ..rules.moves import Refusal
from ..table import games, library
from ..table.grammar import command
from ..table.library import Entry
from .kit.box import Box
from .kit.dialogs import Message
from .kit.form import Form, Input
from .kit.look import BODY, BOLD, CAPS, ITALIC, NIGHT, PARCHMENT, SMALL, mix
from .kit.scroll import Scroll
from .kit.ui import Action, Ui
from .kit.widgets import button, heading, keycap, link, surface
from .view import View

if TYPE_CHECKING:
    from .app import App


class Start(NamedTuple):
    label: str
    words: str
    icon: str
    key: str
    game: str
    verb: str | None  # the first move


STARTS = (
    Start(
        "Play the book",
        "You read, and the sheet does the rest: every rule, the odds of each fight, and a map of your way.",
        "open-book",
        "B",
        games.DEFAULT,
        "new",
    ),
    Start(
        "Practice adventure",
        "No book and no Disc? A short tale of our own teaches the game. Your first fight is one click away.",
        "old-lantern",
        "P",
        games.DEFAULT,
        "practice",
    ),
    Start(
        "Live-action Garou",
        "The other game: a sheet that runs challenges, forms, healing, Renown, spirits and fetishes.",
        "moon-claws",
        "G",
        "garou",
        None,
    ),
)


class Home(View):
    title = ""

    def __init__(self, app: App, problem: str | None = None) -> None:
        super().__init__(app)
        self.problem = problem
        self.entries = library.entries()
        self._scroll = Scroll()

    def keys(self) -> list[tuple[str, str]]:
        return [(start.key, start.label) for start in STARTS]

    def body(self, ui: Ui, box: Box) -> None:
        box = box.middle(min(box.w, 1040), box.h)
        roomy = box.h > 660
        if not self.entries and not self.problem:
            box = box.middle(box.w, min(box.h, 560)).moved(0, -20 if roomy else 0)
        crest, box = box.cut_top(96 if self.entries or not roomy else 200, 16)
        self._crest(ui, crest)
        if self.problem:
            height = len(ui.wrap(self.problem, box.w - 32)) * BODY.leading + 20
            alert, box = box.cut_top(height, 14)
            ui.plate(alert, ui.palette.well, ui.palette.bad)
            ui.paragraph(self.problem, alert.inset(16, 10), BODY, ui.palette.bad)
        cards, box = box.cut_top(160 if self.entries and not roomy else 250, 18)
        for cell, start in zip(cards.columns(len(STARTS), 20), STARTS, strict=True):
            self._start(ui, cell, start)
        head, box = box.cut_top(30, 6)
        workshop = Action("Set up a Disc", self.app.open_workshop)
        width = link(ui, head, workshop, BODY, ui.palette.accent, "right" if self.entries else "center")
        if self.entries:
            heading(ui, head, "Your games", color=ui.palette.soft, reserve=width + 6)
            self._scroll.draw(ui, box, partial(self._list, ui), "Scroll the games")

    def _crest(self, ui: Ui, box: Box) -> None:
        if box.h > 100:
            mark, box = box.cut_top(104)
            ui.icon(self.emblem, mark.inset(0, 4), ui.palette.accent)
        ui.text("Loup Garou", box.row(0, 60), CAPS.at(50), None, "center")
        words = "An unofficial companion for the gamebook, and for the Disc that spins for it"
        ui.text(words, box.row(60, 28), ITALIC.at(19), ui.palette.soft, "center")

    def _start(self, ui: Ui, box: Box, start: Start) -> None:
        hot = ui.control(box, Action(start.label, partial(self._begin, start), key=start.key), radius=12).hot
        with ui.using(PARCHMENT if start.game == games.DEFAULT else NIGHT._replace(ground=NIGHT.card)):
            colors = ui.palette
            fill = mix(colors.ground, colors.card, 0.8) if hot else colors.ground
            ui.plate(box, fill, NIGHT.accent if hot else None, 12, 3)
            ui.plate(box.inset(7), None, colors.line, 7)
            keycap(ui, box.inset(16).row(0, 21).cut_right(21)[0], start.key)
            mark, words = box.inset(22, 16).cut_top(box.h - (122 if box.h < 200 else 146), 4)
            ui.icon(start.icon, mark.inset(0, mark.h * 0.08), colors.accent)
            ui.text(start.label, words.row(0, 32), BOLD.at(25), None, "center")
            ui.paragraph(start.words, words.row(34, 0), SMALL.at(16 if box.h > 200 else 14), colors.soft, "center", 3)

    def _begin(self, start: Start) -> None:
        screen = self.app.play(library.create(start.game))
        if start.verb:
            screen.play.do(command(start.verb))

    def _list(self, ui: Ui, box: Box) -> float:
        for row, entry in zip(box.grid(len(self.entries), 1, 60, 8), self.entries, strict=True):
            self._entry(ui, row, entry)
        return len(self.entries) * 68 - 8

    def _entry(self, ui: Ui, box: Box, entry: Entry) -> None:
        tools, main = box.cut_right(180, 10)
        resume = Action(f"Resume {entry.name}", lambda: self.app.play(library.resume(entry.path)), entry.problem)
        color = surface(ui, main, ui.control(main, resume))
        mark, words = main.inset(14, 7).cut_left(30, 14)
        icon = next((start.icon for start in STARTS if start.game == entry.game), "death-skull")
        ui.icon(icon, mark, ui.palette.soft)
        when, name = words.row(0, 25).cut_right(150, 10)
        ui.text(entry.name, name, BOLD.at(20), color)
        ui.text(time.strftime("%d %b %Y, %H:%M", time.localtime(entry.played)), when, SMALL, ui.palette.soft, "right")
        trouble = ui.palette.bad if entry.problem else ui.palette.soft
        ui.text(entry.problem or entry.headline, words.row(25, 21), ITALIC, trouble)
        rename, delete = tools.middle(tools.w, 36).columns(2, 8)
        button(ui, rename, Action("Rename", partial(self._rename, entry), entry.problem))
        button(ui, delete, Action("Delete", partial(self._delete, entry)))

    def _rename(self, entry: Entry) -> None:
        def submit(values: Mapping[str, str]) -> str | None:
            try:
                library.rename(entry.path, values.get("name", ""))
            except Refusal as refusal:
                return str(refusal)
            self.entries = library.entries()
            return None

        name = Input("name", "Name", value=entry.name, placeholder="The character's name")
        Form("Rename the game", [name], submit, "Save").show(self.ui)

    def _delete(self, entry: Entry) -> None:
        def delete() -> None:
            library.delete(entry.path)
            self.entries, self.problem = library.entries(), None

        words = f"“{entry.name}” will be gone, with all its runs and notes. This cannot be undone."
        self.ui.open(Message("Delete the game?", words, Action("Delete for good", delete)), "Cancel")
