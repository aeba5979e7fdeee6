"""The Storyteller's table of base values."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from ...rules.garou import base, renown
from ...rules.garou.base import Row
from ...rules.garou.terms import AUSPICES, ELDER, RANKS, Auspice
from ...table.games.garou.base_table import source
from ...table.grammar import command
from ..kit.form import Form, Input
from ..kit.ui import Action
from . import moves
from .column import Column, Game

_FAMILIES = {
    "gauntlet": ("The Gauntlet", "Place"),
    "spirit action": ("Spirits' Unopposed Actions", "Action"),
    "scar": ("The Scar Chart", "Chart scar"),
}


def draw(play: Game, page: Column) -> None:
    sheet, file = play.table.state, {"file": Path.home() / "garou-table.csv"}
    page.title("The Storyteller's Table")
    page.note("None of these values is from the chapter. Press one to see where it comes from, or to change it.")
    page.buttons(
        play.form(
            "Write to CSV",
            "table-export",
            values=file,
            labels={"replace": "Replace a file of that name"},
            button="Write",
        ),
        play.form("Read from CSV", "table-import", values=file, button="Read"),
    )
    page.heading("Base Rules")
    for row in base.GENERAL:
        setting = base.value(sheet.base, row.name)
        shown = "not known" if setting is None else f"{setting}{'' if setting == row.default else ' (changed)'}"
        page.line(row.meaning, shown, partial(_edit, play, row), page.ui.palette.ink)
    for family in base.FAMILIES:
        heading, noun = _FAMILIES[family.name]
        page.heading(heading, "", Action(f"+ {noun}", partial(_add, play, family, noun), play.ruled_out("table-set")))
        known = base.family(sheet.base, family.name)
        for name, setting in known.items():
            row = family._replace(name=f"{family.name}: {name}")
            page.line(name, str(setting), partial(_edit, play, row), page.ui.palette.ink)
        if not known:
            page.note("Not known yet.")
    for auspice in AUSPICES:
        page.heading(f"Renown for the {auspice.title()}")
        for rank in range(1, ELDER + 1):
            words = ", ".join(renown.in_words(renown.needs(sheet, rank, auspice)))
            page.line(RANKS[rank], words or "not known", partial(_needs, play, auspice, rank))


def _value_input(row: Row, setting: object = None) -> Input:
    shown = "" if setting is None else str(setting)
    if row.choices:
        return Input("value", "Value", "choice", shown, True, row.choices)
    return Input("value", "What it does" if row.is_text else "Value", "text" if row.is_text else "number", shown, True)


def _edit(play: Game, row: Row) -> Action:
    def submit(given: Mapping[str, str]) -> str | None:
        return play.submit(command("table-set", name=row.name, **given))

    def show() -> None:
        setting = base.value(play.table.state.base, row.name)
        reset = play.move(
            "Clear" if row.default is None else f"Back to {row.default}", command("table-reset", name=row.name)
        )
        note = f"{row.meaning}. {source(row, setting)}."
        Form(title, [_value_input(row, setting)], submit, "Save", note, [reset]).show(play.ui)

    title = row.name[:1].upper() + row.name[1:]
    return Action(title, show, play.ruled_out("table-set"))


def _add(play: Game, family: Row, noun: str) -> None:
    def submit(given: Mapping[str, str]) -> str | None:
        if "name" not in given:
            return f"{noun} must be given."
        return play.submit(command("table-set", name=f"{family.name}: {given['name']}", value=given.get("value")))

    inputs = [Input("name", noun, required=True), _value_input(family)]
    Form(_FAMILIES[family.name][0], inputs, submit, "Add", f"{family.meaning}.").show(play.ui)


def _needs(play: Game, auspice: Auspice, rank: int) -> Action:
    known = renown.needs(play.table.state, rank, auspice)
    resets = [command("table-reset", name=base.need_name(auspice, rank, kind)) for kind in known]
    others = [play.move("Clear", *resets)] if known else []
    return moves.needs(play, f"{auspice.title()} {RANKS[rank]}", rank, known, auspice, others)
