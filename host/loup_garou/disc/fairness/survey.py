"""Gathering the spins for a check. Nothing here loads numpy until `report`."""

from loup_garou.disc.advice import FEWEST_SPINS, USUAL_SPINS
from loup_garou.disc.errors import DiscError
from loup_garou.disc.fairness.coast import Coast, last_coast
from loup_garou.disc.fairness.report import Report
from loup_garou.disc.reports import Verdict


class Survey:
    """Of one Disc: `board`, or else the first that spins."""

    def __init__(self, board: str | None, wanted: int = USUAL_SPINS) -> None:
        self.board = board
        self.wanted = wanted
        self.coasts: list[Coast] = []

    @property
    def complete(self) -> bool:
        return len(self.coasts) >= self.wanted

    def add(self, verdict: Verdict) -> str:
        """Take a spin if it is of use, and say what became of it."""
        self.board = self.board or verdict.board
        if verdict.board != self.board:
            return "That was another Disc's spin, so it does not count. Is the first still plugged in?"
        # Stopping on a line gives no face, but the coast is as good as any.
        if verdict.refused not in (None, "line"):
            return str(verdict.message)
        if not (coast := last_coast(verdict.samples)):
            return "Too little of that spin came through to measure it. Spin again."
        self.coasts.append(coast)
        return f"Spin {len(self.coasts)} of {self.wanted}: {verdict.turns:.1f} turns."

    def report(self) -> Report:
        """Takes about a fifth of a second."""
        if len(self.coasts) < FEWEST_SPINS:
            raise DiscError(
                f"Too few spins to judge the Disc: {len(self.coasts)} coasted freely for three turns or more. "
                f"The check needs at least {FEWEST_SPINS}, and is best with {USUAL_SPINS}."
            )
        from loup_garou.disc.fairness.assess import assess

        return assess(self.coasts)
