"""What happens in a fight, from a blow to the loot."""

from copy import replace

from ....core.lines import Cue
from ....core.messages import Text, msg, sentences
from ....core.moves import Move
from ....core.sums import Part, Sum
from . import forms, growth, pools
from .actions import current_fight
from .arithmetic import past_summon, power, strike
from .pools import Pool
from .records import Done, MetEnemy
from .sheet import Sheet
from .skills import Effect, Skill
from .things import Fight
from .wording import attacker


def update(move: Move[Sheet], fight: Fight) -> None:
    move.state = replace(move.state, fight=fight)


def as_met(fight: Fight) -> MetEnemy:
    return MetEnemy(fight.panel, fight.enemy, fight.exceptions)


def play_round(move: Move[Sheet], spell: Skill | None, face: int) -> None:
    fight = current_fight(move.state)
    damage = Sum.of(*power(move.state, fight, spell), Part(face, msg("spin")))
    update(move, replace(fight, rounds=fight.rounds + 1))
    words = msg("{attack}: {parts} = {total} damage.", attack=attacker(fight, spell), parts=damage, total=damage.total)
    hit(move, damage.total, words)
    if current_fight(move.state).enemy_hp:
        enemy_strikes(move, poisoned=bool(spell and spell.poisons))
    if move.state.alive:
        pools.gain_from_skills(move, Pool.HP, Effect.HEAL_EACH_ROUND)
    win_if_beaten(move)


def hit(move: Move[Sheet], damage: int, words: Text) -> None:
    fight = current_fight(move.state)
    left = max(0, fight.enemy_hp - damage)
    update(move, replace(fight, enemy_hp=left))
    move.say(sentences(words, msg("{enemy} has {hp} left.", enemy=fight.enemy.label, hp=left)), Cue.HIT)


def hit_with(move: Move[Sheet], damage: int, source: Text) -> None:
    """Damage that takes no spin and no round."""
    hit(move, damage, msg("{source}: {damage} damage.", source=source, damage=damage))


def enemy_strikes(move: Move[Sheet], poisoned: bool = False) -> None:
    fight = current_fight(move.state)
    blow = strike(move.state, fight, poisoned)
    if blow.total:
        words = msg("{enemy} strikes: {parts} = {total}.", enemy=fight.enemy.label, parts=blow, total=blow.total)
    else:
        words = msg("{enemy} strikes: {parts}, so no damage.", enemy=fight.enemy.label, parts=blow)
    if not fight.summon_hp:
        pools.wound(move, blow.total, words)
        return
    left, beyond = past_summon(fight.summon_hp, blow.total)
    summon_falls_to(move, left, words)
    if beyond:
        rest = msg("The rest gets through: {blow} − {hp} = {rest}.", blow=blow.total, hp=fight.summon_hp, rest=beyond)
        pools.wound(move, beyond, rest)


def summon_falls_to(move: Move[Sheet], hp: int, cause: Text | None = None) -> None:
    fight = current_fight(move.state)
    update(move, replace(fight, summon=fight.summon if hp else "", summon_hp=hp))
    if hp:
        outcome = msg("{summon} has {hp} left.", summon=fight.summon_name, hp=hp)
    else:
        outcome = msg("{summon} is gone.", summon=fight.summon_name)
    move.say(sentences(cause, outcome), Cue.BLOCK)


def win_if_beaten(move: Move[Sheet]) -> None:
    fight = move.state.fight
    if not fight or fight.enemy_hp:
        return
    move.state = replace(move.state, fight=None)
    move.record(Done(move.state.run, as_met(fight).key))
    move.say(msg("{enemy} is defeated!", enemy=fight.enemy.label), Cue.VICTORY)
    pools.earn(move, fight.enemy.loot, msg("Loot"))
    growth.succeed(move, fight.enemy.xp)
    forms.offer_human_form(move)
