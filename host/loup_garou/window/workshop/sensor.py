"""The set-up step that checks the sensor, and the card that shows it live."""

from ...core.messages import Text, msg, sentences
from ...disc.bench import BenchTest
from ...disc.spinner import Reading, Spinner
from ..kit import BODY, FILL, LINE, TITLE, Action, Box, Space, Stack, Ui, bar, heading
from .drawings import GAUGE, draw_magnet_gauge

_SET_THE_GAP = msg("In a finished Disc, turn the pointer, and set the gap so that the gauge stays near the middle.")


def draw_bench_test(stack: Stack, test: BenchTest, reading: Reading, onward: Action) -> None:
    colors = stack.ui.palette
    if reading.sensor_failed:
        stack.text(test.instruction, color=colors.bad)
        stack.buttons(onward._replace(why_not=reading.problem))
        return
    if test.passed:
        stack.text(test.finding, color=colors.good)
    else:
        stack.text(test.instruction)
    bar(stack.ui, stack.take(Space.M), test.progress, colors.good if test.passed else colors.accent)
    if reading.magnet is not None:
        stack.note(_SET_THE_GAP)
    draw_warning(stack, reading)
    stack.buttons(onward, first="primary")


def draw_warning(stack: Stack, reading: Reading) -> None:
    if reading.warning:
        stack.text(sentences(reading.warning, msg("Spins count meanwhile.")), color=stack.ui.palette.bad)


def card_height(ui: Ui, width: float, reading: Reading | None) -> float:
    """Two lines are kept for the words, so that the card holds still as they change."""
    words = max(2 * BODY.leading, ui.height(_state(reading), width))
    return LINE + GAUGE + words + 2 * Space.S + 2 * Space.M


def draw_card(ui: Ui, box: Box, reading: Reading | None, spinner: Spinner) -> None:
    soft = ui.palette.soft
    head, gauge, words = box.stack(LINE, GAUGE, FILL)
    source = spinner.status.label if reading else ""
    match reading:
        case Reading(sensor="knob"):
            heading(ui, head, msg("Knob"), source, color=soft)
            ui.text(msg("Electronic"), gauge, TITLE, None, "center")
        case Reading(sensor="encoder"):
            heading(ui, head, msg("Encoder"), source, color=soft)
            ui.text(msg("{degrees:.1f}°", degrees=spinner.angle), gauge, TITLE, None, "center")
        case Reading(sensor="none"):
            heading(ui, head, msg("Sensor"), source, color=soft)
            ui.text(msg("None found"), gauge, TITLE, soft, "center")
        case _:
            heading(ui, head, msg("Magnet"), source, color=soft)
            draw_magnet_gauge(ui, gauge, reading.magnet if reading and not reading.blind else None)
    ui.paragraph(_state(reading), words, BODY, None if reading else soft, "center")


def _state(reading: Reading | None) -> Text:
    if reading is None:
        return msg("The gauge comes alive when a Disc answers.")
    if reading.electronic:
        return msg("A twirl asks the board to draw a face at random.")
    if reading.sensor == "none":
        return msg("The Pico answers, but no sensor does.")
    if reading.sensor_failed and reading.problem:
        return reading.problem
    return reading.magnet_advice or msg("An optical encoder has no magnet to set.")
