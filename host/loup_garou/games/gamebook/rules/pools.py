"""Hit Points, Magic Points and gold: gaining, losing, paying, and death."""

from copy import replace
from enum import Enum

from ....core.fields import Field, option
from ....core.lines import Cue
from ....core.messages import Text, msg, sentences
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.values import number
from .actions import MOST_GOLD, RunAction
from .arithmetic import Pools, after_cost, after_drain, after_gain, after_wound, split_in_force
from .records import Ending
from .sheet import TRACK, Sheet
from .skills import Effect, Skill
from .things import Split
from .wording import split_in_words


class Pool(Enum):
    HP = msg("HP")
    MP = msg("MP")

    @property
    def unit(self) -> Text:
        return self.value

    @property
    def other(self) -> Pool:
        return Pool.MP if self is Pool.HP else Pool.HP

    def on(self, sheet: Sheet) -> int:
        return sheet.hp if self is Pool.HP else sheet.mp

    def set(self, sheet: Sheet, points: int) -> Sheet:
        return replace(sheet, hp=points) if self is Pool.HP else replace(sheet, mp=points)


def gain(move: Move[Sheet], pool: Pool, amount: int, cause: Text) -> None:
    before = pool.on(move.state)
    total = before + amount
    most = move.state.maximum
    move.state = pool.set(move.state, after_gain(before, amount, most))
    gained = msg(
        "{cause}: {before} + {amount} = {total} {unit}.",
        cause=cause,
        before=before,
        amount=amount,
        total=total,
        unit=pool.unit,
    )
    held = msg("It stops at the maximum of {most}.", most=most) if total > most else None
    move.say(sentences(gained, held), Cue.HEAL)


def gain_from_skills(move: Move[Sheet], pool: Pool, effect: Effect) -> None:
    for skill in move.state.skills_with(effect):
        gain(move, pool, skill.amount, skill.name)


def wound(move: Move[Sheet], loss: int, cause: Text) -> None:
    """`cause` is a whole sentence, and what is left follows it."""
    sheet = move.state
    left = after_wound(sheet.hp, sheet.mp, loss, split_in_force(sheet))
    drop_to(move, left, Pool.HP, cause, Cue.HURT if loss else Cue.BLOCK)


def _drain(move: Move[Sheet], loss: int, cause: Text) -> None:
    sheet = move.state
    hp, mp = after_drain(sheet.hp, sheet.mp, loss, split_in_force(sheet))
    drop_to(move, (hp, max(0, mp)), Pool.MP, cause, Cue.NONE)


def adjust(move: Move[Sheet], pool: Pool, amount: int, cause: Text) -> None:
    if amount >= 0:
        gain(move, pool, amount, cause)
        return
    lose = wound if pool is Pool.HP else _drain
    lose(move, -amount, msg("{cause}: −{loss} {unit}.", cause=cause, loss=-amount, unit=pool.unit))


def pay_for(move: Move[Sheet], spell: Skill) -> None:
    sheet = move.state
    split = split_in_force(sheet)
    left = after_cost(sheet.hp, sheet.mp, spell, split)
    costs = msg("{spell} costs {cost}.", spell=spell.name, cost=spell.cost)
    if left is None:
        too_little = None if spell.hp_cost else msg("Eoras has {mp} MP.", mp=sheet.mp)
        last_point = msg("Eoras cannot pay with his last Hit Point.") if spell.hp_cost or split else None
        raise Refusal(sentences(costs, too_little, last_point))
    drop_to(move, left, Pool.HP if spell.hp_cost else Pool.MP, costs, Cue.SPELL)


def drop_to(move: Move[Sheet], left: Pools, usual: Pool, cause: Text, cue: Cue) -> None:
    """`usual` is the pool that pays unless Despair moves some of the loss."""
    before = move.state
    hp, mp = left
    move.state = replace(before, hp=hp, mp=mp)
    moved = usual.other.on(before) - usual.other.on(move.state)
    if moved:
        outcome = msg(
            "Despair takes {moved} of it from {unit}: {hp} HP and {mp} MP left.",
            moved=moved,
            unit=usual.other.unit,
            hp=hp,
            mp=mp,
        )
    else:
        outcome = msg("Eoras has {points} {unit} left.", points=usual.on(move.state), unit=usual.unit)
    move.say(sentences(cause, outcome), cue)
    if not hp:
        die(move)


def die(move: Move[Sheet]) -> None:
    sheet = move.state
    killer = sheet.fight.enemy if sheet.fight else None
    move.learn(Ending(sheet.panel, sheet.run, killer=killer.name if killer else ""))
    move.state = replace(sheet, hp=0, killer=killer, fight=None, awaiting=None, form_offered=False)
    move.say(msg("Eoras is dead, and this run is over. You can retry, rewind, or start a new run."), Cue.DEATH)


def keep_within_maximum(move: Move[Sheet]) -> None:
    sheet = move.state
    most = sheet.maximum
    if max(sheet.hp, sheet.mp) > most:
        hp, mp = min(sheet.hp, most), min(sheet.mp, most)
        move.state = replace(sheet, hp=hp, mp=mp)
        move.say(msg("The maximum is now {most}: {hp} HP and {mp} MP.", most=most, hp=hp, mp=mp))


class Despair(
    RunAction,
    verb="despair",
    help=msg("From now on, pay up to hp of each spell in HP, and take up to mp of each wound from MP."),
):
    hp: Field[int] = option(number(0, TRACK), msg("Of each spell, pay in HP"), default=0)
    mp: Field[int] = option(number(0, TRACK), msg("Of each wound, take from MP"), default=0)

    def apply(self, move: Move[Sheet]) -> None:
        if not move.state.has(Effect.SHARE_LOSSES):
            raise Refusal(msg("Eoras has not learned Despair."))
        move.state = replace(move.state, split=Split(self.hp, self.mp))
        move.say(split_in_words(move.state.split))


def require_gold(sheet: Sheet, price: int) -> None:
    if price > sheet.gold:
        raise Refusal(msg("That takes {price} Gold Pieces, and Eoras has {gold}.", price=price, gold=sheet.gold))


def pay(move: Move[Sheet], price: int) -> None:
    before = move.state.gold
    require_gold(move.state, price)
    if price:
        move.state = replace(move.state, gold=before - price)
        move.say(
            msg("Paid: {before} − {price} = {left} GP.", before=before, price=price, left=before - price), Cue.GOLD
        )


def earn(move: Move[Sheet], amount: int, cause: Text) -> None:
    if not amount:
        return
    before = move.state.gold
    total = before + amount
    move.state = replace(move.state, gold=min(MOST_GOLD, total))
    earned = msg("{cause}: {before} + {amount} = {total} GP.", cause=cause, before=before, amount=amount, total=total)
    held = msg("It stops at the limit of {most:,}.", most=MOST_GOLD) if total > MOST_GOLD else None
    move.say(sentences(earned, held), Cue.GOLD)


def say_attributes(move: Move[Sheet], before: Sheet) -> None:
    """Explain whichever of Strength and Defense has changed."""
    strength, defense = move.state.strength, move.state.defense
    if strength != before.strength:
        move.say(msg("Strength: {parts} = {total}.", parts=strength, total=strength.total))
    if defense != before.defense:
        move.say(msg("Defense: {parts} = {total}.", parts=defense, total=defense.total))
