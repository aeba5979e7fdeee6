"""Garou's commands."""

from .....rules.garou.sheet import Sheet
from .....rules.moves import Refusal
from . import action, person, world

VERBS = {
    "The character": person.CHARACTER,
    "Challenges": action.CHALLENGES,
    "Health, forms and time": action.BODY,
    "Renown and Rank": person.RENOWN,
    "Spirits": world.SPIRITS,
    "Fetishes and talens": world.ITEMS,
    "Corrections": person.CORRECTIONS,
    "The Storyteller's table": world.TABLE,
}
_WHILE_WAITING = {"throw", "spin", "sign", "relent", "call", "called", "new", "note", "rewrite", "erase"}


def guard(sheet: Sheet, verb: str) -> None:
    if sheet.awaiting and verb not in _WHILE_WAITING:
        raise Refusal(f"{sheet.awaiting.title}: the throw comes first. Give both signs, or undo.")
