"""What is owed or on offer just now. None of it ever blocks a move."""

from typing import NamedTuple

from ..words import counted
from . import health, renown
from .catalogue import KINDS
from .sheet import Effect, Sheet


class Reminder(NamedTuple):
    text: str
    verb: str  # the command that deals with it


def reminders(sheet: Sheet) -> list[Reminder]:
    found = []
    if not health.against_rage_healing(sheet):
        found.append(Reminder("Rage Healing can be tried.", "rage-heal"))
    if sheet.frenzy == "test-due":
        found.append(Reminder("A frenzy test is due.", "frenzy-test"))
    if sheet.frenzy == "frenzied":
        found.append(Reminder("In a frenzy.", "frenzy"))
    if sheet.asleep_until is not None:
        found.append(Reminder(f"Asleep for {counted(sheet.asleep_until - sheet.clock.hours, 'hour')} more.", "wake"))
    if sheet.shifting_to:
        found.append(Reminder(f"Shifting to {sheet.shifting_to.title()}, one form a turn.", "next"))
    if any(scar.kind == "chart" and not scar.text for scar in sheet.scars):
        found.append(Reminder("The Storyteller has a scar to choose from the chart.", "scar"))
    if sheet.rank_in_doubt:
        found.append(Reminder(renown.rank_question(sheet), "needs"))
    if sheet.notice and not sheet.notice.sent:
        found.append(Reminder(renown.notice_status(sheet, sheet.notice), "notice"))
    return found


def lasting(effect: Effect) -> str:
    """As in "Nightshade, for 2 scenes"."""
    scenes = effect.scenes
    span = "the night" if scenes is None else "this scene" if scenes == 1 else counted(scenes, "scene")
    return f"{KINDS[effect.kind].name}, for {span}"
