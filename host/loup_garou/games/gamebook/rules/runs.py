"""Starting and winning a run, and what outlives one."""

import re
from copy import replace

from ....core.fields import Field, word
from ....core.lines import Cue
from ....core.messages import Text, msg
from ....core.moves import Move
from ....core.records import RunEnded
from ....core.values import name
from . import growth
from .actions import RunAction, Setting
from .records import Ending
from .sheet import HERO, Sheet

TITLE = name("TITLE")


def with_settings_of(present: Sheet, sheet: Sheet) -> Sheet:
    """The XP squares and the house rules outlive a run, a retry and a rewind."""
    return replace(sheet, squares=present.squares, house=present.house)


def unplayed(sheet: Sheet) -> Sheet:
    """This run as it began."""
    first = Sheet(title=sheet.title, run=sheet.run, practice=sheet.practice, practice_story=sheet.practice_story)
    return with_settings_of(sheet, first)


def end_run(move: Move[Sheet]) -> int:
    """Returns the next run's number. A run in which nothing happened is not kept."""
    sheet = move.state
    if sheet == unplayed(sheet):
        return sheet.run
    move.record(RunEnded())
    return sheet.run + 1


def start(move: Move[Sheet], first: Sheet, title: str) -> None:
    sheet = replace(first, title=_without_name(title))
    move.state = sheet
    move.always_logged = True
    sets_out = msg(
        "{name} sets out: {hp} HP, {mp} MP, Strength {strength}, Defense {defense}, {gold} Gold Pieces "
        "and a Skill Point.",
        name=sheet.name,
        hp=sheet.hp,
        mp=sheet.mp,
        strength=sheet.base_strength,
        defense=sheet.base_defense,
        gold=sheet.gold,
    )
    move.say(sets_out, Cue.START)
    if not sheet.squares:
        growth.offer_squares(move)


def _without_name(title: str) -> str:
    return re.sub(rf"^{HERO}(\s*,\s*|\s+|$)", "", title, flags=re.IGNORECASE)


class Retitle(Setting, verb="title", help=msg("Change Eoras's title.")):
    title: Field[str] = word(TITLE, msg("Title"), default="")

    def apply(self, move: Move[Sheet]) -> None:
        move.state = replace(move.state, title=_without_name(self.title))
        move.say(msg("He is now {name}.", name=move.state.name))


class Win(RunAction, verb="win", help=msg("End this run as won, when the book says so.")):
    @classmethod
    def ruled_out(cls, state: Sheet) -> Text | None:
        fighting = msg("Finish the fight first, or leave it.") if state.fight else None
        return super().ruled_out(state) or fighting

    def apply(self, move: Move[Sheet]) -> None:
        sheet = move.state
        move.learn(Ending(sheet.panel, sheet.run, won=True))
        move.state = replace(sheet, won=True, form_offered=False)
        move.say(msg("{name} has survived. Run {run} is won!", name=sheet.name, run=sheet.run), Cue.VICTORY)
