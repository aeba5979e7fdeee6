"""The five forms, and shifting between them."""

from copy import replace

from ....core.fields import Field, flag, option, word
from ....core.lines import Cue
from ....core.moves import Move
from ....core.refusals import Refusal
from . import abilities, challenges, inputs, pools, storyteller
from .acting import Actor, Onward
from .challenge import ToShift
from .character import Ability, Character
from .english import counted
from .table import RAGE_PER_SHIFT, SHIFT_DIFFICULTY, URGE_PER_SHIFT
from .terms import FORMS, Form
from .world import World


def nature(character: Character) -> str:
    """What the present form means."""
    facts = ["regenerates" if character.regenerates else "heals only by rest"]
    if character.allergic:
        facts.append(f"allergic to {character.allergy}")
    if character.form == "hispo":
        facts.append("bite and claws are aggravated")
    return ", ".join(facts)


def primal_urge(character: Character) -> Ability | None:
    return abilities.look_up(character, "Primal-Urge")


def _become(actor: Actor, form: Form, heading_for: Form | None = None) -> None:
    character = replace(actor.character, form=form, shifting_to=None if heading_for == form else heading_for)
    actor.character = character
    physical = character.attribute(actor.table, "physical")
    cue = Cue.TRANSFORM if actor.id == actor.world.present else Cue.NONE
    actor.say(f"{character.name} is in {form.title()} form: {physical}; {nature(character)}.", cue)


def after_test(actor: Actor, goal: Form, won: bool) -> None:
    form = actor.character.form
    if not won:
        actor.say(f"{actor.name} stays in {form.title()} form, and loses no Trait.")
        return
    actor.character = replace(actor.character, shifting_to=goal)
    turns = abs(FORMS.index(goal) - FORMS.index(form))
    actor.say(f"The shift begins, one form a turn: {goal.title()} in {counted(turns, 'turn')}.")


def step(actor: Actor) -> None:
    """One turn of a shift under way."""
    if goal := actor.character.shifting_to:
        here = FORMS.index(actor.character.form)
        onward = 1 if FORMS.index(goal) > here else -1
        _become(actor, FORMS[here + onward], goal)


def finish(actor: Actor) -> None:
    if goal := actor.character.shifting_to:
        _become(actor, goal)


class Shift(
    Onward, verb="form", help="Shift: freely, by a test under stress, or at once for a price.", aliases=("shift",)
):
    form: Field[Form] = word(inputs.FORM, "Form")
    cost: Field[int | None] = option(inputs.COUNT, "Levels of Primal-Urge that it takes", default=None)
    stress: Field[bool] = flag("Under stress", default=False)
    rage: Field[bool] = flag("For Rage", default=False)
    primal_urge: Field[bool] = flag("For Primal-Urge", default=False)

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        character = actor.character
        if self.rage and self.primal_urge:
            raise Refusal("One price is enough: give rage or primal-urge.")
        if self.cost and not self.primal_urge:
            raise Refusal("cost= is the price in Primal-Urge, so add primal-urge.")
        if self.form == character.form:
            actor.character = replace(character, shifting_to=None)
            move.say(f"{character.name} stays in {self.form.title()} form.")
        elif self.form == character.breed_form:
            _become(actor, self.form)
        elif self.stress and not (self.rage or self.primal_urge):
            self._begin_test(actor)
        else:
            self._pay(actor)
            _become(actor, self.form)

    def _pay(self, actor: Actor) -> None:
        if self.rage:
            pools.spend(actor, "rage", actor.table.number(RAGE_PER_SHIFT), "to shift at once")
        if self.primal_urge:
            ability = primal_urge(actor.character)
            if not ability:
                raise Refusal(f"{actor.name} has no Primal-Urge among the Abilities.")
            abilities.spend(actor, ability, storyteller.remembered(actor.move, URGE_PER_SHIFT, self.cost, "cost"))

    def _begin_test(self, actor: Actor) -> None:
        if self.form == actor.character.shifting_to:
            raise Refusal(f"{actor.name} is already on the way to {self.form.title()}, one form a turn.")
        difficulty = actor.table.number(SHIFT_DIFFICULTY[actor.character.form])
        challenges.begin_static(actor.move, f"Shift to {self.form.title()}", "physical", difficulty, ToShift(self.form))
