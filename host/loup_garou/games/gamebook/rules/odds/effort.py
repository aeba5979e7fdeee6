"""How much a question may cost, and giving up on it."""

from collections.abc import Callable
from typing import NamedTuple

from .....core.messages import msg
from .....core.refusals import Refusal

type Wanted = Callable[[], bool]  # whether anyone still waits for the answer


def always() -> bool:
    return True


class Abandoned(Exception):
    """Nobody wants the answer any more."""


class TooLarge(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("This fight is too large for exact odds."))


class Effort(NamedTuple):
    """The limits are counts, not times, so that every computer gives the same answer."""

    wanted: Wanted
    share: float = 1  # of each limit

    def allowed(self, limit: int) -> int:
        return int(limit * self.share)

    def check(self, needed: int, limit: int) -> None:
        if not self.wanted():
            raise Abandoned
        if needed > self.allowed(limit):
            raise TooLarge
