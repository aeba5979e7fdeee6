"""What a page of the workshop provides, and the pieces that both pages use."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import TYPE_CHECKING, TypeVar

from ...core.messages import Text
from ...disc.spinner import Verdict
from ..kit.box import Box
from ..kit.look import BODY, Style
from ..kit.ui import Action, Ui
from ..kit.widgets import BUTTON, button, button_width, flow

if TYPE_CHECKING:
    from ..app import App

T = TypeVar("T")
MANUAL = "You are playing with a die. Start loup-garou without --disc manual to use a Disc."


class Bench:
    label: str
    card_height: float

    def __init__(self, app: App) -> None:
        self.app, self.spinner = app, app.spinner
        self.caption = ""  # under the Disc

    @property
    def awaits_a_spin(self) -> bool:
        return False

    def draw_sheet(self, ui: Ui, box: Box) -> float:
        """Draw from the top of the box, and return the height."""
        raise NotImplementedError

    def draw_card(self, ui: Ui, box: Box) -> None:
        raise NotImplementedError

    def mark(self, ui: Ui, disc: Box) -> str | None:
        """Draw around the Disc. Words about that take the caption's place."""
        return None

    def enter(self) -> None:
        """The page is about to be shown."""

    def leave(self) -> None:
        """The page is about to be hidden."""

    def hear(self, verdict: Verdict) -> None:
        """The Disc has judged a spin."""

    def refresh(self) -> None:
        """The Disc or a worker has news."""

    def in_background(self, work: Callable[[], T]) -> Future[T]:
        """On a thread that neither holds up a frame nor keeps the program from closing."""
        result: Future[T] = Future()

        def run() -> None:
            try:
                result.set_result(work())
            except Exception as error:
                result.set_exception(error)
            self.app.wake()

        threading.Thread(target=run, daemon=True).start()
        return result


class Column:
    """Things set one under another."""

    def __init__(self, ui: Ui, box: Box) -> None:
        self.ui, self.box, self.height = ui, box, 0.0

    def row(self, h: float, gap: float = 8) -> Box:
        self.height += h + gap
        return self.box.row(self.height - h - gap, h)

    def say(self, text: Text, color: str | None = None, style: Style = BODY) -> None:
        self.row(self.ui.paragraph(str(text), self.box.row(self.height, 0), style, color))

    def bullets(self, lines: Sequence[Text]) -> None:
        for line in lines:
            mark, words = self.box.row(self.height, BODY.leading).cut_left(10, 8)
            self.ui.dot(mark.center, 2.5, self.ui.palette.accent)
            self.row(self.ui.paragraph(str(line), words), 6)

    def buttons(self, *actions: Action, primary: bool = True) -> None:
        """With `primary`, the first is the one to press."""
        cells = flow(self.box.row(self.height + 4, 0), (button_width(self.ui, each) for each in actions), BUTTON)
        for cell, action in zip(cells, actions, strict=True):
            button(self.ui, cell, action, "primary" if primary and action is actions[0] else "plain")
        self.row(cells[-1].bottom - self.box.y - self.height)
