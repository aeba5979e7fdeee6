"""Everything that Eoras can do in a fight, and what comes of it, for all his Hit and Magic Points at once."""

from collections.abc import Callable, Iterator
from copy import replace
from functools import partial
from itertools import product
from typing import NamedTuple

from .....core.commands import Action
from ..actions import current_fight
from ..arithmetic import FACES, past_summon, power, respins, split_in_force, strike
from ..attacks import Attack, Cast, Dismiss, chosen_attack
from ..pools import Despair
from ..sheet import TRACK, Sheet
from ..skills import SKILLS, SUMMON_HP, Effect, Skill
from ..spins import Spin
from ..things import Item, Request, Split
from ..using import use_command
from .supplies import Supply, after_using, points_in
from .tables import UNCHANGED, Numbers, drained, gaining, paying, wounded

type Spread = tuple[float, ...]  # the chance that the spin adds 0, 1… 6 to the damage
type Gear = tuple[int, ...]  # how often each supply that changes Strength or Defense has been used

NO_SPIN: Spread = (1, 0, 0, 0, 0, 0, 0)
_EVEN = (1, 1, 1, 1, 1, 1)
_NO_ONES = (0, 1, 1, 1, 1, 1)
_ONE_RESPIN = (1, 7, 7, 7, 7, 7)
# Healing stops at the maximum and Despair makes the pools one. While only HP can be regained, this is never worse.
_HP_FIRST = Split(hp=TRACK)


class Stance(NamedTuple):
    wolf: bool
    summon_hp: int
    committed: bool = False  # to a spin that is awaited


class Luck(NamedTuple):
    """Faces of a spin that differ only in the damage that they add."""

    chance: float
    spread: Spread = NO_SPIN
    face: int = 0  # if it is a single one


class Outcome(NamedTuple):
    damage: int  # before the spread
    if_won: Numbers  # the points left if that ends the fight
    if_not: Numbers
    stance: Stance


class Option(NamedTuple):
    """One thing to do, under one split."""

    action: Action[Sheet]
    lucks: list[Luck]
    outcome: Callable[[Gear, Stance, Luck], Outcome | None]  # None if it cannot be done
    supply: int | None = None  # the one that it spends
    resplit: Despair | None = None  # what must be said first
    awaited: bool = False


_SURE = [Luck(1)]


def _together(ways: tuple[int, ...], out_of: int) -> Luck:
    return Luck(sum(ways) / out_of, (0, *[way / sum(ways) for way in ways]))


_SUMMONS_SPIN = [_together(_EVEN, len(FACES))]


class Matchup:
    def __init__(self, sheet: Sheet, supplies: list[Supply]) -> None:
        self.sheet, self.supplies = sheet, supplies
        self.fight = current_fight(sheet)
        self.gear = [supply for supply in supplies if supply.changes_attributes]
        self._maximum = sheet.maximum
        self._on_six = sum(part.amount for part in sheet.bonuses(Effect.HEAL_ON_SIX))
        self._each_round = sum(part.amount for part in sheet.bonuses(Effect.HEAL_EACH_ROUND))
        self._split = split_in_force(sheet)
        self._exchanges: dict[tuple[Gear, bool, bool, Skill | None], tuple[int, int]] = {}
        awaited = self._awaited(sheet.awaiting)
        self.start = Stance(sheet.form == "wolf", self.fight.summon_hp, committed=bool(awaited))
        # Of equal options the first is taken: the split in force, the weapon, and no item.
        self.options = sorted([*awaited, *self._options()], key=lambda option: option.resplit is not None)

    def _awaited(self, request: Request | None) -> list[Option]:
        if request and request.item:
            drink = partial(self._restore_by_spin, request.item, UNCHANGED, 0)
            return [Option(Spin(), self._each_face(request.respun), drink, awaited=True)]
        chosen = chosen_attack(self.sheet)
        if not request or not chosen:
            return []
        spell = SKILLS[request.spell] if request.spell else None
        lucks = _SUMMONS_SPIN if self.fight.summon_hp else self._own_spin(request.respun)
        return [Option(chosen, lucks, partial(self._round, spell, UNCHANGED, self._split), awaited=True)]

    def _options(self) -> Iterator[Option]:
        exceptions, blow = self.fight.exceptions, self.fight.enemy.strength
        spells = [] if exceptions.no_magic else self.sheet.spells
        own_spin = self._own_spin(respun=False)
        for split, resplit in self._splits(0, blow):
            if not exceptions.no_weapon:
                yield Option(Attack(), own_spin, partial(self._by_eoras, None, split), resplit=resplit)
            yield Option(Attack(), _SUMMONS_SPIN, partial(self._by_summon, split), resplit=resplit)
        for spell in [spell for spell in spells if spell.takes_round]:
            lucks = _SUMMONS_SPIN if spell.effect is Effect.SUMMON else own_spin
            for split, resplit in self._splits(spell.mp_cost, blow + spell.hp_cost):
                yield Option(Cast(spell=spell), lucks, partial(self._by_eoras, spell, split), resplit=resplit)
        yield Option(Dismiss(), _SURE, _dismiss)
        for spell in [spell for spell in spells if spell.effect is Effect.TRANSFORM]:
            for split, resplit in self._splits(spell.mp_cost, spell.hp_cost):
                yield Option(Cast(spell=spell), _SURE, partial(_transform, spell, split), resplit=resplit)
        for index, supply in enumerate(self.supplies):
            item = supply.item
            lucks = self._each_face(respun=False) if item.needs_spin else _SURE
            hp, mp = _fixed_doses(item)
            for split, resplit in self._splits(max(0, -mp), max(0, -hp)):
                yield Option(use_command(self.sheet, item), lucks, partial(self._use, item, split), index, resplit)

    def _splits(self, drain: int, wound: int) -> Iterator[tuple[Split | None, Despair | None]]:
        """The split in force, and the others that could be better for losses of up to so many MP and HP."""
        yield self._split, None
        if self._split is None:
            return
        items = [supply.item for supply in self.supplies]
        if any(points_in(item.mp) > 0 for item in items):
            shares = product(range(min(drain, TRACK) + 1), range(min(wound, TRACK) + 1))
            # Moving points both ways in one round cancels out, unless Blessing comes between.
            others = [Split(hp, mp) for hp, mp in shares if self._on_six or not (hp and mp)]
        elif self._on_six or self._each_round or any(points_in(item.hp) > 0 for item in items):
            others = [_HP_FIRST]
        else:
            others = []
        for split in others:
            yield split, Despair(hp=split.hp, mp=split.mp)

    def _ways(self, respun: bool) -> tuple[int, ...]:
        """How many ways Eoras has to get each face."""
        if not respins(self.sheet, respun):
            return _EVEN
        return _NO_ONES if respins(self.sheet, already=True) else _ONE_RESPIN

    def _each_face(self, respun: bool) -> list[Luck]:
        ways = self._ways(respun)
        return [Luck(way / sum(ways), face=face) for face, way in zip(FACES, ways, strict=True) if way]

    def _own_spin(self, respun: bool) -> list[Luck]:
        ways = self._ways(respun)
        if not self._on_six:
            return [_together(ways, sum(ways))]
        return [_together((*ways[:-1], 0), sum(ways)), self._each_face(respun)[-1]]

    def _blessed(self, points: Numbers, luck: Luck) -> Numbers:
        return gaining(self._on_six, 0, self._maximum)[points] if luck.face == FACES[-1] else points

    def _by_eoras(
        self, spell: Skill | None, split: Split | None, gear: Gear, stance: Stance, luck: Luck
    ) -> Outcome | None:
        if stance.summon_hp:
            return None
        if spell and spell.effect is Effect.SUMMON:
            stance = stance._replace(summon_hp=SUMMON_HP)
        return self._round(spell, paying(spell, split) if spell else UNCHANGED, split, gear, stance, luck)

    def _by_summon(self, split: Split | None, gear: Gear, stance: Stance, luck: Luck) -> Outcome | None:
        return self._round(None, UNCHANGED, split, gear, stance, luck) if stance.summon_hp else None

    def _round(
        self, spell: Skill | None, paid: Numbers, split: Split | None, gear: Gear, stance: Stance, luck: Luck
    ) -> Outcome:
        """In the fight's own order."""
        damage, blow = self._exchange(gear, stance, spell)
        summon_hp, blow = past_summon(stance.summon_hp, blow)
        spun = self._blessed(paid, luck)
        struck = wounded(blow, split)[spun]
        rest = gaining(self._each_round, 0, self._maximum)
        return Outcome(damage + luck.face, rest[spun], rest[struck], Stance(stance.wolf, summon_hp))

    def _exchange(self, gear: Gear, stance: Stance, spell: Skill | None) -> tuple[int, int]:
        """The damage dealt before the spin, and the blow that answers it."""
        key = gear, stance.wolf, stance.summon_hp > 0, spell
        if key not in self._exchanges:
            sheet = after_using(self.sheet, zip(self.gear, gear, strict=True))
            fight = replace(current_fight(sheet), summon_hp=stance.summon_hp)
            sheet = replace(sheet, fight=fight, form="wolf" if stance.wolf else "human")
            poisoned = bool(spell and spell.poisons)
            self._exchanges[key] = power(sheet, fight, spell).total, strike(sheet, fight, poisoned).total
        return self._exchanges[key]

    def _use(self, item: Item, split: Split | None, gear: Gear, stance: Stance, luck: Luck) -> Outcome:
        hp, mp = _fixed_doses(item)
        magic = gaining(0, mp, self._maximum) if mp >= 0 else drained(-mp, split)
        health = gaining(hp, 0, self._maximum) if hp >= 0 else wounded(-hp, split)
        return self._restore_by_spin(item, health[magic], item.damage, gear, stance, luck)

    def _restore_by_spin(
        self, item: Item, points: Numbers, damage: int, gear: Gear, stance: Stance, luck: Luck
    ) -> Outcome:
        hp, mp = (luck.face if dose == "spin" else 0 for dose in (item.hp, item.mp))
        restored = gaining(hp, mp, self._maximum)[self._blessed(points, luck)]
        return Outcome(damage, restored, restored, stance._replace(committed=False))


def _fixed_doses(item: Item) -> tuple[int, int]:
    hp, mp = (0 if dose == "spin" else dose for dose in (item.hp, item.mp))
    return hp, mp


def _dismiss(gear: Gear, stance: Stance, luck: Luck) -> Outcome | None:
    return Outcome(0, UNCHANGED, UNCHANGED, stance._replace(summon_hp=0)) if stance.summon_hp else None


def _transform(spell: Skill, split: Split | None, gear: Gear, stance: Stance, luck: Luck) -> Outcome | None:
    paid = paying(spell, split)
    return None if stance.wolf else Outcome(0, paid, paid, stance._replace(wolf=True))
