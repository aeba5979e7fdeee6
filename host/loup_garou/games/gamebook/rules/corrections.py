"""The book has the last word, so the player can change any number."""

from ..moves import Refusal
from ..sums import Change, signed
from ..words import counted
from . import growth, pools
from .items import say_attributes
from .sheet import Turn

MOST_ATTRIBUTE = 999
MOST_SKILL_POINTS = 99
BIGGEST_BAG = 99


def _corrected(value: int, change: Change, most: int, what: str) -> int:
    new = change.applied_to(value)
    if not 0 <= new <= most:
        raise Refusal(f"{what} must stay between 0 and {most:,}, and that would make {new:,}.")
    return new


def _say(move: Turn, what: str, old: int, change: Change) -> None:
    new = change.applied_to(old)
    step = signed(change.amount)
    move.say(f"{what}: {old} {step[0]} {step[1:]} = {new}." if change.relative else f"{what}: {new}, from {old}.")


def _field(move: Turn, field: str, change: Change, most: int, what: str) -> None:
    old = getattr(move.state, field)
    move.set(**{field: _corrected(old, change, most, what)})
    _say(move, what, old, change)


def _pool(move: Turn, pool: pools.Pool, change: Change, what: str) -> None:
    if change.relative:
        pools.adjust(move, pool, change.amount, what)
        return
    _field(move, pool, change, move.state.maximum, what)
    if not move.state.alive:
        pools.die(move)


def _attribute(move: Turn, name: str, change: Change) -> None:
    before = move.state
    _field(move, f"base_{name}", change, MOST_ATTRIBUTE, f"Base {name.capitalize()}")
    if len(getattr(move.state, name)) > 1:
        say_attributes(move, before)


def hp(move: Turn, change: Change) -> None:
    _pool(move, "hp", change, "Hit Points")


def mp(move: Turn, change: Change) -> None:
    _pool(move, "mp", change, "Magic Points")


def strength(move: Turn, change: Change) -> None:
    _attribute(move, "strength", change)


def defense(move: Turn, change: Change) -> None:
    _attribute(move, "defense", change)


def gold(move: Turn, change: Change) -> None:
    if change.relative:
        pools.require_gold(move.state, -change.amount)
    _field(move, "gold", change, pools.MOST_GOLD, "Gold Pieces")


def xp(move: Turn, change: Change) -> None:
    _field(move, "xp", change, growth.MOST_XP, "Experience")
    growth.pay_levels(move)


def skill_points(move: Turn, change: Change) -> None:
    _field(move, "skill_points", change, MOST_SKILL_POINTS, "Skill Points")


def bag_size(move: Turn, change: Change) -> None:
    _field(move, "bag_size", change, BIGGEST_BAG, "Bag slots")
    if len(move.state.bag) > move.state.bag_size:
        raise Refusal(f"The bag holds {counted(len(move.state.bag), 'item')}. Drop some before it shrinks.")
