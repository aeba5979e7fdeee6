"""Setting a challenge up: what each side counts, what it risks, and the chance of winning."""

from copy import replace

from ....core.lines import Cue
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.sums import Part, Sum
from . import lists
from .acting import Actor
from .challenge import Challenge, Opponent, Purpose, Side, ToShift
from .character import Character
from .english import capital, counted
from .table import BRUISED_PENALTY, WOUNDED_RISK
from .terms import SIGNS, Category, Hurt, Pool, Result, Sign, is_attribute
from .world import World

WINS_TIES_BONUS = 10


def waiting(world: World) -> Challenge:
    if not world.awaiting:
        raise Refusal("No challenge is waiting for a throw.")
    return world.awaiting


def character_on(world: World, challenge: Challenge, theirs: bool) -> Character | None:
    """The one of the cast who stands on a side."""
    id = challenge.opponent.character if theirs else world.present
    return None if id is None else world.member(id)


def name_on(world: World, challenge: Challenge, theirs: bool) -> str:
    return challenge.opponent.name if theirs else world.character.name


def duel_title(category: Category | Pool, mine: str, theirs: str) -> str:
    """The one whose sign comes first is named first."""
    return f"{category.title()} Challenge: {mine} against {theirs}"


def traits(world: World, challenge: Challenge, theirs: bool) -> Sum:
    """What a side has, before powers and wounds."""
    character = character_on(world, challenge, theirs)
    category = challenge.category
    if not character:
        count = challenge.opponent.traits
        return Sum.of(Part(count, "Trait" if count == 1 else "Traits"))
    if category is None:
        stand_in = challenge.stand_in
        return Sum.of(Part(stand_in.rating, stand_in.name) if stand_in else Part(0, "Traits"))
    if not is_attribute(category):
        return Sum.of(Part(character.pools[category].permanent, f"permanent {category.title()}"))
    held = character.attribute(world.table, category)
    return Sum.of(held[0]) if isinstance(challenge.purpose, ToShift) else held


def overbid_count(world: World, challenge: Challenge, theirs: bool) -> Sum:
    bonus = WINS_TIES_BONUS if challenge.side(theirs).wins_ties else 0
    return Sum.of(*traits(world, challenge, theirs), Part(bonus, "for winning all ties"))


def _hurt(world: World, challenge: Challenge, theirs: bool) -> Hurt:
    if not is_attribute(challenge.category):
        return "unhurt"
    character = character_on(world, challenge, theirs)
    return character.hurt(world.table) if character else challenge.opponent.hurt


def tie_count(world: World, challenge: Challenge, theirs: bool) -> Sum:
    penalty = world.table.number(BRUISED_PENALTY) if _hurt(world, challenge, theirs) == "bruised" else 0
    return Sum.of(*overbid_count(world, challenge, theirs), Part(-penalty, "Bruised"))


def wound_penalty(world: World) -> str:
    """What the present character's wounds cost in an Attribute challenge."""
    match world.character.hurt(world.table):
        case "wounded":
            return f"ties are lost, and bids are {world.table.number(WOUNDED_RISK)} higher"
        case "bruised":
            return f"{counted(world.table.number(BRUISED_PENALTY), 'Trait')} less on ties"
    return ""


def _tie(world: World, challenge: Challenge) -> tuple[Result, str]:
    """What the same sign would bring, and why."""
    if challenge.is_simple:
        return "win", "a tie passes a Simple Test"
    i_am_wounded = _hurt(world, challenge, theirs=False) == "wounded"
    they_are_wounded = _hurt(world, challenge, theirs=True) == "wounded"
    if i_am_wounded and not they_are_wounded:
        return "lose", "the Wounded lose ties"
    if they_are_wounded and not i_am_wounded:
        return "win", f"{challenge.opponent.name} is Wounded, and loses ties"
    mine = tie_count(world, challenge, theirs=False)
    theirs = tie_count(world, challenge, theirs=True)
    if mine.total == theirs.total:
        return challenge.true_tie, f"{mine} against {theirs}, a true tie"
    return "win" if mine.total > theirs.total else "lose", f"{mine} against {theirs}"


def outcome(world: World, challenge: Challenge, mine: Sign, theirs: Sign) -> tuple[Result, str]:
    if challenge.opponent.unbeatable:
        return "lose", f"{challenge.opponent.name} loses only willingly"
    if mine == theirs:
        return _tie(world, challenge)
    if SIGNS[SIGNS.index(mine) - 1] == theirs:
        return "win", f"{mine} beats {theirs}"
    return "lose", f"{theirs} beats {mine}"


def chance(world: World, challenge: Challenge, result: Result = "win") -> float:
    """Against an opponent who is as likely to throw one sign as another."""
    results = [outcome(world, challenge, "rock", theirs)[0] for theirs in SIGNS]
    return results.count(result) / len(SIGNS)


def forecast(world: World, challenge: Challenge) -> str:
    """What the same sign would do, in words."""
    result, why = outcome(world, challenge, "rock", "rock")
    if challenge.opponent.unbeatable:
        return f"{capital(why)}."
    return f"The same sign {result}s: {why}."


def announce(move: Move[World], challenge: Challenge) -> None:
    move.state = replace(move.state, awaiting=challenge)
    if challenge.opponent.is_spirit:
        move.state = replace(move.state, foe=challenge.opponent.name)
    winning = chance(move.state, challenge)
    move.reply["chance"] = winning
    risk = f", risking {counted(challenge.mine.stake, 'Trait')}" if challenge.mine.stake else ""
    move.say(f"{challenge.title}{risk}: {winning:.0%} to win. {forecast(move.state, challenge)}", Cue.ASK)


def within_means(world: World, challenge: Challenge, theirs: bool, stake: int) -> int:
    """Nobody of the cast risks more Traits than they have."""
    if character_on(world, challenge, theirs):
        return min(stake, traits(world, challenge, theirs).total)
    return stake


def _staked(world: World, challenge: Challenge, theirs: bool) -> Side:
    side = challenge.side(theirs)
    character = character_on(world, challenge, theirs)
    if side.bid and character and is_attribute(challenge.category):
        named = [trait for trait in character.in_hand(challenge.category) if trait.name]
        side = replace(side, bid=lists.find(named, side.bid, "unspent Trait").name)
    extra = world.table.number(WOUNDED_RISK) if _hurt(world, challenge, theirs) == "wounded" else 0
    return replace(side, stake=within_means(world, challenge, theirs, 1 + extra))


def begin(move: Move[World], challenge: Challenge) -> None:
    """A challenge on the present character's own Traits. Its true tie and its stakes are worked out here."""
    world = move.state
    on_attribute = is_attribute(challenge.category)
    if challenge.static:
        challenge = replace(challenge, true_tie="lose" if on_attribute else "win")
    if on_attribute and not isinstance(challenge.purpose, ToShift):
        challenge = replace(challenge, risks_traits=True, mine=_staked(world, challenge, theirs=False))
        if not challenge.static:
            challenge = replace(challenge, theirs=_staked(world, challenge, theirs=True))
    announce(move, challenge)


def begin_static(move: Move[World], title: str, category: Category | Pool, difficulty: int, purpose: Purpose) -> None:
    begin(move, Challenge(title, category, Opponent(difficulty), static=True, purpose=purpose))


def begin_simple(move: Move[World], title: str, purpose: Purpose | None = None) -> None:
    announce(move, Challenge(title, static=True, purpose=purpose))


def require_bid(actor: Actor) -> None:
    """Starting a challenge takes a Trait to bid. Being attacked does not."""
    challenge = waiting(actor.world)
    if challenge.category and challenge.risks_traits and not challenge.mine.stake:
        raise Refusal(f"{actor.name} has no {challenge.category.title()} Trait left to bid this session.")
    for character in (actor.character, character_on(actor.world, challenge, theirs=True)):
        if character and character.is_down(actor.table):
            actor.say(f"{character.name} is down: whether this can be tried is the Storyteller's call.", Cue.ASK)
