"""The Pico's GPIO numbers. The wiring diagrams are checked against this file."""

SDA = 4
SCL = 5
ENCODER_A = 2
ENCODER_B = 3  # the PIO reads A and B together, so B must be the pin after A
KNOB_CLK = 26
KNOB_DT = 27  # likewise the pin after CLK
KNOB_SW = 28
