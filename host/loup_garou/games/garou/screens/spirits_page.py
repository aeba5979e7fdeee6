"""The roster of spirits, the Gauntlet and caerns."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ...rules.garou import base, spirits
from ...rules.garou.sheet import Spirit
from ...rules.garou.terms import POOLS
from ...table.grammar import command
from ..kit.box import Box
from ..kit.look import BOLD, ITALIC, SMALL
from ..kit.ui import Action, Ui
from ..kit.widgets import button
from . import moves
from .column import Choices, Column, Game, menu

_FIGURES = ("Attacks", "Defends", "Mental", "Damage", "Blast", "Freeze", "Armor")
_ASK = "Ask the Storyteller for the number: it will be remembered."


def draw(play: Game, page: Column) -> None:
    sheet = play.table.state
    page.title("Spirits", new_spirit(play))
    caern = play.form(
        "Caern approval", "caern", labels={"count": "Caerns in the city, with it"}, button="Ask", icon="menhir"
    )
    page.buttons(sidestep(play), caern._replace(why_not=None))
    page.heading("Roster")
    for spirit in reversed(sheet.spirits):
        if page.near(card := page.take(146, 8)):
            _card(play, page.ui, card, spirit)
    if not sheet.spirits:
        page.note("No spirit yet. Give one its Rage, Gnosis and Willpower, and the rest is worked out.")


def new_spirit(play: Game, label: str = "New spirit", **looks: Any) -> Action:
    only = ["name", *POOLS, "kind"]
    return play.form(
        label, "spirit", title="A new spirit", values={"kind": "jaggling"}, only=only, button="Add", **looks
    )


def _card(play: Game, ui: Ui, box: Box, spirit: Spirit) -> None:
    colors = ui.palette
    ui.plate(box, colors.card, colors.line)
    head, rest = box.inset(12, 8).cut_top(44, 4)
    mark, head = head.cut_left(40, 10)
    ui.icon("spectre", mark, colors.soft if spirit.banished else colors.magic)
    used = ui.text(spirits.status(spirit), head.row(0, 24).cut_right(head.w * 0.6)[0], BOLD.at(15), colors.bad, "right")
    ui.text(spirit.name, head.row(0, 24).cut_right(used, 10)[1], BOLD.at(20))
    ui.text(f"{spirit.kind.title()} · {spirits.ratings(spirit)}", head.row(24, 20), ITALIC, colors.soft)
    for cell, label, figure in zip(rest.row(0, 42).columns(7), _FIGURES, spirits.figures(spirit), strict=True):
        ui.text(str(figure), cell.row(0, 24), BOLD.at(21), None, "center")
        ui.text(label, cell.row(24, 16), SMALL.at(14), colors.soft, "center")
    name = spirit.name
    actions = {
        "Attack": moves.attack(play, spirit, f"Attack {name}"),
        "It attacks": play.move(f"{name} attacks", command("defend", name=name)),
        "More…": menu(play, f"More for {name}", partial(choices, play, spirit), name),
    }
    for cell, (text, action) in zip(rest.cut_bottom(32)[0].columns(3, 8), actions.items(), strict=True):
        button(ui, cell, action, text=text)


def choices(play: Game, spirit: Spirit) -> Choices:
    this, willing = {"name": spirit.name}, moves.willing(spirit)
    blast = play.move("Blast", command("blast", **this), icon="flame")
    return [
        moves.attack(play, spirit, "Attack, with choices…", ask=True, icon="claw-slashes"),
        play.form(
            "It attacks, with choices…", "defend", fixed=this, values={"kind": "aggravated"}, only=["kind", *willing]
        ),
        play.form(
            "Another challenge…",
            "challenge",
            title=f"Challenge {spirit.name}",
            fixed={"spirit": spirit.name},
            values={"category": "social"},
            only=["category", *willing],
            labels={"category": "Kind"},
            button="Begin",
            icon="fist",
        ),
        None,
        play.form("Blast", "blast", fixed=this, icon="flame") if willing else blast,
        play.form(
            "Freeze…",
            "freeze",
            fixed=this,
            values={"damage": spirit.freeze_damage, "kind": spirit.freeze_kind},
            only=["damage", "kind", *willing],
            note="The chapter does not give this Charm's damage. What the Storyteller says will be remembered.",
            button="Begin",
            icon="snowflake-1",
        ),
        play.move("Armor", command("armor", **this), icon="checked-shield"),
        _remembered(play, "Unopposed action…", "spirit action", partial(_unopposed, play, spirit)),
        None,
        play.form(
            "Correct…",
            "spirit",
            title=spirit.name,
            fixed=this,
            values={name: getattr(spirit, name) for name in (*POOLS, "kind", "wounds", "banished")},
            only=[*POOLS, "wounds", "kind", "banished"],
            button="Save",
        ),
        play.move("Take it off the roster", command("dismiss", **this), icon="trash-can"),
    ]


def _remembered(
    play: Game, label: str, family: str, form: Callable[[str, str, object], Action], **looks: Any
) -> Action:
    """A form, by way of a menu of the names that the table already has numbers for."""
    known = base.family(play.table.state.base, family)
    if not known:
        return form(label, "", None)._replace(icon=looks.get("icon", ""))

    def picks() -> Choices:
        return [
            *(form(f"{name}: {number}", name, number) for name, number in known.items()),
            None,
            form("Another…", "", None),
        ]

    return menu(play, label, picks, **looks)


def _unopposed(play: Game, spirit: Spirit, label: str, action: str, number: object) -> Action:
    return play.form(
        label,
        "unopposed",
        title="An unopposed action",
        fixed={"name": spirit.name},
        values={"action": action, "vs": number},
        note="" if action else _ASK,
        button="Begin",
    )


def sidestep(play: Game) -> Action:
    def form(label: str, place: str, number: object) -> Action:
        return play.form(
            label,
            "sidestep",
            title="Cross the Gauntlet",
            values={"place": place, "vs": number},
            only=["place", "vs", *(["passenger"] if play.table.state.effect("key-to-the-umbra") else [])],
            labels={"vs": "The Gauntlet there", "passenger": "With a passenger, for 3 Gnosis"},
            note="" if place else _ASK,
            button="Begin",
        )

    return _remembered(play, "Cross the Gauntlet", "gauntlet", form, icon="magic-portal")
