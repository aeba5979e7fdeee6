"""The set-up step that checks the sensor, and the card that shows it live."""

from ...core.messages import Text, msg
from ...disc.spinner import Reading, Spinner
from ..kit import BODY, FILL, LINE, TITLE, Action, Box, Space, Stack, Ui, heading
from .drawings import GAUGE, draw_magnet_gauge

_INSTRUCTIONS = {
    "as5600": msg(
        "Turn the pointer slowly all the way round, and watch the magnet's gauge. Set the gap between magnet and chip "
        "so that the needle stays near the middle."
    ),
    "encoder": msg("Turn the pointer: the one on the screen should move with it."),
    "knob": msg("Twirl the knob briskly, one way, and let go: the pointer on the screen should spin to a face."),
}


def draw_sensor_step(stack: Stack, reading: Reading, onward: Action) -> None:
    stack.text(_INSTRUCTIONS.get(reading.sensor, ""))
    problem = reading.problem if reading.sensor_failed else None
    stack.text(problem or "", color=stack.ui.palette.bad)
    stack.buttons(onward._replace(why_not=problem), first="primary")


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
        case _:
            heading(ui, head, msg("Magnet"), source, color=soft)
            draw_magnet_gauge(ui, gauge, reading.magnet if reading and not reading.blind else None)
    ui.paragraph(_state(reading), words, BODY, None if reading else soft, "center")


def _state(reading: Reading | None) -> Text:
    if reading is None:
        return msg("The gauge comes alive when a Disc answers.")
    if reading.electronic:
        return msg("A twirl asks the board to draw a face at random.")
    if reading.sensor == "encoder":
        return reading.problem or msg("An optical encoder has no magnet to set.")
    return reading.magnet_advice or msg("The gauge comes alive when a magnetic sensor answers.")
