"""The set-up guide: from a blank Pico to a calibrated Disc."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ...core.messages import Text
from ...disc import finding, flash
from ...disc.advice import BLANK_PICO, SENSOR_NAMES
from ...disc.calibration import Calibration, Guide, Homing
from ...disc.spinner import DiscError, Reading
from ..kit.box import Box
from ..kit.look import BODY, BOLD, ITALIC, TITLE
from ..kit.ui import Action, Ui
from ..kit.widgets import area, bar, heading, pips, tick
from . import figures
from .bench import MANUAL, Bench, Column

if TYPE_CHECKING:
    from ..app import App

_LOOK_EVERY = 1.0  # seconds
_NO_DISC = "No Disc answers yet. Finish the steps above first."
_CONFIRM = "It is on the line"
_FIRMWARE, _SENSOR, _DIAL, _CHECK = range(1, 5)


class Step(NamedTuple):
    title: str
    done: bool
    draw: Callable[[Column], None]


class SetUp(Bench):
    label = "Set up"
    card_height = 168

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._ports: list[str] = []
        self._hidden = threading.Event()
        self._chosen: int | None = None  # the step that is open; otherwise, the first that is not done
        self._flashing: Future[flash.Flashed] | None = None
        self._progress = (0.0, "")
        self._guide: Guide | None = None

    def enter(self) -> None:
        self.spinner.live, self._chosen, self._hidden = True, None, threading.Event()
        if self.spinner.source == "auto":
            self.in_background(partial(self._look_for_picos, self._hidden))
        elif self.spinner.source != "manual" and not self.spinner.flicks_itself:
            self._ports = [self.spinner.source]

    def leave(self) -> None:
        self.spinner.live, self._guide = False, None
        self._hidden.set()

    def _look_for_picos(self, hidden: threading.Event) -> None:
        while not hidden.is_set():
            with suppress(DiscError):  # the Disc's status tells of it
                if (ports := finding.pico_ports()) != self._ports:
                    self._ports = ports
                    self.app.wake()
            hidden.wait(_LOOK_EVERY)

    @property
    def _reading(self) -> Reading | None:
        """The Disc that is being set up. The on-screen stand-in is not one."""
        return self.spinner.reading if self.spinner.port or self.spinner.flicks_itself else None

    # The sheet

    def _steps(self) -> list[Step]:
        reading = self._reading
        sensing = reading is not None and not reading.sensor_failed
        return [
            Step("Plug in the Pico", bool(reading or self._ports), self._draw_plugging),
            Step("Install the firmware", bool(reading), self._draw_firmware),
            Step("Check the sensor", sensing, self._draw_sensor),
            Step("Teach it the dial", reading is not None and not reading.fault, self._draw_teaching),
            Step("Check that it is fair", False, self._draw_last),
        ]

    def draw_sheet(self, ui: Ui, box: Box) -> float:
        column, steps = Column(ui, box), self._steps()
        ui.text("Set up a Disc", column.row(44, 6), TITLE)
        shown = [step.done for step in steps].index(False) if self._chosen is None else self._chosen
        for index, step in enumerate(steps):
            ui.fill(column.row(1, 5), ui.palette.line)
            self._draw_title(ui, column.row(40, 5), index, step, index == shown)
            if index == shown:
                body = Column(ui, box.row(column.height, 0).cut_left(50)[1])
                step.draw(body)
                column.row(body.height)
        return column.height

    def _draw_title(self, ui: Ui, box: Box, index: int, step: Step, shown: bool) -> None:
        colors = ui.palette
        area(ui, box, self._open(step.title, index))
        badge, words = box.inset(6, 0).cut_left(30, 14)
        fill = colors.good if step.done else colors.accent if shown else None
        ui.dot(badge.center, 15, fill, None if fill else colors.soft)
        if step.done:
            tick(ui, badge.center, 14, colors.card)
            ui.text("done", words, ITALIC, colors.soft, "right")
        else:
            ui.text(str(index + 1), badge.middle(14, 20), BOLD, colors.card if fill else colors.soft, "center")
        ui.text(step.title, words, (BOLD if shown else BODY).at(21))

    def _open(self, label: str, step: int) -> Action:
        return Action(label, partial(setattr, self, "_chosen", step))

    def _draw_plugging(self, column: Column) -> None:
        if self.spinner.source == "manual":
            column.say(MANUAL)
        elif self.spinner.flicks_itself:
            column.say("This Disc is emulated, so there is nothing to plug in.")
        else:
            found = f"Found: {', '.join(self._ports)}." if self._ports else "It is found by itself."
            column.say(f"Connect the Disc to this computer by USB. {found}")
            column.say("A new Pico shows only once it has MicroPython:", style=BOLD)
            column.bullets(BLANK_PICO)
            column.say("No Disc? The one on the screen plays just as well.", column.ui.palette.soft, ITALIC)

    # The firmware

    def _draw_firmware(self, column: Column) -> None:
        ui, job = column.ui, self._flashing
        if job and not job.done():
            share, doing = self._progress
            column.say(f"{doing}… Leave it plugged in.")
            bar(ui, column.row(14, 14), share, ui.palette.accent)
            return
        if job:
            try:
                column.bullets(job.result().summary)
            except DiscError as error:
                column.say(str(error), ui.palette.bad)
        else:
            column.say("This copies the Disc's program onto the Pico, and verifies it. The calibration stays.")
            column.say("Any file that it would replace is first saved on this computer.")
            if not self._reading and self.spinner.status.problem:
                column.say(self.spinner.status.problem, ui.palette.soft, ITALIC)
        if len(self._ports) > 1:
            column.say("Several Picos are plugged in. If you are not sure which is the Disc, unplug the others.")
        installs = [Action(f"Install on {port}", partial(self._flash, port)) for port in self._ports]
        absent = "The emulator needs no installing." if self.spinner.flicks_itself else "No Pico is plugged in."
        onward = [self._open("Next step", _SENSOR)] if self._reading else []
        column.buttons(*onward, *installs or [Action("Install", why_not=absent)], primary=len(installs) < 2)

    def _flash(self, port: str) -> None:
        def report(share: float, doing: Text) -> None:
            self._progress = share, str(doing)
            self.app.wake()

        def work() -> flash.Flashed:
            self.spinner.close()  # it holds the port
            try:
                return flash.flash(port, report)
            finally:
                if self.app.running:
                    self.spinner.reopen()

        self._chosen, self._progress = _FIRMWARE, (0, "Starting")
        self._flashing = self.in_background(work)

    # The sensor and the dial

    def _draw_sensor(self, column: Column) -> None:
        if not (reading := self._reading):
            column.say(_NO_DISC)
            return
        if reading.sensor == "encoder":
            column.say("Turn the pointer: the one on the screen should move with it.")
            column.say("If this Disc has an AS5600, it was not found: check its four wires, and plug it in again.")
        else:
            column.say("Turn the pointer slowly all the way round, and watch the magnet's gauge.")
            column.say("Set the gap between magnet and chip so that the needle stays near the middle.")
        if reading.sensor_failed:
            column.say(reading.problem or "", column.ui.palette.bad)
        why_not = str(reading.problem) if reading.sensor_failed else None
        column.buttons(self._open("Next step", _DIAL)._replace(why_not=why_not))

    def _draw_teaching(self, column: Column) -> None:
        guide, reading = self._guide, self._reading
        if guide and not guide.done:
            self._draw_guide(column, guide)
        elif not reading:
            column.say(_NO_DISC)
        elif guide and not reading.fault:
            column.say(guide.success, column.ui.palette.good)
            column.buttons(
                self._open("Next step", _CHECK), Action("Calibrate again", partial(self._begin, Calibration))
            )
        else:
            why_not = str(reading.problem) if reading.sensor_failed else None
            actions = [Action("Calibrate", partial(self._begin, Calibration), why_not)]
            column.say("To calibrate, you set the pointer on each of the six lines in turn. The Disc remembers them.")
            if reading.sensor == "encoder" and reading.fault != "uncalibrated":
                column.say("An encoder also needs homing each time it is plugged in: that takes just one line.")
                actions.insert(0, Action("Home", partial(self._begin, Homing)))
            column.buttons(*actions)

    def _begin(self, kind: type[Guide]) -> None:
        self._guide, self._chosen = kind(self.spinner, self.app.wake), _DIAL
        self.app.ui.focus_on(_CONFIRM)

    def _confirm(self, guide: Guide) -> None:
        if self.spinner.flicks_itself:
            self.spinner.drag(guide.step.degrees)
        guide.confirm()

    def _draw_guide(self, column: Column, guide: Guide) -> None:
        ui, (count, track) = column.ui, column.row(24).cut_right(90)
        pips(ui, track, guide.index, len(guide.steps), ui.palette.accent, step=28)
        ui.text(f"Line {guide.index + 1} of {len(guide.steps)}", count, ITALIC, ui.palette.soft, "right")
        column.say(guide.step.instruction, style=BOLD.at(19))
        if guide.problem:
            column.say(guide.problem, ui.palette.bad)
        else:
            hint = "Reading: keep the pointer still." if guide.busy else "The arrow beside the Disc shows which line."
            column.say(hint, ui.palette.soft, ITALIC)
        column.buttons(
            Action(_CONFIRM, partial(self._confirm, guide), key="Enter"),
            Action("Previous line", guide.back, None if guide.index else "This is the first line."),
            Action("Cancel", partial(setattr, self, "_guide", None)),
        )

    def _draw_last(self, column: Column) -> None:
        reading = self._reading
        if reading and not reading.fault:
            column.say("The Disc is ready to play. Ten spins will show whether every face has the same chance.")
        else:
            column.say("Once the Disc is ready, ten spins will show whether every face has the same chance.")
        column.buttons(Action("Go to the check", partial(self.app.view.turn_to, 1)))

    # Beside the sheet

    def mark(self, ui: Ui, disc: Box) -> str | None:
        if (guide := self._guide) and not guide.done:
            figures.marker(ui, disc, guide.step.degrees)
        if (reading := self._reading) and reading.fault in ("uncalibrated", "unhomed"):
            return "Until the Disc knows its dial, this pointer will not match the real one."
        return None

    def draw_card(self, ui: Ui, box: Box) -> None:
        column, reading, colors = Column(ui, box), self._reading, ui.palette
        if reading and reading.sensor == "encoder":
            heading(ui, column.row(26), "Encoder", str(self.spinner.status.label), colors.soft)
            ui.text(f"{self.spinner.angle:.1f}°", column.row(56, 6), TITLE.at(40), None, "center")
            words = reading.problem or f"This Disc has {SENSOR_NAMES[reading.sensor]}, and so no magnet to set."
        else:
            heading(ui, column.row(26), "Magnet", str(self.spinner.status.label) if reading else "", colors.soft)
            figures.magnet_gauge(ui, column.row(56, 10), reading.magnet if reading and not reading.blind else None)
            words = (reading and reading.magnet_advice) or "The gauge comes alive when a Disc answers."
        ui.paragraph(str(words), column.row(0), BODY, None if reading else colors.soft, "center", 2)
