"""The Disc's workshop: a guide to setting one up, and its fairness."""

from functools import partial
from typing import TYPE_CHECKING

from ...disc.spinner import Verdict
from ..dial import Dial
from ..kit.box import Box
from ..kit.look import ITALIC
from ..kit.scroll import scroll
from ..kit.ui import Action, Ui
from ..kit.widgets import button, button_width
from ..view import Page, View
from .bench import Bench
from .fairness import Fairness
from .setup import SetUp

if TYPE_CHECKING:
    from ..app import App


class Workshop(View):
    """Each page is a sheet on the left, with the Disc and a card on the right."""

    title = "The Disc"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        # Kept from one visit to the next: a flash goes on, and a check keeps its spins, while the player is away.
        self._benches: list[Bench] = app.ui.remembered("workshop", lambda: [SetUp(app), Fairness(app)])
        self._dial = Dial(app.spinner)
        self._face: int | None = None
        self._bench.enter()

    @property
    def _bench(self) -> Bench:
        return self._benches[self.page]

    def pages(self) -> list[Page]:
        return [Page(bench.label, self._draw_bench) for bench in self._benches]

    def turn_to(self, page: int) -> None:
        self._bench.leave()
        super().turn_to(page)
        self._bench.enter()

    def top_bar(self, ui: Ui, box: Box) -> None:
        back = Action("Back to the game" if self.app.screen else "Back", self.app.go_back, hint="Or press Esc")
        button(ui, box.cut_right(button_width(ui, back))[0].inset(0, 9), back)

    def keys(self) -> list[tuple[str, str]]:
        return [("Esc", "Go back"), ("Space", "Flick the on-screen Disc"), ("Ctrl+1", "Set up"), ("Ctrl+2", "Fairness")]

    def hear(self, verdicts: list[Verdict]) -> None:
        for verdict in verdicts:
            self._face, self._bench.caption = verdict.face, str(verdict.message)
            self._bench.hear(verdict)
        self._bench.refresh()
        self.ui.redraw()

    def leave(self) -> None:
        self._bench.leave()

    def _draw_bench(self, ui: Ui, box: Box) -> None:
        bench = self._bench
        ui.shortcut(Action("Back", self.app.go_back, key="Esc"))
        sheet, side = box.cut_left(box.w * 0.52, 24)
        with ui.using(self.look.paper):
            scroll(ui, bench.label, ui.paper(sheet).inset(4, 2), partial(bench.draw_sheet, ui))
        card, above = side.cut_bottom(bench.card_height, 6)
        caption, stage = above.cut_bottom(44)
        disc = stage.middle(min(stage.w, stage.h, 490) - 54)
        self._dial.draw(ui, disc, self._face, bench.awaits_a_spin)
        ui.paragraph(bench.mark(ui, disc) or bench.caption, caption, ITALIC, ui.palette.soft, "center", 2)
        ui.plate(card, ui.palette.card, None, 12)
        bench.draw_card(ui, card.inset(20, 14))


VIEW = Workshop
