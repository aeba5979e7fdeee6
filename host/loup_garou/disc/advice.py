"""Words and limits that the terminal and the window share. Every launch reads this, so it imports little."""

from loup_garou.core.messages import joined, msg

USUAL_SPINS = 10  # for a fairness check
FEWEST_SPINS = 3
MOST_SPINS = 1000

SENSOR_NAMES = {
    "as5600": msg("a magnetic sensor"),
    "encoder": msg("an optical encoder"),
    "knob": msg("a knob"),
    "none": msg("no sensor yet"),
}

BLANK_PICO = (
    msg("Download the .uf2 file for your kind of Pico from micropython.org/download."),
    msg("Hold the Pico's BOOTSEL button while you plug it in, with a cable that carries data."),
    msg(
        "Copy the file onto the drive that appears: RPI-RP2, or RP2350 for a Pico 2. "
        "The drive goes away, and the Pico is ready."
    ),
)
BLANK_PICO_STEPS = joined([joined([f"  {number}.", step], " ") for number, step in enumerate(BLANK_PICO, 1)], "\n")
NO_PICO = msg(
    "No Pico with MicroPython is plugged in. A new Pico needs MicroPython first:\n{steps}", steps=BLANK_PICO_STEPS
)
HOW_TO_GO_ON = msg(
    "Waiting for it. To go on without it, press Ctrl-C and type a die's face, "
    "or play with `--disc sim://` or `--disc manual`."
)
KNOB_HAS_NO_DIAL = msg("This Disc is electronic: it has no dial, so it needs no calibrating or homing.")
KNOB_HAS_NO_COAST = msg(
    "This Disc is electronic: the board draws each face, so there is no coast to check or record. "
    "`loup-garou disc tally` tests its faces."
)
