"""The gamebook in the window: which parts show, and when."""

from collections.abc import Callable, Mapping
from functools import partial

from ...rules.gamebook.sheet import Sheet
from ...rules.gamebook.skills import SKILLS
from ...rules.words import counted
from ...table.games.gamebook import practice
from ...table.grammar import command
from ..kit.box import Box
from ..kit.dialogs import Menu
from ..kit.look import ITALIC, PARCHMENT, Look
from ..kit.ui import Action, Ui
from ..kit.widgets import button, tile
from ..play import Play
from ..screen import Screen
from ..view import Page
from . import items, numbers, panel, story
from .attacks import draw_attacks, spell_option
from .enemy import EnemyCard
from .looks import look_of
from .map.page import MapPage
from .odds import Oddsmaker
from .sheet import SheetPage
from .skills import draw_skills

_SKILLS_PAGE = 1


class GamebookScreen(Screen[Sheet]):
    def __init__(self, play: Play[Sheet]) -> None:
        super().__init__(play)
        self.sheet, self.map, self.enemy = SheetPage(play), MapPage(play), EnemyCard(play)
        self.odds = Oddsmaker(self.app.wake)

    @property
    def look(self) -> Look:
        return look_of(self.state)

    @property
    def _can_learn(self) -> bool:
        sheet = self.state
        return sheet.alive and sheet.skill_points > 0 and len(sheet.skills) < len(SKILLS)

    def pages(self) -> list[Page]:
        points = str(self.state.skill_points) if self._can_learn else ""
        return [
            Page("Sheet", self._on_paper(self.sheet.draw)),
            Page("Skills", self._on_paper(partial(draw_skills, play=self.play)), wide=True, badge=points),
            Page("Map", partial(self.map.draw, paper=self.look.paper), wide=True),
            self.notes_page(),
        ]

    def _on_paper(self, draw: Callable[[Ui, Box], None]) -> Callable[[Ui, Box], None]:
        def on_paper(ui: Ui, box: Box) -> None:
            with ui.using(self.look.paper):
                draw(ui, box)

        return on_paper

    def top_bar(self, ui: Ui, box: Box) -> None:
        panel.draw_trail(ui, box, self.play)
        for action in (story.change_form(self.play), items.take(self.play)):
            ui.shortcut(action)

    def banners(self) -> Mapping[str, tuple[str, str]]:
        sheet, won = self.state, self.play.moments.has("victory")
        return {
            "death": ("The run is over", "death-skull"),
            "level": (f"{'Victory! ' if won else ''}Level {sheet.level}", "laurels"),
            "victory": ("Victory", "crossed-swords"),
            "transform": ("The wolf wakes", "werewolf") if sheet.form == "wolf" else ("Human again", "person"),
        }

    def update(self) -> None:
        super().update()
        fight = self.state.fight
        turn, how = ("roll", "roll your die") if self.with_a_die else ("flick", "flick the Disc")
        self.resting = f"Choose an attack, then {how}." if fight else ""
        self.armed = f"Armed: each {turn} is a {'summon' if fight and fight.summon_hp else 'weapon'} attack."

    def shown(self) -> None:
        if self.state.fight and self.app.settings.odds:
            self.odds.want(self.state)

    def menu(self) -> list[Action | None]:
        play = self.play

        def story_moves() -> list[Action | None]:
            return [*(action for action, _ in story.moves(play)), items.take(play), story.go_to(play)]

        def submenu(label: str, actions: Callable[[], list[Action | None]], icon: str) -> Action:
            return Action(label, lambda: self.ui.open(Menu(label, actions)), icon=icon)

        return [
            submenu("Story moves", story_moves, "crossed-swords"),
            submenu("Correct a number", partial(numbers.corrections, play), "hearts"),
            story.house_rules(play),
            story.runs(play),
            None,
            *super().menu(),
        ]

    def keys(self) -> list[tuple[str, str]]:
        return [
            ("G, Backspace", "Go to a panel, go back"),
            ("K", "Bookmark the panel"),
            ("A, B, C", "Take one of the panel's offers"),
            ("E", "Enter an enemy"),
            ("W", "Attack with the weapon"),
            ("S, F, I…", "Cast the spell that shows that key"),
            ("R, Q", "A riddle solved, a quest done"),
            ("D", "Spin for the story"),
            ("V", "Change form"),
            ("T", "Take or buy an item"),
            ("H, M, O", "Change Hit Points, Magic Points, gold"),
            ("X, N", "When asked: count XP squares, a new run"),
            ("+, −, 0, F", "On the map: zoom, show all, find"),
            *super().keys(),
        ]

    # Beside and under the Disc

    def card(self, ui: Ui, box: Box) -> None:
        sheet = self.state
        if sheet.fight:
            self.enemy.draw(ui, box, sheet.fight)
        elif not sheet.alive:
            panel.draw_grave(ui, box, sheet)
        elif page := practice.page(sheet):
            with ui.using(PARCHMENT):
                panel.draw_story(ui, box, page, self.play)
        else:
            panel.draw_panel(ui, box, self.play)

    def actions(self, ui: Ui, box: Box) -> float:
        sheet, page = self.state, practice.page(self.state)
        if not sheet.alive:
            button(
                ui,
                box.row(0, 44).middle(220, 44),
                story.new_run(self.play)._replace(key="N", hint="Set out again"),
                "primary",
            )
            return 44
        if sheet.fight:
            told = ui.paragraph(self._fight_story(page, box), box, ITALIC, most=3) + 6 if page else 0
            return told + draw_attacks(ui, box.cut_top(told)[1], self.play, sheet.fight, self.odds.known(sheet))
        asked = self._question(ui, box)
        return asked + (self._choices(ui, box.row(asked, 0), page) if page else self._moves(ui, box.cut_top(asked)[1]))

    def _fight_story(self, page: practice.Page, box: Box) -> str:
        return f"{page.text} {page.tip}" if box.h > 300 else page.tip

    def _question(self, ui: Ui, box: Box) -> float:
        sheet, play = self.state, self.play
        if sheet.form_offered:
            human, wolf = command("form", form="human"), command("form", form="wolf")
            answers = [play.move("Turn human", human), play.move("Stay a werewolf", wolf)]
            return panel.draw_question(ui, box, "The fight is won.", answers)
        if level := sheet.squares_needed:
            count = numbers.squares(play)._replace(label="Count them", key="X", icon="")
            return panel.draw_question(ui, box, f"How many XP squares has level {level} on your sheet?", [count])
        if self._can_learn and not sheet.practice:
            choose = Action("Choose a skill", partial(self.turn_to, _SKILLS_PAGE))
            words = f"You have {counted(sheet.skill_points, 'Skill Point')} to spend."
            return panel.draw_question(ui, box, words, [choose])
        return 0

    def _choices(self, ui: Ui, box: Box, page: practice.Page) -> float:
        actions = [
            self.play.move(choice.label, command("choose", number=index + 1), key=panel.CHOICE_KEYS[index : index + 1])
            for index, choice in enumerate(page.choices)
        ] or [Action("On to the book", self.app.go_home, key=panel.CHOICE_KEYS[0], icon="open-book")]
        taught = ui.paragraph(page.tip, box, ITALIC, ui.palette.accent) + 8 if page.tip else 0
        for cell, action in zip(box.row(taught, 0).grid(len(actions), 1, 36, 6), actions, strict=True):
            panel.choice_button(ui, cell, action, chosen=True)
        return taught + len(actions) * 42 - 6

    def _moves(self, ui: Ui, box: Box) -> float:
        spells = [spell_option(self.play, spell) for spell in self.state.spells if not spell.takes_round]
        moves = [*story.moves(self.play), (items.take(self.play)._replace(label="Item"), "take or buy")]
        moves += [(spell.action, spell.detail) for spell in spells]
        height = 56 if box.h > 260 else 38
        for cell, (action, detail) in zip(box.grid(len(moves), 4 if spells else 3, height, 8), moves, strict=True):
            tile(ui, cell, action, detail if height > 50 else "")
        return 2 * height + 8
