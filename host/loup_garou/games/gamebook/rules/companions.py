"""The animal companion."""

from copy import replace

from ....core.fields import Field, option, word
from ....core.lines import Cue
from ....core.messages import msg, one_of, sentences
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.values import FACES, name, text
from . import pools
from .actions import BONUS, PRICE, RunAction
from .sheet import Sheet
from .skills import Effect
from .things import Companion, Courtship, Request
from .wording import DEFENSE, STRENGTH, companion_effects


class Befriend(
    RunAction,
    verb="companion",
    help=msg("Gain a companion, for a price or on certain faces (needs=4-6) if the book asks."),
):
    name: Field[str] = word(name(), msg("Name"))
    bonus: Field[str] = option(text("WORDS", 200), msg("Bonus, in words"), default="")
    strength: Field[int] = option(BONUS, STRENGTH, default=0)
    defense: Field[int] = option(BONUS, DEFENSE, default=0)
    spell_bonus: Field[int] = option(BONUS, msg("Spell damage"), default=0)
    price: Field[int] = option(PRICE, msg("Price"), default=0)
    needs: Field[tuple[int, ...]] = option(FACES, msg("The spin needed"), default=())

    def apply(self, move: Move[Sheet]) -> None:
        companion = Companion(self.name, self.bonus, self.strength, self.defense, self.spell_bonus)
        waivers = move.state.skills_with(Effect.FREE_COMPANION)
        if waivers and (self.price or self.needs):
            move.say(msg("{skill}: no price and no spin.", skill=waivers[0].name))
            _join(move, companion, price=0)
        elif self.needs:
            pools.require_gold(move.state, self.price)
            courtship = Courtship(companion, self.price, self.needs)
            move.state = replace(move.state, awaiting=Request("companion", courtship=courtship))
            move.say(msg("{name} joins on a spin of {faces}.", name=self.name, faces=one_of(self.needs)))
        else:
            _join(move, companion, self.price)


def court(move: Move[Sheet], courtship: Courtship, face: int) -> None:
    if face in courtship.faces:
        _join(move, courtship.companion, courtship.price)
    else:
        move.say(msg("{name} does not come.", name=courtship.companion.name))


def _join(move: Move[Sheet], companion: Companion, price: int) -> None:
    before = move.state
    move.state = replace(before, companion=companion)
    if before.companion:
        joins = msg("{name} joins Eoras in place of {other}.", name=companion.name, other=before.companion.name)
    else:
        joins = msg("{name} joins Eoras.", name=companion.name)
    effects = companion_effects(companion)
    move.say(sentences(joins, msg("Bonus: {effects}.", effects=effects) if effects else None), Cue.ITEM)
    pools.pay(move, price)
    pools.say_attributes(move, before)


class Release(RunAction, verb="release", help=msg("Part with the companion.")):
    def apply(self, move: Move[Sheet]) -> None:
        before = move.state
        if not before.companion:
            raise Refusal(msg("Eoras has no companion."))
        move.state = replace(before, companion=None)
        move.say(msg("{name} leaves.", name=before.companion.name))
        pools.say_attributes(move, before)
