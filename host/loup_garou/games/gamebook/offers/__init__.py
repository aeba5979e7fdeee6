"""What can be done now. Screens show these offers, group by group, and decide nothing themselves."""

from collections.abc import Iterator

from ....core.moves import Situation
from ....core.offers import Offer
from ..rules.sheet import Sheet
from . import bag, fighting, places, sheet, story
from .groups import Group

__all__ = ["Group", "offers"]


def offers(situation: Situation[Sheet]) -> Iterator[Offer[Sheet]]:
    state = situation.state
    yield from story.questions(situation)
    yield from story.returns(situation)
    if state.fight:
        yield from fighting.attacks(state, state.fight)
        yield from fighting.corrections(state.fight)
    elif not state.over:
        yield from places.finds(situation)
        yield from places.roads(situation)
    yield from story.moves(state)
    yield from places.travel(situation)
    yield from bag.quickest(state)
    yield from bag.companion(state)
    yield from sheet.skills(state)
    yield from sheet.numbers(state)
    yield from sheet.counters(state)
    yield from sheet.settings(state)
