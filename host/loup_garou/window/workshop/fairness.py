"""The ten-spin check, and the running tally."""

from typing import TYPE_CHECKING

from ...disc import tally
from ...disc.advice import USUAL_SPINS
from ...disc.fairness import words
from ...disc.fairness.report import FAIR_WITHIN, Outcome, Report
from ...disc.fairness.survey import Survey
from ...disc.spinner import DiscError, Verdict
from ...rules.words import counted
from ..kit.box import Box
from ..kit.dialogs import Message
from ..kit.look import BODY, ITALIC, SMALL, TITLE
from ..kit.ui import Action, Ui
from ..kit.widgets import heading, link, pips
from . import figures
from .bench import MANUAL, Bench, Column

if TYPE_CHECKING:
    from ..app import App

_INTRODUCTION = (
    "A Disc that favours a face gives itself away in how it slows down, so ten spins tell what counting faces "
    "would need thousands for. Flick as you do in play, either way round, and let the pointer stop by itself."
)


class Fairness(Bench):
    label = "Fairness"
    card_height = 250

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._survey: Survey | None = None
        self._real = False  # whether the survey is of a physical Disc
        self._tallied: str | None = None  # the board whose tally is shown
        self._tally, self._tally_problem = tally.Tally(), ""

    @property
    def awaits_a_spin(self) -> bool:
        return self._survey is not None and not self._survey.complete

    def enter(self) -> None:
        self.refresh()

    def leave(self) -> None:
        self.spinner.cancel()

    def hear(self, verdict: Verdict) -> None:
        if (survey := self._survey) and not survey.complete:
            self.caption, self._real = str(survey.add(verdict)), verdict.real

    def refresh(self) -> None:
        if self.awaits_a_spin:
            self.spinner.ask()
        else:
            self.spinner.cancel()
        if not self.spinner.moving:
            self._read_tally()

    # The check

    def _start(self) -> None:
        reading = self.spinner.reading
        self._survey = Survey(reading.board if reading else None)
        self.caption = "Flick the pointer." if self.spinner.port else "Click the Disc, or press Space."
        self.refresh()

    def _go_on(self, survey: Survey) -> None:
        survey.ask_for(USUAL_SPINS)
        self.refresh()

    def _stop(self) -> None:
        self._survey, self.caption = None, ""
        self.refresh()

    def _why_not(self) -> str | None:
        reading = self.spinner.reading
        return (
            MANUAL if self.spinner.source == "manual" else str(reading.problem) if reading and reading.problem else None
        )

    def draw_sheet(self, ui: Ui, box: Box) -> float:
        column, survey = Column(ui, box), self._survey
        if survey and survey.complete and survey.report:
            self._draw_report(column, survey, survey.report)
            return column.height
        ui.text("Is this Disc fair?", column.row(44, 4), TITLE)
        column.say(_INTRODUCTION)
        if not self.spinner.port:
            column.say("No Disc is plugged in, so this checks the one on the screen.", ui.palette.soft, ITALIC)
        done = survey.spins if survey else 0
        heading(ui, column.row(30, 2), "Spins", f"{done} of at least {survey.fewest if survey else USUAL_SPINS}")
        pips(ui, column.row(28), min(done, USUAL_SPINS), USUAL_SPINS, ui.palette.accent, step=38)
        if self.awaits_a_spin:
            column.buttons(Action("Stop", self._stop), primary=False)
        else:
            column.buttons(Action("Start the check", self._start, self._why_not()))
        self._draw_chances(column, None)
        return column.height

    def _draw_report(self, column: Column, survey: Survey, report: Report) -> None:
        ui = column.ui
        color = {Outcome.FAIR: ui.palette.good, Outcome.BIASED: ui.palette.bad}.get(report.outcome)
        ui.text(str(words.headline(report)), column.row(44, 4), TITLE, color)
        column.say(str(words.finding(report)))
        self._draw_chances(column, report)
        if advice := words.advice(report):
            heading(ui, column.row(30, 2), "What to do")
            column.bullets([str(each) for each in advice])
        again = Action("Check again", self._start, self._why_not())
        column.buttons(again, Action("Add ten spins", lambda: self._go_on(survey), self._why_not()))

    def _draw_chances(self, column: Column, report: Report | None) -> None:
        ui = column.ui
        aside = f"from {report.spins} spins{'' if self._real else ' of the emulated Disc'}" if report else ""
        heading(ui, column.row(30, 4), "Each face’s chance", aside)
        figures.chances(ui, column.row(270 if ui.whole.h > 700 else 190, 2), report.chances if report else None)
        key = f"The shaded band is fair: within {FAIR_WITHIN:.0%} of one in six, for a clockwise flick."
        column.say(key, ui.palette.soft, ITALIC.at(15))

    def mark(self, ui: Ui, disc: Box) -> str | None:
        report = self._survey.report if self._survey and self._survey.complete else None
        if report and report.blamed_pull:
            figures.marker(ui, disc, report.blamed_pull.degrees, outward=True)
            return "The arrow shows the pull. The pointer tends to stop a quarter turn past it."
        return None

    # The tally

    def _read_tally(self) -> None:
        reading = self.spinner.reading
        self._tallied = reading.board if reading and not reading.emulated else None
        self._tally, self._tally_problem = tally.Tally(), ""
        try:
            if self._tallied:
                self._tally = tally.load(self._tallied)
        except DiscError as error:
            self._tally_problem = str(error)

    def _ask_to_start_again(self, board: str) -> None:
        def start_again() -> None:
            try:
                tally.start_again(board)
            except DiscError as error:
                self.app.ui.tell(str(error), trouble=True)
            self._read_tally()

        text = "Do this after rebuilding or adjusting the Disc. The old counts are kept in your data folder."
        self.app.ui.open(Message("Start a new tally?", text, Action("Start again", start_again)), "Cancel")

    def draw_card(self, ui: Ui, box: Box) -> None:
        colors, (head, box) = ui.palette, box.cut_top(26, 4)
        board, reserve = self._tallied, 0.0
        if board and (self._tally.spins or self._tally_problem):
            fresh = Action("New tally", lambda: self._ask_to_start_again(board))
            reserve = link(ui, head, fresh, BODY, colors.accent, "right") + 14
        spins = counted(self._tally.spins, "spin") if board else ""
        heading(ui, head.cut_right(reserve)[1], "Running tally", spins, colors.soft)
        note, plot = box.cut_bottom(40, 6)
        if self._tally_problem:
            ui.paragraph(self._tally_problem, box, BODY, colors.bad, most=8)
        elif board:
            figures.tally_bars(ui, plot, self._tally)
            ui.paragraph(str(self._tally.finding), note, SMALL, colors.bad if self._tally.suspicious else None, most=2)
        else:
            absent = (
                "Plug in a Disc to see how often each face has come up on it. Only a real Disc's spins are counted."
            )
            ui.paragraph(absent, box.middle(min(box.w, 360), 70), ITALIC.at(17), colors.soft, "center")
