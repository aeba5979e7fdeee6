"""The five forms, and shifting between them."""

from ..moves import Refusal
from ..words import counted
from . import challenges, health, pools
from .sheet import Challenge, Sheet, Turn
from .terms import FORMS, Form, Result


def nature(sheet: Sheet) -> list[str]:
    """What the present form means."""
    return [
        "regenerates" if sheet.regenerates else "heals only by rest",
        *([f"allergic to {sheet.allergy}"] if health.allergic(sheet) else []),
        *(["bite and claws are aggravated"] if sheet.form == "hispo" else []),
    ]


def _become(move: Turn, form: Form, heading_for: Form | None = None) -> None:
    move.set(form=form, shifting_to=None if heading_for == form else heading_for)
    sheet = move.state
    physical = sheet.attribute("physical")
    move.say(f"{sheet.name} is in {form.title()} form: {physical}; {', '.join(nature(sheet))}.", "transform")


def shift(move: Turn, form: Form, stress: bool = False, rage: bool = False) -> None:
    sheet = move.state
    if form == sheet.form:
        move.set(shifting_to=None)
        move.say(f"{sheet.name} stays in {form.title()} form.")
    elif form == sheet.breed_form or not (stress or rage):
        _become(move, form)
    elif rage:
        pools.spend(move, "rage", sheet.number("rage per shift"), "to shift at once")
        _become(move, form)
    elif form == sheet.shifting_to:
        raise Refusal(f"{sheet.name} is already on the way to {form.title()}, one form a turn.")
    else:
        difficulty = sheet.number(f"{sheet.form} shift")
        challenges.begin(move, f"Shift to {form.title()}", "physical", difficulty, True, purpose="shift", subject=form)


def after_test(move: Turn, challenge: Challenge, result: Result) -> None:
    if result != "win":
        move.say(f"{move.state.name} stays in {move.state.form.title()} form, and loses no Trait.")
        return
    goal = next(form for form in FORMS if form == challenge.subject)
    move.set(shifting_to=goal)
    turns = abs(FORMS.index(goal) - FORMS.index(move.state.form))
    move.say(f"The shift begins, one form a turn: {goal.title()} in {counted(turns, 'turn')}.")


def step(move: Turn) -> None:
    """One turn of a shift under way."""
    if goal := move.state.shifting_to:
        here = FORMS.index(move.state.form)
        _become(move, FORMS[here + (1 if FORMS.index(goal) > here else -1)], goal)


def finish(move: Turn) -> None:
    if goal := move.state.shifting_to:
        _become(move, goal)
