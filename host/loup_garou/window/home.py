"""The first screen: ways to start, and the games so far."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ..core.game import Opening
from ..core.messages import Text, joined, msg, one_of
from ..core.refusals import Refusal
from ..table import importing, recovery
from ..table.errors import Damaged
from ..table.library import Entry
from .file_dialog import FileDialog
from .history_page import when
from .keys_dialog import KeyHelp
from .kit import (
    BIG_ICON,
    BODY,
    BOLD,
    BUTTON,
    CAPS,
    FILL,
    ICON,
    ITALIC,
    LARGE,
    LINE,
    NIGHT,
    PARCHMENT,
    SMALL,
    TILE,
    Action,
    Alert,
    Box,
    Form,
    Input,
    Share,
    Space,
    Stack,
    Ui,
    button,
    button_width,
    keycap,
    link,
    mix,
    scrolling,
    surface,
)
from .screen import Screen
from .shell import Shell

_WIDEST = 1040
_WORDMARK = CAPS.at(50)
_CREST = 104  # its picture's height
_ROOMY = 660


class Start(NamedTuple):
    game_id: str
    opening: Opening[Any]


class Home(Screen):
    def __init__(self, shell: Shell, problem: Text | None = None) -> None:
        super().__init__(shell)
        self.library = shell.library
        self.problem = problem
        self.entries = self.library.entries()
        games = self.library.games
        self.starts = [
            Start(game_id, opening) for game_id in games.listings for opening in games.load(game_id).openings
        ]

    def keys(self) -> list[KeyHelp]:
        starts = [(opening.key, opening.title) for _, opening in self.starts if opening.key]
        return [*starts, ("I", msg("Import a game"))]

    def body(self, ui: Ui, box: Box) -> None:
        box = box.middle(min(box.w, _WIDEST), box.h)
        roomy = box.h > _ROOMY
        bare = not self.entries and not self.problem
        page = Stack(ui, box.band(min(box.h, 580)) if bare else box, Space.M)
        if bare and roomy:
            ui.icon(self.emblem, page.take(_CREST, 0), ui.palette.accent)
        ui.text("Loup Garou", page.take(_WORDMARK.leading, 0), _WORDMARK, None, "center")
        page.note(msg("An unofficial companion for the gamebook, and for the Disc that spins for it"), align="center")
        if self.problem:
            page.callout(self.problem, color=ui.palette.bad)
        cells = page.grid(len(self.starts), len(self.starts), 250 if bare or roomy else 160, Space.L)
        for cell, start in zip(cells, self.starts, strict=True):
            self._draw_start(ui, cell, start)
        tools = [
            Action(msg("Import a game"), self._choose_a_file, key="I"),
            Action(msg("Set up a Disc"), self.shell.open_workshop),
        ]
        if self.entries:
            page.heading(msg("Your games"), "", *tools, color=ui.palette.soft)
            with scrolling(ui, "the games", page.rest) as stack:
                for entry in self.entries:
                    self._draw_entry(stack, entry)
        else:
            _, *cells, _ = page.row(LINE, FILL, *(ui.width(tool.label) for tool in tools), FILL, gap=Space.XL)
            for cell, tool in zip(cells, tools, strict=True):
                link(ui, cell, tool, BODY, ui.palette.accent)

    def _draw_start(self, ui: Ui, box: Box, start: Start) -> None:
        opening = start.opening
        hot = ui.control(box, Action(opening.title, partial(self._begin, start), key=opening.key), radius=12).hot
        is_default = start.game_id == self.library.games.default
        with ui.using(PARCHMENT if is_default else NIGHT._replace(ground=NIGHT.card)):
            colors = ui.palette
            if hot:
                ui.plate(box, mix(colors.ground, colors.card, 0.8), NIGHT.accent, 12, 3)
            else:
                ui.plate(box, colors.ground, None, 12)
            ui.plate(box.inset(Space.S), None, colors.line, 7)
            inner = box.inset(Space.L)
            if opening.key:
                keycap(ui, inner.cut_top(ICON)[0].cut_right(ICON)[0], opening.key)
            blurb_height = max(ui.height(each.blurb, inner.w, SMALL) for _, each in self.starts)
            _, mark, title, blurb, _ = inner.stack(
                Share(0.1), Share(most=96), LARGE.leading + Space.S, blurb_height, Share(0.1), gap=0
            )
            ui.icon(opening.icon, mark, colors.accent)
            ui.text(opening.title, title, LARGE, None, "center")
            ui.paragraph(opening.blurb, blurb, SMALL, colors.soft, "center")

    def _begin(self, start: Start) -> None:
        table = self.library.create(start.game_id)
        if start.opening.first_move:
            table.do(start.opening.first_move)
        self.shell.open_game(table)

    def _draw_entry(self, stack: Stack, entry: Entry) -> None:
        ui = stack.ui
        colors = ui.palette
        row = stack.take(TILE + Space.XS)
        if not stack.near(row):
            return
        rename = Action(msg("Rename"), partial(self._rename, entry), entry.problem)
        hint = msg("Make a new game from what is left of this one, and from its backups")
        recover = Action(msg("Recover"), partial(self._recover, entry.path), hint=hint)
        tools = [recover if entry.damaged else rename, Action(msg("Delete"), partial(self._delete, entry))]
        main, *cells = row.row(FILL, *(button_width(ui, tool) for tool in tools))
        resume = Action(msg("Resume {game}", game=entry.name), partial(self._resume, entry), entry.problem)
        color = surface(ui, main, resume)
        mark, words = main.inset(Space.M, Space.XS).row(BIG_ICON, FILL, gap=Space.M)
        icons = (opening.icon for game_id, opening in self.starts if game_id == entry.game)
        ui.icon(next(icons, "death-skull"), mark, colors.soft)
        head, under = words.stack(LARGE.leading, ITALIC.leading, gap=0)
        name, player, date = head.row(
            FILL, ui.width(entry.player, BOLD), ui.width(when(entry.played), SMALL), gap=Space.L
        )
        ui.text(entry.name, name, LARGE, color)
        ui.text(entry.player, player, BOLD, colors.accent)
        ui.text(when(entry.played), date, SMALL, colors.soft)
        ui.text(entry.problem or entry.headline, under, ITALIC, colors.bad if entry.problem else colors.soft)
        for cell, tool in zip(cells, tools, strict=True):
            button(ui, cell.band(BUTTON), tool)

    def _resume(self, entry: Entry) -> None:
        try:
            table = self.library.resume(entry.path)
        except Damaged as damage:
            self.mark_damaged(entry.path, damage.reason)
        else:
            self.shell.open_game(table)

    def mark_damaged(self, path: Path, reason: Text) -> None:
        """The list comes from a glance at each game. Opening one reads more, and may find more."""
        self.problem = reason
        damaged = Entry(path, 0, path.stem, problem=reason, damaged=True)
        self.entries = [damaged, *(entry for entry in self.entries if entry.path != path)]

    def _recover(self, path: Path) -> None:
        self._arrive(msg("The game is recovered"), recovery.recover(self.library, path))

    def _choose_a_file(self) -> None:
        suffixes = [".json", *(suffix for each in self.library.games.listings.values() for suffix in each.imports)]
        note = msg("Choose a file that ends in {endings}, or drag it onto this window.", endings=one_of(suffixes))
        self.ui.open(FileDialog(msg("Import a game"), note, suffixes, self.dropped))

    def dropped(self, path: Path) -> None:
        self._arrive(msg("The game is imported"), importing.import_file(self.library, path))

    def _arrive(self, title: Text, arrival: importing.Arrival) -> None:
        self.shell.open_game(self.library.resume(arrival.path))
        Alert(title, joined(arrival.lines, "\n"), width=720).show(self.ui)

    def _rename(self, entry: Entry) -> None:
        name = Input("name", msg("Name"), value=str(entry.name), placeholder=msg("The character's name"))

        def submit(typed: Mapping[str, str]) -> Text | None:
            try:
                self.library.rename(entry.path, typed.get(name.name, ""))
            except Refusal as refusal:
                return refusal.reason
            self.entries = self.library.entries()
            return None

        Form(msg("Rename the game"), [name], submit, msg("Save")).show(self.ui)

    def _delete(self, entry: Entry) -> None:
        def delete() -> None:
            self.library.delete(entry.path)
            self.entries = self.library.entries()
            self.problem = None

        words = msg("“{game}” will be gone, with all its runs and notes. This cannot be undone.", game=entry.name)
        Alert(msg("Delete the game?"), words, Action(msg("Delete for good"), delete)).show(self.ui)
