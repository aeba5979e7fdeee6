"""The house rules: other readings of the book, chosen for a whole game."""

from collections.abc import Callable
from copy import replace
from typing import NamedTuple

from ....core.fields import Field, word
from ....core.messages import Text, msg, sentences
from ....core.moves import Move
from ....core.values import SWITCH, Choice, choice
from . import pools
from .actions import Setting
from .sheet import Sheet
from .things import HouseRules


class HouseRule(NamedTuple):
    id: str
    text: Text
    is_on: Callable[[HouseRules], bool]
    switched: Callable[[HouseRules, bool], HouseRules]


HOUSE_RULES = (
    HouseRule(
        "growing-maximum",
        msg("The most HP or MP is 10 plus the sections filled, not 20."),
        lambda house: house.growing_maximum,
        lambda house, on: replace(house, growing_maximum=on),
    ),
    HouseRule(
        "both-parents",
        msg("Mage and Lycanthrope need both professions below them, not just one."),
        lambda house: house.both_parents,
        lambda house, on: replace(house, both_parents=on),
    ),
    HouseRule(
        "lucky-once",
        msg("Lucky spins a 1 again only once."),
        lambda house: house.lucky_once,
        lambda house, on: replace(house, lucky_once=on),
    ),
    HouseRule(
        "poison-after-defense",
        msg("Poisoned Bite halves the blow after Defense, not before."),
        lambda house: house.poison_after_defense,
        lambda house, on: replace(house, poison_after_defense=on),
    ),
    HouseRule(
        "costly-change",
        msg("Turning into a werewolf costs 1 HP."),
        lambda house: house.costly_change,
        lambda house, on: replace(house, costly_change=on),
    ),
)
_RULE = replace(choice([Choice(rule.id, rule, rule.id) for rule in HOUSE_RULES], "RULE"), many_words=True)


class SwitchHouseRule(Setting, verb="house", help=msg("Switch a house rule on or off.")):
    rule: Field[HouseRule] = word(_RULE, msg("The house rule"))
    on: Field[bool] = word(SWITCH, msg("The switch"), default=True)

    def apply(self, move: Move[Sheet]) -> None:
        move.state = replace(move.state, house=self.rule.switched(move.state.house, self.on))
        switched = msg("This house rule is on:") if self.on else msg("This house rule is off:")
        move.say(sentences(switched, self.rule.text))
        pools.keep_within_maximum(move)
