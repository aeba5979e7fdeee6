"""The Garou screen: its pages, and what stands beside the Disc."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar

from ....core.lines import Cue
from ....core.messages import Text
from ....core.refusals import Refusal
from ....paper.export import Pocket
from ....table.importing import foreign_move
from ....window.animations import Banner
from ....window.exporting import export_action
from ....window.file_dialog import FileDialog
from ....window.game_screen import GameScreen
from ....window.keys_dialog import KeyHelp
from ....window.kit import FILL, Action, Alert, Box, Choices, Stack, Theme, Ui, button, button_width, menu, scrolling
from ....window.screen import Page
from ..offers import scene
from ..rules import inputs, reminders
from ..rules.acting import FRENZY_CUE
from ..rules.english import listed, titled
from ..rules.terms import RANKS
from ..rules.world import World
from ..table_file import read_text
from . import actions, card, cast_page, items_page, renown_page, sheet_page, spirits_page, table_page, traits_page
from .controls import Troupe, offers_menu
from .entry_page import EntryPage
from .theme import theme_of

_CAST_PAGE = 5
_TEXT_FILES = (".txt", ".md")


class GarouScreen(GameScreen[World]):
    emblem = "triple-claws"
    face_names: ClassVar[Mapping[int, Text]] = {face: inputs.sign_of(face).title() for face in range(1, 7)}

    def __init__(self, controller: Troupe) -> None:
        super().__init__(controller)
        self._entry = EntryPage(controller, self._leave_entry)
        self._entering = False  # the Cast tab shows the page for a new character
        self._new_character = Action("New character", self._enter_a_character, icon="hooded-figure")

    @property
    def theme(self) -> Theme:
        return theme_of(self.state.character.form)

    def own_pages(self) -> Sequence[Page]:
        return self.controller.cached(Page, self._own_pages)

    def _own_pages(self) -> list[Page]:
        troupe = self.controller
        owed = len(reminders.of_the_others(self.state))
        return [
            self.paper_page("Sheet", partial(sheet_page.draw, troupe, self._new_character)),
            self.paper_page("Traits", partial(traits_page.draw, troupe)),
            self.paper_page("Renown", partial(renown_page.draw, troupe)),
            self.paper_page("Fetishes", partial(items_page.draw, troupe)),
            self.paper_page("Spirits", partial(spirits_page.draw, troupe)),
            Page("Cast", self._draw_cast, wide=True, badge=str(owed or "")),
            self.paper_page("Table", partial(table_page.draw, troupe)),
        ]

    def _draw_cast(self, ui: Ui, box: Box) -> None:
        with ui.paper(box, self.theme.paper) as inner:
            if self._entering:
                self._entry.draw(ui, inner)
                return
            with scrolling(ui, "Cast", inner) as stack:
                cast_page.draw(self.controller, [*self._files(), self._new_character], stack)

    def _files(self) -> list[Action]:
        pocket = menu(self.ui, "Pocket sheets", self._pocket_sheets, note="Half a page each, with boxes for a pencil.")
        return [Action("Import", self._choose_a_file, hint="Characters and fetishes from a file"), pocket]

    def _pocket_sheets(self) -> Choices:
        whom = {False: self.state.character.name, True: "Everyone"}
        return [
            export_action(self.controller, f"{who}, on {paper.title()}", ".pdf", Pocket(paper, everyone))
            for everyone, who in whom.items()
            for paper in ("a4", "letter")
        ]

    def _choose_a_file(self) -> None:
        suffixes = (*self.table.listing.imports, *_TEXT_FILES)
        note = f"Choose a file that ends in {listed(suffixes, 'or')}, or drag it onto this window."
        self.ui.open(FileDialog("Import into this game", note, suffixes, self.dropped))

    def turn_to(self, page: int) -> None:
        self._entering = False
        super().turn_to(page)

    def _enter_a_character(self) -> None:
        self.turn_to(_CAST_PAGE)
        self._entering = True
        self._entry.enter()

    def _leave_entry(self, to_the_sheet: bool) -> None:
        self.turn_to(0 if to_the_sheet else _CAST_PAGE)
        self.ui.focus_on(None)
        self.ui.notice = None

    def dropped(self, path: Path) -> None:
        if path.suffix.lower() in _TEXT_FILES:
            sheet = read_text(path)
            self.ui.close()
            self._enter_a_character()
            self._entry.take(sheet)
        elif path.suffix.lower() in self.table.listing.imports:
            self._import(path)
        else:
            super().dropped(path)

    def _import(self, path: Path) -> None:
        """All that it says is shown, since it names what was passed over."""
        command = foreign_move(self.shell.library, self.table.listing, path)
        if reason := self.table.why_not(command):
            raise Refusal(reason)
        reply = self.controller.do(command)
        self.ui.close()
        self.turn_to(_CAST_PAGE)
        self.ui.notice = None
        Alert(f"{path.name} is imported", "\n".join(reply.say), width=720).show(self.ui)

    def card(self, ui: Ui, box: Box) -> None:
        card.draw(self.controller, ui, box)

    def actions(self, stack: Stack) -> None:
        if not self.state.awaiting:
            stack.ui.shortcut(actions.duels(self.controller))
            stack.ui.shortcut(sheet_page.change_character(self.controller, self._new_character))
        actions.draw(self.controller, stack)

    def resting_advice(self) -> Text:
        return "Start a challenge. Then a spin throws the signs, or you enter them."

    def top_bar(self, ui: Ui, box: Box) -> None:
        clock = self.state.clock
        time = offers_menu(
            self.controller,
            "Time",
            lambda world: [scene.spans(), scene.clock_corrections(world)],
            "Game time",
            f"{clock.in_words}.",
            "hourglass",
        )._replace(key="N", hint="Move game time on")
        labels = (f"Scene {clock.scene}, turn {clock.turn}", "Time")
        widths = {label: button_width(ui, time._replace(label=label)) for label in labels}
        label = next((label for label, width in widths.items() if width <= box.w), "")
        button(ui, box.row(FILL, widths.get(label, box.h))[1], time, text=label)

    def banners(self) -> Sequence[Banner]:
        character = self.state.character
        has_fallen = character.is_down(self.state.table)
        return [
            Banner(Cue.FALL, titled(character.health(self.state.table)) if has_fallen else "Down", "death-skull"),
            Banner(FRENZY_CUE, "Frenzy", "flame"),
            Banner(Cue.LEVEL, RANKS[character.rank], "laurels"),
            Banner(Cue.TRANSFORM, character.form.title(), scene.FORM_ICONS[character.form]),
        ]

    def menu(self) -> Choices:
        return [self._new_character, *self._files(), None, *super().menu()]

    def keys(self) -> list[KeyHelp]:
        return [
            ("C, V", "Start a challenge, or one with another character"),
            ("R, P, S", "Rock, paper, scissors: yours, then theirs"),
            ("C, T", "Before a throw: you call a Negative Trait, or they do"),
            ("L, Y", "Before a throw: you relent, or they do"),
            ("R", "After a throw: retest or overbid"),
            ("A, D", "Attack the spirit, or defend"),
            ("H", "Take damage"),
            ("G, Z", "Rage Heal, frenzy test"),
            ("F", "Shift form"),
            ("I", "Use an item or a Gift"),
            ("X", "An extra action, for Rage"),
            ("W", "Play another character"),
            ("T, N", "Next turn, other spans of time"),
            *super().keys(),
        ]
