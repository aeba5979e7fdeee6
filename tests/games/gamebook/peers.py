"""Three other ways to get the odds, for the tests and the benchmark."""

from copy import replace
from functools import cache
from types import SimpleNamespace

from loup_garou.core.moves import Move
from loup_garou.core.refusals import Refusal
from loup_garou.games.gamebook.rules.attacks import Attack, Cast, Dismiss
from loup_garou.games.gamebook.rules.sheet import Sheet
from loup_garou.games.gamebook.rules.skills import PROFESSIONS, Effect
from loup_garou.games.gamebook.rules.spins import Spin
from loup_garou.games.gamebook.rules.things import Enemy, Fight, Item, Split
from loup_garou.games.gamebook.rules.using import use_command


def fighter(*professions, enemy_hp, enemy_strength, **facts):
    skills = tuple(skill.id for name in professions for skill in PROFESSIONS[name].skills)
    return Sheet(skills=skills, fight=Fight(Enemy("Foe", enemy_hp, enemy_strength), enemy_hp), **facts)


def bag_of(*effects):
    return tuple(Item(number, f"Item {number}", **effect) for number, effect in enumerate(effects, 1))


FULL_BAG = bag_of(
    {"hp": 9},
    {"hp": 4},
    {"hp": "spin"},
    {"mp": 5},
    {"hp": 3, "mp": 3},
    {"damage": 6},
    {"damage": 3, "hp": -1},
    {"strength": 2, "lasts": "fight"},
    {"defense": 1, "lasts": "fight"},
    {"hp": 2},
)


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


_SPELLS = {"shock": (1, 6), "fireball": (2, 12), "ice-storm": (2, 14), "poisoned-bite": (4, 11)}  # cost, damage
_STRENGTH = {"young-recruit", "unleashed-blade", "sharp-claws"}
_DEFENSE = {"ice-armor", "human-shield", "spectral-shield", "you-shall-not-pass"}


def by_recursion(sheet, every_split=True):
    """A plain memoised recursion, with the rules written out again. It only reads the sheet's fields."""
    skills, fight, house, ban = set(sheet.skills), sheet.fight, sheet.house, sheet.fight.exceptions
    items = [item for item in (*sheet.bag, *sheet.equipment) if item.is_usable]
    most = 10 + sheet.sections_filled if house.growing_maximum else 20
    despair, on_six, each_round = ("despair" in skills, "blessing" in skills, "blessed-warrior" in skills)
    magic = set() if ban.no_magic else skills
    friends = [sheet.companion] if sheet.companion else []
    even = [(face, 1 / 6) for face in range(1, 7)]
    own = even
    if "lucky" in skills:
        own = [(face, 1 / 5) for face in range(2, 7)]
    if "lucky" in skills and house.lucky_once:
        own = [(1, 1 / 36)] + [(face, 7 / 36) for face in range(2, 7)]
    spells = []
    for name in magic & _SPELLS.keys():
        cost, damage = _SPELLS[name]
        damage = max(0, damage + sum(friend.spell_bonus for friend in friends))
        spells.append((cost, max(0, damage + ban.spell_bonus), name == "poisoned-bite"))

    @cache
    def attributes(left, wolf):
        worn = [] if ban.no_gear else [item for item in sheet.equipment if not item.lasts]
        added = [*friends, *fight.boosts, *worn]
        for item, uses in zip(items, left, strict=True):
            if item.lasts:
                added += [item] * (item.uses_left - uses)
            elif item in worn and not uses:
                added.remove(item)
        strength = sheet.base_strength + len(skills & _STRENGTH) + ban.strength_bonus + 5 * wolf
        defense = sheet.base_defense + len(skills & _DEFENSE) + ban.defense_bonus + 5 * wolf
        return max(0, strength + sum(each.strength for each in added)), max(0, defense + sum(e.defense for e in added))

    @cache
    def losing(hp, mp, from_hp, from_mp):
        """Each pair of pools that he can live with, after a loss from one of them."""
        if not despair:
            return [(hp - from_hp, mp - from_mp)] if hp > from_hp and mp >= from_mp else []
        loss = from_hp + from_mp
        ways = [(hp - part, mp - loss + part) for part in range(loss + 1) if hp > part and mp >= loss - part]
        return ways if every_split else ways[-1:]

    def one_round(hp, mp, wolf, summon, left, enemy_hp, damage, poisoned=False):
        strength, defense = fight.enemy.strength, 6 if summon else attributes(left, wolf)[1]
        blow = max(0, strength - defense)
        if poisoned:
            blow = blow // 2 if house.poison_after_defense else max(0, strength // 2 - defense)
        faces, blessed = (even, False) if summon else (own, on_six)
        summon, blow = max(0, summon - blow), max(0, blow - summon)
        best = 0
        for wanted in range(blow + 1) if despair and every_split else [0]:  # from MP: said before the spin
            total = 0
            for face, chance in faces:
                rest = enemy_hp - damage - face
                if rest <= 0:
                    total += chance
                    continue
                healed = min(most, hp + 1) if blessed and face == 6 else hp
                moved = min(mp, max(wanted, blow - healed + 1)) if despair else 0
                if healed + moved > blow:
                    after = min(most, healed + moved - blow + each_round)
                    total += chance * win(after, mp - moved, wolf, summon, left, rest)
            best = max(best, total)
        return best

    def using(item, hp, mp, wolf, summon, left, enemy_hp):
        hp_dose, mp_dose = (0 if dose == "spin" else dose for dose in (item.hp, item.mp))
        if mp_dose >= 0:
            drunk = [(hp, min(most, mp + mp_dose))]
        else:
            drunk = losing(hp, mp, 0, -mp_dose) or [(1 if despair else hp, 0)]
        if hp_dose >= 0:
            drunk = [(min(most, hp + hp_dose), mp) for hp, mp in drunk]
        else:
            drunk = [after for hp, mp in drunk for after in losing(hp, mp, -hp_dose, 0)]
        if enemy_hp <= item.damage:
            return float(bool(drunk))
        best = 0
        for hp, mp in drunk:
            total = 0
            for face, chance in own if "spin" in (item.hp, item.mp) else [(0, 1)]:
                more_hp = face * (item.hp == "spin") + (on_six and face == 6)
                pools = min(most, hp + more_hp), min(most, mp + face * (item.mp == "spin"))
                total += chance * win(*pools, wolf, summon, left, enemy_hp - item.damage)
            best = max(best, total)
        return best

    @cache
    def win(hp, mp, wolf, summon, left, enemy_hp):
        tried = [0]
        if summon:
            tried += one_round(hp, mp, wolf, summon, left, enemy_hp, 8), win(hp, mp, wolf, 0, left, enemy_hp)
        else:
            if not ban.no_weapon:
                tried.append(one_round(hp, mp, wolf, 0, left, enemy_hp, attributes(left, wolf)[0]))
            for cost, damage, poisons in spells:
                tried += [
                    one_round(*paid, wolf, 0, left, enemy_hp, damage, poisons) for paid in losing(hp, mp, 0, cost)
                ]
            if "necromancy" in magic or "illusion" in magic:
                tried += [one_round(*paid, wolf, 6, left, enemy_hp, 8) for paid in losing(hp, mp, 0, 3)]
        if "full-moon" in magic and not wolf:
            tried += [win(*paid, True, summon, left, enemy_hp) for paid in losing(hp, mp, 1, 0)]
        for index, item in enumerate(items):
            if left[index]:
                fewer = (*left[:index], left[index] - 1, *left[index + 1 :])
                tried.append(using(item, hp, mp, wolf, summon, fewer, enemy_hp))
        return max(tried)

    uses = tuple(item.uses_left for item in items)
    return win(sheet.hp, sheet.mp, sheet.form == "wolf", fight.summon_hp, uses, fight.enemy_hp)


_NO_JOURNAL = SimpleNamespace(known=lambda kind: {})


def after(sheet, command):
    """By the real rules. None if they refuse."""
    move = Move(sheet, _NO_JOURNAL)
    try:
        if command.ruled_out(sheet):
            return None
        command.apply(move)
    except Refusal:
        return None
    return move.state


def _actions(sheet):
    commands = [Attack(), Dismiss()]
    commands += [Cast(spell=spell) for spell in sheet.spells if spell.effect is not Effect.GOLD]
    commands += [use_command(sheet, item) for item in sheet.items]
    tried = {command: after(sheet, command) for command in commands}
    return {command: result for command, result in tried.items() if result}


def by_playing(sheet):
    """Each action's chance, and the best, from playing every line of the fight through the real rules."""
    splits = [Split()]
    if sheet.has(Effect.SHARE_LOSSES):
        splits = [Split(hp, mp) for hp, mp in ((0, 0), (4, 0), (0, 20))]

    def settled(sheet):
        """Without what makes no difference, so that lines meet."""
        fight = replace(sheet.fight, rounds=0, boosts=tuple(sorted(sheet.fight.boosts, key=repr)))
        return replace(sheet, split=Split(), fight=fight)

    @cache
    def chance(sheet):
        if not sheet.fight:
            return float(sheet.alive)
        if not sheet.awaiting:
            return best(settled(sheet))
        outcomes = [after(sheet, Spin(face=face)) for face in range(1, 7)]
        outcomes = [outcome for outcome in outcomes if outcome != sheet]  # a 1 that is spun again for ever
        return sum(map(chance, outcomes)) / len(outcomes)

    @cache
    def best(sheet):
        options = {result for split in splits for result in _actions(replace(sheet, split=split)).values()}
        return max(map(chance, options), default=0.0)

    return {command: chance(result) for command, result in _actions(sheet).items()}, chance(sheet)
