"""What a move says."""

from enum import StrEnum
from typing import NamedTuple

from .messages import Text


class Cue(StrEnum):
    """What kind of thing a line tells, for an interface to colour, animate and sound. Saves hold these ids."""

    NONE = ""
    ASK = "ask"
    BLOCK = "block"
    DEATH = "death"
    FAILURE = "failure"
    FALL = "fall"
    FIGHT = "fight"
    GOLD = "gold"
    HEAL = "heal"
    HIT = "hit"
    HURT = "hurt"
    ITEM = "item"
    LEARN = "learn"
    LEVEL = "level"
    NOTE = "note"
    PAGE = "page"
    PANEL = "panel"
    REFUSED = "refused"
    SPELL = "spell"
    SPIN = "spin"
    START = "start"
    SUCCESS = "success"
    SUMMON = "summon"
    TRANSFORM = "transform"
    VERDICT = "verdict"
    VICTORY = "victory"


class Line(NamedTuple):
    text: Text
    cue: str = Cue.NONE  # a game may have cues of its own
