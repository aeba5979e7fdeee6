"""How far friction may change by chance on this build. The board learns it from its own spins."""

from micropython import const

WHOLE = const(64)  # a change is a ratio, in 64ths
_FINE = const(64)  # parts to each of those, so that slow learning is not lost to rounding
_WIDENING = const(2)  # spins: roughness is soon believed,
_NARROWING = const(20)  # and smoothness slowly


class Allowance:
    """`least` suits a smooth build, and `first` a rough one. Beyond `most` it was a hand, which teaches nothing.

    The limit keeps `margin` above the build's rougher coasts, because the next may be rougher still.
    """

    def __init__(self, least: int, first: int, most: int, margin: int) -> None:
        self.limit = first
        self.worst = 0  # the greatest change in this coast
        self.most = most
        self._least, self._margin, self._fine_limit = least, margin, first * _FINE

    def learn(self) -> None:
        gap = max(self._least, min(self.worst + self._margin, self.most)) * _FINE - self._fine_limit
        self._fine_limit += gap // (_WIDENING if gap > 0 else _NARROWING)
        self.limit = (self._fine_limit + _FINE // 2) // _FINE
