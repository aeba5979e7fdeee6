"""The set-up guide: from a blank Pico to a Disc that is ready to play."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial

from ...core.messages import Text, msg
from ...disc.bench import BenchTest
from ...disc.spinner import Reading
from ..kit import BIG_ICON, BOLD, FIELD, FILL, ITALIC, LARGE, Action, Box, Space, Stack, Ui, area, tick
from ..shell import Shell
from . import sensor
from .drawings import Arrow
from .flashing import Flashing, Plugging
from .page import WorkshopPage
from .teaching import Teaching


class Step(IntEnum):
    PLUG = 1
    FIRMWARE = 2
    SENSOR = 3
    DIAL = 4
    CHECK = 5


_TITLES = {
    Step.PLUG: msg("Plug in the Pico"),
    Step.FIRMWARE: msg("Install the firmware"),
    Step.SENSOR: msg("Check the sensor"),
    Step.DIAL: msg("Teach it the dial"),
    Step.CHECK: msg("Check that it is fair"),
}


class SetUpPage(WorkshopPage):
    label = msg("Set up")

    def __init__(self, shell: Shell, go_on: Callable[[], object]) -> None:
        super().__init__(shell)
        self._go_on = go_on  # to the fairness page
        self._chosen: Step | None = None
        self._plugging = Plugging(shell)
        self._flashing = Flashing(shell)
        self._teaching = Teaching(shell)
        self._bench_test: BenchTest | None = None

    def enter(self) -> None:
        self.spinner.live = True
        self._chosen = None
        self._plugging.start_looking()
        self._bench_test = None

    def leave(self) -> None:
        self.spinner.live = False
        self._teaching.cancel()
        self._plugging.stop_looking()

    def refresh(self) -> None:
        reading = self._reading
        if reading:
            self._test_of(reading).add(reading, self.spinner.angle)

    def _test_of(self, reading: Reading) -> BenchTest:
        self._bench_test = self._bench_test or BenchTest(reading)
        return self._bench_test

    @property
    def _reading(self) -> Reading | None:
        """Of the Disc that is being set up. The on-screen stand-in is not one."""
        return self.spinner.reading if self.spinner.port or self.spinner.flicks_itself else None

    @property
    def _next_to_do(self) -> Step:
        reading = self._reading
        if reading is None:
            return Step.FIRMWARE if self._plugging.ports else Step.PLUG
        if reading.sensor_failed:
            return Step.SENSOR
        return Step.DIAL if reading.problem else Step.CHECK

    @property
    def _open(self) -> Step:
        """A calibration keeps its step open when it succeeds, to say so."""
        return self._chosen or (Step.DIAL if self._teaching.begun else self._next_to_do)

    def _choose(self, step: Step) -> None:
        self._chosen = step

    def _install(self, port: str) -> None:
        self._choose(Step.FIRMWARE)
        self._flashing.start(port)

    # The sheet

    def draw_sheet(self, stack: Stack) -> None:
        stack.title(msg("Set up a Disc"))
        for step in Step:
            stack.rule()
            self._draw_title(stack.ui, stack.take(FIELD), step)
            if step is self._open:
                with stack.indented(Space.XS + BIG_ICON + Space.M) as body:
                    self._draw_step(body, step)
                stack.skip(Space.XS)

    def _draw_title(self, ui: Ui, box: Box, step: Step) -> None:
        colors = ui.palette
        remark = self._remark(step)
        area(ui, box, Action(_TITLES[step], partial(self._choose, step)))
        badge, title, aside = box.inset(Space.XS, 0).row(BIG_ICON, FILL, ui.width(remark, ITALIC), gap=Space.M)
        if step < self._next_to_do:
            ui.dot(badge.center, badge.w / 2, colors.good)
            tick(ui, badge.center, Space.L, colors.card)
        elif step is self._open:
            ui.dot(badge.center, badge.w / 2, colors.accent)
            ui.text(str(step), badge.middle(Space.M, BOLD.leading), BOLD, colors.card, "center")
        else:
            ui.dot(badge.center, badge.w / 2, None, colors.soft)
            ui.text(str(step), badge.middle(Space.M, BOLD.leading), BOLD, colors.soft, "center")
        ui.text(_TITLES[step], title, LARGE, colors.ink if step is self._open else colors.soft)
        ui.text(remark, aside, ITALIC, colors.soft)

    def _remark(self, step: Step) -> Text:
        reading = self._reading
        if reading and reading.electronic and step is Step.DIAL:
            return msg("not needed")
        if reading and reading.warning and step is Step.SENSOR:
            return msg("weak magnet")
        return msg("done") if step < self._next_to_do else ""

    def _draw_step(self, stack: Stack, step: Step) -> None:
        reading = self._reading
        onward = Action(msg("Next step"), lambda: self._choose(Step(step + 1)))
        if step is Step.PLUG:
            self._plugging.draw(stack)
        elif step is Step.FIRMWARE:
            ports = self._plugging.ports
            installs = [Action(msg("Install on {port}", port=port), partial(self._install, port)) for port in ports]
            self._flashing.draw(stack, installs, onward if reading else None)
        elif step is Step.CHECK:
            self._draw_last_step(stack, reading)
        elif reading is None:
            stack.text(msg("No Disc answers yet. Finish the steps above first."))
        elif step is Step.SENSOR:
            sensor.draw_bench_test(stack, self._test_of(reading), reading, onward)
        else:
            self._teaching.draw(stack, reading, onward)

    def _draw_last_step(self, stack: Stack, reading: Reading | None) -> None:
        label = msg("Go to the check")
        if reading is None or reading.problem:
            stack.text(msg("Once the Disc is ready, some spins will show whether every face has the same chance."))
        elif reading.electronic:
            stack.text(msg("The Disc is ready to play. It is electronic, so its running tally is its only check."))
            label = msg("Go to the tally")
        else:
            stack.text(msg("The Disc is ready to play. Some spins will show whether every face has the same chance."))
            sensor.draw_warning(stack, reading)
        stack.buttons(Action(label, self._go_on), first="primary")

    # Beside the sheet

    @property
    def arrow(self) -> Arrow | None:
        return self._teaching.arrow

    @property
    def caption(self) -> Text:
        reading = self._reading
        if reading and reading.fault in ("uncalibrated", "unhomed"):
            return msg("Until the Disc knows its dial, this pointer will not match the real one.")
        return self.news

    def card_height(self, ui: Ui, width: float) -> float:
        return sensor.card_height(ui, width, self._reading)

    def draw_card(self, ui: Ui, box: Box) -> None:
        sensor.draw_card(ui, box, self._reading, self.spinner)
