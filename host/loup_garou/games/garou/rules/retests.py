"""Throwing again, straight after a throw: by a retest or by an overbid."""

from copy import replace

from ....core.commands import Action
from ....core.fields import Field, flag, word
from ....core.messages import Text
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.words import fold
from . import abilities, challenges, gifts, inputs, lists
from .acting import Actor, throw_comes_first
from .challenge import Challenge, Opponent, ToRageHeal
from .character import Ability, Character
from .table import OVERBID_TIMES
from .terms import Result
from .world import Throw, World

# The sources that a side's `retests` can hold, beside those of `other_source`.
BY_ABILITY = "ability"
BY_OVERBID = "overbid"

_OPPOSITE: dict[Result, Result] = {"win": "lose", "lose": "win", "draw": "draw"}


def other_source(name: str) -> str:
    return f"other:{fold(name)}"


def keep_open(world: World, throw: Throw, before: World) -> World:
    """With the throw kept, and enough of how things were to set its outcome aside."""
    changed = tuple(old for old, new in zip(before.cast, world.cast, strict=True) if old is not new)
    spirits = None if before.spirits == world.spirits else before.spirits
    return replace(world, last_throw=replace(throw, cast_before=changed, spirits_before=spirits))


def _set_aside(world: World, throw: Throw) -> World:
    """As things were with the bids paid, but before anything else came of the throw."""
    for character in throw.cast_before:
        world = world.with_member(character)
    if throw.spirits_before is not None:
        world = replace(world, spirits=throw.spirits_before)
    return replace(world, last_throw=None)


def as_seen_by(world: World, id: int) -> Throw | None:
    """The last throw from the side of one of the cast, if they can take it up."""
    throw = world.last_throw
    if id == world.present:
        return throw
    if not throw or throw.challenge.opponent.character != id or throw.challenge.purpose:
        return None
    old = throw.challenge
    opponent = Opponent(name=world.character.name, character=world.present)
    assert old.category
    title = challenges.duel_title(old.category, world.member(id).name, opponent.name)
    challenge = replace(old, title=title, opponent=opponent, mine=old.theirs, theirs=old.mine)
    return replace(throw, challenge=challenge, result=_OPPOSITE[throw.result], signs=throw.signs[::-1])


def can_gain(throw: Throw, theirs: bool) -> bool:
    """Whether throwing again could do a side any good."""
    if theirs:
        return throw.result != "lose" and not throw.challenge.static
    return throw.result != "win" and not throw.challenge.opponent.unbeatable


def _against_ability(challenge: Challenge, ability: Ability) -> str | None:
    if challenge.category is None:
        return "An Ability retests only a challenge on the character's own Traits."
    if isinstance(challenge.purpose, ToRageHeal) and not abilities.is_called(ability, "Survival"):
        return f"Rage Healing is retested with Survival, not {ability.name}."
    return None


def usable_abilities(world: World, theirs: bool = False) -> list[Ability]:
    """Those that could pay for a side's retest of the last throw."""
    throw = world.last_throw
    if not throw or not can_gain(throw, theirs) or BY_ABILITY in throw.challenge.side(theirs).retests:
        return []
    character = challenges.character_on(world, throw.challenge, theirs)
    owned = character.abilities if character else ()
    return [ability for ability in owned if ability.left and not _against_ability(throw.challenge, ability)]


def _against_overbid(world: World, throw: Throw, theirs: bool) -> str | None:
    challenge = throw.challenge
    if challenge.is_simple or (theirs and challenge.static):
        return "There is nobody to overbid in that test."
    if BY_OVERBID in challenge.side(theirs).retests:
        return "Each side may overbid once."
    before = _set_aside(world, throw)
    bidder = challenges.overbid_count(before, challenge, theirs)
    other = challenges.overbid_count(before, challenge, not theirs)
    times = world.table.number(OVERBID_TIMES)
    needed = max(1, times * other.total)
    if bidder.total < needed:
        return f"An overbid needs {times} times the other side's Traits: {bidder} is short of {needed}."
    return None


def can_overbid(world: World, theirs: bool = False) -> bool:
    throw = world.last_throw
    return throw is not None and can_gain(throw, theirs) and not _against_overbid(world, throw, theirs)


def in_words(world: World) -> list[str]:
    """What the present character can throw again by."""
    ways = {"a retest with an Ability": usable_abilities(world), "an overbid": can_overbid(world)}
    return [words for words, is_open in ways.items() if is_open]


class _Again(Action[World]):
    theirs: Field[bool] = flag("The other side's", default=False)

    @classmethod
    def ruled_out(cls, state: World) -> Text | None:
        return throw_comes_first(state)

    def last_throw(self, world: World) -> Throw:
        throw = world.last_throw
        if not throw:
            raise Refusal("There is no throw to retest: a retest comes straight after it.")
        if throw.result == ("lose" if self.theirs else "win"):
            winner = challenges.name_on(world, throw.challenge, self.theirs)
            raise Refusal(f"No retest is needed: {winner} won that throw.")
        if throw.challenge.opponent.unbeatable:
            raise Refusal(f"{throw.challenge.opponent.name} loses only willingly, so throwing again would buy nothing.")
        return throw

    def reopen(self, move: Move[World], throw: Throw, source: str, shown: str) -> Challenge:
        side = throw.challenge.side(self.theirs)
        if source in side.retests:
            raise Refusal(f"Each source gives one retest, and {shown} has given one.")
        move.state = _set_aside(move.state, throw)
        move.say(f"Retest by {shown}. The last throw's outcome is set aside; any bid lost stays lost.")
        side = replace(side, retests=lists.added(side.retests, source, "retests"))
        return throw.challenge.with_side(self.theirs, side)


class Retest(_Again, verb="retest", help="Throw again by an Ability, a Gift or some other source, yours or theirs."):
    source: Field[str] = word(inputs.named("SOURCE"), "The Gift, Merit or other source")
    other: Field[bool] = flag("It is not on the sheet", default=False)

    def apply(self, move: Move[World]) -> None:
        throw = self.last_throw(move.state)
        character = challenges.character_on(move.state, throw.challenge, self.theirs)
        if not character or self.other:
            challenge = self.reopen(move, throw, other_source(self.source), self.source)
        elif power := gifts.look_up(character, self.source) or lists.look_up(_merits(character), self.source):
            challenge = self.reopen(move, throw, other_source(power.name), power.name)
        else:
            challenge = self._by_ability(move, throw, character)
        challenges.announce(move, challenge)

    def _by_ability(self, move: Move[World], throw: Throw, character: Character) -> Challenge:
        ability = abilities.look_up(character, self.source)
        if not ability:
            raise lists.not_found(character.abilities, self.source, "Ability, Gift or Merit")
        if reason := _against_ability(throw.challenge, ability):
            raise Refusal(reason)
        challenge = self.reopen(move, throw, BY_ABILITY, "an Ability")
        abilities.spend(Actor(move, character.id), ability)
        return challenge


def _merits(character: Character) -> tuple[lists.Named, ...]:
    return character.assets.get("merit", ())


class Overbid(_Again, verb="overbid", help="Throw again for a new Trait, with far more Traits than the other side."):
    def apply(self, move: Move[World]) -> None:
        throw = self.last_throw(move.state)
        if reason := _against_overbid(move.state, throw, self.theirs):
            raise Refusal(reason)
        challenge = self.reopen(move, throw, BY_OVERBID, "an overbid")
        if challenge.risks_traits:
            challenge = challenge.with_side(self.theirs, replace(challenge.side(self.theirs), stake=1))
        challenges.announce(move, challenge)
