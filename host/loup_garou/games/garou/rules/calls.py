"""Calling Negative Traits, before the throw."""

from copy import replace

from ....core.fields import Field, word
from ....core.messages import Text
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.values import Value
from ....core.words import fold
from . import challenges, inputs, lists
from .acting import Answer
from .challenge import Challenge
from .english import counted
from .world import World


def _read_call(typed: str, what: Text) -> bool | str:
    verdicts = {choice.word: choice.value for choice in inputs.RIGHT.choices}
    return verdicts[fold(typed)] if fold(typed) in verdicts else inputs.TRAIT.read(typed, what)


def _write_call(call: bool | str) -> str:
    return call if isinstance(call, str) else inputs.RIGHT.write(call)


CALL = Value(_read_call, "right|wrong|TRAIT", _write_call, many_words=True, names_a_thing=True)


def _against_calls(challenge: Challenge) -> str | None:
    if not challenge.risks_traits or challenge.static:
        return "Negative Traits are called only in an opposed Physical, Social or Mental Challenge."
    if challenge.first_sign or challenge.mine.retests or challenge.theirs.retests:
        return "Negative Traits are called before the first sign is thrown."
    return None


def _is_right(world: World, challenge: Challenge, on_them: bool, name: str) -> bool:
    """A sheet knows, unless some of its Negative Traits have no name."""
    character = challenges.character_on(world, challenge, on_them)
    if not character:
        raise Refusal(f"Their sheet is not here. Say whether {name} is right or wrong, as in: call right.")
    negatives = character.negative_traits
    if lists.look_up(negatives, name):
        return True
    if not all(trait.name for trait in negatives):
        raise Refusal(f"Some Negative Traits of {character.name} have no name. Say whether {name} is right or wrong.")
    return False


def make_call(move: Move[World], on_them: bool, name: str = "", right: bool | None = None) -> None:
    """A right call raises the stake of the side that it is made on, and a wrong one the caller's."""
    challenge = challenges.waiting(move.state)
    if reason := _against_calls(challenge):
        raise Refusal(reason)
    if name:
        target = challenge.side(on_them)
        if fold(name) in target.called:
            raise Refusal(f"{name} has been called already.")
        challenge = challenge.with_side(
            on_them, replace(target, called=lists.added(target.called, fold(name), "calls"))
        )
    if right is None:
        right = _is_right(move.state, challenge, on_them, name)
    they_pay = on_them == right
    payer = challenge.side(they_pay)
    stake = challenges.within_means(move.state, challenge, they_pay, payer.stake + 1)
    move.state = replace(move.state, awaiting=challenge.with_side(they_pay, replace(payer, stake=stake)))
    call = f"{name or 'A Negative Trait'} is called {'rightly' if right else 'wrongly'}"
    move.say(f"{call}: {challenges.name_on(move.state, challenge, they_pay)} now risks {counted(stake, 'Trait')}.")


def call_on_them(move: Move[World], call: bool | str) -> None:
    if isinstance(call, str):
        make_call(move, on_them=True, name=call)
    else:
        make_call(move, on_them=True, right=call)


class _Calling(Answer):
    @classmethod
    def ruled_out(cls, state: World) -> Text | None:
        return super().ruled_out(state) or _against_calls(challenges.waiting(state))


class Call(_Calling, verb="call", help="Call a Negative Trait on the opponent: by name, if they are of the cast."):
    call: Field[bool | str] = word(CALL, "The Trait")

    def apply(self, move: Move[World]) -> None:
        call_on_them(move, self.call)


class BeCalled(_Calling, verb="called", help="The opponent calls a Negative Trait. The sheet knows if it is right."):
    name: Field[str] = word(inputs.TRAIT, "The Trait")
    right: Field[bool | None] = word(inputs.RIGHT, "If the sheet cannot tell", default=None)

    def apply(self, move: Move[World]) -> None:
        make_call(move, on_them=False, name=self.name, right=self.right)
