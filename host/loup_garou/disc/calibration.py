"""Teaching a Disc its dial, step by step. The terminal and the window both drive these guides."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple

from loup_garou.core.messages import Text, msg
from loup_garou.disc import pulses
from loup_garou.disc.advice import KNOB_HAS_NO_DIAL
from loup_garou.disc.errors import DiscError
from loup_garou.disc.reports import CURES, Reading
from loup_garou.disc.spinner import Spinner
from loup_garou.onboard import dial, protocol

_NO_MOVEMENT = msg("The sensor saw no movement. Turn the pointer to the next line, or check the sensor's wires.")


class Step(NamedTuple):
    instruction: Text
    degrees: int  # where the pointer belongs


def _onto_line(line: int) -> Step:
    instruction = msg(
        "Turn the pointer exactly onto the line between {before} and {after}, and let go.",
        before=line or 6,
        after=line + 1,
    )
    return Step(instruction, 60 * line)


class Guide:
    """Show `step`; when the player says that it is done, call `confirm`. Only `wait` blocks."""

    title: Text
    steps: tuple[Step, ...]
    success: Text

    def __init__(self, spinner: Spinner, wake: Callable[[], None] = lambda: None) -> None:
        self.index = 0
        self.problem: Text | None = None  # why the last `confirm` did not move on
        self._spinner, self._wake = spinner, wake
        self._settled = threading.Event()
        self._settled.set()

    @property
    def done(self) -> bool:
        return self.index == len(self.steps)

    @property
    def step(self) -> Step:
        return self.steps[min(self.index, len(self.steps) - 1)]

    @property
    def busy(self) -> bool:
        """Whether the Disc is taking its reading, for which the pointer must stand still."""
        return not self._settled.is_set()

    def confirm(self) -> None:
        if not self.busy and not self.done:
            self._settled.clear()
            self.problem = None
            self._begin_step()

    def back(self) -> None:
        if not self.busy and not self.done:
            self.index, self.problem = max(0, self.index - 1), None

    def wait(self) -> None:
        """Until the last `confirm` has moved on, or has set `problem`."""
        while not self._settled.wait(0.2):  # a wait with no timeout would shut out Ctrl-C on Windows
            pass

    def _begin_step(self) -> None:
        raise NotImplementedError

    def _send(self, then: Callable[[Reading], None], kind: int, *arguments: int) -> None:
        def answered(answer: Future[Reading]) -> None:
            try:
                reading = answer.result()
                if reading.problem and reading.sensor_failed:
                    raise DiscError(reading.problem)
                if reading.electronic:
                    raise DiscError(KNOB_HAS_NO_DIAL)
                then(reading)
            except DiscError as error:
                self._settle(error.text)

        self._spinner.command(kind, *arguments).add_done_callback(answered)

    def _settle(self, problem: Text | None = None) -> None:
        self.problem = problem
        self.index += problem is None
        self._settled.set()
        self._wake()


class Calibration(Guide):
    """The six lines give the direction and the zero too. The old calibration stands until the last is read."""

    title = msg("Calibrate the Disc")
    steps = tuple(_onto_line(line) for line in range(6))
    success: Text = msg("Calibrated. The Disc keeps this when it is unplugged.")

    def __init__(self, spinner: Spinner, wake: Callable[[], None] = lambda: None) -> None:
        super().__init__(spinner, wake)
        self._readings: list[Reading] = []

    def _begin_step(self) -> None:
        self._send(self._note_line, protocol.READ)

    def _note_line(self, reading: Reading) -> None:
        self._readings[self.index :] = [reading]
        first = self._readings[0]
        # An encoder counts from wherever it woke, so its readings from before a restart mean nothing.
        if reading.board != first.board or (reading.sensor == "encoder" and reading.boot != first.boot):
            self.index = 0
            raise DiscError(msg("The Disc was restarted or changed along the way. Begin again from the first line."))
        if reading.sensor == "encoder":
            self._note_edges([each.edges for each in self._readings])
        else:
            self._note_angles([each.raw for each in self._readings])

    def _note_angles(self, lines: list[int]) -> None:
        _check_spacing(lines)
        if len(lines) < len(self.steps):
            self._settle()
        else:
            self._send(lambda _: self._settle(), protocol.CALIBRATE, *lines)

    def _note_edges(self, edges: list[int]) -> None:
        travel = [dial.edges_between(edges[0], each) for each in edges]
        if len(edges) > 1 and abs(travel[-1] - travel[-2]) < pulses.LEAST_MOVEMENT:
            raise DiscError(_NO_MOVEMENT)
        pulses.check_spacing(travel)
        if len(edges) < len(self.steps):
            self._settle()
            return
        count = pulses.count_of(travel)
        self.success = msg(
            "Calibrated, for an encoder of {pulses} pulses a turn. The Disc keeps this when it is unplugged.",
            pulses=count,
        )
        self._send(lambda _: self._settle(), protocol.SCALE, count, edges[0], travel[-1] < 0)


def _check_spacing(lines: list[int]) -> None:
    if len(lines) < 2:
        return
    direction = 1 if dial.shortest(lines[1] - lines[0]) > 0 else -1
    width = dial.shortest(lines[-1] - lines[-2]) * direction
    degrees = round(width * 360 / dial.TURN)
    if abs(degrees) < 3:
        raise DiscError(_NO_MOVEMENT)
    if not dial.is_one_face(width):
        raise DiscError(
            msg(
                "The sensor saw {degrees}° from the last line, and should see 60°. Try this line again, or go back "
                "one. If both are right, centre the magnet.",
                degrees=degrees,
            )
        )
    if len(lines) == 6 and not dial.is_one_face(dial.shortest(lines[0] - lines[-1]) * direction):
        raise DiscError(msg("The six lines do not close the circle. Check that the pointer is tight, and go back."))


class Homing(Guide):
    """An encoder knows how far it has turned, but not from where: it needs this after each power-up."""

    title = msg("Home the Disc")
    steps = (_onto_line(0),)
    success = msg("Homed. The Disc is ready until it is next unplugged.")

    def _begin_step(self) -> None:
        self._send(self._check, protocol.HOME)

    def _check(self, reading: Reading) -> None:
        self._settle(CURES["uncalibrated"] if reading.fault == "uncalibrated" else None)
