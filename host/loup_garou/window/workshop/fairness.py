"""The page that checks whether the Disc is fair."""

from functools import partial

from ...core.messages import Text, msg, plural
from ...disc.advice import USUAL_SPINS
from ...disc.fairness import words
from ...disc.fairness.report import FAIR_WITHIN, Outcome, Report
from ...disc.fairness.survey import PATIENCE, Survey
from ...disc.spinner import Verdict
from ..kit import LINE, SMALL, TITLE, Action, Box, Stack, Ui, pips
from ..shell import Shell
from .charts import draw_chances
from .drawings import Arrow
from .page import PLAYING_WITH_A_DIE, WorkshopPage
from .tally import TallyCard

_QUESTION = msg("Is this Disc fair?")
_INTRODUCTION = msg(
    "A Disc that favours a face gives itself away in how it slows down, so {fewest} to {most} spins tell what counting "
    "faces would need thousands for. Flick hard, both ways round, and let the pointer stop by itself.",
    fewest=USUAL_SPINS,
    most=PATIENCE,
)
_KEY = msg(
    "The green band is fair: within {limit:.0%} of one in six, for a clockwise flick. A dark bar is where a face "
    "probably lies, and its thin line is where it surely does.",
    limit=FAIR_WITHIN,
)
_CHART_SHARE = 0.45  # of the sheet's height
_LEAST_CHART = 170


class FairnessPage(WorkshopPage):
    label = msg("Fairness")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._survey: Survey | None = None
        self._real = False  # whether the survey is of a physical Disc
        self._tally = TallyCard(shell)

    @property
    def awaits_a_spin(self) -> bool:
        return self._survey is not None and not self._survey.complete and not self.spinner.status.electronic

    @property
    def _result(self) -> Report | None:
        return self._survey.report if self._survey and self._survey.complete else None

    @property
    def arrow(self) -> Arrow | None:
        pull = self._result.blamed_pull if self._result else None
        return Arrow(pull.degrees, outward=True) if pull else None

    @property
    def caption(self) -> Text:
        if self.arrow:
            return msg("The arrow shows the pull. The pointer tends to stop a quarter turn past it.")
        return self.news

    def enter(self) -> None:
        self.refresh()

    def leave(self) -> None:
        self.spinner.cancel()

    def hear(self, verdict: Verdict) -> None:
        super().hear(verdict)
        if self._survey and self.awaits_a_spin:
            self.news = self._survey.add(verdict)
            if verdict.board == self._survey.board:
                self._real = verdict.real

    def refresh(self) -> None:
        if self.awaits_a_spin:
            self.spinner.ask()
        else:
            self.spinner.cancel()
        if not self.spinner.moving:
            self._tally.read()

    def card_height(self, ui: Ui, width: float) -> float:
        return self._tally.height(ui, width)

    def draw_card(self, ui: Ui, box: Box) -> None:
        self._tally.draw(ui, box)

    # Starting and stopping

    def _why_not(self) -> Text | None:
        if self.spinner.source == "manual":
            return PLAYING_WITH_A_DIE
        reading = self.spinner.reading
        return reading.problem if reading else None

    def _start(self) -> None:
        reading = self.spinner.reading
        self._survey = Survey(reading.board if reading else None)
        self._ask_for_a_spin()

    def _go_on(self, survey: Survey) -> None:
        survey.ask_for(USUAL_SPINS)
        self._ask_for_a_spin()

    def _ask_for_a_spin(self) -> None:
        self.news = msg("Flick the pointer.") if self.spinner.port else msg("Click the Disc, or press Space.")
        self.refresh()

    def _stop(self, survey: Survey) -> None:
        """What the spins so far show is kept."""
        survey.end()
        self._survey = survey if survey.report else None
        self.news = ""
        self.refresh()

    # The sheet

    def draw_sheet(self, stack: Stack) -> None:
        if self.spinner.status.electronic:
            self._draw_electronic(stack)
        elif self._survey is None:
            self._draw_introduction(stack)
        elif self._result:
            self._draw_result(stack, self._survey, self._result)
        else:
            self._draw_progress(stack, self._survey)

    def _draw_electronic(self, stack: Stack) -> None:
        stack.title(msg("This Disc is electronic"))
        stack.text(msg("A knob does not coast: the board draws each face at random. So there is no slowing to check."))
        stack.text(msg("Twirl the knob, and each face that it draws joins the running tally."))

    def _draw_introduction(self, stack: Stack) -> None:
        stack.title(_QUESTION)
        stack.text(_INTRODUCTION)
        if not self.spinner.port:
            stack.note(msg("No Disc is plugged in, so this checks the one on the screen."))
        stack.buttons(Action(msg("Start the check"), self._start, self._why_not()), first="primary")
        self._draw_chances(stack, None)

    def _draw_progress(self, stack: Stack, survey: Survey) -> None:
        stack.title(_QUESTION)
        if survey.spins < survey.fewest:
            goal = survey.fewest
            count = msg("{spins} of at least {goal}", spins=survey.spins, goal=goal)
            status: Text = msg("Keep flicking, both ways round. The bars narrow as the spins add up.")
        else:
            goal = survey.most
            count = msg("{spins} of at most {goal}", spins=survey.spins, goal=goal)
            status = words.progress(survey.report) if survey.report else ""
        stack.heading(msg("Spins"), count)
        track = stack.take(LINE)
        pips(stack.ui, track, survey.spins, goal, stack.ui.palette.accent, step=track.w / goal)
        self._draw_chances(stack, survey.report)
        stack.text(status)
        stack.buttons(Action(msg("Stop"), partial(self._stop, survey)))

    def _draw_result(self, stack: Stack, survey: Survey, report: Report) -> None:
        palette = stack.ui.palette
        colors = {Outcome.FAIR: palette.good, Outcome.BIASED: palette.bad, Outcome.UNSURE: palette.magic}
        stack.text(words.headline(report), TITLE, colors[report.outcome])
        stack.text(words.finding(report))
        stack.buttons(
            Action(msg("Check again"), self._start, self._why_not()),
            Action(msg("Add ten spins"), partial(self._go_on, survey), self._why_not()),
        )
        self._draw_chances(stack, report)
        advice = words.advice(report)
        if advice:
            stack.heading(msg("What to do"))
            stack.bullets(advice)

    def _draw_chances(self, stack: Stack, report: Report | None) -> None:
        stack.skip()
        stack.heading(msg("Each face’s chance"), self._source(report.spins) if report else "")
        chart = stack.take(max(_LEAST_CHART, _CHART_SHARE * stack.box.h))
        draw_chances(stack.ui, chart, report.chances if report else None)
        stack.text(_KEY, SMALL, stack.ui.palette.soft)

    def _source(self, spins: int) -> Text:
        if self._real:
            return plural("from {count} spin", "from {count} spins", spins)
        return plural("from {count} emulated spin", "from {count} emulated spins", spins)
