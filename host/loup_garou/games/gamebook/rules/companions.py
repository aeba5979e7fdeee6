"""The animal companion."""

from ..moves import Refusal
from ..words import listed
from . import pools
from .items import effects, say_attributes
from .sheet import HERO, Companion, Courtship, Request, Turn
from .skills import Effect


def befriend(
    move: Turn,
    name: str,
    bonus: str = "",
    strength: int = 0,
    defense: int = 0,
    price: int = 0,
    needs: tuple[int, ...] = (),
) -> None:
    companion = Companion(name, bonus, strength, defense)
    if (price or needs) and move.state.has(Effect.FREE_COMPANION):
        move.say("Animal Husbandry: no price and no spin.")
        price, needs = 0, ()
    pools.require_gold(move.state, price)
    if needs:
        move.set(awaiting=Request("companion", courtship=Courtship(companion, price, needs)))
        move.say(f"{name} joins on a spin of {listed(map(str, needs), 'or')}.")
    else:
        _join(move, companion, price)


def court(move: Turn, courtship: Courtship, face: int) -> None:
    if face in courtship.faces:
        _join(move, courtship.companion, courtship.price)
    else:
        move.say(f"{courtship.companion.name} does not come.")


def _join(move: Turn, companion: Companion, price: int) -> None:
    before = move.state
    move.set(companion=companion)
    gifts = ", ".join(filter(None, [companion.bonus, effects(companion)]))
    instead = f" in place of {before.companion.name}" if before.companion else ""
    move.say(f"{companion.name} joins {HERO}{instead}" + (f": {gifts}." if gifts else "."), "item")
    if price:
        pools.add_gold(move, -price, "Paid")
    say_attributes(move, before)


def release(move: Turn) -> None:
    before = move.state
    if not before.companion:
        raise Refusal(f"{HERO} has no companion.")
    move.set(companion=None)
    move.say(f"{before.companion.name} leaves.")
    say_attributes(move, before)
