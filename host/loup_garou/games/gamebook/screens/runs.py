"""The runs, how each ended, and the ways back to an earlier sheet."""

from functools import partial

from ....core.messages import Text, joined, msg
from ....core.offers import Unfilled
from ....window.kit import Action, Alert, Choices, Stack, menu
from .. import text
from ..offers import Group
from ..offers.story import rewinding
from ..practice.commands import NewRun
from ..queries import explored
from ..rules import trail
from ..rules.returning import Retry, Rewind
from ..rules.runs import Win
from ..rules.sheet import Sheet
from .compass import known_book
from .controls import Controls
from .forms import ask

_PANELS_OFFERED = 24


def _past_runs(controls: Controls) -> list[Sheet]:
    """The latest first."""
    controller = controls.controller
    return controller.cached(_past_runs, lambda: controller.table.history.past_runs()[::-1])


def _outcome(sheet: Sheet) -> Text:
    if sheet.won:
        return msg("Won")
    if sheet.killer and sheet.panel:
        return msg("Beaten by {enemy} at {panel}", enemy=sheet.killer.label, panel=sheet.panel)
    if sheet.killer:
        return msg("Beaten by {enemy}", enemy=sheet.killer.label)
    if not sheet.alive:
        return msg("Died at {panel}", panel=sheet.panel) if sheet.panel else msg("Died")
    return msg("Stopped at {panel}", panel=sheet.panel) if sheet.panel else msg("Stopped")


def _reading(controls: Controls, sheet: Sheet) -> Action:
    def read() -> None:
        Alert(msg("Run {run}", run=sheet.run), joined(text.describe(sheet), "\n"), width=760).show(controls.ui)

    label = msg("Run {run}: {name}", run=sheet.run, name=sheet.name)
    return Action(label, read, hint=text.headline(sheet), icon="laurels" if sheet.won else "tombstone")


def runs_menu(controls: Controls) -> Action:
    def listed(sheet: Sheet) -> Action:
        action = _reading(controls, sheet)
        return action._replace(label=joined([action.label, _outcome(sheet)], " · "), id=action.name)

    def choices() -> Choices:
        moves = [controls.only(Group.RUN, kind) for kind in (NewRun, Retry, Win)]
        past = [listed(sheet) for sheet in _past_runs(controls)]
        return [*moves, None, *past] if past else moves

    return menu(controls.ui, msg("Runs"), choices, icon="tombstone")


def rewind_anywhere(controls: Controls) -> Action:
    label = msg("Rewind to…")
    hint = msg("Go back to any panel that Eoras has passed")
    return Action(label, partial(ask, controls.controller, label, Unfilled(Rewind)), hint=hint, icon="hourglass")


def draw_ways_back(controls: Controls, stack: Stack) -> None:
    controller = controls.controller
    stack.heading(msg("Try again"))
    stack.note(msg("Go back to the start of the last fight, or to a panel. Your map and notes are always kept."))
    stack.buttons(controls.only(Group.RUN, Retry), rewind_anywhere(controls))
    recent = controller.cached(draw_ways_back, lambda: trail.recent(controller.situation, _PANELS_OFFERED))
    if recent:
        stack.label(msg("Rewind to one of the last panels"))
        rewinds = {panel: controls.action(rewinding(panel)) for panel in reversed(recent)}
        stack.chips([action._replace(label=str(panel), id=action.name) for panel, action in rewinds.items()])
    stack.heading(msg("Runs"), explored(known_book(controls)))
    present = controls.sheet
    for sheet in (present, *_past_runs(controls)):
        outcome = msg("Playing now") if sheet is present and not sheet.over else _outcome(sheet)
        action = _reading(controls, sheet)
        stack.line(action.label, outcome, action)
    stack.skip()
    stack.buttons(controls.only(Group.RUN, NewRun), controls.only(Group.RUN, Win))
