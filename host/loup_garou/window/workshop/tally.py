"""The card that shows a real Disc's running tally."""

from functools import partial

from ...core.messages import Text, msg, plural
from ...disc import tally
from ...disc.spinner import DiscError
from ..kit import BODY, FILL, ITALIC, LINE, SMALL, Action, Alert, Box, Space, Ui, heading
from ..shell import Shell
from .charts import draw_counts

_NO_TALLY = msg("Plug in a Disc to see how often each face has come up on it. Only a real Disc's spins are counted.")
_CHART_SHARE = 0.18  # of the window's height


class TallyCard:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._board: str | None = None
        self._tally = tally.Tally()
        self._problem: Text | None = None

    def read(self) -> None:
        spinner = self._shell.spinner
        reading = spinner.reading
        self._board = reading.board if reading and not reading.emulated else None
        try:
            self._tally = tally.load(self._board) if self._board else tally.Tally()
            self._problem = spinner.tally_problem
        except DiscError as error:
            self._tally, self._problem = tally.Tally(), error.text

    def height(self, ui: Ui, width: float) -> float:
        if self._problem:
            body = ui.height(self._problem, width)
        elif self._board:
            body = _CHART_SHARE * ui.whole.h + Space.XS + ui.height(self._tally.finding, width, SMALL)
        else:
            body = ui.height(_NO_TALLY, width, ITALIC)
        return LINE + Space.XS + body + 2 * Space.M

    def draw(self, ui: Ui, box: Box) -> None:
        colors = ui.palette
        head, body = box.stack(LINE, FILL, gap=Space.XS)
        spins = plural("{count:,} spin", "{count:,} spins", self._tally.spins) if self._board else ""
        heading(ui, head, msg("Running tally"), spins, self._actions(), colors.soft)
        if self._problem:
            ui.paragraph(self._problem, body, BODY, colors.bad)
        elif self._board:
            chart, words = body.stack(FILL, ui.height(self._tally.finding, body.w, SMALL), gap=Space.XS)
            draw_counts(ui, chart, self._tally)
            ui.paragraph(self._tally.finding, words, SMALL, colors.bad if self._tally.suspicious else None)
        else:
            ui.paragraph(_NO_TALLY, body, ITALIC, colors.soft)

    def _actions(self) -> list[Action]:
        if self._board and (self._tally.spins or self._problem):
            return [Action(msg("New tally"), partial(self._ask_to_start_again, self._board))]
        return []

    def _ask_to_start_again(self, board: str) -> None:
        advice = msg("Do this after rebuilding or adjusting the Disc. The old counts are kept in your data folder.")
        confirm = Action(msg("Start again"), partial(self._start_again, board))
        self._shell.ui.open(Alert(msg("Start a new tally?"), advice, confirm), "Cancel")

    def _start_again(self, board: str) -> None:
        try:
            tally.start_again(board)
            self._shell.spinner.tally_problem = None
        except DiscError as error:
            self._shell.ui.tell(error.text, trouble=True)
        self.read()
