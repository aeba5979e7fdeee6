"""The moves that more than one part of the window offers."""

import datetime
from typing import Any

from ...rules.garou import clock, terms
from ...rules.garou.sheet import Spirit
from ...rules.garou.spirits import GREAT
from ...table.grammar import command
from ..kit.ui import Action
from .column import Choices, Game, menu
from .look import ICONS

_CHALLENGE_LABELS = {
    "category": "Kind",
    "vs": "Their Traits, or the difficulty",
    "wins_ties": "They win all ties",
}
_SPANS = {
    "turn": ("Next turn", "T", "hourglass"),
    "scene": ("Next scene", "S", "drama-masks"),
    "hour": ("An hour passes", "H", "watch"),
    "night": ("The night passes", "N", "night-sleep"),
    "day": ("A day of rest", "D", "bandage-roll"),
    "session": ("Next game session", "G", "open-book"),
    "month": ("A month of rest", "M", "moon"),
}


def new_character(play: Game) -> Action:
    return play.form(
        "New character",
        "new",
        values={
            "rank": 1,
            "allergy": "silver",
            "date": None if play.table.state.clock.dated else datetime.date.today(),
        },
        only=["name", "breed", "auspice", *terms.CATEGORIES, *terms.POOLS, "rank", "date", "tribe", "allergy"],
        labels={"allergy": "Metal allergy, or none", "date": "Game date"},
        button="Begin",
        note="The old character stays readable. The spirits, the clock and the table are kept.",
        icon="hooded-figure",
    )


def challenge(play: Game, label: str = "Challenge", category: str = "", bid: str = "", **looks: Any) -> Action:
    fixed = {"category": category, "bid": bid} if category else {}
    asked = ["vs", "static", *(["wins_ties"] if category in ("", "physical") else [])]
    return play.form(
        label,
        "challenge",
        title=f"{category.title()} Challenge".strip(),
        fixed=fixed,
        values={"category": "physical"},
        only=asked if category else ["category", *asked],
        labels=_CHALLENGE_LABELS,
        button="Begin",
        others=[play.move("Simple Test", command("simple-test"))],
        **looks,
    )


def damage(play: Game, label: str = "Damage", **looks: Any) -> Action:
    allergy = play.table.state.allergy
    return play.form(
        label,
        "damage",
        title="Take damage",
        values={"kind": "lethal"},
        only=["amount", "kind", "silver", "unsoakable", *(["metal"] if allergy not in ("silver", "") else [])],
        labels={"amount": "Levels", "kind": "Kind", "metal": f"Another metal, such as {allergy}"},
        button="Take it",
        **looks,
    )


def shift(play: Game, form: terms.Form, label: str = "") -> Action:
    """Straight into breed form. For another, the three ways there."""
    sheet, label = play.table.state, label or form.title()
    if form in (sheet.breed_form, sheet.form):
        hint = "The present form" if form == sheet.form else "Breed form comes at once, with no test"
        return play.move(label, command("form", form=form), icon=ICONS[form], hint=hint)

    def ways() -> Choices:
        return [
            play.move("Under stress: a test", command("form", form=form, stress="on"), key="T", icon="fist"),
            play.move("At once, for Rage", command("form", form=form, rage="on"), key="R", icon="flame"),
            play.move("Calmly", command("form", form=form), key="C", icon=ICONS[form]),
        ]

    return menu(play, label, ways, f"Shift to {form.title()}", icon=ICONS[form])


def time(play: Game, label: str = "Time", **looks: Any) -> Action:
    sheet = play.table.state

    def spans() -> Choices:
        now = sheet.clock
        return [
            *(
                play.move(words, command("next", unit=unit), key=key, icon=icon)
                for unit, (words, key, icon) in _SPANS.items()
            ),
            None,
            play.form("A longer time…", "next", title="Move time on", labels={"unit": "Span", "count": "How many"}),
            play.form(
                "Set the clock…",
                "clock",
                values={
                    "session": now.session,
                    "scene": now.scene,
                    "turn": now.turn,
                    "date": now.date if now.dated else None,
                },
                labels={"date": "Year-month-day"},
                note="No time passes, so nothing heals or ends.",
            ),
            play.form(
                "Correct what is used up…",
                "limits",
                values={name: getattr(sheet, name) for name in ("converted", "rage_healing_tried", "extra_actions")},
                only=["converted", "extra_actions", "rage_healing_tried"],
                labels={"converted": "Converted this month", "rage_healing_tried": "Rage Healing tried in this scene"},
            ),
        ]

    return menu(play, label, spans, "Game time", f"{clock.in_words(sheet.clock)}.", **looks)


def frenzy_test(play: Game) -> Action:
    if "frenzy difficulty" in play.table.state.base:
        return play.move("Frenzy test", command("frenzy-test"))
    note = "The chapter does not give this number. Ask the Storyteller: it will be remembered."
    return play.form("Frenzy test", "frenzy-test", labels={"vs": "Difficulty"}, note=note, button="Begin")


def willing(spirit: Spirit) -> list[str]:
    """The switch that only a great spirit's forms have."""
    return ["willing"] if spirit.kind in GREAT else []


def attack(play: Game, spirit: Spirit, label: str, ask: bool = False, **looks: Any) -> Action:
    sheet = play.table.state
    if not (ask or sheet.blow is None or willing(spirit)):
        return play.move(label, command("attack", name=spirit.name), **looks)
    return play.form(
        label,
        "attack",
        title=f"Attack {spirit.name}",
        fixed={"name": spirit.name},
        values={"damage": sheet.blow},
        only=["damage", "counter", *(["weapon"] if sheet.form == "hispo" else []), *willing(spirit)],
        labels={"damage": "Levels your blow does", "counter": "It counterattacks", "weapon": "With a weapon"},
        button="Attack",
        **looks,
    )


def notice(play: Game, label: str = "Elder notice") -> Action:
    written = play.table.state.notice
    parts = ("challenge", "challenger", "challenged", "more", "sent")
    return play.form(
        label,
        "notice",
        title="The Elder notice",
        values={part: getattr(written, part) for part in parts} if written else {},
        labels={"more": "Anything else asked for", "sent": "It has been sent"},
        button="Save",
    )


def needs(play: Game, label: str, rank: int, known: dict[str, int], auspice: str, others: list[Action]) -> Action:
    return play.form(
        label,
        "needs",
        title=f"{auspice.title()}: what {terms.RANKS[rank]} needs",
        fixed={"rank": rank, "auspice": auspice},
        values=known,
        labels={"total": "In all"},
        note="Permanent Renown, as the Storyteller gives it. Leave out what does not count.",
        others=others,
        button="Save",
    )
