"""The rules' arithmetic as tables, to apply to every pair of Hit and Magic Points at once.

A pair is one number. A table gives the pair that each pair becomes, so `second[first]` does one thing after another.
"""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ..arithmetic import Pools, after_cost, after_drain, after_gain, after_wound
from ..sheet import TRACK
from ..skills import Skill
from ..things import Split

type Numbers = NDArray[np.signedinteger]
type Reals = NDArray[np.float64]

PAIRS = (TRACK + 1) ** 2
DEAD = 0  # also what comes of a cost that cannot be paid
UNCHANGED = np.arange(PAIRS, dtype=np.int16)
HP, MP = np.divmod(UNCHANGED, TRACK + 1)

_POOLS: list[Pools] = list(zip(HP.tolist(), MP.tolist(), strict=True))
_remembered = lru_cache(maxsize=512)


def pair(hp: int, mp: int) -> int:
    return hp * (TRACK + 1) + max(0, mp) if hp else DEAD


def _tabulate(rule: Callable[[int, int], Pools | None]) -> Numbers:
    outcomes = [rule(hp, mp) if hp else None for hp, mp in _POOLS]
    return np.array([pair(*pools) if pools else DEAD for pools in outcomes], dtype=np.int16)


@_remembered
def gaining(more_hp: int, more_mp: int, most: int) -> Numbers:
    return _tabulate(lambda hp, mp: (after_gain(hp, more_hp, most), after_gain(mp, more_mp, most)))


def wounded(loss: int, split: Split | None) -> Numbers:
    return _losing(after_wound, loss, _within(split, 0, loss))


def drained(loss: int, split: Split | None) -> Numbers:
    return _losing(after_drain, loss, _within(split, loss, 0))


def paying(spell: Skill, split: Split | None) -> Numbers:
    return _losing(after_cost, spell, _within(split, spell.mp_cost, spell.hp_cost))


def _within(split: Split | None, drain: int, wound: int) -> Split | None:
    """Without what makes no difference to these losses, so that fewer tables are made."""
    return Split(min(split.hp, drain), min(split.mp, wound)) if split else None


@_remembered
def _losing[Loss](
    rule: Callable[[int, int, Loss, Split | None], Pools | None], loss: Loss, split: Split | None
) -> Numbers:
    return _tabulate(lambda hp, mp: rule(hp, mp, loss, split))
