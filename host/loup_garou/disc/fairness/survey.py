"""Gathering the spins for a check. Nothing here loads numpy before the first spin."""

from typing import TYPE_CHECKING

from loup_garou.core.messages import Text, msg
from loup_garou.disc.advice import FEWEST_SPINS, USUAL_SPINS
from loup_garou.disc.fairness.coast import last_coast
from loup_garou.disc.fairness.report import Outcome, Report
from loup_garou.disc.reports import Verdict

if TYPE_CHECKING:
    from loup_garou.disc.fairness.evidence import Evidence

PATIENCE = 60  # spins, after which a check says how near the limit the Disc is


class Survey:
    """Of one Disc: `board`, or else the first that spins. From `fewest` spins on, it ends as soon as it is sure."""

    def __init__(self, board: str | None, fewest: int = USUAL_SPINS, most: int = PATIENCE) -> None:
        self.board = board
        self.fewest, self.most = fewest, most
        self._evidence: list[Evidence] = []
        self._report: Report | None = None

    @property
    def spins(self) -> int:
        return len(self._evidence)

    @property
    def complete(self) -> bool:
        if self.spins < self.fewest:
            return False
        return self.spins >= self.most or self._sure

    @property
    def _sure(self) -> bool:
        return self.report is not None and self.report.outcome is not Outcome.UNSURE

    @property
    def report(self) -> Report | None:
        """From the spins so far, if they are enough for error bars."""
        if self._report is None and self.spins >= FEWEST_SPINS:
            from loup_garou.disc.fairness.assess import assess

            self._report = assess(self._evidence)
        return self._report

    def add(self, verdict: Verdict) -> Text:
        """Take a spin if it is of use, and say what became of it."""
        from loup_garou.disc.fairness.evidence import weigh

        self.board = self.board or verdict.board
        if verdict.board != self.board:
            return msg("That was another Disc's spin, so it does not count. Is the first still plugged in?")
        # Stopping on a line gives no face, but the coast is as good as any.
        if verdict.refused not in (None, "line"):
            return verdict.message
        coast = last_coast(verdict.samples)
        if coast is None:
            return msg("Too little of that spin came through to measure it. Spin again.")
        self._evidence.append(weigh(coast, self._evidence))
        self._report = None
        return msg("Spin {number}: {turns:.1f} turns.", number=self.spins, turns=verdict.turns)

    def end(self) -> None:
        """Make do with the spins so far."""
        self.fewest = self.most = self.spins

    def ask_for(self, more: int) -> None:
        """Go on after the end."""
        self.fewest = self.spins + more
        self.most = max(PATIENCE, self.fewest)
