"""The numbers of a fight, with no words. The fight and the odds both work from these."""

from ..sums import Part, Sum
from .sheet import Fight, Sheet, Split
from .skills import SUMMON_DEFENSE, SUMMON_STRENGTH, Effect, Skill

FACES = range(1, 7)
Pools = tuple[int, int]  # Hit Points, Magic Points


def split_in_force(sheet: Sheet) -> Split | None:
    """None unless Despair applies."""
    return sheet.split if sheet.fight and sheet.has(Effect.SHARE_LOSSES) else None


def after_wound(hp: int, mp: int, loss: int, split: Split | None) -> Pools:
    if split is None or loss >= hp + mp:
        return max(0, hp - loss), mp
    moved = min(mp, max(min(split.mp, loss), loss - (hp - 1)))
    return hp - loss + moved, mp - moved


def after_drain(hp: int, mp: int, loss: int, split: Split | None) -> Pools:
    """Magic Points come out negative when the loss cannot be covered."""
    moved = 0 if split is None else min(hp - 1, max(min(split.hp, loss), loss - mp))
    return hp - moved, mp - loss + moved


def after_cost(hp: int, mp: int, spell: Skill, split: Split | None) -> Pools | None:
    """None if the spell cannot be paid for, which it never can with the last Hit Point."""
    if spell.hp_cost:
        hp, mp = after_wound(hp, mp, spell.hp_cost, split)
    else:
        hp, mp = after_drain(hp, mp, spell.mp_cost, split)
    return (hp, mp) if hp > 0 and mp >= 0 else None


def power(sheet: Sheet, fight: Fight, spell: Skill | None) -> Sum:
    """An attack's damage before the spin is added."""
    if fight.summon_hp or (spell and spell.effect is Effect.SUMMON):
        return Sum.of(Part(SUMMON_STRENGTH, "Strength"))
    if spell:
        bonus = max(-spell.amount, fight.exceptions.spell_bonus)
        return Sum.of(Part(spell.amount, "spell"), Part(bonus, "this fight"))
    return Sum.of(Part(sheet.strength.total, "Strength"))


def strike(sheet: Sheet, fight: Fight, poisoned: bool = False) -> Sum:
    """The enemy's blow against whoever faces it."""
    strength = fight.enemy.strength
    defense = SUMMON_DEFENSE if fight.summon_hp else sheet.defense.total
    whole, guard = Part(strength, "Strength"), Part(-defense, "Defense")
    if not poisoned:
        return Sum.of(whole, guard)
    if sheet.house.poison_after_defense:
        through = max(0, strength - defense)
        return Sum.of(whole, guard, Part(through // 2 - through, "poison"))
    return Sum.of(whole, Part(strength // 2 - strength, "poison"), guard)


def past_summon(summon_hp: int, damage: int) -> tuple[int, int]:
    """The summon's Hit Points after a blow, and the damage that goes on to Eoras."""
    return max(0, summon_hp - damage), max(0, damage - summon_hp)
