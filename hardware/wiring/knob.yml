# Pico pins are given by their number on the board's edge.
options:
  fontname: sans-serif

connectors:
  Pico:
    type: Raspberry Pi Pico, with headers
    show_pincount: false
    pins: [31, 32, 34, 36, 38]
    pinlabels: [GP26, GP27, GP28, 3V3, GND]
    notes: |
      With the chip up and the USB socket at the top,
      pin 40 is at the top right. Count down from it.
  Knob:
    type: KY-040
    show_pincount: false
    pins: [CLK, DT, SW, "+", GND]
    notes: Never join + to 5 V (pins 39 and 40).

cables:
  Jumpers:
    colors: [YE, GN, BU, RD, BK]
    notes: Female to female, in any colours

connections:
  - - Pico: [31, 32, 34, 36, 38]
    - Jumpers: [1-5]
    - Knob: [CLK, DT, SW, "+", GND]
