"""Human and werewolf."""

from .sheet import HERO, WOLF_BONUS, Form, Turn

WARNING = "The Black Brotherhood hunts werewolves in town."


def change_form(move: Turn, form: Form) -> None:
    before = move.state
    move.set(form=form, form_offered=False)
    sheet = move.state
    totals = f"Strength {sheet.strength.total}, Defense {sheet.defense.total}"
    if form == before.form:
        move.say(f"{HERO} stays a werewolf. {WARNING}" if form == "wolf" else f"{HERO} is already human.")
    elif form == "wolf":
        move.say(f"{HERO} turns into a werewolf, +{WOLF_BONUS} to both: {totals}. {WARNING}", "transform")
    else:
        move.say(f"{HERO} is human again, −{WOLF_BONUS} to both: {totals}.", "transform")


def offer_human_form(move: Turn) -> None:
    if move.state.form == "wolf":
        move.set(form_offered=True)
        move.say("Return to human form, or go on as a werewolf?", "ask")


def go_on(move: Turn) -> None:
    """Going on with the offer unanswered means staying a werewolf."""
    if move.state.form_offered:
        change_form(move, "wolf")
