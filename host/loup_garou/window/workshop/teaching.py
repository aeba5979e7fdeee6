"""The set-up step that teaches a Disc its dial."""

from functools import partial

from ...core.messages import msg
from ...disc.advice import KNOB_HAS_NO_DIAL
from ...disc.calibration import Calibration, Guide, Homing
from ...disc.spinner import Reading
from ..kit import BOLD, FILL, ITALIC, LINE, Action, Stack, pips
from ..shell import Shell
from .drawings import Arrow

_CONFIRM = Action(msg("It is on the line"), key="Enter")


class Teaching:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._guide: Guide | None = None

    @property
    def begun(self) -> bool:
        return self._guide is not None

    @property
    def arrow(self) -> Arrow | None:
        """At the line that the pointer belongs on."""
        return Arrow(self._guide.step.degrees) if self._guide and not self._guide.done else None

    def cancel(self) -> None:
        self._guide = None

    def _begin(self, kind: type[Guide]) -> None:
        self._guide = kind(self._shell.spinner, self._shell.wake)
        self._shell.ui.focus_on(_CONFIRM.name)

    def _confirm(self, guide: Guide) -> None:
        if self._shell.spinner.flicks_itself:
            self._shell.spinner.drag(guide.step.degrees)
        guide.confirm()

    def draw(self, stack: Stack, reading: Reading, onward: Action) -> None:
        guide = self._guide
        if reading.electronic:
            stack.text(KNOB_HAS_NO_DIAL)
            stack.buttons(onward, first="primary")
        elif guide and not guide.done:
            self._draw_guide(stack, guide)
        elif guide and not reading.problem:
            stack.text(guide.success, color=stack.ui.palette.good)
            stack.buttons(onward, Action(msg("Calibrate again"), partial(self._begin, Calibration)), first="primary")
        else:
            self._draw_offer(stack, reading)

    def _draw_offer(self, stack: Stack, reading: Reading) -> None:
        why_not = reading.problem if reading.sensor_failed else None
        actions = [Action(msg("Calibrate"), partial(self._begin, Calibration), why_not)]
        stack.text(msg("To calibrate, you set the pointer on each of the six lines in turn. The Disc remembers them."))
        if reading.sensor == "encoder" and reading.fault == "uncalibrated":
            stack.text(msg("From the same lines, it learns how many pulses its encoder gives in a turn."))
        elif reading.sensor == "encoder":
            stack.text(msg("An encoder also needs homing each time it is plugged in: that takes just one line."))
            actions.insert(0, Action(msg("Home"), partial(self._begin, Homing)))
        stack.buttons(*actions, first="primary")

    def _draw_guide(self, stack: Stack, guide: Guide) -> None:
        ui = stack.ui
        place = msg("Line {number} of {lines}", number=guide.index + 1, lines=len(guide.steps))
        track, count = stack.row(LINE, FILL, ui.width(place, ITALIC))
        pips(ui, track, guide.index, len(guide.steps), ui.palette.accent)
        ui.text(place, count, ITALIC, ui.palette.soft)
        stack.text(guide.step.instruction, BOLD)
        if guide.problem:
            stack.text(guide.problem, color=ui.palette.bad)
        elif guide.busy:
            stack.note(msg("Reading: keep the pointer still."))
        else:
            stack.note(msg("The arrow beside the Disc shows which line."))
        stack.buttons(
            _CONFIRM._replace(run=partial(self._confirm, guide)),
            Action(msg("Previous line"), guide.back, None if guide.index else msg("This is the first line.")),
            Action(msg("Cancel"), self.cancel),
            first="primary",
        )
