"""When each kind of command can be used, and the values that many of them take."""

from ....core.commands import Action
from ....core.messages import Text, msg, sentences
from ....core.refusals import Refusal
from ....core.values import number
from .sheet import Sheet
from .things import Fight
from .wording import spin_prompt

MOST_GOLD = 999_999
MOST_AMOUNT = 9_999

AMOUNT = number(0, MOST_AMOUNT)
BONUS = number(-999, 999)
PANEL = number(1, 9_999)
PRICE = number(0, MOST_GOLD)

NO_FIGHT = msg("There is no fight under way.")


def run_is_over(sheet: Sheet) -> Text | None:
    if not sheet.alive:
        return msg("Eoras is dead. You can retry, rewind, undo, or start a new run.")
    if sheet.won:
        return msg("This run is won. Start a new run, or undo.")
    return None


def spin_comes_first(sheet: Sheet) -> Text | None:
    return sentences(msg("A spin comes first, or undo."), spin_prompt(sheet)) if sheet.awaiting else None


def current_fight(sheet: Sheet) -> Fight:
    if not sheet.fight:
        raise Refusal(NO_FIGHT)
    return sheet.fight


def corrected[T](given: T | None, present: T) -> T:
    """A correction leaves alone what it does not name."""
    return present if given is None else given


class Setting(Action[Sheet]):
    """It can be changed after the run has ended, too."""

    @classmethod
    def ruled_out(cls, state: Sheet) -> Text | None:
        return spin_comes_first(state)


class RunAction(Action[Sheet]):
    """It needs a run that is not over, and no spin awaited."""

    @classmethod
    def ruled_out(cls, state: Sheet) -> Text | None:
        return run_is_over(state) or spin_comes_first(state)


class FightAction(RunAction):
    @classmethod
    def ruled_out(cls, state: Sheet) -> Text | None:
        return super().ruled_out(state) or (None if state.fight else NO_FIGHT)
