"""A fight as a graph: where Eoras can stand, and where each attack takes him.

Nothing but the end of the fight depends on the enemy's Hit Points, so they are left out of the graph.
"""

from collections.abc import Iterator
from copy import replace
from typing import Any

from .....core import commands
from .. import attacks
from ..arithmetic import Pools, after_cost, after_wound, past_summon, power, respins, split_in_force, strike
from ..pools import Despair
from ..sheet import TRACK, Sheet
from ..skills import SKILLS, SUMMON_HP, Effect, Skill
from ..things import Fight, Split

type Action = commands.Action[Sheet]
type Stance = tuple[int, int, bool, int]  # HP, MP, whether a werewolf, the summon's HP
type Ways = tuple[int, ...]  # how many ways there are to get each face
type Branch = tuple[Ways, Pools, Stance | None]  # what is left if the blow kills; the stance if not, or None for death
type Attack = tuple[int, tuple[Branch, ...]]  # the damage before the spin, and what the faces lead to
type Worth = tuple[float, float, float]  # the chance of winning, and HP and MP left weighted by that chance

EVEN = (1, 1, 1, 1, 1, 1)
_NO_ONES = (0, 1, 1, 1, 1, 1)
_ONE_RESPIN = (1, 7, 7, 7, 7, 7)
# Healing stops at the maximum and Despair makes the pools one, so paying in HP first is never worse.
_HP_FIRST = Split(hp=TRACK)


def merit(win: Any, hp: Any, mp: Any, rank: Any) -> Any:
    """Of numbers or arrays: chance first, then points left, then the earlier in a list, just above rounding."""
    return (win + 1e-11 * (hp + mp)) * (1 - 4e-15 * rank)


_ATTACK = attacks.Attack()
_DISMISS = attacks.Dismiss()
_RESPLIT = Despair(hp=_HP_FIRST.hp)


class Matchup:
    def __init__(self, sheet: Sheet, fight: Fight) -> None:
        self.sheet, self.fight = sheet, fight
        self.start: Stance = sheet.hp, sheet.mp, sheet.form == "wolf", fight.summon_hp
        self._maximum = sheet.maximum
        self._on_six = sum([amount for amount, _ in sheet.bonuses(Effect.HEAL_ON_SIX)])
        self._each_round = sum([amount for amount, _ in sheet.bonuses(Effect.HEAL_EACH_ROUND)])
        self._own_spin = self._spin(respun=False)
        self.spells = [] if fight.exceptions.no_magic else [s for s in sheet.spells if s.effect is not Effect.GOLD]
        self._casts = {spell.id: attacks.Cast(spell=spell) for spell in self.spells}
        split = split_in_force(sheet)
        self.splits = [split]
        if split and split != _HP_FIRST and (self._on_six or self._each_round):
            self.splits.append(_HP_FIRST)
        self._numbers: dict[tuple[bool, bool, str], tuple[int, int]] = {}

    def _spin(self, respun: bool) -> list[tuple[Ways, int]]:
        """Eoras's own spin: the faces in groups, each with what it heals."""
        ways = EVEN
        if respins(self.sheet, respun):
            ways = _NO_ONES if respins(self.sheet, already=True) else _ONE_RESPIN
        if not self._on_six:
            return [(ways, 0)]
        return [((*ways[:5], 0), 0), ((0, 0, 0, 0, 0, ways[5]), self._on_six)]

    def _power_and_blow(self, wolf: bool, summoned: bool, spell: Skill | None) -> tuple[int, int]:
        key = wolf, summoned, spell.id if spell else ""
        if key not in self._numbers:
            fight = replace(self.fight, summon_hp=int(summoned))
            sheet = replace(self.sheet, form="wolf" if wolf else "human")
            poisoned = bool(spell and spell.poisons)
            self._numbers[key] = power(sheet, fight, spell).total, strike(sheet, fight, poisoned).total
        return self._numbers[key]

    def attack(
        self, stance: Stance, spell: Skill | None, split: Split | None, spin: list[tuple[Ways, int]] | None = None
    ) -> Attack:
        """One round, in the fight's own order, for an attack that is already paid for."""
        hp, mp, wolf, summon_hp = stance
        damage, blow = self._power_and_blow(wolf, summon_hp > 0, spell)
        if summon_hp:
            spin = [(EVEN, 0)]
            summon_hp, blow = past_summon(summon_hp, blow)
        most, rest = self._maximum, self._each_round
        branches = []
        for ways, healing in spin or self._own_spin:
            healed = min(most, hp + healing)
            hp_left, mp_left = after_wound(healed, mp, blow, split)
            onward = (min(most, hp_left + rest), mp_left, wolf, summon_hp) if hp_left else None
            branches.append((ways, (min(most, healed + rest), mp), onward))
        return damage, tuple(branches)

    def attacks(self, stance: Stance, split: Split | None) -> Iterator[tuple[Action, Attack]]:
        hp, mp, wolf, summon_hp = stance
        if summon_hp or not self.fight.exceptions.no_weapon:
            yield _ATTACK, self.attack(stance, None, split)
        for spell in [] if summon_hp else self.spells:
            if spell.takes_round and (paid := after_cost(hp, mp, spell, split)):
                summoned = SUMMON_HP if spell.effect is Effect.SUMMON else 0
                yield self._casts[spell.id], self.attack((*paid, wolf, summoned), spell, split)

    def free_moves(self, stance: Stance, split: Split | None) -> Iterator[tuple[Action, Stance]]:
        """What takes no round."""
        hp, mp, wolf, summon_hp = stance
        if summon_hp:
            yield _DISMISS, (hp, mp, wolf, 0)
        for spell in [] if wolf else self.spells:
            if spell.effect is Effect.TRANSFORM and (paid := after_cost(hp, mp, spell, split)):
                yield self._casts[spell.id], (*paid, True, summon_hp)

    def _ways_on(self, stance: Stance, split: Split | None) -> list[tuple[Action, Attack]]:
        found = list(self.attacks(stance, split))
        for action, after in self.free_moves(stance, split):
            found += [(action, attack) for later in self.splits for _, attack in self._ways_on(after, later)]
        return found

    def openings(self) -> list[tuple[Action, Attack]]:
        """Every attack that this round could be, each with the first command on the way to it."""
        standing, *others = self.splits
        if (request := self.sheet.awaiting) and request.purpose == "attack":
            spell = SKILLS[request.spell] if request.spell else None
            action = attacks.Cast(spell=spell) if spell else _ATTACK
            return [(action, self.attack(self.start, spell, standing, self._spin(request.respun)))]
        resplit: list[tuple[Action, Attack]] = [
            (_RESPLIT, attack) for split in others for _, attack in self._ways_on(self.start, split)
        ]
        return self._ways_on(self.start, standing) + resplit
