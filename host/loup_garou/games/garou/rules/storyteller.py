"""Editing the Storyteller's table, and asking for what it lacks."""

from collections.abc import Iterable

from ..moves import Refusal
from . import base, health
from .base import Row, Setting
from .sheet import Turn


def edit(move: Turn, edits: Iterable[tuple[Row, Setting | None]]) -> int:
    """Returns how many rows changed."""
    count = 0
    for row, setting in edits:
        old = base.value(move.state.base, row.name)
        move.set(base=base.changed(move.state.base, row, setting))
        if (new := base.value(move.state.base, row.name)) != old:
            count += 1
            move.say(f"The table's {row.name} is now {'unknown' if new is None else new}.")
    if len(move.state.wounds) > len(move.state.track):
        raise Refusal(f"That health track is too short for the {len(move.state.wounds)} wounds on it. Heal some first.")
    health.set_wounds(move, move.state.wounds)
    return count


def difficulty(move: Turn, name: str, given: int | None) -> int:
    """The number just given, which is remembered, or else the remembered one."""
    row = base.row_named(move.state.base, name)
    if given is not None:
        edit(move, [(row, given)])
    if (known := base.value(move.state.base, row.name)) is None:
        raise Refusal(
            f"The table has no {row.name} yet. Ask the Storyteller, and give it as vs=N: it will be remembered."
        )
    return int(known)
