"""A fight, from the first blow to the loot."""

from typing import Any

from msgspec.structs import asdict, replace

from ..moves import Mark, Refusal
from ..sums import Change, Part, Sum, signed
from ..words import counted
from . import forms, growth, pools
from .arithmetic import past_summon, power, strike
from .sheet import HERO, Enemy, Exceptions, Fight, Request, Sheet, Turn
from .skills import SKILLS, SUMMON_HP, Effect, Skill
from .trail import find_number, remember

UNNAMED = "Enemy"
MOST_FOR_ENEMY = 9_999  # each of its numbers


def current(sheet: Sheet) -> Fight:
    if not sheet.fight:
        raise Refusal("There is no fight under way.")
    return sheet.fight


def _update(move: Turn, **changes: Any) -> Fight:
    move.set(fight=replace(current(move.state), **changes))
    return current(move.state)


def begin(
    move: Turn, hp: int, strength: int, name: str = UNNAMED, loot: int = 0, xp: int = 0, **exceptions: Any
) -> None:
    if move.state.fight:
        raise Refusal(f"The fight with {move.state.fight.enemy.name} is not over. Finish it or leave it.")
    forms.go_on(move)
    move.set(fight=Fight(Enemy(name, hp, strength, loot, xp), hp))
    move.say(f"{name} attacks: {counted(hp, 'Hit Point')}, Strength {strength}.", "fight")
    _remember_enemy(move, Exceptions(**exceptions))
    for amount, skill in move.state.bonuses(Effect.OPENING_DAMAGE):
        _hit(move, amount, f"{skill}: {amount} damage.")
    if not current(move.state).enemy_hp:
        _win(move)
    elif any(exceptions.values()):
        _apply_exceptions(move, Exceptions(**exceptions))


def _remember_enemy(move: Turn, exceptions: Exceptions, was: Enemy | None = None) -> None:
    enemy = current(move.state).enemy
    known = was or enemy
    numbers = {"hp": known.hp, "strength": known.strength} if known.name == UNNAMED else {}
    number = find_number(move, "fight", name=known.name, **numbers)
    details = asdict(enemy) | {key: "yes" if v is True else v for key, v in asdict(exceptions).items() if v}
    remember(move, Mark("fight", number, enemy.name, details={key: str(v) for key, v in details.items()}))


def make_exceptions(move: Turn, clear: bool = False, **changes: Any) -> None:
    """Add to this fight's exceptions or, with `clear`, start them afresh."""
    old = current(move.state).exceptions
    if not clear and not changes:
        raise Refusal("Name an exception: a bonus or penalty, no-weapon, no-magic or strikes-first.")
    new = replace(Exceptions(strikes_first=old.strikes_first) if clear else old, **changes)
    _remember_enemy(move, new)
    _apply_exceptions(move, new)


def _apply_exceptions(move: Turn, exceptions: Exceptions) -> None:
    before = current(move.state)
    _update(move, exceptions=exceptions)
    move.say(f"This fight: {', '.join(exceptions_in_words(exceptions)) or 'no exceptions'}.")
    if exceptions.strikes_first and not before.exceptions.strikes_first:
        if before.rounds:
            raise Refusal("The enemy can only strike first before the first round.")
        _enemy_strikes(move)


def exceptions_in_words(exceptions: Exceptions) -> list[str]:
    words = (
        (exceptions.strength_bonus, f"{signed(exceptions.strength_bonus)} Strength"),
        (exceptions.defense_bonus, f"{signed(exceptions.defense_bonus)} Defense"),
        (exceptions.spell_bonus, f"{signed(exceptions.spell_bonus)} spell damage"),
        (exceptions.no_weapon, "no weapon"),
        (exceptions.no_magic, "no magic"),
        (exceptions.strikes_first, "the enemy strikes first"),
    )
    return [text for applies, text in words if applies]


def correct_enemy(move: Turn, name: str = "", **changes: Change) -> None:
    fight = current(move.state)
    if not name and not changes:
        raise Refusal("Say what to correct: the enemy's name, hp, strength, loot or xp.")
    now = asdict(fight.enemy) | {"hp": fight.enemy_hp}
    facts = {key: max(0, change.applied_to(now[key])) for key, change in changes.items()}
    if max(facts.values(), default=0) > MOST_FOR_ENEMY:
        raise Refusal(f"None of an enemy's numbers can pass {MOST_FOR_ENEMY:,}.")
    left = facts.pop("hp", fight.enemy_hp)
    # Setting an untouched enemy's Hit Points mends a typo, so its full number changes too.
    retyped = "hp" in changes and not changes["hp"].relative and left and fight.enemy_hp == fight.enemy.hp
    enemy = replace(
        fight.enemy, name=name or fight.enemy.name, hp=left if retyped else max(left, fight.enemy.hp), **facts
    )
    _update(move, enemy=enemy, enemy_hp=left)
    _remember_enemy(move, fight.exceptions, was=fight.enemy)
    move.say(f"{enemy.name}: {counted(left, 'Hit Point')}, Strength {enemy.strength}, {enemy.loot} GP, {enemy.xp} XP.")
    if not left:
        _win(move)


def correct_summon(move: Turn, change: Change) -> None:
    fight = _with_summon(move.state)
    hp = min(SUMMON_HP, max(0, change.applied_to(fight.summon_hp)))
    _summon_falls_to(move, hp, "Corrected.")


def leave(move: Turn) -> None:
    enemy = current(move.state).enemy
    move.set(fight=None, awaiting=None)
    move.say(f"{HERO} leaves the fight with {enemy.name}: no loot and no XP.")


def attack(move: Turn) -> None:
    fight = current(move.state)
    if fight.exceptions.no_weapon and not fight.summon_hp:
        raise Refusal("No weapon can be used in this fight.")
    move.set(awaiting=Request("attack"))


def cast(move: Turn, spell: Skill) -> None:
    _require_castable(move.state, spell)
    pools.pay_for(move, spell)
    if spell.effect is Effect.GOLD:
        pools.add_gold(move, spell.amount, spell.name)
    elif spell.effect is Effect.TRANSFORM:
        forms.change_form(move, "wolf")
    elif spell.effect is Effect.SUMMON:
        _update(move, summon=spell.creature, summon_hp=SUMMON_HP)
        move.set(awaiting=Request("attack"))
        move.say(f"The {spell.creature} steps in for {HERO}, with {SUMMON_HP} Hit Points.", "summon")
    else:
        move.set(awaiting=Request("attack", spell.id))


def _require_castable(sheet: Sheet, spell: Skill) -> None:
    if not spell.is_spell:
        raise Refusal(f"{spell.name} is not a spell: it works by itself.")
    if spell.id not in sheet.skills:
        raise Refusal(f"{HERO} has not learned {spell.name}.")
    if sheet.fight and sheet.fight.exceptions.no_magic:
        raise Refusal("No magic can be used in this fight.")
    if spell.effect is Effect.TRANSFORM and sheet.form == "wolf":
        raise Refusal(f"{HERO} is already a werewolf.")
    if spell.takes_round and current(sheet).summon_hp:
        raise Refusal(f"The {current(sheet).summon} is fighting in his place. Dismiss it first.")


def dismiss(move: Turn) -> None:
    summon = _with_summon(move.state).summon
    _update(move, summon="", summon_hp=0)
    move.say(f"The {summon} is dismissed.")


def _with_summon(sheet: Sheet) -> Fight:
    fight = current(sheet)
    if not fight.summon_hp:
        raise Refusal("No summon is standing.")
    return fight


def attacker(fight: Fight, spell: Skill | None) -> str:
    return spell.name if spell else fight.summon.capitalize() or "Weapon"


def play_round(move: Turn, request: Request, face: int) -> None:
    fight = current(move.state)
    spell = SKILLS[request.spell] if request.spell else None
    damage = Sum.of(*power(move.state, fight, spell), Part(face, "spin"))
    _hit(move, damage.total, f"{attacker(fight, spell)}: {damage} = {damage.total} damage.")
    won = not _update(move, rounds=fight.rounds + 1).enemy_hp
    if not won:
        _enemy_strikes(move, poisoned=bool(spell and spell.poisons))
    if move.state.alive:
        pools.gain_from_skills(move, "hp", Effect.HEAL_EACH_ROUND)
    if won:
        _win(move)


def _hit(move: Turn, damage: int, words: str) -> None:
    fight = _update(move, enemy_hp=max(0, current(move.state).enemy_hp - damage))
    move.say(f"{words} {fight.enemy.name} has {fight.enemy_hp} left.", "hit")


def _enemy_strikes(move: Turn, poisoned: bool = False) -> None:
    fight = current(move.state)
    blow = strike(move.state, fight, poisoned)
    arithmetic = f"{blow} = {blow.total}." if blow.total else f"{blow}, so no damage."
    if not fight.summon_hp:
        pools.wound(move, blow.total, f"{fight.enemy.name} strikes: {arithmetic}")
        return
    left, beyond = past_summon(fight.summon_hp, blow.total)
    _summon_falls_to(move, left, f"{fight.enemy.name} strikes the {fight.summon}: {arithmetic}")
    if beyond:
        pools.wound(move, beyond, f"The rest gets through: {blow.total} − {fight.summon_hp} = {beyond}.")


def _summon_falls_to(move: Turn, hp: int, cause: str) -> None:
    summon = current(move.state).summon
    _update(move, summon=summon if hp else "", summon_hp=hp)
    move.say(f"{cause} The {summon} " + (f"has {hp} left." if hp else "is gone."), "block")


def _win(move: Turn) -> None:
    enemy = current(move.state).enemy
    move.set(fight=None)
    move.say(f"{enemy.name} is defeated!", "victory")
    if enemy.loot:
        pools.add_gold(move, enemy.loot, "Loot")
    growth.succeed(move, enemy.xp)
    forms.offer_human_form(move)
