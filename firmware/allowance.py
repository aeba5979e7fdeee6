"""How far friction may change by chance on this build. The board learns it from its own spins."""

from micropython import const

WHOLE = const(64)  # a change is a ratio, in 64ths
_WIDENING = const(4)  # spins: roughness is soon believed,
_NARROWING = const(16)  # and smoothness slowly


class Allowance:
    """`least` suits a smooth build, and `first` a rough one. Beyond `most` it was a hand, which teaches nothing."""

    def __init__(self, least: int, first: int, most: int) -> None:
        self.limit = first
        self.worst = 0  # the greatest change in this coast
        self.most = most
        self._least, self._margin = least, first - least

    def learn(self) -> None:
        gap = max(self._least, min(self.worst + self._margin, self.most)) - self.limit
        self.limit += gap // (_WIDENING if gap > 0 else _NARROWING)
