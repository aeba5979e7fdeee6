"""Rage, Gnosis and Willpower."""

from copy import replace
from typing import ClassVar

from ....core.fields import Field, flag, word
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.sums import Change
from . import inputs
from .acting import Actor, Onward
from .character import Rating
from .english import counted
from .table import RAGE_PER_ACTION
from .terms import MOST_TRAITS, Pool
from .world import World

ADJUSTS = "A sign adjusts, and a bare number sets."


def corrected(change: Change, value: int, most: int, what: str) -> int:
    """A correction's outcome, which must lie on the track."""
    outcome = change.applied_to(value)
    if not 0 <= outcome <= most:
        raise Refusal(f"{what} is {value}, and must stay from 0 to {most}: it cannot become {outcome}.")
    return outcome


def _put(actor: Actor, pool: Pool, rating: Rating) -> None:
    actor.character = replace(actor.character, pools={**actor.character.pools, pool: rating})


def spend(actor: Actor, pool: Pool, amount: int, reason: str) -> None:
    rating = actor.character.pools[pool]
    if rating.current < amount:
        raise Refusal(f"It takes {amount} {pool.title()} {reason}, and {actor.name} has {rating.current}.")
    _put(actor, pool, Rating(rating.permanent, rating.current - amount))
    actor.tell(f"Spent {amount} {pool.title()} {reason}: {rating.current - amount} left.")


def regain(actor: Actor, pool: Pool, amount: int) -> int:
    """Returns how many there was room for."""
    rating = actor.character.pools[pool]
    gained = min(amount, rating.permanent - rating.current)
    if not gained:
        actor.tell(f"{pool.title()} is full already, at {rating.current}.")
        return 0
    _put(actor, pool, Rating(rating.permanent, rating.current + gained))
    wasted = f", and there is no room for the other {amount - gained}" if gained < amount else ""
    actor.tell(f"{pool.title()} {rating.current} + {gained} = {rating.current + gained}{wasted}.")
    return gained


class Correction(Onward):
    change: Field[Change] = word(inputs.AMOUNT, "The amount")
    permanent: Field[bool] = flag("Change the permanent number", default=False)


class _CorrectPool(Correction):
    pool: ClassVar[Pool]

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        name = self.pool.title()
        old = actor.character.pools[self.pool]
        if self.permanent:
            most = corrected(self.change, old.permanent, MOST_TRAITS, f"Permanent {name}")
            new = Rating(most, max(0, old.current + most - old.permanent))
        else:
            new = Rating(old.permanent, corrected(self.change, old.current, old.permanent, name))
        _put(actor, self.pool, new)
        actor.tell(f"{name} is now {new.current} of {new.permanent}.")


class CorrectRage(_CorrectPool, verb="rage", help=f"Change Rage. {ADJUSTS}"):
    pool = "rage"


class CorrectGnosis(_CorrectPool, verb="gnosis", help=f"Change Gnosis. {ADJUSTS}"):
    pool = "gnosis"


class CorrectWillpower(_CorrectPool, verb="willpower", help=f"Change Willpower. {ADJUSTS}"):
    pool = "willpower"


CORRECT_POOL = {kind.pool: kind for kind in (CorrectRage, CorrectGnosis, CorrectWillpower)}


class BuyActions(Onward, verb="actions", help="Spend Rage on extra actions this turn."):
    count: Field[int] = word(inputs.COUNT, "How many", default=1)

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        price = self.count * actor.table.number(RAGE_PER_ACTION)
        spend(actor, "rage", price, f"for {counted(self.count, 'extra action')}")
        extra = actor.character.extra_actions + self.count
        actor.character = replace(actor.character, extra_actions=extra)
        move.say(f"{actor.name} has {counted(extra, 'extra action')} this turn.")
