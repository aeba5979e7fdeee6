"""Lists of things that go by name."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from ..moves import Refusal
from ..words import did_you_mean, fold
from .terms import MOST_ENTRIES


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)
T = TypeVar("T")


def look_up[N: Named](things: Sequence[N], name: str) -> N | None:
    wanted = fold(name)
    return next((thing for thing in things if fold(thing.name) == wanted), None)


def find[N: Named](things: Sequence[N], name: str, what: str) -> N:
    if (found := look_up(things, name)) is None:
        raise Refusal(f'There is no {what} "{name}" here.{did_you_mean(name, [thing.name for thing in things])}')
    return found


def added[T](things: tuple[T, ...], new: T, what: str) -> tuple[T, ...]:
    if len(things) >= MOST_ENTRIES:
        raise Refusal(f"A sheet holds {MOST_ENTRIES} {what} at most. Remove one first.")
    return (*things, new)


def swapped[T](things: tuple[T, ...], old: T, *new: T) -> tuple[T, ...]:
    """With the first `old` replaced or, given nothing new, taken out."""
    at = things.index(old)
    return (*things[:at], *new, *things[at + 1 :])


def entered[N: Named](things: tuple[N, ...], new: N, what: str) -> tuple[N, ...]:
    """With `new` in place of its namesake, or else at the end."""
    old = look_up(things, new.name)
    return added(things, new, what) if old is None else swapped(things, old, new)
