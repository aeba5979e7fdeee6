"""Gifts and rites: knowing them, and using them."""

from copy import replace
from typing import ClassVar

from ....core import values
from ....core.fields import Field, flag, option, word
from ....core.lines import Cue
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.words import fold
from . import challenges, inputs, lists, pools, traits
from .acting import Actor, Onward, amended
from .challenge import Challenge, ToInvoke
from .character import Character, Gift, GiftKind, GiftTest, Price
from .contests import Opposed
from .english import counted
from .terms import is_attribute
from .world import World
from .written_gifts import COST, GIFTS, TEST, terms_of

_UNCHANGED = GiftTest(difficulty=-1)  # None already means "no test"


def _without_prefixes(name: str) -> tuple[str, str]:
    return fold(name.partition(":")[2]), fold(name.rpartition(":")[2])


def look_up(character: Character, name: str) -> Gift | None:
    """A Gift such as "Theurge: Mother's Touch" answers to its name without the prefix, too."""
    unprefixed = (gift for gift in character.gifts if fold(name) in _without_prefixes(gift.name))
    return lists.look_up(character.gifts, name) or next(unprefixed, None)


def _find(character: Character, name: str) -> Gift:
    gift = look_up(character, name)
    if not gift:
        raise lists.not_found(character.gifts, name, "Gift or rite")
    return gift


def described(character: Character, gift: Gift) -> str:
    """As in "Gift, Rank 1, 1 Gnosis"."""
    facts = ", ".join(filter(None, [gift.kind.title(), f"Rank {gift.rank}", *terms_of(gift), gift.note]))
    return f"{facts}: above Rank" if gift.rank > character.rank else facts


def with_terms(gift: Gift) -> str:
    """As in "Razor Claws (1 Rage)"."""
    terms = ", ".join(terms_of(gift))
    return f"{gift.name} ({terms})" if terms else gift.name


def after_test(actor: Actor, name: str, won: bool) -> None:
    if won:
        actor.say(f"{name} works.", Cue.SPELL)
    else:
        actor.say(f"{name} fails.")


class Learn(Onward):
    kind: ClassVar[GiftKind]
    name: Field[str] = word(values.name(), "Name")
    rank: Field[int | None] = option(inputs.GIFT_RANK, "Rank or level", default=None)
    cost: Field[tuple[Price, ...] | None] = option(COST, "Cost", default=None)
    test: Field[GiftTest | None] = option(TEST, "Test", default=_UNCHANGED)
    vs: Field[int | None] = option(inputs.THEIR_TRAITS, "The test's difficulty", default=None)
    static: Field[bool] = flag("The test is Static", default=False)

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        for written in self._written(actor.character):
            old = look_up(actor.character, written.name) or written
            gift = amended(old, kind=self.kind, rank=written.rank, cost=written.cost or self.cost)
            gift = replace(gift, test=written.test or self._test(old))
            known = lists.entered(actor.character.gifts, gift, "Gifts and rites")
            actor.character = replace(actor.character, gifts=known)
            actor.tell(f"{gift.name} ({described(actor.character, gift)}).")

    def _written(self, character: Character) -> tuple[Gift, ...]:
        """With no Rank given, a new name is read as a sheet's list is: "Razor Claws (basic, 1 Rage), Howl"."""
        if self.rank is not None:
            return (Gift(self.name, self.rank),)
        if known := look_up(character, self.name):
            return (Gift(known.name, known.rank),)
        if listed := GIFTS.read(self.name, Learn.name.label):
            return listed
        raise Refusal(f'"{self.name}" names no {self.kind.title()}.')

    def _test(self, old: Gift) -> GiftTest | None:
        test = old.test if self.test == _UNCHANGED else self.test
        if self.vs is None and not self.static:
            return test
        if not test or not test.kind:
            raise Refusal("Say which challenge that is for, as in test=mental.")
        return GiftTest(test.kind, static=True, difficulty=test.difficulty if self.vs is None else self.vs)


class LearnGift(Learn, verb="gift", help="Add or correct a Gift, with any cost and test."):
    kind = "gift"


class LearnRite(Learn, verb="rite", help="Add or correct a rite, with any cost and test."):
    kind = "rite"


LEARN = {command.kind: command for command in (LearnGift, LearnRite)}


class Forget(Onward, verb="forget", help="Take a Gift or rite off the sheet."):
    name: Field[str] = word(values.name(), "Name")

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        gift = _find(actor.character, self.name)
        actor.character = replace(actor.character, gifts=lists.without(actor.character.gifts, gift))
        actor.tell(f"{gift.name} is off the sheet.")


class Invoke(Opposed, verb="invoke", help="Use a Gift or rite: pay its cost, and run its test."):
    name: Field[str] = word(values.name(), "Name")

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        rank = actor.character.rank
        gift = _find(actor.character, self.name)
        move.always_logged = True
        move.say(f"{actor.name} uses {gift.name}.")
        if gift.rank > rank:
            move.say(f"It is of Rank {gift.rank}, above {rank}: the Storyteller may take Renown.", Cue.ASK)
        for price in gift.cost:
            _pay(actor, price, gift)
        if gift.test:
            self._begin_test(actor, gift, gift.test)

    def _begin_test(self, actor: Actor, gift: Gift, test: GiftTest) -> None:
        purpose = ToInvoke(gift.name)
        if not test.kind:
            challenges.begin_simple(actor.move, f"{gift.name}: Simple Test", purpose)
            return
        opponent = self.opponent(actor.world, test.kind, test.difficulty)
        if opponent.unbeatable and gift.cost:
            raise Refusal(f"{opponent.name} loses only willingly, so the cost of {gift.name} would buy nothing.")
        title = f"{gift.name}: {'Static ' if test.static else ''}{test.kind.title()} Challenge"
        challenges.begin(actor.move, Challenge(title, test.kind, opponent, static=test.static, purpose=purpose))
        challenges.require_bid(actor)


def _pay(actor: Actor, price: Price, gift: Gift) -> None:
    if not is_attribute(price.kind):
        pools.spend(actor, price.kind, price.amount, f"for {gift.name}")
        return
    has = actor.character.attribute(actor.table, price.kind).total
    if has < price.amount:
        needed = counted(price.amount, f"{price.kind.title()} Trait")
        raise Refusal(f"It takes {needed} for {gift.name}, and {actor.name} has {has}.")
    traits.lose(actor, price.kind, price.amount)
