"""Meeting an enemy, correcting it, and leaving it."""

from copy import replace

from ....core.commands import Action
from ....core.fields import Field, flag, option, word
from ....core.lines import Cue
from ....core.messages import Text, msg, plural
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.sums import Change
from ....core.values import change, name, number
from . import forms
from .actions import AMOUNT, BONUS, MOST_AMOUNT, NO_FIGHT, FightAction, RunAction, corrected, current_fight, run_is_over
from .fight import as_met, enemy_strikes, hit_with, update, win_if_beaten
from .records import EnemyRetyped, FightBegan
from .sheet import Sheet
from .skills import Effect
from .things import UNNAMED, Enemy, Exceptions, Fight
from .wording import HIT_POINTS, STRENGTH, exceptions_in_words

_NAME = name()
_FULL_HP = number(1, MOST_AMOUNT)
_CHANGE = change(MOST_AMOUNT)
_LOOT = msg("Loot")
_XP = msg("XP")
_NO_DEFENSE = msg("Enemies have no Defense: only Hit Points, Strength, loot and XP.")


class _WithExceptions(RunAction):
    strength_bonus: Field[int | None] = option(BONUS, msg("Your Strength + / −"), default=None)
    defense_bonus: Field[int | None] = option(BONUS, msg("Your Defense + / −"), default=None)
    spell_bonus: Field[int | None] = option(BONUS, msg("Spell damage + / −"), default=None)
    no_weapon: Field[bool | None] = flag(msg("No weapon"), default=None)
    no_magic: Field[bool | None] = flag(msg("No magic"), default=None)
    no_gear: Field[bool | None] = flag(msg("No gear"), default=None)
    strikes_first: Field[bool | None] = flag(msg("Enemy strikes first"), default=None)

    def added_to(self, old: Exceptions) -> Exceptions:
        return Exceptions(
            strength_bonus=corrected(self.strength_bonus, old.strength_bonus),
            defense_bonus=corrected(self.defense_bonus, old.defense_bonus),
            spell_bonus=corrected(self.spell_bonus, old.spell_bonus),
            no_weapon=corrected(self.no_weapon, old.no_weapon),
            no_magic=corrected(self.no_magic, old.no_magic),
            no_gear=corrected(self.no_gear, old.no_gear),
            strikes_first=corrected(self.strikes_first, old.strikes_first),
        )


class _WithEnemy(RunAction):
    name: Field[str] = word(_NAME, msg("Name"), default=UNNAMED)
    hp: Field[int] = option(_FULL_HP, HIT_POINTS)
    strength: Field[int] = option(AMOUNT, STRENGTH)
    loot: Field[int] = option(AMOUNT, _LOOT, default=0)
    xp: Field[int] = option(AMOUNT, _XP, default=0)


class StartFight(
    _WithExceptions, _WithEnemy, verb="fight", help=msg("Start a fight, with any exceptions that the book makes.")
):
    mistaken_options = {"defense": _NO_DEFENSE, "defence": _NO_DEFENSE}  # noqa: RUF012

    @classmethod
    def ruled_out(cls, state: Sheet) -> Text | None:
        if state.fight and not state.awaiting:
            return msg("The fight with {enemy} is not over. Finish it or leave it.", enemy=state.fight.enemy.label)
        return super().ruled_out(state)

    def apply(self, move: Move[Sheet]) -> None:
        forms.go_on(move)
        enemy = Enemy(self.name, self.hp, self.strength, self.loot, self.xp)
        exceptions = self.added_to(Exceptions())
        fight = Fight(enemy, enemy.hp, panel=move.state.panel)
        update(move, fight)
        move.record(FightBegan())
        move.learn(as_met(replace(fight, exceptions=exceptions)))
        attacks = plural(
            "{enemy} attacks: {count} Hit Point, Strength {strength}.",
            "{enemy} attacks: {count} Hit Points, Strength {strength}.",
            enemy.hp,
            enemy=enemy.label,
            strength=enemy.strength,
        )
        move.say(attacks, Cue.FIGHT)
        for skill in move.state.skills_with(Effect.OPENING_DAMAGE):
            hit_with(move, skill.amount, skill.name)
        win_if_beaten(move)
        if move.state.fight and exceptions != Exceptions():
            _apply_exceptions(move, exceptions)


class MakeException(
    FightAction, _WithExceptions, verb="exception", help=msg("Change the rules of this fight, or clear the changes.")
):
    clear: Field[bool] = flag(msg("Clear the others"), default=False)

    def apply(self, move: Move[Sheet]) -> None:
        fight = current_fight(move.state)
        if self == MakeException():
            raise Refusal(msg("Name an exception: a bonus or penalty, no-weapon, no-magic, no-gear or strikes-first."))
        kept = Exceptions(strikes_first=fight.exceptions.strikes_first) if self.clear else fight.exceptions
        exceptions = self.added_to(kept)
        move.learn(as_met(replace(fight, exceptions=exceptions)))
        _apply_exceptions(move, exceptions)


def _apply_exceptions(move: Move[Sheet], exceptions: Exceptions) -> None:
    before = current_fight(move.state)
    update(move, replace(before, exceptions=exceptions))
    listed = exceptions_in_words(exceptions)
    move.say(msg("This fight: {exceptions}.", exceptions=listed) if listed else msg("This fight has no exceptions."))
    if exceptions.strikes_first and not before.exceptions.strikes_first:
        if before.rounds:
            raise Refusal(msg("The enemy can only strike first before the first round."))
        enemy_strikes(move)


class CorrectEnemy(
    FightAction,
    verb="enemy",
    help=msg("Correct the enemy: hp is what it has left, and full-hp what it began with. + or − adjusts a number."),
):
    name: Field[str] = word(_NAME, msg("Name"), default="")
    hp: Field[Change | None] = option(_CHANGE, msg("Hit Points left"), default=None)
    full_hp: Field[Change | None] = option(_CHANGE, msg("Full Hit Points"), default=None)
    strength: Field[Change | None] = option(_CHANGE, STRENGTH, default=None)
    loot: Field[Change | None] = option(_CHANGE, _LOOT, default=None)
    xp: Field[Change | None] = option(_CHANGE, _XP, default=None)

    mistaken_options = StartFight.mistaken_options

    def apply(self, move: Move[Sheet]) -> None:
        before = current_fight(move.state)
        if self == CorrectEnemy():
            raise Refusal(msg("Say what to correct: the enemy's name, hp, full-hp, strength, loot or xp."))
        full, left = self._hit_points(before)
        enemy = Enemy(
            name=self.name or before.enemy.name,
            hp=full,
            strength=_changed(before.enemy.strength, self.strength),
            loot=_changed(before.enemy.loot, self.loot),
            xp=_changed(before.enemy.xp, self.xp),
        )
        fight = replace(before, enemy=enemy, enemy_hp=left)
        update(move, fight)
        if as_met(fight).key != as_met(before).key:
            move.forget(as_met(before))
        move.learn(as_met(fight))
        if enemy != before.enemy and not self._follows_the_story:
            move.record(EnemyRetyped(enemy))
        move.say(
            msg(
                "{enemy}: {left} of {full} HP, Strength {strength}, {loot} GP, {xp} XP.",
                enemy=enemy.label,
                left=left,
                full=full,
                strength=enemy.strength,
                loot=enemy.loot,
                xp=enemy.xp,
            )
        )
        win_if_beaten(move)

    @property
    def _follows_the_story(self) -> bool:
        """An enemy that heals or grows stronger was not mistyped."""
        return any(given and given.relative for given in (self.hp, self.strength))

    def _hit_points(self, fight: Fight) -> tuple[int, int]:
        """Full, and left."""
        full = _changed(fight.enemy.hp, self.full_hp)
        if not full:
            raise Refusal(msg("An enemy begins with at least 1 Hit Point."))
        if not self.hp:
            damage_dealt = fight.enemy.hp - fight.enemy_hp
            return full, max(0, full - damage_dealt)
        left = _changed(fight.enemy_hp, self.hp)
        if self.full_hp and left > full:
            raise Refusal(msg("It cannot have {left} Hit Points left out of {full}.", left=left, full=full))
        untouched = fight.enemy_hp == fight.enemy.hp
        if untouched and left and not self.hp.relative and not self.full_hp:  # this mends a typo
            return left, left
        return max(full, left), left


def _changed(present: int, given: Change | None) -> int:
    new = max(0, given.applied_to(present)) if given else present
    if new > MOST_AMOUNT:
        raise Refusal(msg("None of an enemy's numbers can pass {most:,}.", most=MOST_AMOUNT))
    return new


class Leave(Action[Sheet], verb="leave", help=msg("Leave the fight, with no reward."), aliases=("flee",)):
    @classmethod
    def ruled_out(cls, state: Sheet) -> Text | None:
        return run_is_over(state) or (None if state.fight else NO_FIGHT)

    def apply(self, move: Move[Sheet]) -> None:
        sheet = move.state
        still_owed = sheet.awaiting if sheet.awaiting and sheet.awaiting.item else None
        move.state = replace(sheet, fight=None, awaiting=still_owed)
        move.say(msg("Eoras leaves the fight with {enemy}: no loot and no XP.", enemy=current_fight(sheet).enemy.label))
