"""Asking for a change to one of the sheet's numbers."""

from collections.abc import Mapping

from ...rules.gamebook.sheet import LEVELS, Sheet
from ...table.grammar import command
from ..kit.form import Form, Input
from ..kit.ui import Action
from ..play import Play

_SIGNS = {"gain": "+", "lose": "-", "set to": ""}
# For each verb: what it changes, the sheet's field, the usual kind of change, its key and icon.
_NUMBERS = {
    "hp": ("Hit Points", "hp", "gain", "H", "hearts"),
    "mp": ("Magic Points", "mp", "gain", "M", "magic-swirl"),
    "gold": ("Gold Pieces", "gold", "gain", "O", "two-coins"),
    "xp": ("Experience", "xp", "gain", "", "laurels"),
    "strength": ("Base Strength", "base_strength", "set to", "", "biceps"),
    "defense": ("Base Defense", "base_defense", "set to", "", "checked-shield"),
    "skill-points": ("Skill Points", "skill_points", "set to", "", "sword-brandish"),
    "bag-size": ("Bag size", "bag_size", "set to", "", "swap-bag"),
}


def change(play: Play[Sheet], verb: str) -> Action:
    label, field, usual, key, icon = _NUMBERS[verb]

    def submit(values: Mapping[str, str]) -> str | None:
        amount = values.get("amount", "").strip()
        sign = _SIGNS[values["way"]] if amount[:1].isdigit() else ""
        return play.submit(command(verb, change=sign + amount))

    def ask() -> None:
        inputs = [
            Input("amount", "Amount", "number", required=True, placeholder="A sign, as in −2, says which way"),
            Input("way", "Change", "choice", usual, required=True, choices=tuple(_SIGNS)),
        ]
        Form(f"{label}: {getattr(play.table.state, field):,}", inputs, submit).show(play.ui)

    return Action(label, ask, play.ruled_out(verb), key, f"Change {label}", icon)


def squares(play: Play[Sheet]) -> Action:
    """All ten sections, as far as the player has counted them."""

    def submit(values: Mapping[str, str]) -> str | None:
        given = [values.get(str(level)) for level in range(1, LEVELS + 1)]
        counted = given[: given.index(None)] if None in given else given
        if len(counted) < max(1, len(values), len(play.table.state.squares)):
            return f"The squares of level {len(counted) + 1} are missing."
        if crowded := [count for count in counted if len(str(count).replace(",", " ").split()) > 1]:
            return f'Each level takes one number, not "{crowded[0]}".'
        return play.submit(command("squares", squares=" ".join(map(str, counted))))

    def ask() -> None:
        known = dict(enumerate(map(str, play.table.state.squares), 1))
        inputs = [Input(str(level), f"Level {level}", "number", known.get(level, "")) for level in range(1, LEVELS + 1)]
        note = "Count the squares in each Experience section of your printed sheet. Later levels can wait."
        play.ui.open(Form("XP squares", inputs, submit, "Save", note), f"Level {min(LEVELS, len(known) + 1)}")

    return Action(
        "XP squares", ask, play.ruled_out("squares"), hint="The squares that each level takes", icon="laurels"
    )


def corrections(play: Play[Sheet]) -> list[Action | None]:
    return [*(change(play, verb) for verb in _NUMBERS), squares(play)]
