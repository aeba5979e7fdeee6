"""The offers that are shown together."""

from enum import StrEnum


class Group(StrEnum):
    # What the game asks, but does not wait for
    FORM_QUESTION = "form-question"  # after a win as a werewolf: turn human, or stay
    SQUARES_QUESTION = "squares-question"  # use another game's XP squares, or count them
    NEW_STORY = "new-story"  # in a practice game whose story is no longer told
    # After a death or a win: retry, rewind, a new run
    ENDING = "ending"
    # In a fight
    ATTACK = "attack"  # the weapon or the summon, spells, Despair, the werewolf form; marked if its spin is awaited
    ENEMY = "enemy"  # correct it, exceptions, retry, leave
    SUMMON = "summon"  # correct its Hit Points
    # At a panel
    FIND = "find"  # what was met here before; marked if done in this run
    ROAD = "road"  # the known exits, untaken ones first; marked if taken in any run
    STORY = "story"  # fight, riddle, quest, spin, form, item, road, and the spells that need no fight
    TRAVEL = "travel"  # panel, back, jump, bookmark (marked if it is in)
    # The sheet
    USE = "use"  # one for each item that can be used
    EQUIP = "equip"  # one for each item in the bag that has a slot
    COMPANION = "companion"
    SKILL = "skill"  # learn one that is open
    NUMBER = "number"
    COUNTER = "counter"  # each counter, and then a new one
    HOUSE_RULE = "house-rule"  # each switches its rule; marked if on
    RUN = "run"  # title, XP squares, win, retry, a new run
