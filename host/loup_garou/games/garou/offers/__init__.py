"""What can be done now. Each function answers for one part of the game, and the window shows its answer as it is.

For an offer with values still to give, `detail` is the title of its form, and `hint` the note on it.
"""

from collections.abc import Iterator
from copy import replace

from ....core.moves import Situation
from ..rules.terms import FORMS
from ..rules.world import World
from . import cast, items, scene, sheet, spirits, throws
from .building import Choice


def offers(situation: Situation[World]) -> Iterator[Choice]:
    """All the moves of play, without the corrections."""
    world = situation.state
    character = world.character
    if world.awaiting:
        groups = {"throw": [*throws.signs(world), *throws.calls(world), *throws.before_a_sign(world)]}
    else:
        groups = {
            "again": [*throws.again(world, theirs=False), *throws.again(world, theirs=True)],
            "owed": scene.owed(world),
            "scene": [scene.challenge(), scene.SIMPLE_TEST, scene.damage(world), scene.EXTRA_ACTION],
            "shift": [offer for form in FORMS if form != character.form for offer in scene.shifts(world, form)],
            "time": scene.spans(),
            "gifts": [sheet.invoke(gift) for gift in character.gifts],
            "items": [offer for item in character.items for offer in items.uses(world, item)],
            "spirits": [offer for spirit in world.spirits for offer in spirits.blows(world, spirit)],
            "cast": [offer for other in cast.others(world) for offer in (cast.become(other), cast.duel(other))],
        }
    for group, members in groups.items():
        yield from (replace(offer, group=group) for offer in members)
