"""A detented knob, such as the KY-040. The PIO counts its edges, so a contact's bounces cancel out."""

from dial import TURN
from encoder import Encoder


class Knob(Encoder):
    kind = 2
    needs_homing = False
    is_electronic = True

    def __init__(self, clk: int, dt: int) -> None:
        super().__init__(clk, dt)
        self.rescale(TURN // 4, 0)  # so that `read` gives the edges themselves
