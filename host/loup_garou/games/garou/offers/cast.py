"""What can be done with each of the cast."""

from ....core.offers import Offer
from ..rules.cast import Become, Retire
from ..rules.character import Character
from ..rules.contests import StartChallenge
from ..rules.world import World
from .building import Choice, asking


def others(world: World) -> list[Character]:
    return [character for character in world.cast if character.id != world.present]


def become(character: Character) -> Choice:
    return Offer(f"Play {character.name}", Become(name=character.name), icon="person")


def duel(rival: Character) -> Choice:
    unfilled = asking(
        StartChallenge,
        StartChallenge.category,
        StartChallenge.bid,
        StartChallenge.their_bid,
        fixed=[StartChallenge.against.of(rival.name)],
        suggested=[StartChallenge.category.of("physical")],
    )
    note = "Both sheets give their Traits and wounds. A bid need not be named."
    return Offer(f"Challenge {rival.name}", unfilled, hint=note, icon="fist")


def retire(character: Character) -> Choice:
    return Offer("Take out of the cast", Retire(name=character.name), icon="trash-can")
