"""Human and werewolf."""

from copy import replace

from ....core.fields import Field, word
from ....core.lines import Cue
from ....core.messages import msg, sentences
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.values import Choice, choice
from . import pools
from .actions import RunAction
from .arithmetic import CHANGE_COST, after_change
from .sheet import WOLF_BONUS, Sheet
from .things import Form
from .wording import WOLF_WARNING

_FORMS: list[Choice[Form]] = [Choice("wolf", "wolf", msg("Werewolf")), Choice("human", "human", msg("Human"))]


class ChangeForm(RunAction, verb="form", help=msg("Change form, when the story says so.")):
    form: Field[Form] = word(
        choice(_FORMS, aliases={"werewolf": "wolf", "loup": "wolf", "humaine": "human"}), msg("The form")
    )

    def apply(self, move: Move[Sheet]) -> None:
        sheet = move.state
        if sheet.house.costly_change and (sheet.form, self.form) == ("human", "wolf"):
            costs = msg("Turning wolf costs {cost} HP.", cost=CHANGE_COST)
            left = after_change(sheet)
            if left is None:
                raise Refusal(sentences(costs, msg("Eoras cannot pay with his last Hit Point.")))
            pools.drop_to(move, left, pools.Pool.HP, costs, Cue.NONE)
        change_form(move, self.form)


def change_form(move: Move[Sheet], form: Form) -> None:
    was = move.state.form
    move.state = replace(move.state, form=form, form_offered=False)
    totals = msg(
        "Strength {strength}, Defense {defense}.",
        strength=move.state.strength.total,
        defense=move.state.defense.total,
    )
    match was, form:
        case "wolf", "wolf":
            move.say(sentences(msg("Eoras stays a werewolf."), WOLF_WARNING))
        case "human", "human":
            move.say(msg("Eoras is already human."))
        case "human", "wolf":
            turns = msg("Eoras turns into a werewolf: +{bonus} Strength and Defense.", bonus=WOLF_BONUS)
            move.say(sentences(turns, totals, WOLF_WARNING), Cue.TRANSFORM)
        case "wolf", "human":
            turns = msg("Eoras is human again: −{bonus} Strength and Defense.", bonus=WOLF_BONUS)
            move.say(sentences(turns, totals), Cue.TRANSFORM)


def offer_human_form(move: Move[Sheet]) -> None:
    if move.state.form == "wolf":
        move.state = replace(move.state, form_offered=True)
        move.say(msg("Return to human form, or go on as a werewolf?"), Cue.ASK)


def go_on(move: Move[Sheet]) -> None:
    """Going on with the offer unanswered means staying a werewolf."""
    if move.state.form_offered:
        change_form(move, "wolf")
