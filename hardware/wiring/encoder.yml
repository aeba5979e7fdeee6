# Pico pins are given by their number on the board's edge.
options:
  fontname: sans-serif

connectors:
  Encoder:
    type: 100 to 1,000 P/R, NPN open collector
    show_pincount: false
    pins: [VCC, 0V, A, B]
    notes: |
      Before joining A and B, power the encoder and turn it.
      Neither may rise above 3.3 V by itself.
  Pico:
    type: Raspberry Pi Pico
    show_pincount: false
    pins: [40, 38, 4, 5, 36]
    pinlabels: [VBUS, GND, GP2, GP3, 3V3]
    notes: Pin numbers count from beside the USB socket.
  R1: &pull-up
    type: 2.2 kΩ pull-up
    show_pincount: false
    pins: [1, 2]
  R2: *pull-up

cables:
  Cable:
    length: 0.15
    colors: [RD, BK, GN, WH]
    notes: The encoder's own, cut short. Trust its label over these colours.
  Leads:
    colors: [GN, OG, WH, OG]
    notes: The resistors' legs, sleeved

connections:
  - - Encoder: [VCC, 0V, A, B]
    - Cable: [1-4]
    - Pico: [40, 38, 4, 5]
  - - Pico: [4, 36]
    - Leads: [1, 2]
    - R1: [1, 2]
  - - Pico: [5, 36]
    - Leads: [3, 4]
    - R2: [1, 2]
