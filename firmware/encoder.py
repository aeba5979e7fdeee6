"""A quadrature encoder, counted inside the PIO so that no edge waits for Python."""

from array import array

import rp2
from dial import TURN, USUAL_PULSES, edges_between
from machine import Pin
from quadrature import count_edges
from sensor import Sensor


class Encoder(Sensor):
    kind = 1
    needs_homing = True

    def __init__(self, pin_a: int, pin_b: int) -> None:
        super().__init__()
        # The outputs are open collectors, and must be pulled up to 3.3 V only.
        first = Pin(pin_a, Pin.IN, Pin.PULL_UP)
        Pin(pin_b, Pin.IN, Pin.PULL_UP)
        self._machine = rp2.StateMachine(0, count_edges, in_base=first)
        self._machine.active(1)
        self._counts = array("H", [0] * 5)  # the queue holds four old counts, so the fifth is fresh
        self.rescale(USUAL_PULSES, 0)

    def rescale(self, pulses: int, zero: int) -> None:
        self._edges_per_turn = 4 * pulses
        self._edge = edges_between(zero, self.edges) % self._edges_per_turn

    def read(self) -> int:
        self._machine.get(self._counts)
        edges = self._counts[4]
        self._edge = (self._edge + edges_between(self.edges, edges)) % self._edges_per_turn
        self.edges = edges
        return self._edge * TURN // self._edges_per_turn
