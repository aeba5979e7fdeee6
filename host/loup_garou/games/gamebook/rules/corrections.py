"""The book has the last word, so the player can change any number, and keep others that it asks for."""

import re
from collections.abc import Mapping
from copy import replace
from typing import Any, ClassVar, Self

from ....core.fields import Field, Given, word
from ....core.messages import Text, msg, plural, sentences
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.sums import Change
from ....core.values import change, name
from ....core.words import did_you_mean, fold
from . import growth, pools
from .actions import MOST_AMOUNT, MOST_GOLD, RunAction
from .pools import Pool
from .sheet import Sheet
from .things import Counter
from .wording import GOLD_PIECES, HIT_POINTS, MAGIC_POINTS

MOST_ATTRIBUTE = 999
MOST_SKILL_POINTS = 99
BIGGEST_BAG = 99
MOST_COUNTED = 999_999
MOST_COUNTERS = 30

_AMOUNT = msg("The amount")


def _change_number(move: Move[Sheet], what: Text, old: int, change: Change, most: int) -> int:
    """Check it and say it. Returns the new number."""
    new = change.applied_to(old)
    if not 0 <= new <= most:
        raise Refusal(
            msg("{what} must stay between 0 and {most:,}, and that would make {new:,}.", what=what, most=most, new=new)
        )
    if change.relative:
        sign = "−" if change.amount < 0 else "+"
        step = abs(change.amount)
        move.say(msg("{what}: {old} {sign} {step} = {new}.", what=what, old=old, sign=sign, step=step, new=new))
    else:
        move.say(msg("{what}: {new}, from {old}.", what=what, new=new, old=old))
    return new


class Correction(RunAction):
    """One of the sheet's numbers. A sign adjusts it, and a bare number sets it."""

    label: ClassVar[Text]
    change: Field[Change] = word(change(MOST_AMOUNT), _AMOUNT)

    @staticmethod
    def present(sheet: Sheet) -> int:
        raise NotImplementedError

    def changed(self, move: Move[Sheet], most: int) -> int:
        return _change_number(move, self.label, self.present(move.state), self.change, most)

    def change_pool(self, move: Move[Sheet], pool: Pool) -> None:
        if self.change.relative:
            pools.adjust(move, pool, self.change.amount, self.label)
            return
        move.state = pool.set(move.state, self.changed(move, move.state.maximum))
        if not move.state.alive:
            pools.die(move)


class CorrectHp(Correction, verb="hp", help=msg("Change Hit Points: −2 adjusts, and 12 sets.")):
    label = HIT_POINTS

    @staticmethod
    def present(sheet: Sheet) -> int:
        return sheet.hp

    def apply(self, move: Move[Sheet]) -> None:
        self.change_pool(move, Pool.HP)


class CorrectMp(Correction, verb="mp", help=msg("Change Magic Points: −2 adjusts, and 12 sets.")):
    label = MAGIC_POINTS

    @staticmethod
    def present(sheet: Sheet) -> int:
        return sheet.mp

    def apply(self, move: Move[Sheet]) -> None:
        self.change_pool(move, Pool.MP)


class CorrectGold(Correction, verb="gold", help=msg("Change Gold Pieces: +5 adjusts, and 30 sets."), aliases=("gp",)):
    label = GOLD_PIECES
    change: Field[Change] = word(change(MOST_GOLD), _AMOUNT)

    @staticmethod
    def present(sheet: Sheet) -> int:
        return sheet.gold

    def apply(self, move: Move[Sheet]) -> None:
        if self.change.relative:
            pools.require_gold(move.state, -self.change.amount)
        move.state = replace(move.state, gold=self.changed(move, MOST_GOLD))


class CorrectXp(Correction, verb="xp", help=msg("Change experience: +2 adjusts, and 12 sets.")):
    label = msg("Experience")
    change: Field[Change] = word(change(growth.MOST_XP), _AMOUNT)

    @staticmethod
    def present(sheet: Sheet) -> int:
        return sheet.xp

    def apply(self, move: Move[Sheet]) -> None:
        move.state = replace(move.state, xp=self.changed(move, growth.MOST_XP))
        growth.pay_levels(move)


class CorrectStrength(Correction, verb="strength", help=msg("Change base Strength: +1 adjusts, and 5 sets.")):
    label = msg("Base Strength")

    @staticmethod
    def present(sheet: Sheet) -> int:
        return sheet.base_strength

    def apply(self, move: Move[Sheet]) -> None:
        before = move.state
        move.state = replace(before, base_strength=self.changed(move, MOST_ATTRIBUTE))
        if len(before.strength) > 1:
            pools.say_attributes(move, before)


class CorrectDefense(
    Correction, verb="defense", help=msg("Change base Defense: +1 adjusts, and 2 sets."), aliases=("defence",)
):
    label = msg("Base Defense")

    @staticmethod
    def present(sheet: Sheet) -> int:
        return sheet.base_defense

    def apply(self, move: Move[Sheet]) -> None:
        before = move.state
        move.state = replace(before, base_defense=self.changed(move, MOST_ATTRIBUTE))
        if len(before.defense) > 1:
            pools.say_attributes(move, before)


class CorrectSkillPoints(Correction, verb="skill-points", help=msg("Change Skill Points: +1 adjusts, and 2 sets.")):
    label = msg("Skill Points")

    @staticmethod
    def present(sheet: Sheet) -> int:
        return sheet.skill_points

    def apply(self, move: Move[Sheet]) -> None:
        move.state = replace(move.state, skill_points=self.changed(move, MOST_SKILL_POINTS))


class CorrectBagSize(Correction, verb="bag-size", help=msg("Change the bag's size: +5 adjusts, and 12 sets.")):
    label = msg("Bag size")

    @staticmethod
    def present(sheet: Sheet) -> int:
        return sheet.bag_size

    def apply(self, move: Move[Sheet]) -> None:
        move.state = replace(move.state, bag_size=self.changed(move, BIGGEST_BAG))
        carried = len(move.state.bag)
        if carried > move.state.bag_size:
            raise Refusal(
                plural(
                    "The bag holds {count} item. Drop it before the bag shrinks.",
                    "The bag holds {count} items. Drop some before it shrinks.",
                    carried,
                )
            )


class _CounterAction(RunAction):
    name: Field[str] = word(name(), msg("Name"))

    def counter(self, sheet: Sheet) -> Counter | None:
        return next((counter for counter in sheet.counters if fold(counter.name) == fold(self.name)), None)


class Count(_CounterAction, verb="counter", help=msg("Keep any other number that the story asks for: +1 adjusts it.")):
    change: Field[Change] = word(change(MOST_COUNTED), _AMOUNT)

    @classmethod
    def from_text(cls, texts: Mapping[Field[Any], str], *given: Given) -> Self:
        """In "Arrows - 1", "Arrows+1" and "Arrows = 5", the sign is no part of the name."""
        typed = f"{texts.get(cls.name, '')} {texts.get(cls.change, '')}".strip()
        signed = re.fullmatch(r"(.+?) ?(?:= ?([-+−]? ?[\d,]+)|([-+−] ?[\d,]+))", typed)
        if signed:
            texts = {cls.name: signed[1], cls.change: signed[2] or signed[3]}
        return super().from_text(texts, *given)

    def apply(self, move: Move[Sheet]) -> None:
        counters = move.state.counters
        old = self.counter(move.state)
        if not old:
            if len(counters) >= MOST_COUNTERS:
                raise Refusal(msg("A run can keep {most} counters. Drop one first.", most=MOST_COUNTERS))
            old = Counter(self.name, 0)
            counters += (old,)
        new = replace(old, number=_change_number(move, old.name, old.number, self.change, MOST_COUNTED))
        move.state = replace(move.state, counters=tuple(new if each == old else each for each in counters))


class DropCounter(_CounterAction, verb="drop-counter", help=msg("Stop keeping a counter.")):
    def apply(self, move: Move[Sheet]) -> None:
        counters = move.state.counters
        dropped = self.counter(move.state)
        if not dropped:
            missing = msg('There is no counter "{name}".', name=self.name)
            raise Refusal(sentences(missing, did_you_mean(self.name, [counter.name for counter in counters])))
        move.state = replace(move.state, counters=tuple(each for each in counters if each != dropped))
        move.say(msg("{name} is no longer counted.", name=dropped.name))
