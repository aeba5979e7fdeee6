"""The History page: the ways back, and the branches that were left behind."""

import time
from functools import partial

from ..core.messages import Text, msg, plural
from ..table.commands.travel import Branch, GoToBranch, branch
from .controller import Controller
from .kit import BODY, BOLD, FILL, ITALIC, SMALL, Action, Box, Space, Stack, Ui, surface

_ALWAYS_SHOWN = 3
_CARD = BOLD.leading + BODY.leading + ITALIC.leading + 2 * Space.S


def when(seconds: float) -> str:
    """In figures, which every language reads."""
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds)) if seconds else ""


class Branches[S]:
    """Each undone slip leaves a branch of one move, so beyond the latest few those are folded away."""

    def __init__(self, controller: Controller[S]) -> None:
        self.controller = controller
        self._unfolded = False

    def _sorted(self) -> tuple[list[int], list[int]]:
        history = self.controller.table.history
        ends = history.branch_ends()
        older = ends[_ALWAYS_SHOWN:]
        longer = [end for end in older if not history.is_one_move(end)]
        return ends[:_ALWAYS_SHOWN] + longer, [end for end in older if history.is_one_move(end)]

    def _toggle(self) -> None:
        self._unfolded = not self._unfolded

    def draw(self, stack: Stack) -> None:
        shown, folded = self.controller.cached(Branches, self._sorted)
        stack.heading(msg("Branches"))
        if not shown:
            stack.note(msg("If you undo and then play on, the moves that you undid are kept here, as a branch."))
            return
        stack.note(msg("Choose one to go on from its last move. The game as it is now will be kept here too."))
        self._list(stack, shown)
        if folded:
            label = plural("Show {count} more, of one move", "Show {count} more, of one move each", len(folded))
            stack.switch(Action(label, self._toggle, id="Short branches"), self._unfolded)
        if self._unfolded:
            self._list(stack, folded)

    def _list(self, stack: Stack, ends: list[int]) -> None:
        pitch = _CARD + Space.S
        whole = stack.take(len(ends) * pitch, 0)
        for index in stack.near_rows(whole, pitch):
            _draw_branch(self.controller, stack.ui, whole.strip(index * pitch, _CARD), ends[index])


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
