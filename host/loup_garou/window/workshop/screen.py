"""The workshop's frame. Each page is a sheet on the left, with the Disc and a card on the right."""

from ...core.messages import msg
from ...disc.spinner import Verdict
from ..dial import Dial
from ..keys_dialog import KeyHelp
from ..kit import FILL, ITALIC, Action, Box, Share, Space, Ui, button, button_width, card, key_label, scrolling
from ..screen import Page, Screen
from ..shell import Shell
from .drawings import ARROW, draw_arrow
from .fairness import FairnessPage
from .page import WorkshopPage
from .setup import SetUpPage

_LARGEST_DISC = 490
_CAPTION_LINES = 3


class Workshop(Screen):
    title = msg("The Disc")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        setup = SetUpPage(shell, go_on=lambda: self.turn_to(self.page + 1))
        self._pages: list[WorkshopPage] = [setup, FairnessPage(shell)]
        self._dial = Dial(shell.spinner)
        self._face: int | None = None

    @property
    def _current(self) -> WorkshopPage:
        return self._pages[self.page]

    def pages(self) -> list[Page]:
        return [Page(page.label, self._draw_page) for page in self._pages]

    def turn_to(self, page: int) -> None:
        self._current.leave()
        super().turn_to(page)
        self._current.enter()

    def top_bar(self, ui: Ui, box: Box) -> None:
        label = msg("Back to the game") if self.shell.has_game else msg("Back")
        back = Action(label, self.shell.go_back, hint=msg("Or press Esc"))
        button(ui, box.row(FILL, button_width(ui, back))[-1], back)

    def keys(self) -> list[KeyHelp]:
        tabs = [(f"Ctrl+{number}", page.label) for number, page in enumerate(self._pages, 1)]
        return [(key_label("Esc"), msg("Go back")), (key_label("Space"), msg("Flick the on-screen Disc")), *tabs]

    def hear(self, verdicts: list[Verdict]) -> None:
        for verdict in verdicts:
            self._face = verdict.face
            self._current.hear(verdict)
        self._current.refresh()
        self.ui.redraw()

    def enter(self) -> None:
        self.page = 0
        self._current.enter()

    def leave(self) -> None:
        self._current.leave()

    def _draw_page(self, ui: Ui, box: Box) -> None:
        page = self._current
        ui.shortcut(Action(msg("Back"), self.shell.go_back, key="Esc"))
        sheet, side = box.row(Share(13), Share(12), gap=Space.XL)
        with ui.paper(sheet, self.theme.paper) as inside, scrolling(ui, f"workshop {self.page}", inside) as stack:
            page.draw_sheet(stack)

        caption_height = _CAPTION_LINES * ITALIC.leading
        stage, caption, plate = side.stack(FILL, caption_height, page.card_height(ui, side.w - 2 * Space.L), gap=0)
        disc = stage.middle(min(stage.w, stage.h, _LARGEST_DISC)).inset(ARROW)
        self._dial.draw(ui, disc, self._face, page.awaits_a_spin)
        if page.arrow:
            draw_arrow(ui, disc, page.arrow)
        ui.paragraph(page.caption, caption, ITALIC, ui.palette.soft, "center", _CAPTION_LINES)
        page.draw_card(ui, card(ui, plate))
