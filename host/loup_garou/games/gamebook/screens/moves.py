"""Under the Disc between fights: what the game is asking, the story's moves, and the ways on after a run."""

import math

from ....core.messages import msg, plural
from ....window.kit import FIELD, TILE, Action, Stack, option
from ..offers import Group
from ..rules.items import Take
from ..rules.mapping import NoteRoad
from ..rules.returning import Retry, Rewind
from . import items
from .controls import Controls, kind_of
from .panel import OFFER_KEYS
from .runs import rewind_anywhere

_COLUMNS = 4
_LOG = 140  # the height that the Chronicle keeps, if the tiles can spare it


def draw_question(controls: Controls, stack: Stack, choose_a_skill: Action) -> None:
    """The most pressing one. None of them holds up play."""
    squares = controls.offers(Group.SQUARES_QUESTION)
    if new_story := controls.actions(Group.NEW_STORY):
        stack.buttons(*new_story, first="primary")
    elif forms := controls.actions(Group.FORM_QUESTION):
        stack.callout(msg("The fight is won."), *forms)
    elif squares:
        stack.callout(squares[0].detail, *map(controls.action, squares))
    elif controls.offers(Group.SKILL):
        points = controls.sheet.skill_points
        words = plural("You have {count} Skill Point to spend.", "You have {count} Skill Points to spend.", points)
        stack.callout(words, choose_a_skill)


def draw_story_moves(controls: Controls, stack: Stack) -> None:
    tiles = []
    for offer in controls.offers(Group.STORY):
        action = controls.action(offer)
        tiles.append((action._replace(key="N") if kind_of(offer) is NoteRoad else action, offer.detail))
        if kind_of(offer) is Take:
            tiles.append((items.wear(controls), msg("take and wear")))
    rows = math.ceil(len(tiles) / _COLUMNS)
    if stack.rest.h - rows * (TILE + stack.gap) >= _LOG:
        stack.tiles(tiles, _COLUMNS)
    else:
        stack.tiles([(action, "") for action, _ in tiles], _COLUMNS, FIELD)


def draw_ways_on(controls: Controls, stack: Stack) -> None:
    rewind_keys = iter(OFFER_KEYS)
    tiles = []
    rewinds = []
    for offer in controls.offers(Group.ENDING):
        action = controls.action(offer)
        if kind_of(offer) is Rewind:
            rewinds.append(action._replace(key=next(rewind_keys), icon=""))
        elif kind_of(offer) is Retry:
            tiles.append((action._replace(key="R"), msg("from its first round")))
        else:
            tiles.append((action, msg("from the beginning")))
    if controls.sheet.panel:
        rewinds.append(rewind_anywhere(controls)._replace(key="G", icon=""))
    stack.tiles(tiles, len(tiles))
    for cell, action in zip(stack.grid(len(rewinds), len(rewinds), FIELD), rewinds, strict=True):
        option(stack.ui, cell, action)
