"""The gamebook in the window: which parts show, and when."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from ....core.lines import Cue
from ....core.messages import Text, joined, msg
from ....window.animations import Banner
from ....window.controller import Controller
from ....window.game_screen import GameScreen
from ....window.keys_dialog import KeyHelp
from ....window.kit import Action, Box, Choices, Dialog, Stack, Theme, Ui, key_label, menu
from ....window.screen import Page
from ..offers import Group
from ..practice import commands as practice
from ..rules.forms import ChangeForm
from ..rules.growth import CountSquares
from ..rules.odds import Odds, odds
from ..rules.sheet import Sheet
from ..rules.trail import TurnTo
from . import items, moves, panel, runs
from .attacks import bag_menu, draw_attacks
from .comic import draw_comic
from .compass import Compass
from .controls import Controls
from .enemy import EnemyCard
from .odds import DRAWING, NoOdds, Oddsmaker
from .sheet import SheetPage
from .skill_odds import SkillOdds
from .skills import draw_skills
from .themes import theme_of
from .trail import draw_trail

if TYPE_CHECKING:
    from .map.page import MapPage

_SKILLS = msg("Skills")
_MAP = msg("Map")


class GamebookScreen(GameScreen[Sheet]):
    def __init__(self, controller: Controller[Sheet]) -> None:
        super().__init__(controller)
        self.controls = Controls(controller)
        self.compass = Compass(self.controls)
        self.odds = Oddsmaker(odds, self.shell.wake)
        self._skill_odds = SkillOdds(self.controls)
        self._enemy = EnemyCard(self.controls)
        self._sheet_page = self.paper_page(msg("Sheet"), SheetPage(self.controls).draw)

    @cached_property
    def map(self) -> MapPage:
        from .map.page import MapPage  # no first frame shows it

        return MapPage(self.controls, self.compass)

    @property
    def theme(self) -> Theme:
        return theme_of(self.state)

    # Pages

    def own_pages(self) -> list[Page]:
        points = str(self.state.skill_points) if self.controls.offers(Group.SKILL) else ""
        return [
            self._sheet_page._replace(draw=self._draw_sheet),
            Page(_SKILLS, self._draw_skills, wide=True, badge=points),
            Page(_MAP, self._draw_map, wide=True),
        ]

    def _draw_sheet(self, ui: Ui, box: Box) -> None:
        """The practice comic lies on the sheet, as the book would."""
        if comic := practice.page(self.state):
            box = draw_comic(ui, box, comic, self.state.panel)
        self._sheet_page.draw(ui, box)

    def _draw_skills(self, ui: Ui, box: Box) -> None:
        with ui.paper(box, self.theme.paper) as inner:
            draw_skills(self.controls, self._skill_odds, ui, inner)

    def _draw_map(self, ui: Ui, box: Box) -> None:
        self.map.draw(ui, box, self.theme.paper)

    def _open(self, label: Text) -> None:
        self.turn_to([page.label for page in self.pages()].index(label))

    def _find(self) -> None:
        self._open(_MAP)
        self.map.find()

    def ways_back(self, stack: Stack) -> None:
        runs.draw_ways_back(self.controls, stack)

    # The top bar

    def top_bar(self, ui: Ui, box: Box) -> None:
        controls = self.controls
        for action in (*controls.actions(Group.NUMBER), items.take(controls)):
            if action.key:
                ui.shortcut(action)
        draw_trail(controls, ui, box)

    def digits_form(self) -> Action | None:
        """In a fight a digit is a die's face, even when it comes too soon."""
        return None if self.state.fight else self.controls.only(Group.TRAVEL, TurnTo)

    def menu(self) -> Choices:
        return self.controller.cached(GamebookScreen, self._menu)

    def _menu(self) -> Choices:
        controls = self.controls

        def story_moves() -> Choices:
            return [*controls.actions(Group.STORY), None, *controls.actions(Group.TRAVEL)]

        def corrections() -> Choices:
            new_counter = controls.actions(Group.COUNTER)[-1]
            return [*controls.actions(Group.NUMBER), controls.only(Group.RUN, CountSquares), new_counter]

        house_rules = msg("House rules")
        return [
            bag_menu(controls, self._known_odds)._replace(key="Ctrl+U"),
            menu(self.ui, msg("Story moves"), story_moves, icon="crossed-swords"),
            menu(self.ui, msg("Correct a number"), corrections, icon="hearts"),
            Action(house_rules, lambda: self.ui.open(Dialog(house_rules, self._house_rules, 640)), icon="open-book"),
            runs.runs_menu(controls),
            Action(msg("Find"), self._find, key="Ctrl+F", icon="magnifying-glass"),
            None,
            *super().menu(),
        ]

    def _house_rules(self, stack: Stack) -> None:
        for offer in self.controls.offers(Group.HOUSE_RULE):
            stack.switch(self.controls.action(offer), offer.marked)

    def keys(self) -> list[KeyHelp]:
        return [
            (msg("A number"), msg("Turn to that panel")),
            (joined(["G", key_label("Backspace")]), msg("Go to a panel, go back")),
            ("A, B, C…", msg("Take what this panel offers")),
            ("N, K", msg("Note a road, bookmark the panel")),
            ("E", msg("Enter an enemy")),
            ("T, W", msg("Take an item, take and wear gear")),
            ("R, Q", msg("A riddle solved, a quest done")),
            ("D, V", msg("Spin for the story, change form")),
            ("W, S, F…", msg("In a fight: the weapon, a spell")),
            ("Ctrl+U, Q", msg("Use an item; Q only in a fight")),
            ("H, M, O", msg("Change Hit Points, Magic Points, gold")),
            ("R, N", msg("After a death: retry, a new run")),
            ("Ctrl+F", msg("Find a panel, a note, an item…")),
            ("+, −, 0", msg("On the map: zoom, show all")),
            *super().keys(),
        ]

    # Beside and under the Disc

    def card(self, ui: Ui, box: Box) -> None:
        sheet = self.state
        if sheet.fight:
            self._enemy.draw(ui, box, sheet.fight)
        elif sheet.over:
            panel.draw_ending(self.controls, ui, box)
        else:
            panel.draw_panel(self.controls, self.compass, ui, box)

    def actions(self, stack: Stack) -> None:
        controls = self.controls
        sheet = self.state
        if sheet.fight:
            if sheet.form == "wolf":
                stack.ui.shortcut(controls.only(Group.STORY, ChangeForm))
            draw_attacks(controls, stack, self._known_odds)
        elif sheet.over:
            moves.draw_ways_on(controls, stack)
        else:
            moves.draw_question(controls, stack, Action(msg("Choose a skill"), partial(self._open, _SKILLS)))
            moves.draw_story_moves(controls, stack)

    def armed_advice(self) -> Text:
        by_summon = bool(self.state.fight and self.state.fight.summon_hp)
        if self.with_a_die:
            return msg("A roll attacks with your summon.") if by_summon else msg("A roll attacks with your weapon.")
        return msg("A flick attacks with your summon.") if by_summon else msg("A flick attacks with your weapon.")

    def resting_advice(self) -> Text:
        if not self.state.fight:
            return super().resting_advice()
        if self.with_a_die:
            return msg("Choose an attack, then roll your die.")
        return msg("Choose an attack, then flick the Disc.")

    def banners(self) -> list[Banner]:
        sheet = self.state
        if self.controller.animations.has(Cue.VICTORY):
            level = msg("Victory! Level {level}", level=sheet.level)
        else:
            level = msg("Level {level}", level=sheet.level)
        wolf = Banner(Cue.TRANSFORM, msg("The wolf wakes"), "werewolf")
        human = Banner(Cue.TRANSFORM, msg("Human again"), "person")
        return [
            Banner(Cue.DEATH, msg("The run is over"), "death-skull"),
            Banner(Cue.LEVEL, level, "laurels"),
            Banner(Cue.VICTORY, msg("Victory"), "crossed-swords"),
            wolf if sheet.form == "wolf" else human,
        ]

    # The odds

    def draw(self, ui: Ui, box: Box) -> None:
        with DRAWING:
            super().draw(ui, box)

    def _known_odds(self) -> Odds | NoOdds | None:
        return self.odds.known(self.state) if self.shell.settings.odds else None

    def shown(self) -> None:
        on_skills = self.pages()[self.page].label == _SKILLS
        in_a_fight = self.state.fight and self.shell.settings.odds
        self.odds.want(self.state if in_a_fight and not on_skills else None)
        self._skill_odds.want(on_skills)
