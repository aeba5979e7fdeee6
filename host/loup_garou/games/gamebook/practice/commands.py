"""Starting and reading the practice adventure, and starting a run of either kind."""

from copy import replace

from ....core.commands import Action, Query
from ....core.fields import Field, word
from ....core.messages import Text, joined, msg
from ....core.moves import Move, Report
from ....core.refusals import Refusal
from ....core.values import number
from ..rules import runs
from ..rules.actions import RunAction
from ..rules.corrections import CorrectHp
from ..rules.enemies import StartFight
from ..rules.growth import Quest, Riddle
from ..rules.items import Buy, Take
from ..rules.records import Feat, FoundItem
from ..rules.sheet import Sheet
from ..rules.things import HouseRules
from ..rules.trail import Jump, TurnTo
from ..rules.wording import find_in_words
from .story import EDITION, FIRST_PANEL, NO_SUCH_PANEL, RETIRED, SQUARES, Page, pages


def is_retired(sheet: Sheet) -> bool:
    """Whether this is a practice game of a story that is no longer told."""
    return sheet.practice and sheet.practice_story != EDITION


def page(sheet: Sheet) -> Page | None:
    """What the player is reading, in a practice game."""
    if not sheet.practice:
        return None
    if is_retired(sheet):
        return RETIRED
    return pages().get(sheet.panel or 0, NO_SUCH_PANEL)


def captions(read: Page) -> list[Text]:
    """The numbers that a comic prints in a panel's corner, for the player to enter."""
    return [caption for caption in map(_caption, read.to_enter) if caption]


def _caption(entry: Action[Sheet]) -> Text | None:
    match entry:
        case StartFight():
            return msg(
                "{name}: Hit Points {hp}, Strength {strength}, Loot {loot} GP, XP {xp}",
                name=entry.name,
                hp=entry.hp,
                strength=entry.strength,
                loot=entry.loot,
                xp=entry.xp,
            )
        case Take():
            return find_in_words(FoundItem(None, entry.item))
        case Buy():
            return find_in_words(FoundItem(None, entry.item, entry.price))
        case Riddle():
            return find_in_words(Feat(None, "riddle", entry.xp))
        case Quest():
            return find_in_words(Feat(None, "quest", entry.xp))
        case CorrectHp() if entry.change.relative:
            return msg("Lose {amount} HP", amount=-entry.change.amount)
        case CorrectHp():
            return msg("Lose all your HP")
    return None


def page_lines(sheet: Sheet) -> list[Text]:
    """The page for a terminal, with the commands that it calls for."""
    read = page(sheet)
    if not read:
        return []
    lines: list[Text] = [msg("{title}. {text}", title=read.title, text=read.text), *captions(read), read.tip]
    if is_retired(sheet):
        return [*lines, msg("To start it, type practice.")]
    typed = [*map(str, read.to_enter), *read.also_typed, *(str(TurnTo(panel=panel)) for panel in read.exits)]
    return [*lines, msg("You can type: {commands}", commands=joined(typed, "  |  "))] if typed else lines


def _current(sheet: Sheet) -> Page:
    if read := page(sheet):
        return read
    raise Refusal(msg("This game follows the book, not the practice adventure."))


class _Start(Action[Sheet]):
    title: Field[str] = word(runs.TITLE, msg("Title"), default="")


class StartPractice(_Start, verb="practice", help=msg("Start the practice adventure.")):
    def apply(self, move: Move[Sheet]) -> None:
        sheet = move.state
        if not sheet.practice and replace(sheet, title="", house=HouseRules()) != Sheet():
            raise Refusal(
                msg("This game follows the book. Practice needs a new game, such as `loup-garou play --new` starts.")
            )
        run = runs.end_run(move)
        runs.start(
            move, Sheet(run=run, squares=SQUARES, house=sheet.house, practice=True, practice_story=EDITION), self.title
        )
        Jump(panel=FIRST_PANEL).apply(move)


class NewRun(_Start, verb="new", help=msg("Start a new run. The old one stays readable.")):
    def apply(self, move: Move[Sheet]) -> None:
        """A practice game stays one, so that its made-up XP squares never reach the book."""
        if move.state.practice:
            StartPractice(title=self.title).apply(move)
            move.say(msg("This is the practice adventure again. The book needs a game of its own."))
        else:
            runs.start(move, replace(runs.unplayed(move.state), run=runs.end_run(move)), self.title)


class Choose(RunAction, verb="choose", help=msg("Take the practice panel's first exit, or its second.")):
    number: Field[int] = word(number(1, 9), msg("The choice"))

    def apply(self, move: Move[Sheet]) -> None:
        exits = _current(move.state).exits
        if is_retired(move.state):
            raise Refusal(msg("That story has made way for a new one. To start it, type practice."))
        if move.state.fight:
            raise Refusal(msg("Finish the fight first."))
        if self.number > len(exits):
            raise Refusal(msg("This panel has no choice {number}.", number=self.number))
        TurnTo(panel=exits[self.number - 1]).apply(move)


class Read(Query[Sheet], verb="read", help=msg("Read the practice adventure's panel.")):
    def answer(self, report: Report[Sheet]) -> None:
        _current(report.state)
        for line in page_lines(report.state):
            report.say(line)
