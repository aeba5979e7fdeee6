"""Frozen lists of things that go by name."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Protocol

from ....core.messages import sentences
from ....core.refusals import Refusal
from ....core.values import LONGEST_NAME
from ....core.words import did_you_mean, fold
from .terms import MOST_ENTRIES


class Named(Protocol):
    @property
    def name(self) -> str: ...


def look_up[N: Named](things: Iterable[N], name: str) -> N | None:
    wanted = fold(name)
    return next((thing for thing in things if fold(thing.name) == wanted), None)


def not_found(things: Iterable[Named], name: str, what: str) -> Refusal:
    guess = did_you_mean(name, [thing.name for thing in things])
    return Refusal(sentences(f'There is no {what} "{name}" here.', guess))


def find[N: Named](things: Sequence[N], name: str, what: str) -> N:
    found = look_up(things, name)
    if found is None:
        raise not_found(things, name, what)
    return found


def free_name(things: Iterable[Named], name: str) -> str:
    """The name itself or, if that is taken, as in "Bane 2"."""
    taken = {fold(thing.name) for thing in things}
    if fold(name) not in taken:
        return name
    numbered = (f"{name[: LONGEST_NAME - 4]} {number}" for number in count(2))
    return next(each for each in numbered if fold(each) not in taken)


def added[T](things: tuple[T, ...], new: T, what: str) -> tuple[T, ...]:
    if len(things) >= MOST_ENTRIES:
        raise Refusal(f"There is room for {MOST_ENTRIES} {what} at most. Remove one first.")
    return (*things, new)


def swapped[T](things: tuple[T, ...], old: T, *new: T) -> tuple[T, ...]:
    """With `new` in place of the first `old`."""
    at = things.index(old)
    return (*things[:at], *new, *things[at + 1 :])


def without[T](things: tuple[T, ...], old: T) -> tuple[T, ...]:
    return swapped(things, old)


def entered[N: Named](things: tuple[N, ...], new: N, what: str) -> tuple[N, ...]:
    """With `new` in place of its namesake, or else at the end."""
    old = look_up(things, new.name)
    return added(things, new, what) if old is None else swapped(things, old, new)
