"""The exact chance of winning a fight, for each action, with best play afterwards."""

from .chances import Chance, Odds, odds
from .effort import Abandoned, Wanted
from .skill_odds import Prospect, known_foes, prospects
from .supplies import LeftOut
from .words import left_out_in_words, percent, verdict

__all__ = [
    "Abandoned",
    "Chance",
    "LeftOut",
    "Odds",
    "Prospect",
    "Wanted",
    "known_foes",
    "left_out_in_words",
    "odds",
    "percent",
    "prospects",
    "verdict",
]
