"""Choosing the weapon or a spell. The choice can be changed, at no cost, until its spin comes."""

from copy import replace

from ....core.fields import Field, word
from ....core.lines import Cue
from ....core.messages import Text, msg
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.sums import Change
from ....core.values import change
from . import forms, pools
from .actions import FightAction, RunAction, current_fight, spin_comes_first
from .arithmetic import after_cost, split_in_force
from .fight import summon_falls_to, update
from .learning import SPELL, require_known
from .sheet import TRACK, Sheet
from .skills import SKILLS, SUMMON_HP, Effect, Skill
from .things import Payment, Request


def before_choosing(sheet: Sheet) -> Sheet:
    """The sheet with the chosen attack taken back, if it still can be."""
    request = sheet.awaiting
    if not request or request.purpose != "attack" or request.respun:
        return sheet
    payment = request.payment
    if not payment:
        # Format 1 did not keep what a spell cost.
        return sheet if request.spell else replace(sheet, awaiting=None)
    fight = replace(current_fight(sheet), summon="", summon_hp=0)
    return replace(sheet, hp=sheet.hp + payment.hp, mp=sheet.mp + payment.mp, fight=fight, awaiting=None)


def chosen_attack(sheet: Sheet) -> Attack | Cast | None:
    """The one whose spin is awaited."""
    request = sheet.awaiting
    if not request or request.purpose != "attack":
        return None
    spell = request.payment.spell if request.payment else request.spell
    return Cast(spell=SKILLS[spell]) if spell else Attack()


def armed(sheet: Sheet) -> Attack | None:
    """What a flick alone would play. A caster must choose his first attack, lest a flick choose for him."""
    fight = sheet.fight
    if not fight or sheet.awaiting:
        return None
    if fight.summon_hp:
        return Attack()
    if fight.exceptions.no_weapon:
        return None
    return Attack() if fight.rounds or not _can_attack_by_magic(sheet) else None


def _can_attack_by_magic(sheet: Sheet) -> bool:
    if current_fight(sheet).exceptions.no_magic:
        return False
    split = split_in_force(sheet)
    return any(spell.takes_round and after_cost(sheet.hp, sheet.mp, spell, split) for spell in sheet.spells)


def _take_back_choice(move: Move[Sheet], instead: Attack | Cast) -> None:
    sheet = move.state
    waiting = spin_comes_first(sheet)
    if not waiting:
        return
    takes_round = isinstance(instead, Attack) or instead.spell.takes_round
    if instead == chosen_attack(sheet) or not takes_round:
        raise Refusal(waiting)
    move.state = before_choosing(sheet)
    if sheet.awaiting and sheet.awaiting.payment:
        spell = SKILLS[sheet.awaiting.payment.spell]
        move.say(msg("{spell} is not cast after all, and costs nothing.", spell=spell.name))


class Attack(FightAction, verb="attack", help=msg("Attack with the weapon, or with the summon if one stands.")):
    answers = True  # a changed choice is undone with the first

    @classmethod
    def ruled_out(cls, state: Sheet) -> Text | None:
        return super().ruled_out(before_choosing(state))

    def apply(self, move: Move[Sheet]) -> None:
        _take_back_choice(move, self)
        fight = current_fight(move.state)
        if fight.exceptions.no_weapon and not fight.summon_hp:
            raise Refusal(msg("No weapon can be used in this fight."))
        move.state = replace(move.state, awaiting=Request("attack"))


class Cast(RunAction, verb="cast", help=msg("Cast a spell.")):
    spell: Field[Skill] = word(SPELL, msg("The spell"))

    answers = True

    @classmethod
    def ruled_out(cls, state: Sheet) -> Text | None:
        return super().ruled_out(before_choosing(state))

    def apply(self, move: Move[Sheet]) -> None:
        _take_back_choice(move, self)
        before, spell = move.state, self.spell
        _require_castable(before, spell)
        pools.pay_for(move, spell)
        payment = Payment(spell.id, before.hp - move.state.hp, before.mp - move.state.mp)
        match spell.effect:
            case Effect.GOLD:
                pools.earn(move, spell.amount, spell.name)
            case Effect.TRANSFORM:
                forms.change_form(move, "wolf")
            case Effect.SUMMON:
                update(move, replace(current_fight(before), summon=spell.summons.id, summon_hp=SUMMON_HP))
                move.state = replace(move.state, awaiting=Request("attack", payment=payment))
                steps_in = msg("{summon} steps in for Eoras, with {hp} HP.", summon=spell.summons.name, hp=SUMMON_HP)
                move.say(steps_in, Cue.SUMMON)
            case _:
                move.state = replace(move.state, awaiting=Request("attack", spell.id, payment=payment))


def _require_castable(sheet: Sheet, spell: Skill) -> None:
    if not spell.is_spell:
        raise Refusal(msg("{skill} is not a spell: it works by itself.", skill=spell.name))
    require_known(sheet, spell)
    if sheet.fight and sheet.fight.exceptions.no_magic:
        raise Refusal(msg("No magic can be used in this fight."))
    if spell.effect is Effect.TRANSFORM and sheet.form == "wolf":
        raise Refusal(msg("Eoras is already a werewolf."))
    if spell.takes_round and current_fight(sheet).summon_hp:
        summon = current_fight(sheet).summon_name
        raise Refusal(msg("{summon} is fighting in his place. Dismiss it first.", summon=summon))


class _SummonAction(FightAction):
    @classmethod
    def ruled_out(cls, state: Sheet) -> Text | None:
        if reason := super().ruled_out(state):
            return reason
        return None if current_fight(state).summon_hp else msg("No summon is standing.")


class Dismiss(_SummonAction, verb="dismiss", help=msg("Send the summon away.")):
    def apply(self, move: Move[Sheet]) -> None:
        fight = current_fight(move.state)
        update(move, replace(fight, summon="", summon_hp=0))
        move.say(msg("{summon} is dismissed.", summon=fight.summon_name))


class CorrectSummon(
    _SummonAction, verb="summon-hp", help=msg("Change the summon's Hit Points: −2 adjusts, and 4 sets.")
):
    change: Field[Change] = word(change(TRACK), msg("Hit Points"))

    def apply(self, move: Move[Sheet]) -> None:
        hp = self.change.applied_to(current_fight(move.state).summon_hp)
        summon_falls_to(move, min(SUMMON_HP, max(0, hp)))
