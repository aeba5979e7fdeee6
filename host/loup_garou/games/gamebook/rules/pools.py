"""Hit Points, Magic Points and gold: gaining, losing, paying, and death."""

from typing import Literal

from ..moves import Mark, Refusal
from .arithmetic import Pools, after_cost, after_drain, after_wound, split_in_force
from .sheet import HERO, Sheet, Split, Turn
from .skills import Effect, Skill

Pool = Literal["hp", "mp"]
MOST_GOLD = 999_999


def gain(move: Turn, pool: Pool, amount: int, cause: str) -> None:
    before, most = getattr(move.state, pool), move.state.maximum
    after = min(most, before + amount)
    move.set(**{pool: after})
    held = f", held at the maximum of {most}" if before + amount > most else ""
    move.say(f"{cause}: {before} + {amount} = {before + amount} {pool.upper()}{held}.", "heal")


def gain_from_skills(move: Turn, pool: Pool, effect: Effect) -> None:
    for amount, skill in move.state.bonuses(effect):
        gain(move, pool, amount, skill)


def wound(move: Turn, loss: int, cause: str) -> None:
    """`cause` is a whole sentence, and what is left follows it."""
    sheet = move.state
    _drop_to(
        move,
        after_wound(sheet.hp, sheet.mp, loss, split_in_force(sheet)),
        "hp",
        cause,
        "hurt" if loss else "block",
    )


def drain(move: Turn, loss: int, cause: str) -> None:
    sheet = move.state
    hp, mp = after_drain(sheet.hp, sheet.mp, loss, split_in_force(sheet))
    _drop_to(move, (hp, max(0, mp)), "mp", cause, "")


def adjust(move: Turn, pool: Pool, amount: int, cause: str) -> None:
    if amount >= 0:
        gain(move, pool, amount, cause)
    else:
        (wound if pool == "hp" else drain)(move, -amount, f"{cause}: −{-amount} {pool.upper()}.")


def pay_for(move: Turn, spell: Skill) -> None:
    sheet = move.state
    split = split_in_force(sheet)
    pools = after_cost(sheet.hp, sheet.mp, spell, split)
    if pools is None:
        last = "cannot pay with his last Hit Point"
        lack = last if spell.hp_cost else f"has {sheet.mp} MP" + (f" and {last}" if split else "")
        raise Refusal(f"{spell.name} costs {spell.cost}, and {HERO} {lack}.")
    _drop_to(move, pools, "hp" if spell.hp_cost else "mp", f"{spell.name} costs {spell.cost}.", "spell")


def _drop_to(move: Turn, pools: Pools, usual: Pool, cause: str, moment: str) -> None:
    before = move.state
    hp, mp = pools
    move.set(hp=hp, mp=mp)
    moved, other = (before.mp - mp, "MP") if usual == "hp" else (before.hp - hp, "HP")
    if moved:
        move.say(f"{cause} Despair takes {moved} of it from {other}: {hp} HP and {mp} MP left.", moment)
    else:
        move.say(f"{cause} {HERO} has {getattr(move.state, usual)} {usual.upper()} left.", moment)
    if not hp:
        die(move)


def die(move: Turn) -> None:
    sheet = move.state
    move.mark(Mark("death", sheet.run, sheet.fight.enemy.name if sheet.fight else "", sheet.panel))
    move.set(hp=0, fight=None, awaiting=None, form_offered=False)
    move.say(f"{HERO} is dead, and this run is over. Start a new one, or undo.", "death")


def keep_within_maximum(move: Turn) -> None:
    sheet, most = move.state, move.state.maximum
    if max(sheet.hp, sheet.mp) > most:
        move.set(hp=min(sheet.hp, most), mp=min(sheet.mp, most))
        move.say(f"The maximum is now {most}: {move.state.hp} HP and {move.state.mp} MP.")


def choose_split(move: Turn, hp: int = 0, mp: int = 0) -> None:
    if not move.state.has(Effect.SHARE_LOSSES):
        raise Refusal(f"{HERO} has not learned Despair.")
    move.set(split=Split(hp, mp))
    move.say(split_in_words(move.state.split))


def split_in_words(split: Split) -> str:
    hp, mp = split.hp, split.mp
    costs = f"up to {hp} of each MP cost is paid in HP" if hp else "spells use MP first"
    wounds = f"up to {mp} of each HP loss is taken from MP" if mp else "wounds take HP first"
    return f"Despair: {costs}, and {wounds}."


def require_gold(sheet: Sheet, price: int) -> None:
    if price > sheet.gold:
        raise Refusal(f"That takes {price} Gold Pieces, and {HERO} has {sheet.gold}.")


def add_gold(move: Turn, amount: int, cause: str) -> None:
    require_gold(move.state, -amount)
    before = move.state.gold
    move.set(gold=min(MOST_GOLD, before + amount))
    held = f", held at the limit of {MOST_GOLD:,}" if before + amount > MOST_GOLD else ""
    move.say(f"{cause}: {before} {'−' if amount < 0 else '+'} {abs(amount)} = {before + amount} GP{held}.", "gold")
