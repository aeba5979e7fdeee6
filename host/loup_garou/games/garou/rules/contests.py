"""A challenge that the player starts: against so many Traits, a spirit, or another of the cast."""

from copy import replace

from ....core.commands import Query
from ....core.fields import Field, flag, option, word
from ....core.moves import Move, Report
from ....core.refusals import Refusal
from . import calls, challenges, inputs, lists, spirits
from .acting import Actor, Onward, find_character
from .challenge import Challenge, Opponent, Side
from .terms import Category, Hurt, Pool, Result, is_attribute
from .world import World

_RESULTS: tuple[Result, ...] = ("win", "draw", "lose")


class Opposed(Onward):
    """Lends the ways to say who is on the other side."""

    vs: Field[int | None] = option(inputs.THEIR_TRAITS, "Their Traits, or the difficulty", default=None)
    against: Field[str] = option(inputs.CHARACTER, "Against", default="")
    spirit: Field[str] = option(inputs.SPIRIT, "The spirit", default="")
    willing: Field[bool] = flag("It is willing to lose", default=False)

    def opponent(self, world: World, category: Category | Pool, usual: int | None = None) -> Opponent:
        if sum([self.vs is not None, bool(self.against), bool(self.spirit)]) > 1:
            raise Refusal("There is one other side. Give only one of vs=, against= and spirit=.")
        names_a_spirit = lists.look_up(world.spirits, self.against) and not lists.look_up(world.cast, self.against)
        if self.spirit or names_a_spirit:
            spirit = spirits.find_active(world, self.spirit or self.against)
            return spirits.as_opponent(spirit, spirits.traits_in(spirit, category), self.willing)
        if self.against:
            rival = find_character(world, self.against)
            if rival.id == world.present:
                raise Refusal(f"{rival.name} is the present character. A challenge takes two.")
            return Opponent(name=rival.name, character=rival.id)
        traits = usual if self.vs is None else self.vs
        if traits is None:
            raise Refusal("The other side's Traits, or the difficulty, must be given (vs=N), or else against=NAME.")
        return Opponent(traits)


class StartChallenge(
    Opposed, verb="challenge", help="Start a challenge against so many Traits, another character, or a spirit."
):
    category: Field[Category | Pool] = word(inputs.CHALLENGE_KIND, "The kind of challenge")
    bid: Field[str] = option(inputs.TRAIT, "Your bid", default="")
    their_bid: Field[str] = option(inputs.TRAIT, "Their bid", default="")
    call: Field[bool | str | None] = option(calls.CALL, "Your call", default=None)
    called: Field[str] = option(inputs.TRAIT, "Their call", default="")
    static: Field[bool] = flag("Static", default=False)
    wins_ties: Field[bool] = flag("They win all ties", default=False)
    bruised: Field[bool] = flag("They are Bruised", default=False)
    wounded: Field[bool] = flag("They are Wounded", default=False)

    def apply(self, move: Move[World]) -> None:
        opponent = self.opponent(move.state, self.category)
        self._check(opponent)
        if self.wins_ties and self.category != "physical":
            move.say("A power that wins all ties by strength or speed counts only in Physical Challenges.")
        if self._hurt() != "unhurt" and not is_attribute(self.category):
            move.say("Wounds count only in Physical, Social and Mental Challenges.")
        challenge = Challenge(
            self._title(move.state, opponent),
            self.category,
            replace(opponent, hurt=self._hurt()),
            static=self.static,
            mine=Side(bid=self.bid),
            theirs=Side(bid=self.their_bid, wins_ties=self.wins_ties and self.category == "physical"),
        )
        challenges.begin(move, challenge)
        challenges.require_bid(Actor(move))
        if self.call is not None:
            calls.call_on_them(move, self.call)
        if self.called:
            calls.make_call(move, on_them=False, name=self.called)

    def _hurt(self) -> Hurt:
        if self.wounded:
            return "wounded"
        return "bruised" if self.bruised else "unhurt"

    def _check(self, opponent: Opponent) -> None:
        is_duel = opponent.character is not None
        if (self.bid or self.their_bid) and not is_attribute(self.category):
            raise Refusal(f"No Trait is bid in a {self.category.title()} Challenge.")
        if self.their_bid and not is_duel:
            raise Refusal("Only another character's bid is named: give against=NAME.")
        if self.static and is_duel:
            raise Refusal("A Static Challenge is against a difficulty, not a character.")
        if self._hurt() != "unhurt" and is_duel:
            raise Refusal(f"The wounds of {opponent.name} are on the sheet, and count by themselves.")
        if self._hurt() != "unhurt" and self.static:
            raise Refusal("A Static Challenge has no other side to be Bruised or Wounded.")

    def _title(self, world: World, opponent: Opponent) -> str:
        if opponent.character is not None:
            return challenges.duel_title(self.category, world.character.name, opponent.name)
        title = f"{self.category.title()} Challenge"
        if opponent.is_spirit:
            return f"{title} with {opponent.name}"
        return f"Static {title}" if self.static else title


class SimpleTest(Onward, verb="simple-test", help="Start a test that a win or a tie passes.", aliases=("simple",)):
    def apply(self, move: Move[World]) -> None:
        challenges.begin_simple(move, "Simple Test")


class ShowOdds(Query[World], verb="odds", help="Show the chances of the waiting challenge."):
    def answer(self, report: Report[World]) -> None:
        challenge = challenges.waiting(report.state)
        chances = {result: challenges.chance(report.state, challenge, result) for result in _RESULTS}
        report.reply["odds"] = chances
        each = ", ".join(f"{chance:.0%} to {result}" for result, chance in chances.items())
        report.say(f"{challenge.title}: {each}.")
        report.say(challenges.forecast(report.state, challenge))
