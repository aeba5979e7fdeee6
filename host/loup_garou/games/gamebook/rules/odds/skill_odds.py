"""What each box that can be learnt would do to the odds."""

from copy import replace
from functools import partial
from typing import NamedTuple

from .....core.moves import Situation
from ..actions import current_fight
from ..arithmetic import after_wound, split_in_force, strike
from ..attacks import before_choosing
from ..learning import learnable
from ..records import MetEnemy
from ..sheet import Sheet
from ..skills import Effect
from ..things import Enemy, Fight
from .chances import win_with
from .effort import TooLarge, Wanted, always
from .supplies import LeftOut, Supply, supplies_of, with_as_many_as_fit

_MOST_FOES = 3
_SHARE = 1 / 8  # of the usual effort, since each box is a fight of its own


class Prospect(NamedTuple):
    enemy: Enemy
    win: float  # as things are
    with_skill: dict[str, float]  # by the skill's id
    left_out: tuple[LeftOut, ...] = ()


def known_foes(situation: Situation[Sheet]) -> tuple[MetEnemy, ...]:
    """The hardest enemies met in any run, by Hit Points × Strength, each once."""
    met = {replace(foe.enemy, loot=0, xp=0): foe for foe in situation.known(MetEnemy).values()}
    return tuple(sorted(met.values(), key=lambda foe: -foe.enemy.hp * foe.enemy.strength)[:_MOST_FOES])


def prospects(sheet: Sheet, foes: tuple[MetEnemy, ...], wanted: Wanted = always) -> list[Prospect]:
    """For the fight under way, or else for each foe. A fight that is too large has none."""
    if sheet.over or not sheet.skill_points or not learnable(sheet):
        return []
    sheet = before_choosing(sheet)
    learners = [replace(sheet, skills=(*sheet.skills, skill.id)) for skill in learnable(sheet)]
    sheets = [sheet, *learners]
    fights = [sheets] if sheet.fight else [[_meeting(each, foe) for each in sheets] for foe in foes]
    found = []
    for fighters in fights:
        try:
            found.append(_prospect(fighters, wanted))
        except TooLarge:
            continue
    return found


def _meeting(sheet: Sheet, foe: MetEnemy) -> Sheet:
    """The sheet once the fight has begun. Either side may have fallen already."""
    opening = sum(part.amount for part in sheet.bonuses(Effect.OPENING_DAMAGE))
    fight = Fight(foe.enemy, max(0, foe.enemy.hp - opening), foe.exceptions.for_any_run)
    sheet = replace(sheet, fight=fight, awaiting=None)
    if not fight.enemy_hp or not fight.exceptions.strikes_first:
        return sheet
    hp, mp = after_wound(sheet.hp, sheet.mp, strike(sheet, fight).total, split_in_force(sheet))
    return replace(sheet, hp=hp, mp=mp)


def _prospect(fighters: list[Sheet], wanted: Wanted) -> Prospect:
    """The first is Eoras as he is. All are given the same items, so that their chances can be compared."""
    bare = [_win(fighter, [], wanted) for fighter in fighters]
    present, *learners = fighters
    wins, left_out = bare, tuple[LeftOut, ...]()
    supplies = supplies_of(fighters)
    if supplies and min(bare) < 1:
        wins, left_out = with_as_many_as_fit(present, supplies, partial(_wins, fighters, bare, wanted))
    with_skill = {learner.skills[-1]: win for learner, win in zip(learners, wins[1:], strict=True)}
    return Prospect(current_fight(present).enemy, wins[0], with_skill, left_out)


def _wins(fighters: list[Sheet], bare: list[float], wanted: Wanted, supplies: list[Supply]) -> list[float]:
    return [win if win == 1 else _win(fighter, supplies, wanted) for fighter, win in zip(fighters, bare, strict=True)]


def _win(sheet: Sheet, supplies: list[Supply], wanted: Wanted) -> float:
    if not sheet.alive or not current_fight(sheet).enemy_hp:
        return float(sheet.alive)
    return win_with(sheet, supplies, wanted, _SHARE)
