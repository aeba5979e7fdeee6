"""The log. Only the lines in view are read from the save, so its length does not matter."""

from ..core.lines import Line
from ..core.messages import msg
from ..table.table import Reply
from .animations import color_of
from .controller import Controller
from .kit import BODY, ITALIC, LINE, SMALL, Box, Space, TextStyle, Ui, heading
from .kit.scroll import scrollbar

_CRAMPED = 150  # a lower log is set closer, so that all of a round's arithmetic shows
_LINES_A_NOTCH = 1.5


class Chronicle[S]:
    def __init__(self, controller: Controller[S]) -> None:
        self.controller = controller
        self.back = 0.0  # how many lines are hidden below
        self._read: list[tuple[int, Line]] = []
        self._read_for: object = None
        controller.listeners.append(self._show_the_end)

    def _show_the_end(self, reply: Reply) -> None:
        self.back = 0

    def _lines(self, count: int) -> list[tuple[int, Line]]:
        history = self.controller.table.history
        stop = history.step.logged - int(self.back)
        wanted = (history.revision, stop, count)
        if wanted != self._read_for:
            self._read = history.log(stop - count, stop)
            self._read_for = wanted
        return self._read

    def draw(self, ui: Ui, box: Box) -> None:
        controller = self.controller
        colors = ui.palette
        head, box = box.cut_top(LINE)
        heading(ui, head, msg("Chronicle"), actions=[controller.undo, controller.redo], color=colors.soft)
        plain, between = (SMALL, 0) if box.h < _CRAMPED else (BODY, Space.XS)
        logged = self._lines(int(box.h / plain.leading) + 1)
        newest = logged[-1][0] if logged and self.back < 1 else None
        entries = [
            (line, plain, color_of(line.cue, colors) if move == newest else colors.soft) for move, line in logged
        ]
        if self.back < 1:
            entries += [(line, ITALIC, colors.ink) for line in controller.asides]
        if not entries:
            ui.text(msg("Every move is told here, with its sums."), box.cut_top(LINE)[0], ITALIC, colors.soft)
        all_shown = _write_upward(ui, box, entries, plain.leading, between)
        if not all_shown or len(logged) < controller.table.history.step.logged:
            self._scrollbar(ui, box, len(logged))

    def _scrollbar(self, ui: Ui, box: Box, shown: int) -> None:
        length = max(1, self.controller.table.history.step.logged)
        farthest = max(1, length - 1)

        def go(back: float) -> None:
            self.back = max(0, min(length - 1, back))

        def turn(notches: float) -> None:
            go(self.back + notches * _LINES_A_NOTCH)

        def seek(share: float) -> None:
            go((1 - share) * farthest)

        ui.wheel(box, turn)
        scrollbar(ui, box, "the log", 1 - self.back / farthest, shown / length, seek, turn)


def _write_upward(ui: Ui, box: Box, entries: list[tuple[Line, TextStyle, str]], leading: float, between: float) -> bool:
    """From the last, as many as fit. Says whether that was all of them."""
    rows = [
        (text, style, color, 0 if index else between)
        for line, style, color in entries
        for index, text in enumerate(ui.wrap(line.text, box.w, style))
    ]
    down = min(box.h, sum(leading + gap for *_, gap in rows))
    for text, style, color, gap in reversed(rows):
        down -= leading
        if down < 0:
            return False
        ui.text(text, box.strip(down, leading), style, color)
        down -= gap
    return True
