"""The exact chance of winning a fight, for each action, with best play afterwards. The bag is left aside."""

from typing import NamedTuple

from ..actions import current_fight
from ..pools import Despair
from ..sheet import Sheet
from .matchup import Action, Matchup, Worth, merit

__all__ = ["Chance", "odds", "percent"]


class Chance(NamedTuple):
    action: Action
    win: float
    hp_left: float  # expected at the end of a won fight, before its rewards
    mp_left: float


def odds(sheet: Sheet) -> list[Chance]:
    """Best first. While a spin is awaited, only the attack that was chosen."""
    matchup = Matchup(sheet, current_fight(sheet))
    openings = matchup.openings()
    if not openings:
        return []
    from . import best_play  # numpy is slow to import, and only a fight needs it

    worths = best_play.worths(matchup, [attack for _, attack in openings])
    ranked = sorted(range(len(worths)), key=lambda rank: -merit(*worths[rank], rank))
    best: dict[Action, Worth] = {}
    for rank in ranked:
        action = openings[rank][0]
        if not isinstance(action, Despair) or not best:  # another split is worth naming only when it is the best move
            best.setdefault(action, worths[rank])
    return [
        Chance(action, _tidy(win), win and _tidy(hp / win), win and _tidy(mp / win))
        for action, (win, hp, mp) in best.items()
    ]


def _tidy(number: float) -> float:
    """Without the noise of floating point, so that a sure win is 1."""
    return float(f"{number:.12g}")


def percent(win: float) -> str:
    """Never rounded to a certainty that it is not."""
    if 0 < win < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= win < 1 else f"{win:.0%}"
