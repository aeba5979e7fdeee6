"""The History page: the ways back, and the branches that were left behind."""

import time
from functools import partial

from ..core.messages import Text, msg
from ..table.commands.travel import Branch, GoToBranch, branch
from .controller import Controller
from .kit import BODY, BOLD, FILL, ITALIC, SMALL, Box, Space, Stack, Ui, surface

_CARD = BOLD.leading + BODY.leading + ITALIC.leading + 2 * Space.S


def when(seconds: float) -> str:
    """In figures, which every language reads."""
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds)) if seconds else ""


def draw_branches[S](controller: Controller[S], stack: Stack) -> None:
    ends = controller.cached(Branch, controller.table.history.branch_ends)
    stack.heading(msg("Branches"))
    if not ends:
        stack.note(msg("If you undo and then play on, the moves that you undid are kept here, as a branch."))
        return
    stack.note(msg("Choose one to go on from its last move. The game as it is now will be kept here too."))
    for cell, end in zip(stack.grid(len(ends), 1, _CARD), ends, strict=True):
        if stack.near(cell):
            _draw_branch(controller, stack.ui, cell, end)


def _read[S](controller: Controller[S], end: int) -> tuple[Branch, Text]:
    found = branch(controller.table, end)
    return found, found.headline(controller.table)


def _draw_branch[S](controller: Controller[S], ui: Ui, box: Box, end: int) -> None:
    found, headline = controller.cached((Branch, end), partial(_read, controller, end))
    surface(ui, box, controller.untried(msg("Branch {id}", id=end), GoToBranch(id=end)))
    head, sheet, last_move = box.inset(Space.M, Space.S).stack(BOLD.leading, BODY.leading, ITALIC.leading, gap=0)
    name, date = head.row(FILL, ui.width(when(found.time), SMALL))
    ui.text(msg("Ends at move {number}", number=found.moves), name, BOLD)
    ui.text(when(found.time), date, SMALL, ui.palette.soft)
    ui.text(headline, sheet)
    ui.text(found.last_move, last_move, ITALIC, ui.palette.soft)
