"""The odds of any fight. Every blow does at least 1 damage, so the worth of all stances against an enemy with
n Hit Points follows from their worth against fewer: one array operation for each n."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .....core.messages import msg
from .....core.refusals import Refusal
from ..arithmetic import FACES
from .matchup import Attack, Matchup, Stance, Ways, Worth, merit

_MOST_WORK = 40_000_000  # attacks weighed: a second or two
_MOST_CELLS = 20_000_000  # floats held: 160 MB
_TOO_LARGE = msg("This fight is too large for exact odds.")
_DEAD = 0  # the number of the stance, and of the attack, that are worth nothing


class _Graph:
    """The stances within reach before the fight must be over, and their attacks, all numbered."""

    def __init__(self, matchup: Matchup, openings: list[Attack]) -> None:
        self._matchup = matchup
        self.attacks: dict[Attack, int] = {(0, ()): _DEAD}
        self.stances: dict[Stance | None, int] = {None: _DEAD}
        self.choices: list[list[int]] = [[]]  # by stance
        self._choices: dict[Stance, list[int]] = {}
        self.openings = [self._number(attack) for attack in openings]
        explored, least_dealt, weakest = 1, 0, openings[0][0]
        while fresh := list(self.attacks)[explored:]:
            explored += len(fresh)
            weakest = min(weakest, *[damage for damage, _ in fresh])
            least_dealt += weakest + 1
            if least_dealt >= matchup.fight.enemy_hp:
                break
            for stance in [stance for _, branches in fresh for _, _, stance in branches]:
                if stance and stance not in self.stances:
                    self.stances[stance] = len(self.stances)
                    self.choices.append(self._choices_at(stance))

    def _number(self, attack: Attack) -> int:
        return self.attacks.setdefault(attack, len(self.attacks))

    def _choices_at(self, stance: Stance) -> list[int]:
        if stance not in self._choices:
            found = []
            for split in self._matchup.splits:
                found += [self._number(attack) for _, attack in self._matchup.attacks(stance, split)]
                for _, after in self._matchup.free_moves(stance, split):
                    found += self._choices_at(after)
            self._choices[stance] = list(dict.fromkeys(found))
        return self._choices[stance]


def worths(matchup: Matchup, openings: list[Attack]) -> list[Worth]:
    graph, enemy_hp = _Graph(matchup, openings), matchup.fight.enemy_hp
    spins, damage, spin, onward, won = _branches(graph)
    choices = np.full((len(graph.choices), max(1, *map(len, graph.choices))), _DEAD)
    for row, found in zip(choices, graph.choices, strict=True):
        row[: len(found)] = found
    rank_weight = merit(1, 0, 0, np.arange(choices.shape[1]))
    row_starts = np.arange(len(choices)) * choices.shape[1]

    # ahead[n % depth, spin, stance] is the worth of spinning against n Hit Points, kills aside.
    damage = np.minimum(damage, enemy_hp)
    depth = int(damage.max()) + 1
    layer = len(spins) * len(choices)
    if depth * layer * 4 > _MOST_CELLS:
        raise Refusal(_TOO_LARGE)
    ahead = np.zeros((depth, len(spins), len(choices) * 4))
    recent = np.zeros((len(FACES), len(choices) * 4))  # the stances' worth against the last six n, by n % 6
    spins_by_row = [spins[:, (n - 1 - np.arange(len(FACES))) % len(FACES)] for n in range(len(FACES))]
    at_least = np.pad(spins[:, ::-1].cumsum(axis=1)[:, ::-1], ((0, 0), (0, 1)))  # the chance of each face or more
    if not spin[1].any():  # without Blessing, a 6 is like any other face
        damage, spin, onward, won = damage[:1], spin[:1], onward[:1], won[:1]
    index = spin * len(choices) + onward - damage * layer
    unchanged = 0
    for n in range(1, enemy_hp + 1):
        np.matmul(spins_by_row[n % len(FACES)], recent, out=ahead[n % depth])
        # An index below 0 wraps round to a row that is either the right one or still zero.
        parts = ahead.reshape(-1, 4).take(index + n % depth * layer, axis=0, mode="wrap")
        if n < depth + len(FACES):
            parts += at_least.take(spin * at_least.shape[1] + (n - damage - 1).clip(0, len(FACES)))[..., None] * won
        worth = parts.sum(axis=0) if len(parts) > 1 else parts[0]
        best = (worth[:, 0].take(choices) * rank_weight).argmax(axis=1)
        row = worth.take(choices.take(row_starts + best), axis=0).reshape(-1)
        unchanged = unchanged + 1 if row.tobytes() == recent[(n - 1) % len(FACES)].tobytes() else 0
        recent[n % len(FACES)] = row
        if unchanged > 2 * (depth + len(FACES)):  # hopeless, or safe: more Hit Points make no difference
            break
        if n * len(worth) > _MOST_WORK:
            raise Refusal(_TOO_LARGE)
    return [(win, hp, mp) for _, win, hp, mp in worth[graph.openings].tolist()]


def _branches(graph: _Graph) -> tuple[NDArray[Any], ...]:
    """The chances of each distinct spin's faces; then, by branch and attack: the damage, the spin's number, the
    next stance's number, and the worth of a kill with its merit in front."""
    spins: dict[tuple[Ways, int], int] = {((0,) * len(FACES), 1): 0}
    rows = []
    for damage, branches in graph.attacks:
        all_ways = sum([sum(ways) for ways, _, _ in branches])
        for ways, (hp, mp), stance in branches:
            spin = spins.setdefault((ways, all_ways), len(spins))
            rows.append((damage, spin, graph.stances.get(stance, _DEAD), hp, mp))
        rows += [(0, 0, _DEAD, 0, 0)] * (2 - len(branches))
    damages, numbers, onward, hps, mps = np.array(rows).reshape(-1, 2, 5).T.copy()
    sure = np.ones(hps.shape)
    won = np.stack([merit(sure, hps, mps, 0), sure, hps, mps], axis=-1)
    return np.array([np.divide(ways, all_ways) for ways, all_ways in spins]), damages, numbers, onward, won
