"""Best play, and what it comes to.

Every position's merit against an enemy with n Hit Points follows from the merits against fewer, and from those of
lower tiers against as many. So they are worked out for n = 1, 2, 3…, a block of positions at a time. Then the best
options are followed from the start, to add up the ways in which the fight is won.
"""

from typing import NamedTuple

import numpy as np

from ..arithmetic import FACES
from .effort import Effort, TooLarge
from .graph import MOST_EDGES, Graph, NothingToDo, last_of_each
from .matchup import NO_SPIN, Matchup, Option
from .supplies import Supply
from .tables import DEAD, HP, MP, Numbers, Reals

_MOST_MERITS = 8_000_000  # held: 64 MB
_MOST_WORK = 120_000_000  # edges weighed: about a second
_BLOCK_WORK = 2_000  # what a block costs however small it is, in edges

# Merit is the chance of winning, and a trace more for what a win leaves. The trace stays under 5e-10.
_POINT = 1e-11
_POINTS_PER_USE = 45  # more than both tracks hold
_LATER_OPTION = 4e-15  # just above rounding
_NEGLIGIBLE = 1e-18  # of an opening's merit


class Opening(NamedTuple):
    option: Option
    win: float
    hp_left: float  # summed over the wins, each weighted by its chance
    mp_left: float
    spent: list[Supply]  # on some way to a win


def openings(matchup: Matchup, effort: Effort, most: int | None) -> list[Opening]:
    """What can be done first, best first. One that needs another split is there only if it is the best."""
    try:
        graph = Graph(matchup, effort)
    except NothingToDo:
        return []
    merits = _Merits(graph, effort)
    start = np.array([graph.start])
    worth = merits.ranked(start, np.array([merits.enemy_hp]))[:, 0]
    can_win = merits.ranked(start, np.array([1]))[:, 0] > 0
    ranked = [index for index in np.argsort(-worth, kind="stable").tolist() if can_win[index]]
    firsts = ranked[:1] + [index for index in ranked[1:] if not graph.options[index].resplit]
    firsts = firsts[:most]
    return _follow(graph, merits, firsts, worth[firsts]) if firsts else []


class _Merits:
    def __init__(self, graph: Graph, effort: Effort) -> None:
        self._graph, self._effort = graph, effort
        self._work = 0
        branches = graph.branches
        spreads = list(dict.fromkeys([NO_SPIN, *[branch.luck.spread for branch in branches]]))
        self._spreads = np.array(spreads, dtype=float)
        planes = np.array([[spreads.index(branch.luck.spread)] for branch in branches])
        self._row = len(spreads) * graph.size
        self.enemy_hp = graph.matchup.fight.enemy_hp
        rows = min(self.enemy_hp, effort.allowed(_MOST_MERITS) // self._row)
        self._reach = int(graph.damage.max()) + len(FACES)  # how many rows back a merit can look
        if rows < self.enemy_hp:
            effort.check(2 * self._reach * self._row, _MOST_MERITS)  # unless the merits settle, there is no room
        # By the enemy's Hit Points, spread and position: the merit of spinning there, wins aside. It is 0 for a dead
        # enemy, and with no spin it is the position's own merit.
        self._table = np.zeros((self._reach + rows + 1, len(spreads), graph.size))
        self._cells = self._table.reshape(-1)
        self._cell = (self._reach - graph.damage).astype(np.int32) * self._row
        self._cell += graph.onward
        self._cell += (planes * graph.size).astype(np.int32)
        self._chances = np.zeros((len(graph.options), len(branches)))
        for index, branch in enumerate(branches):
            self._chances[branch.option, index] = branch.luck.chance
        self._prepare_wins(planes)
        self._fill(rows)

    def _prepare_wins(self, planes: Numbers) -> None:
        graph = self._graph
        self._blows = sum(branch.deals_damage for branch in graph.branches)
        # By spread, then by how far the damage falls short, from 0 to 7: the chance that the spin makes it up.
        at_least = self._spreads[:, ::-1].cumsum(axis=1)[:, ::-1]
        self._makes_up = np.pad(at_least, ((0, 0), (0, 1)))
        self._planes = planes[: self._blows] * self._makes_up.shape[1]
        point = _POINT / (1 + graph.uses_left[graph.start])
        self._won = np.empty((self._blows, graph.size))
        for won, if_won, branch in zip(self._won, graph.if_won, graph.branches, strict=False):
            kept = graph.uses_left - (graph.options[branch.option].supply is not None)
            points = (HP + MP)[if_won] + _POINTS_PER_USE * kept
            won[:] = (1 + point * points) * (if_won != DEAD)

    def _fill(self, rows: int) -> None:
        backwards = self._spreads[1:, :0:-1].copy()
        own = self._table[:, 0]
        unchanged = 0
        # Those that can be met against so many Hit Points, and were not hopeless against fewer.
        live = np.arange(self._graph.size)
        for enemy_hp in range(1, self.enemy_hp + 1):
            if enemy_hp > rows:
                raise TooLarge
            row = self._reach + enemy_hp
            np.matmul(backwards, own[row - len(FACES) : row], out=self._table[row, 1:])
            for block in self._graph.blocks_around(live):
                self._of_options(block, enemy_hp, enemy_hp <= self._reach).max(axis=0, out=own[row, block])
            merits = own[row].take(live)
            unchanged = unchanged + 1 if np.array_equal(merits, own[row - 1].take(live)) else 0
            live = live[(merits > 0) & (self._graph.most_left.take(live) > enemy_hp)]
            if unchanged > self._reach:  # hopeless, or safe: more Hit Points make no difference
                self.enemy_hp = enemy_hp
                return

    def _of_options(self, positions: slice | Numbers, enemy_hp: int | Numbers, can_end: bool = True) -> Reals:
        """By option, then position."""
        merits = self._cells.take(np.add(self._cell[:, positions], enemy_hp * self._row, dtype=np.intp))
        self._work += merits.size + _BLOCK_WORK
        self._effort.check(self._work, _MOST_WORK)
        if can_end:
            short_by = enemy_hp - self._graph.damage[: self._blows, positions]
            short_by = np.minimum(np.maximum(short_by, 0), len(FACES) + 1)
            merits[: self._blows] += self._makes_up.take(self._planes + short_by) * self._won[:, positions]
        return np.matmul(self._chances, merits, out=np.empty((len(self._chances), merits.shape[1])))

    def ranked(self, positions: Numbers, enemy_hp: Numbers) -> Reals:
        """The options' merits, with ties settled for the earlier."""
        weights = 1 - _LATER_OPTION * np.arange(len(self._chances))
        return self._of_options(positions, enemy_hp) * weights[:, None]

    def at(self, positions: Numbers, enemy_hp: Numbers) -> Reals:
        return self._cells.take((self._reach + enemy_hp) * self._row + positions)

    def best(self, positions: Numbers, enemy_hp: Numbers) -> Numbers:
        self._effort.check(len(positions) * len(self._graph.branches), MOST_EDGES)
        self._work += 40 * (len(positions) + _BLOCK_WORK // 2)  # following a line costs far more than weighing it
        return self.ranked(positions, enemy_hp).argmax(axis=0)


def _follow(graph: Graph, merits: _Merits, firsts: list[int], worth: Reals) -> list[Opening]:
    """Play on from each first option, down every line at once, merging the lines that meet."""
    count = len(firsts)
    owners = np.array([[branch.option] for branch in graph.branches])
    spreads = np.array([np.multiply(branch.luck.spread, branch.luck.chance) for branch in graph.branches])
    spun = np.arange(spreads.shape[1])
    sums = np.zeros((3, count))
    taken = np.zeros((count, len(graph.options)), dtype=bool)
    shape = count, merits.enemy_hp + 1, graph.size

    opening: Numbers
    option: Numbers
    opening, chance, option = np.arange(count), np.ones(count), np.array(firsts)
    position, enemy_hp = np.full(count, graph.start), np.full(count, merits.enemy_hp)
    while len(opening):
        taken[opening, option] = True
        branch, line = np.nonzero(owners == option)
        opening, edge = opening[line], (branch, position[line])
        chances = chance[line, None] * spreads[branch]
        left = (enemy_hp[line] - graph.damage[edge])[:, None] - spun

        if_won = graph.if_won[edge]
        wins = (chances * (left <= 0)).sum(axis=1) * (if_won != DEAD)
        sums += [np.bincount(opening, wins * weight, count) for weight in (1, HP[if_won], MP[if_won])]

        onward, left = graph.onward[edge][:, None], np.maximum(left, 0)
        matters = chances * merits.at(onward, left) > _NEGLIGIBLE * worth[opening, None]
        keys = (opening[:, None] * shape[1] + left) * shape[2] + onward
        keys, chance = _summed_by_key(keys[matters], chances[matters])
        opening, enemy_hp, position = np.unravel_index(keys, shape)
        option = merits.best(position, enemy_hp)

    found = []
    for first, (win, hp, mp), options in zip(firsts, sums.T.tolist(), taken, strict=True):
        spent = {graph.options[index].supply for index in np.flatnonzero(options)}
        supplies = [supply for index, supply in enumerate(graph.matchup.supplies) if index in spent]
        found.append(Opening(graph.options[first], win, hp, mp, supplies if win else []))
    return found


def _summed_by_key(keys: Numbers, values: Reals) -> tuple[Numbers, Reals]:
    order = np.argsort(keys)
    keys = keys[order]
    last = last_of_each(keys)
    first = np.append(0, last + 1)[:-1]
    return keys[last], np.add.reduceat(values[order], first)
