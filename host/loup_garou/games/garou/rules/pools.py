"""Rage, Gnosis and Willpower."""

from ..moves import Refusal
from ..sums import Change
from ..words import counted
from .sheet import Rating, Turn
from .terms import MOST_TRAITS, Pool


def corrected(change: Change, value: int, most: int, what: str) -> int:
    """A correction's outcome, which must lie on the track."""
    outcome = change.applied_to(value)
    if not 0 <= outcome <= most:
        raise Refusal(f"{what} is {value}, and must stay from 0 to {most}: it cannot become {outcome}.")
    return outcome


def _put(move: Turn, pool: Pool, permanent: int, current: int) -> None:
    move.set(pools={**move.state.pools, pool: Rating(permanent, current)})


def spend(move: Turn, pool: Pool, amount: int, reason: str) -> None:
    rating = move.state.pools[pool]
    if rating.current < amount:
        raise Refusal(f"It takes {amount} {pool.title()} {reason}, and {move.state.name} has {rating.current}.")
    _put(move, pool, rating.permanent, rating.current - amount)
    move.say(f"Spent {amount} {pool.title()} {reason}: {rating.current - amount} left.")


def regain(move: Turn, pool: Pool, amount: int) -> int:
    """Returns how many there was room for."""
    rating = move.state.pools[pool]
    gained = min(amount, rating.permanent - rating.current)
    _put(move, pool, rating.permanent, rating.current + gained)
    full = f", and there is no room for the other {amount - gained}" if gained < amount else ""
    arithmetic = f"{pool.title()}: {rating.current} + {gained} = {rating.current + gained}{full}."
    move.say(arithmetic if gained else f"{pool.title()} is full already, at {rating.current}.")
    return gained


def correct(move: Turn, pool: Pool, change: Change, permanent: bool = False) -> None:
    old = move.state.pools[pool]
    if permanent:
        most = corrected(change, old.permanent, MOST_TRAITS, f"Permanent {pool.title()}")
        _put(move, pool, most, max(0, old.current + most - old.permanent))
    else:
        _put(move, pool, old.permanent, corrected(change, old.current, old.permanent, pool.title()))
    new = move.state.pools[pool]
    move.say(f"{pool.title()} is now {new.current} of {new.permanent}.")


def buy_actions(move: Turn, count: int = 1) -> None:
    spend(move, "rage", count * move.state.number("rage per action"), f"for {counted(count, 'extra action')}")
    move.set(extra_actions=move.state.extra_actions + count)
    move.say(f"{move.state.name} has {counted(move.state.extra_actions, 'extra action')} this turn.")
