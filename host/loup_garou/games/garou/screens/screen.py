"""The Garou screen: its pages, and what stands beside the Disc."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from ...rules.garou import throws
from ...rules.garou.sheet import Sheet, Spirit, titled
from ...rules.garou.terms import RANKS
from ...table.grammar import command
from ...table.table import Reply
from ..kit.box import Box
from ..kit.look import Look
from ..kit.scroll import scroll
from ..kit.ui import Action, Ui
from ..kit.widgets import button
from ..screen import Screen
from ..view import Page
from . import actions, card, items_page, moves, renown_page, sheet_page, spirits_page, table_page, traits_page
from .column import Choices, Column, Game, menu
from .look import ICONS, look_of

_PAGES: dict[str, Callable[[Game, Column], None]] = {
    "Sheet": sheet_page.draw,
    "Traits": traits_page.draw,
    "Renown": renown_page.draw,
    "Fetishes": items_page.draw,
    "Spirits": spirits_page.draw,
    "Table": table_page.draw,
}


class GarouScreen(Screen[Sheet]):
    emblem = "triple-claws"
    face_names: ClassVar[Mapping[int, str]] = {face: throws.sign_of(face).title() for face in range(1, 7)}
    resting = "Start a challenge. Then a spin throws the signs, or you enter them."

    def __init__(self, play: Game) -> None:
        super().__init__(play)
        self._pages = [*map(self._page, _PAGES), self.notes_page()]
        self._foe = ""
        play.listeners.append(self._follow_foe)

    @property
    def look(self) -> Look:
        return look_of(self.state)

    def pages(self) -> list[Page]:
        return self._pages

    def _page(self, label: str) -> Page:
        def contents(box: Box) -> float:
            column = Column(self.ui, box)
            _PAGES[label](self.play, column)
            return column.down

        def draw(ui: Ui, box: Box) -> None:
            with ui.using(self.look.paper):
                scroll(ui, f"the {label} page", ui.paper(box), contents)

        return Page(label, draw)

    def _follow_foe(self, reply: Reply) -> None:
        if "spirit" in reply.extra:
            self._foe = ""
        elif (challenge := self.state.awaiting) and challenge.is_spirit:
            self._foe = challenge.opponent

    def foe(self) -> Spirit | None:
        """The spirit last challenged, or else the newest."""
        present = [spirit for spirit in reversed(self.state.spirits) if not spirit.banished]
        return next((spirit for spirit in present if spirit.name == self._foe), next(iter(present), None))

    def card(self, ui: Ui, box: Box) -> None:
        card.draw(self.play, ui, box, self.foe())

    def actions(self, ui: Ui, box: Box) -> float:
        return actions.draw(self.play, ui, box, self.foe())

    def top_bar(self, ui: Ui, box: Box) -> None:
        clock = self.state.clock
        time = moves.time(self.play, key="N", icon="hourglass", hint="Move game time on")
        words = f"Scene {clock.scene}, turn {clock.turn}" if box.w >= 190 else "Time"
        button(ui, box.cut_right(min(box.w, ui.width(words) + 56))[0].inset(0, 9), time, text=words)

    def banners(self) -> Mapping[str, tuple[str, str]]:
        sheet = self.state
        return {
            "fall": (titled(sheet.health), "death-skull"),
            "frenzy": ("Frenzy", "flame"),
            "level": (RANKS[sheet.rank], "laurels"),
            "transform": (sheet.form.title(), ICONS[sheet.form]),
        }

    def menu(self) -> list[Action | None]:
        earlier = menu(self.play, "Earlier characters", self._earlier, icon="open-book")
        first = "This is the first character here." if self.state.run == 1 else None
        return [moves.new_character(self.play), earlier._replace(why_not=first), *super().menu()]

    def _earlier(self) -> Choices:
        past = self.play.cached("past", self.table.past_runs)
        return [self.play.move(f"{run}. {old.name}", command("sheet", run=run)) for run, old in enumerate(past, 1)]

    def keys(self) -> list[tuple[str, str]]:
        return [
            ("C", "Start a challenge"),
            ("R, P, S", "Rock, paper, scissors: yours, then theirs"),
            ("C, T, L", "Before a throw: call, be called, relent"),
            ("R", "After a throw: retest or overbid"),
            ("A, D", "Attack the spirit, or defend"),
            ("H", "Take damage"),
            ("G, Z", "Rage Heal, frenzy test"),
            ("F", "Shift form"),
            ("I", "Use an item"),
            ("X", "An extra action, for Rage"),
            ("T, N", "Next turn, other spans of time"),
            *super().keys(),
        ]
