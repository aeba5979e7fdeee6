"""The positions that a fight can reach, and where each option leads from each.

A position is what is left of the bag, a stance, and a pair of Hit and Magic Points. Nothing but the end of the
fight depends on the enemy's Hit Points, so they are no part of it.
"""

from collections.abc import Iterator
from itertools import pairwise, product
from math import prod
from typing import NamedTuple

import numpy as np

from .effort import Effort
from .matchup import Gear, Luck, Matchup, Option, Outcome, Stance
from .tables import DEAD, PAIRS, Numbers, pair

_MOST_OUTCOMES = 6_000  # each is a few tables, made one by one
_MOST_CODES = 4_000_000  # positions that can be named, reached or not
MOST_EDGES = 2_000_000  # positions reached × branches
_BLOCK = 60_000  # edges handled at once: few enough to stay in the processor's cache


class Branch(NamedTuple):
    """An option with one luck."""

    option: int
    luck: Luck
    deals_damage: bool


class _Steps(NamedTuple):
    """By branch, then by where it is taken from."""

    damage: Numbers
    if_won: Numbers  # a pair
    onward: Numbers  # a position, or DEAD


class Graph:
    """Positions are numbered from DEAD up, so that whatever deals no damage leads to a lower tier.

    Within a tier, those that can be met earliest in the fight come first.
    """

    def __init__(self, matchup: Matchup, effort: Effort) -> None:
        self.matchup, self._effort = matchup, effort
        self._list_bags()
        self._list_branches()
        start = pair(matchup.sheet.hp, matchup.sheet.mp)
        most_left = self._reach(start)
        codes, tiers = self._by_tier(most_left)
        self.most_left = most_left[codes]  # the most Hit Points that the enemy can have there
        numbers = np.zeros(self._codes, dtype=np.int32)
        numbers[codes] = np.arange(len(codes))
        self.start = int(numbers[start])
        self.size = len(codes)
        self.uses_left = self._uses_left[codes // self._per_bag]
        self._tier_ends = last_of_each(tiers) + 1
        self.damage, self.if_won, self.onward = steps = self._no_steps(self.size)
        for block in self._cut(0, self.size):
            effort.check(0, 0)
            damage, if_won, onward = self._steps(codes[block])
            for whole, part in zip(steps, (damage, if_won, numbers[onward]), strict=True):
                whole[:, block] = part

    def blocks_around(self, positions: Numbers) -> Iterator[slice]:
        """In order, blocks that hold all these positions, each within one tier."""
        for first, end in pairwise(positions.searchsorted(self._tier_ends).tolist()):
            if first < end:
                yield from self._cut(int(positions[first]), int(positions[end - 1]) + 1)

    def _cut(self, first: int, end: int) -> list[slice]:
        """Blocks of positions, each a moment's work."""
        width = max(1, _BLOCK // len(self.branches))
        return [slice(start, min(end, start + width)) for start in range(first, end, width)]

    def _no_steps(self, width: int) -> _Steps:
        shape = len(self.branches), width
        return _Steps(np.zeros(shape, np.int16), np.zeros(shape, np.int16), np.zeros(shape, np.int32))

    def _list_bags(self) -> None:
        """A bag's number has a digit for each supply: how often it has been used."""
        supplies = self.matchup.supplies
        bags = np.arange(prod(supply.uses + 1 for supply in supplies))
        self._uses_left = np.zeros_like(bags)
        self._gear = np.zeros_like(bags)
        self._bag_after: dict[int | None, Numbers] = {None: bags}  # by the supply spent; below 0 if none is left
        place = 1
        for index, supply in enumerate(supplies):
            used = bags // place % (supply.uses + 1)
            self._uses_left += supply.uses - used
            self._bag_after[index] = np.where(used < supply.uses, bags + place, -1)
            if supply.changes_attributes:
                self._gear = self._gear * (supply.uses + 1) + used
            place *= supply.uses + 1

    def _outcomes(self, gears: list[Gear]) -> dict[Stance, list[list[Outcome | None]]]:
        """For every stance that can come about: by option and luck, then by gear."""
        lucks = [(option, luck) for option in self.matchup.options for luck in option.lucks]
        found: dict[Stance, list[list[Outcome | None]]] = {}
        waiting = [self.matchup.start]
        for stance in waiting:
            self._effort.check(len(waiting) * len(lucks) * len(gears), _MOST_OUTCOMES)
            found[stance] = [
                [option.outcome(gear, stance, luck) if option.awaited == stance.committed else None for gear in gears]
                for option, luck in lucks
            ]
            later = dict.fromkeys(outcome.stance for row in found[stance] for outcome in row if outcome)
            waiting += [other for other in later if other not in waiting]
        return found

    def _list_branches(self) -> None:
        gears = list(product(*[range(supply.uses + 1) for supply in self.matchup.gear]))
        outcomes = self._outcomes(gears)
        self._stances = list(outcomes)
        self._per_bag = len(self._stances) * PAIRS
        self._codes = self._per_bag * len(self._gear)
        self._effort.check(self._codes, _MOST_CODES)
        rows = zip(*outcomes.values(), strict=True)
        self.options: list[Option] = []
        tables: list[tuple[Branch, Numbers]] = []
        seen = set()
        for option in self.matchup.options:
            own = [self._tabulate(next(rows)) for _ in option.lucks]
            effect = option.action, tuple(option.lucks), *[table.tobytes() for table in own]
            if effect in seen or not own[0].any():  # another split that comes to the same, or never possible
                continue
            seen.add(effect)
            for luck, table in zip(option.lucks, own, strict=True):
                deals_damage = bool(table[0].any()) or not luck.spread[0]
                tables.append((Branch(len(self.options), luck, deals_damage), table))
            self.options.append(option)
        tables.sort(key=lambda entry: not entry[0].deals_damage)
        self.branches = [branch for branch, _ in tables]
        if not tables:
            raise NothingToDo
        self._table = np.stack([table for _, table in tables], axis=1)
        self._next_bags = np.stack([self._bag_after[self.options[branch.option].supply] for branch in self.branches])

    def _tabulate(self, by_stance: tuple[list[Outcome | None], ...]) -> Numbers:
        """A branch's damage, pair if won, and stance and pair if not: each by gear, stance and pair."""
        table = np.zeros((3, len(by_stance[0]), len(by_stance), PAIRS), dtype=np.int16)
        for stance, by_gear in enumerate(by_stance):
            for gear, outcome in enumerate(by_gear):
                if outcome:
                    damage, if_won, onward = table[:, gear, stance]
                    damage[:] = min(outcome.damage, self.matchup.fight.enemy_hp)
                    if_won[:] = outcome.if_won
                    later = outcome.if_not + self._stances.index(outcome.stance) * PAIRS
                    onward[:] = np.where(outcome.if_not, later, DEAD)
        return table.reshape(3, -1)

    def _steps(self, codes: Numbers) -> _Steps:
        bags, within = np.divmod(codes, self._per_bag)
        damage, if_won, onward = self._table.take(self._gear[bags] * self._per_bag + within, axis=2)
        next_bags = self._next_bags.take(bags, axis=1)
        possible = next_bags >= 0
        lives = possible & (onward != DEAD)
        return _Steps(damage, if_won * possible, (next_bags * self._per_bag + onward) * lives)

    def _reach(self, start: int) -> Numbers:
        """By code, the most Hit Points that the enemy can have in that position: 0 if it is out of reach."""
        enemy_hp = self.matchup.fight.enemy_hp
        most_left = np.zeros(self._codes, dtype=np.int16)
        most_left[[DEAD, start]] = enemy_hp
        least_spun = np.array([np.flatnonzero(branch.luck.spread)[:1] for branch in self.branches], dtype=np.int16)
        frontier, reached = np.array([start]), 1
        while len(frontier):
            improved = []
            for block in self._cut(0, len(frontier)):
                codes = frontier[block]
                damage, _, onward = self._steps(codes)
                left = most_left[codes] - damage - least_spun
                better = left > most_left[onward]
                codes, left = _greatest_by_key(onward[better], left[better])
                reached += int(np.count_nonzero(most_left[codes] == 0))
                self._effort.check(reached * len(self.branches), MOST_EDGES)
                most_left[codes] = left
                improved.append(codes)
            frontier = np.sort(np.concatenate(improved))
            frontier = frontier[last_of_each(frontier)]
        return most_left

    def _by_tier(self, most_left: Numbers) -> tuple[Numbers, Numbers]:
        """A position's tier is how many things that deal no damage could still be done from it."""
        codes = np.flatnonzero(most_left != 0)
        changes = np.array(
            [1 + (not wolf) + (summon_hp > 0) + committed for wolf, summon_hp, committed in self._stances]
        )
        bags, within = np.divmod(codes, self._per_bag)
        tiers = (self._uses_left[bags] + changes[within // PAIRS]).astype(np.int16)
        tiers[DEAD] = 0
        order = np.lexsort((-most_left[codes], tiers))
        return codes[order], tiers[order]


class NothingToDo(Exception):
    """No attack is possible, nor anything else."""


def last_of_each(ordered: Numbers) -> Numbers:
    """Where each run of equal numbers ends. None of them is below 0."""
    return np.flatnonzero(np.diff(ordered, append=-1))


def _greatest_by_key(keys: Numbers, values: Numbers) -> tuple[Numbers, Numbers]:
    keys, values = np.divmod(np.sort(keys << 16 | values), 1 << 16)
    last = last_of_each(keys)
    return keys[last], values[last]
