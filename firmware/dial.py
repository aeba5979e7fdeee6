"""From a sensor's counts to the angle and the face printed on the dial. Runs on the board and on the host."""

import micropython

TURN = 4096  # every sensor reports this many counts a turn
FACE = 6000  # angles are hundredths of a degree, clockwise from the line between 6 and 1
ON_A_LINE = 100
EVEN_LINES = [(TURN * line + 3) // 6 for line in range(6)]
USUAL_PULSES = 600  # of an encoder, in a turn
_WIDTH_SLACK = 80  # 7 degrees: far more than a sensor's error and a careful hand's together


@micropython.native
def shortest(counts: int) -> int:
    """The same change of angle, taken the short way round."""
    return (counts + TURN // 2) % TURN - TURN // 2


@micropython.native
def edges_between(earlier: int, later: int) -> int:
    """Of two of an encoder's counts, which wrap at 2**16."""
    return (later - earlier + 0x8000 & 0xFFFF) - 0x8000


def is_one_face(counts: int) -> bool:
    return abs(counts - TURN // 6) <= _WIDTH_SLACK


def is_pulse_count(pulses: object) -> bool:
    """With fewer, one edge would be wider than the band around a line."""
    return isinstance(pulses, int) and 100 <= pulses <= 5000


def face_at(angle: int) -> int:
    """The face from 1 to 6, or 0 on a line."""
    return angle // FACE + 1 if ON_A_LINE <= angle % FACE <= FACE - ON_A_LINE else 0


class Dial:
    """`lines` are the counts read on the six lines, clockwise from the one between 6 and 1."""

    def __init__(self, lines: list[int]) -> None:
        if len(lines) != 6 or not all(isinstance(line, int) and 0 <= line < TURN for line in lines):
            raise ValueError("six counts are needed")
        self.lines = lines
        self.direction = 1 if shortest(lines[1] - lines[0]) > 0 else -1
        self._edges = [(line - lines[0]) * self.direction % TURN for line in lines] + [TURN]
        if not all(is_one_face(self._edges[face + 1] - self._edges[face]) for face in range(6)):
            raise ValueError("the lines are not evenly spaced")

    @micropython.native
    def angle(self, raw: int) -> int:
        edges = self._edges
        counts = (raw - self.lines[0]) * self.direction % TURN
        face = 0
        while counts >= edges[face + 1]:
            face += 1
        return face * FACE + (counts - edges[face]) * FACE // (edges[face + 1] - edges[face])
