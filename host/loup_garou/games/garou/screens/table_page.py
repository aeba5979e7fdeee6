"""The Storyteller's table of base values."""

from collections.abc import Mapping
from functools import partial

from ....core.messages import Text
from ....core.offers import Unfilled
from ....core.refusals import Refusal
from ....window.file_dialog import documents
from ....window.kit import Action, Form, Input, Stack
from ..offers import standing
from ..rules import renown, table
from ..rules.english import capital
from ..rules.storyteller import ResetRow, SetRow
from ..rules.table import Row, Setting
from ..rules.terms import AUSPICES, ELDER, RANKS, Auspice
from ..table_file import ExportTable, ImportTable
from .controls import Troupe, action

_FAMILIES = {
    table.GAUNTLET: ("The Gauntlet", "Place"),
    table.SPIRIT_ACTION: ("Spirits' Unopposed Actions", "Action"),
    table.SCAR: ("The Scar Chart", "Chart scar"),
}


def draw(troupe: Troupe, stack: Stack) -> None:
    values = troupe.state.table
    ink = stack.ui.palette.ink
    stack.title("The Storyteller's Table")
    stack.note("None of these values is from the chapter. Press one to see where it comes from, or to change it.")
    stack.buttons(*troupe.cached(_files, lambda: _files(troupe)))
    stack.heading("Base Rules")
    for row in table.GENERAL:
        stack.line(row.meaning, _shown(row, values.value(row)), partial(_edit, troupe, row), ink)
    for family, (heading, noun) in _FAMILIES.items():
        stack.skip()
        stack.heading(heading, "", Action(f"+ {noun}", partial(_add, troupe, family), SetRow.ruled_out(troupe.state)))
        for row in values.members(family):
            stack.line(row.entry, str(values.value(row)), partial(_edit, troupe, row), ink)
        if not values.members(family):
            stack.note("Not known yet.")
    for auspice in AUSPICES:
        stack.skip()
        stack.heading(f"Renown for the {auspice.title()}")
        for rank, words in troupe.cached(auspice, partial(_needs_in_words, troupe, auspice)).items():
            stack.line(RANKS[rank], words or "not known", partial(_needs, troupe, auspice, rank))


def _files(troupe: Troupe) -> list[Action]:
    file = str(documents() / "garou-table.csv")
    return [
        troupe.form("Write to CSV", Unfilled(ExportTable, suggested=(ExportTable.file.of(file),)), button="Write"),
        troupe.form("Read from CSV", Unfilled(ImportTable, suggested=(ImportTable.file.of(file),)), button="Read"),
    ]


def _shown(row: Row, setting: Setting | None) -> str:
    if setting is None:
        return "not known"
    return str(setting) if row.default in (setting, None) else f"{setting} (changed)"


def _value_input(row: Row, setting: Setting | None = None) -> Input:
    number = Input("value", "Value", "number", "" if setting is None else str(setting), required=True)
    if row.choices:
        return number._replace(kind="choice", choices={word: word.title() for word in row.choices})
    return number._replace(kind="text", label="What it does") if row.is_text else number


def _send(troupe: Troupe, name: str, value: str) -> Text | None:
    try:
        return troupe.submit(SetRow.from_text({SetRow.row: name, SetRow.value: value}))
    except Refusal as refusal:
        return refusal.reason


def _edit(troupe: Troupe, row: Row) -> Action:
    def submit(typed: Mapping[str, str]) -> Text | None:
        return _send(troupe, row.name, typed.get("value", ""))

    def show() -> None:
        setting = troupe.state.table.value(row)
        reset = troupe.move("Clear" if row.default is None else f"Back to {row.default}", ResetRow(row=row.name))
        note = f"{row.meaning}. {row.source_of(setting)}."
        Form(capital(row.name), [_value_input(row, setting)], submit, "Save", note, [reset]).show(troupe.ui)

    return Action(capital(row.name), show, SetRow.ruled_out(troupe.state))


def _add(troupe: Troupe, family: Row) -> None:
    heading, noun = _FAMILIES[family]

    def submit(typed: Mapping[str, str]) -> Text | None:
        if "name" not in typed:
            return f"{noun} must be given."
        return _send(troupe, family.member(typed["name"]).name, typed.get("value", ""))

    inputs = [Input("name", noun, required=True), _value_input(family)]
    Form(heading, inputs, submit, "Add", f"{family.meaning}.").show(troupe.ui)


def _needs_in_words(troupe: Troupe, auspice: Auspice) -> dict[int, str]:
    needs = {rank: renown.needs(troupe.state.table, auspice, rank) for rank in range(1, ELDER + 1)}
    return {rank: ", ".join(renown.in_words(amounts)) for rank, amounts in needs.items()}


def _needs(troupe: Troupe, auspice: Auspice, rank: int) -> Action:
    known = renown.needs(troupe.state.table, auspice, rank)
    resets = [ResetRow(row=table.need_row(auspice, rank, need).name) for need in known]
    clear = [troupe.move("Clear", *resets)] if resets else []
    return action(troupe, standing.needs(troupe.state, auspice, rank), others=clear, button="Save")
