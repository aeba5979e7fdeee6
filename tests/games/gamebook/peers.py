"""Three other ways to get the odds, for the tests and the benchmark."""

from functools import cache

from loup_garou.rules.gamebook import fight, spins
from loup_garou.rules.gamebook.sheet import Enemy, Fight, Sheet, Split
from loup_garou.rules.gamebook.skills import PROFESSIONS, Effect
from loup_garou.rules.moves import Move, Refusal
from msgspec.structs import replace


def fighter(*professions, enemy_hp, enemy_strength, **facts):
    skills = tuple(skill.id for name in professions for skill in PROFESSIONS[name].skills)
    return Sheet(skills=skills, fight=Fight(Enemy("Foe", enemy_hp, enemy_strength), enemy_hp), **facts)


def by_icepool(hp, strength, blow, enemy_hp):
    """A weapon-only fight. A fixed number of rounds is far quicker in icepool than asking for a fixed point."""
    import icepool

    def one_round(hp, enemy_hp, face):
        if not hp or not enemy_hp:
            return hp, enemy_hp
        enemy_hp = max(0, enemy_hp - strength - face)
        return max(0, hp - blow) if enemy_hp else hp, enemy_hp

    rounds = -(-enemy_hp // (strength + 1))
    end = icepool.Die([(hp, enemy_hp)]).map(one_round, icepool.d6, star=True, repeat=rounds)
    return float(end.marginals[1].probability(0))


def by_recursion(hp, mp, enemy_hp, enemy_strength):
    """A plain memoised recursion for an Apprentice, Sorcerer, Soldier and Lycanthrope, with his numbers written out."""

    def pay(hp, mp, hp_loss, mp_loss):
        hp, mp = hp - hp_loss, mp - mp_loss
        return (1, mp + hp - 1) if hp < 1 else (hp + mp, 0) if mp < 0 else (hp, mp)

    def one_round(hp, mp, wolf, minion, enemy_hp, damage, strength):
        blow = max(0, strength - (6 if minion else 4 + 5 * wolf))
        minion, blow = max(0, minion - blow), max(0, blow - minion)
        alive = blow < hp + mp
        hp, mp = pay(hp, mp, blow, 0)
        total = 0
        for face in range(1, 7):
            left = enemy_hp - damage - face
            total += 1 if left <= 0 else alive and win(hp, mp, wolf, minion, left)
        return total / 6

    @cache
    def win(hp, mp, wolf, minion, enemy_hp):
        if minion:
            return max(one_round(hp, mp, wolf, minion, enemy_hp, 8, enemy_strength), win(hp, mp, wolf, 0, enemy_hp))
        best = one_round(hp, mp, wolf, 0, enemy_hp, 7 + 5 * wolf, enemy_strength)
        for cost, damage, summoned, divisor in ((1, 6, 0, 1), (2, 12, 0, 1), (3, 8, 6, 1), (4, 11, 0, 2)):
            if cost < hp + mp:
                paid = pay(hp, mp, 0, cost)
                best = max(best, one_round(*paid, wolf, summoned, enemy_hp, damage, enemy_strength // divisor))
        if not wolf and hp + mp > 1:
            best = max(best, win(*pay(hp, mp, 1, 0), True, 0, enemy_hp))
        return best

    return win(hp, mp, False, 0, enemy_hp)


def _after(sheet, rule, *arguments):
    move = Move(sheet, journal=None)
    try:
        rule(move, *arguments)
    except Refusal:
        return None
    return move.state


def _actions(sheet):
    tried = {"attack": _after(sheet, fight.attack), "dismiss": _after(sheet, fight.dismiss)}
    for spell in sheet.spells:
        if spell.effect is not Effect.GOLD:
            tried[f"cast {spell.name.lower()}"] = _after(sheet, fight.cast, spell)
    return {typed: after for typed, after in tried.items() if after}


def by_playing(sheet):
    """Each action's chance, from playing every line of the fight through the real rules, with every split."""
    despair = sheet.has(Effect.SHARE_LOSSES)
    splits = [Split(hp, mp) for hp in (0, 1, 4) for mp in (0, 1, 20)] if despair else [Split()]

    def chance(sheet):
        if not sheet.fight:
            return float(sheet.alive)
        if not sheet.awaiting:
            return best(replace(sheet, split=Split(), fight=replace(sheet.fight, rounds=0)))
        outcomes = [_after(sheet, spins.spin, face) for face in range(1, 7)]
        outcomes = [after for after in outcomes if after != sheet]  # a 1 that is spun again for ever
        return sum(map(chance, outcomes)) / len(outcomes)

    @cache
    def best(sheet):
        options = {after for split in splits for after in _actions(replace(sheet, split=split)).values()}
        return max(map(chance, options), default=0.0)

    return {typed: chance(after) for typed, after in _actions(sheet).items()}, chance(sheet)
