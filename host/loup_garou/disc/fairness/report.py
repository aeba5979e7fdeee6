"""What a check found."""

from dataclasses import dataclass
from enum import StrEnum

FAIR_WITHIN = 0.02  # of a sixth
# However lucky its spins, a Disc is not cleared until this much unevenness is ruled out.
RULED_OUT = 0.05
WORTH_CURING = 0.01  # of the dry friction


class Outcome(StrEnum):
    FAIR = "fair"
    BIASED = "biased"
    UNSURE = "unsure"


@dataclass(frozen=True)
class Chances:
    """For a clockwise flick. The margins hold for each face, and are shares of a sixth."""

    faces: tuple[float, ...]
    margin: float  # one standard error: it clears a Disc
    utmost_margin: float  # beyond doubt: it accuses one

    @property
    def excesses(self) -> list[float]:
        """Each face's chance beyond a sixth, as a share of a sixth."""
        return [chance * 6 - 1 for chance in self.faces]

    @property
    def unevenness(self) -> float:
        return max(map(abs, self.excesses))

    def accuses(self, excess: float) -> bool:
        return abs(excess) - self.utmost_margin > FAIR_WITHIN

    def clears(self, excess: float) -> bool:
        return abs(excess) + self.margin <= FAIR_WITHIN and abs(excess) + self.utmost_margin <= RULED_OUT

    @property
    def outcome(self) -> Outcome:
        if self.accuses(self.unevenness):
            return Outcome.BIASED
        return Outcome.FAIR if self.clears(self.unevenness) else Outcome.UNSURE


@dataclass(frozen=True)
class Force:
    """Something that slows the pointer unevenly around the dial."""

    rubs: bool  # against the motion, whichever way it goes; if not, it pulls
    places: int  # evenly spaced
    strength: float  # as a share of the dry friction
    degrees: float  # the first place, clockwise from the line between 6 and 1


@dataclass(frozen=True)
class Report:
    spins: int
    both_ways: bool  # whether there were enough spins in each direction to tell a rub from a pull
    chances: Chances
    widths_off: float  # the most that the board misreads a face's width by, as a share of it
    lines_off: float  # the most degrees that the board misreads a line by
    lines_misplaced: bool  # so far off that `chances` are of the faces between the board's lines
    pull: Force  # the best estimate, proven or not
    proven: tuple[Force, ...]

    @property
    def outcome(self) -> Outcome:
        return self.chances.outcome

    @property
    def causes(self) -> list[Force]:
        """The forces to blame for a bias, the strongest first."""
        if self.outcome is not Outcome.BIASED:
            return []
        worth_curing = [force for force in self.proven if force.strength >= WORTH_CURING]
        return sorted(worth_curing, key=lambda force: -force.strength)

    @property
    def blamed_pull(self) -> Force | None:
        return next((force for force in self.causes if not force.rubs and force.places == 1), None)
