"""How many pulses an encoder gives in a turn, from the edges that it counted on the way to each line.

A count that is out by one would drift further with every turn. So the measure is never used as it is: it must be
plainly one of the counts that are sold.
"""

from statistics import linear_regression

from loup_garou.core.messages import msg
from loup_garou.disc.errors import DiscError

SOLD = (
    100, 120, 128, 150, 180, 200, 250, 256, 300, 360, 400, 500, 512, 600, 720, 800,
    1000, 1024, 1200, 1440, 1500, 1800, 2000, 2048, 2500, 3000, 3600, 4000, 4096, 5000,
)  # fmt: skip
LEAST_MOVEMENT = 4  # edges: with one signal wire loose, the count only goes up and down by one
_WIDTH_SLACK = 7 / 60  # of one face, as for a magnetic sensor
_COUNT_SLACK = 0.02
_CLEARLY = 3  # the next nearest count must be this many times as far


def _edges_per_face(travel: list[int]) -> float:
    return linear_regression(range(len(travel)), travel).slope


def check_spacing(travel: list[int]) -> None:
    """The last face must be as wide as those before it."""
    if len(travel) < 3:
        return
    width = (travel[-1] - travel[-2]) / _edges_per_face(travel[:-1])
    if abs(width - 1) > _WIDTH_SLACK:
        problem = msg(
            "By the lines so far, that was {degrees}° from the last one, and should be 60°. "
            "Try this line again, or go back.",
            degrees=round(60 * width),
        )
        raise DiscError(problem)


def count_of(travel: list[int]) -> int:
    measured = abs(_edges_per_face(travel)) * 6 / 4
    nearest, rival, *_ = sorted(SOLD, key=lambda count: abs(count - measured))
    error = abs(nearest - measured)
    if error > _COUNT_SLACK * nearest or error * _CLEARLY > abs(rival - measured):
        problem = msg(
            "The encoder seems to give {pulses} pulses a turn, which is not clearly a usual count from 100 to 5,000. "
            "Check that the pointer is tight, go back, and set it more exactly on each line.",
            pulses=round(measured),
        )
        raise DiscError(problem)
    return nearest
