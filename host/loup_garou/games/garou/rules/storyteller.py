"""Editing the Storyteller's table, and asking for what it lacks."""

import re
from collections.abc import Iterable
from copy import replace

from ....core import values
from ....core.commands import Query
from ....core.fields import Field, option, word
from ....core.moves import Move, Report
from ....core.refusals import Refusal
from . import health, inputs
from .acting import Actor, Onward
from .table import GENERAL, SWITCH, Row, Setting
from .world import World

ROW = replace(inputs.WORDS, hint="ROW")


def read_setting(row: Row, text: str) -> Setting:
    what = f"The table's {row.name}"
    if row.choices == SWITCH:
        return values.SWITCH.write(values.SWITCH.read(text, what))
    if row.choices:
        return values.one_word_of(row.choices).read(text, what)
    if row.is_text:
        return inputs.WORDS.read(text, what)
    whole = re.sub(r"(?<=\d)[.,]00?$", "", text)  # a spreadsheet may show 8 as 8.00
    return values.number(row.least, row.most).read(whole, what)


def edit(move: Move[World], edits: Iterable[tuple[Row, Setting | None]]) -> int:
    """Returns how many rows changed."""
    count = 0
    for row, setting in edits:
        old = move.state.table.value(row)
        move.state = replace(move.state, table=move.state.table.changed(row, setting))
        new = move.state.table.value(row)
        if new != old:
            count += 1
            move.say(f"The table's {row.name} is now {'unknown' if new is None else new}.")
    for character in move.state.cast:
        wounds = character.wounds
        if len(wounds) > len(move.state.table.track):
            raise Refusal(f"That health track is too short for the {len(wounds)} wounds of {character.name}.")
        if wounds:
            health.set_wounds(Actor(move, character.id), wounds)  # a longer track may end a fall
    return count


def remembered(move: Move[World], row: Row, given: int | None, key: str = "vs") -> int:
    """The number just given as `key`, which is remembered, or else the remembered one."""
    if given is not None:
        edit(move, [(row, given)])
    if move.state.table.value(row) is None:
        advice = f"Ask the Storyteller, and give it as {key}=N: it will be remembered."
        raise Refusal(f"The table has no {row.name} yet. {advice}")
    return move.state.table.number(row)


class ShowTable(Query[World], verb="table", help="Show the base values, and where each comes from."):
    def answer(self, report: Report[World]) -> None:
        table = report.state.table
        for row in table.rows():
            setting = table.value(row)
            if setting is not None or row in GENERAL:
                shown = "unknown" if setting is None else setting
                report.say(f"{row.name} = {shown}: {row.meaning}. {row.source_of(setting)}.")


class _OnRow(Onward):
    row: Field[str] = word(ROW, "The row")

    def put(self, move: Move[World], text: str | None) -> None:
        row = move.state.table.row_named(self.row)
        setting = None if text is None else read_setting(row, text)
        if not edit(move, [(row, setting)]):
            move.say(f"The table's {row.name} stays as it was.")


class SetRow(_OnRow, verb="table-set", help="Set a row."):
    value: Field[str] = option(replace(inputs.WORDS, hint="VALUE"), "Value")

    def apply(self, move: Move[World]) -> None:
        self.put(move, self.value)


class ResetRow(_OnRow, verb="table-reset", help="Put a row back as it came."):
    def apply(self, move: Move[World]) -> None:
        self.put(move, None)
