"""Setting a challenge up: what each side counts, what it risks, and the chance of winning."""

from typing import Any, TypeGuard

from msgspec.structs import replace

from ..moves import Refusal
from ..sums import Part, Sum
from ..words import counted, fold
from . import named, traits
from .sheet import Challenge, Sheet, Turn
from .terms import CATEGORIES, SIGNS, Category, Pool, Result, Sign

WINS_TIES_BONUS = 10


def is_attribute(category: str | None) -> TypeGuard[Category]:
    return category in CATEGORIES


def own_count(sheet: Sheet, challenge: Challenge) -> Sum:
    """The player's side of an overbid."""
    category = challenge.category
    if category is None:
        return Sum.of(Part(challenge.rating, challenge.rated))
    if is_attribute(category):
        held = sheet.attribute(category)
        return Sum.of(held[0]) if challenge.purpose == "shift" else held
    pool: Pool = category  # type: ignore[assignment]
    return Sum.of(Part(sheet.pools[pool].permanent, f"permanent {pool.title()}"))


def tie_count(sheet: Sheet, challenge: Challenge) -> Sum:
    """The player's side of a tie."""
    bruised = is_attribute(challenge.category) and sheet.health == "bruised"
    return Sum.of(*own_count(sheet, challenge), Part(-bruised * sheet.number("bruised penalty"), "Bruised"))


def their_count(challenge: Challenge) -> Sum:
    return Sum.of(
        Part(challenge.against, "Trait" if challenge.against == 1 else "Traits"),
        Part(WINS_TIES_BONUS * challenge.wins_ties, "for winning all ties"),
    )


def badly_hurt(sheet: Sheet, category: str | None) -> bool:
    return is_attribute(category) and (sheet.health == "wounded" or sheet.down)


def wound_penalty(sheet: Sheet) -> str:
    """What the present wounds cost in an Attribute challenge."""
    if badly_hurt(sheet, "physical"):
        return f"ties are lost, and bids are {sheet.number('wounded risk')} higher"
    return f"{counted(sheet.number('bruised penalty'), 'Trait')} less on ties" if sheet.health == "bruised" else ""


def is_simple(challenge: Challenge) -> bool:
    return challenge.category is None and not challenge.rated


def tie(sheet: Sheet, challenge: Challenge) -> tuple[Result, str]:
    """What the same sign would bring, and why."""
    if is_simple(challenge):
        return "win", "a tie passes a Simple Test"
    if badly_hurt(sheet, challenge.category):
        return "lose", "the Wounded lose ties"
    mine, theirs = tie_count(sheet, challenge), their_count(challenge)
    if mine.total == theirs.total:
        return challenge.true_tie, f"{mine} against {theirs}, a true tie"
    return "win" if mine.total > theirs.total else "lose", f"{mine} against {theirs}"


def outcome(sheet: Sheet, challenge: Challenge, mine: Sign, theirs: Sign) -> tuple[Result, str]:
    if challenge.unbeatable:
        return "lose", f"{challenge.opponent} loses only willingly"
    if mine == theirs:
        return tie(sheet, challenge)
    if SIGNS[SIGNS.index(mine) - 1] == theirs:
        return "win", f"{mine} beats {theirs}"
    return "lose", f"{theirs} beats {mine}"


def chance(sheet: Sheet, challenge: Challenge, result: Result = "win") -> float:
    """Against an opponent who is as likely to throw one sign as another."""
    return sum(outcome(sheet, challenge, SIGNS[0], theirs)[0] == result for theirs in SIGNS) / len(SIGNS)


def forecast(sheet: Sheet, challenge: Challenge) -> str:
    """What the same sign would do, in words."""
    result, why = outcome(sheet, challenge, SIGNS[0], SIGNS[0])
    if challenge.unbeatable:
        return f"{why}."
    return f"The same sign {result}s: {why}."


def announce(move: Turn, challenge: Challenge) -> None:
    move.set(awaiting=challenge)
    risk = f", risking {counted(challenge.stake, 'Trait')}" if challenge.stake else ""
    move.reply["chance"] = win = chance(move.state, challenge)
    move.say(f"{challenge.title}{risk}: {win:.0%} to win. {forecast(move.state, challenge)}", "ask")


def current(sheet: Sheet) -> Challenge:
    if not sheet.awaiting:
        raise Refusal("No challenge is waiting for a throw.")
    return sheet.awaiting


def begin(move: Turn, title: str, category: Category | Pool, against: int, static: bool = False, **facts: Any) -> None:
    """A challenge on the character's own Traits. `facts` are further fields of the `Challenge`."""
    sheet, attribute = move.state, is_attribute(category)
    true_tie: Result = "draw" if not static else "lose" if attribute else "win"
    challenge = Challenge(title, category, against, static=static, true_tie=true_tie, **facts)
    if challenge.wins_ties and category != "physical":
        challenge = replace(challenge, wins_ties=False)
        move.say("A power that wins all ties by strength or speed counts only in Physical Challenges.")
    if challenge.bid:
        if not is_attribute(category):
            raise Refusal(f"No Trait is bid in a {category.title()} Challenge.")
        bid = named.find([t for t in traits.in_hand(sheet, category) if t.name], challenge.bid, "unspent Trait")
        challenge = replace(challenge, bid=bid.name)
    if attribute and challenge.purpose != "shift":
        extra = sheet.number("wounded risk") if badly_hurt(sheet, category) else 0
        stake = min(1 + extra, own_count(sheet, challenge).total)
        challenge = replace(challenge, risks_traits=True, stake=stake, their_stake=0 if static else 1)
    announce(move, challenge)


def begin_for(move: Turn, title: str, rated: str, rating: int, against: int, **facts: Any) -> None:
    """Someone else's Static Challenge against an item. The player throws for the item, which loses a true tie."""
    announce(move, Challenge(title, None, against, true_tie="lose", rating=rating, rated=rated, **facts))


def simple_test(move: Turn, title: str = "Simple Test", **facts: Any) -> None:
    announce(move, Challenge(title, None, 0, static=True, **facts))


def require_bid(move: Turn) -> None:
    """Starting a challenge takes a Trait to bid. Being attacked does not."""
    challenge = current(move.state)
    if challenge.risks_traits and not challenge.stake:
        raise Refusal(f"{move.state.name} has no {str(challenge.category).title()} Trait left to bid this session.")
    if move.state.down:
        move.say(f"{move.state.name} is down: whether this can be tried is the Storyteller's call.", "ask")


def _open_to_calls(sheet: Sheet) -> Challenge:
    challenge = current(sheet)
    if not challenge.risks_traits or challenge.static:
        raise Refusal("Negative Traits are called only in an opposed Physical, Social or Mental Challenge.")
    if challenge.first_sign or challenge.retests:
        raise Refusal("Negative Traits are called before the first sign is thrown.")
    return challenge


def _raise_stake(move: Turn, challenge: Challenge, mine: bool, reason: str) -> None:
    if mine:
        stake = min(challenge.stake + 1, own_count(move.state, challenge).total)
        move.set(awaiting=replace(challenge, stake=stake))
        move.say(f"{reason}: {move.state.name} now risks {counted(stake, 'Trait')}.")
    else:
        move.set(awaiting=replace(challenge, their_stake=challenge.their_stake + 1))
        move.say(f"{reason}: {challenge.opponent} now risks {counted(challenge.their_stake + 1, 'Trait')}.")


def call(move: Turn, right: bool) -> None:
    """The player calls a Negative Trait on the opponent."""
    _raise_stake(
        move, _open_to_calls(move.state), not right, f"A Negative Trait is called {'rightly' if right else 'wrongly'}"
    )


def be_called(move: Turn, name: str, right: bool | None = None) -> None:
    """The opponent calls one on the player. The sheet knows whether it is right, unless some have no name."""
    challenge = _open_to_calls(move.state)
    if fold(name) in challenge.called:
        raise Refusal(f"{name} has been called already.")
    negatives = move.state.negative_traits
    if right is None:
        right = named.look_up(negatives, name) is not None
        if not right and any(not trait.name for trait in negatives):
            raise Refusal(f"Some Negative Traits have no name here. Say whether {name} is right or wrong.")
    challenge = replace(challenge, called=named.added(challenge.called, fold(name), "calls"))
    _raise_stake(move, challenge, right, f"{name} is called {'rightly' if right else 'wrongly'}")
