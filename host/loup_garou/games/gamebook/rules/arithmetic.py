"""The numbers of a fight. The fight and the odds both work from these."""

from ....core.messages import msg
from ....core.sums import Part, Sum
from .sheet import THIS_FIGHT, Sheet
from .skills import SUMMON_DEFENSE, SUMMON_STRENGTH, Effect, Skill
from .things import Fight, Split

type Pools = tuple[int, int]  # Hit Points, Magic Points

FACES = range(1, 7)
CHANGE_COST = 1  # Hit Points, under the house rule costly-change

_STRENGTH = msg("Strength")
_DEFENSE = msg("Defense")
_SPELL = msg("spell")
_POISON = msg("poison")


def split_in_force(sheet: Sheet) -> Split | None:
    """None unless Despair applies."""
    return sheet.split if sheet.fight and sheet.has(Effect.SHARE_LOSSES) else None


def respins(sheet: Sheet, already: bool) -> bool:
    """Whether Eoras would spin a 1 again."""
    return sheet.has(Effect.RESPIN_ONES) and not (already and sheet.house.lucky_once)


def after_gain(points: int, gain: int, most: int) -> int:
    return min(most, points + gain)


def after_wound(hp: int, mp: int, loss: int, split: Split | None) -> Pools:
    if split is None or loss >= hp + mp:
        return max(0, hp - loss), mp
    chosen = min(split.mp, loss)
    needed_to_live = loss - (hp - 1)
    moved = min(mp, max(chosen, needed_to_live))
    return hp - loss + moved, mp - moved


def after_drain(hp: int, mp: int, loss: int, split: Split | None) -> Pools:
    """Magic Points come out negative when the loss cannot be covered."""
    if split is None:
        return hp, mp - loss
    chosen = min(split.hp, loss)
    moved = min(hp - 1, max(chosen, loss - mp))
    return hp - moved, mp - loss + moved


def after_cost(hp: int, mp: int, spell: Skill, split: Split | None) -> Pools | None:
    """None if the spell cannot be paid for, which it never can with the last Hit Point."""
    if spell.hp_cost:
        hp, mp = after_wound(hp, mp, spell.hp_cost, split)
    else:
        hp, mp = after_drain(hp, mp, spell.mp_cost, split)
    return (hp, mp) if hp > 0 and mp >= 0 else None


def after_change(sheet: Sheet) -> Pools | None:
    """What turning wolf at the story's word leaves. None if it cannot be paid for."""
    cost = CHANGE_COST if sheet.house.costly_change else 0
    hp, mp = after_wound(sheet.hp, sheet.mp, cost, split_in_force(sheet))
    return (hp, mp) if hp else None


def power(sheet: Sheet, fight: Fight, spell: Skill | None) -> Sum:
    """An attack's damage before the spin is added."""
    if fight.summon_hp or (spell and spell.effect is Effect.SUMMON):
        return Sum.of(Part(SUMMON_STRENGTH, _STRENGTH))
    if not spell:
        return Sum.of(Part(sheet.strength.total, _STRENGTH))
    parts = [Part(spell.amount, _SPELL)]
    if sheet.companion:
        parts.append(Part(max(-spell.amount, sheet.companion.spell_bonus), sheet.companion.name))
    so_far = Sum.of(*parts).total
    return Sum.of(*parts, Part(max(-so_far, fight.exceptions.spell_bonus), THIS_FIGHT))


def strike(sheet: Sheet, fight: Fight, poisoned: bool = False) -> Sum:
    """The enemy's blow against whoever faces it."""
    strength = fight.enemy.strength
    defense = SUMMON_DEFENSE if fight.summon_hp else sheet.defense.total
    whole = Part(strength, _STRENGTH)
    guard = Part(-defense, _DEFENSE)
    if not poisoned:
        return Sum.of(whole, guard)
    if sheet.house.poison_after_defense:
        through = max(0, strength - defense)
        return Sum.of(whole, guard, Part(through // 2 - through, _POISON))
    return Sum.of(whole, Part(strength // 2 - strength, _POISON), guard)


def past_summon(summon_hp: int, damage: int) -> tuple[int, int]:
    """The summon's Hit Points after a blow, and the damage that goes on to Eoras."""
    return max(0, summon_hp - damage), max(0, damage - summon_hp)
