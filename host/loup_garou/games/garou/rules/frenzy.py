"""Frenzy, and the sleep that can end it."""

from copy import replace

from ....core.fields import Field, option, word
from ....core.messages import Text
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.values import SWITCH
from . import challenges, inputs, pools, storyteller, traits
from .acting import FRENZY_CUE, Actor, Onward
from .challenge import ToKeepControl
from .character import Trait
from .table import FRENZY_DIFFICULTY, FRENZY_POOL
from .terms import Pool
from .world import World

SLEEP_HOURS = 8


def switch(actor: Actor, on: bool) -> None:
    actor.character = replace(actor.character, frenzy="frenzied" if on else "calm")
    if on:
        actor.say(f"{actor.name} is in a frenzy.", FRENZY_CUE)
    else:
        actor.say(f"{actor.name} is in control.")


def wake(actor: Actor) -> None:
    actor.character = replace(actor.character, asleep_until=None)
    actor.say(f"{actor.name} wakes.")


class FrenzyTest(Onward, verb="frenzy-test", help="Test for frenzy. The difficulty is remembered."):
    vs: Field[int | None] = option(inputs.RATING, "The difficulty", default=None)

    def apply(self, move: Move[World]) -> None:
        difficulty = storyteller.remembered(move, FRENZY_DIFFICULTY, self.vs)
        pool: Pool = "rage" if move.state.table.value(FRENZY_POOL) == "rage" else "willpower"
        challenges.begin_static(move, f"Frenzy test on {pool.title()}", pool, difficulty, ToKeepControl())


class SetFrenzy(Onward, verb="frenzy", help="Start or end a frenzy."):
    on: Field[bool] = word(SWITCH, "The switch")

    def apply(self, move: Move[World]) -> None:
        switch(Actor(move), self.on)


class MeetSands(Onward, verb="sands", help="Be caught in the Sands of Sleep, whoever threw them."):
    resist: Field[bool] = word(inputs.either("resist", "sleep"), "The choice")

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        if not self.resist:
            actor.character = replace(actor.character, asleep_until=move.state.clock.hours + SLEEP_HOURS, frenzy="calm")
            move.say(f"{actor.name} sleeps for {SLEEP_HOURS} hours, unless roused or threatened.")
            return
        if actor.character.asleep_until is not None:
            raise Refusal(f"{actor.name} is asleep already, so Willpower would buy nothing.")
        pools.spend(actor, "willpower", 1, "to stay awake")
        if actor.character.frenzy == "frenzied":
            switch(actor, on=False)
        else:
            traits.lend(actor, "sands-of-sleep", Trait("physical", "Lethargic", negative=True))
            move.say(f"{actor.name} is Lethargic for the scene.")


class Wake(Onward, verb="wake", help="Wake from the Sands of Sleep."):
    @classmethod
    def ruled_out(cls, state: World) -> Text | None:
        if state.character.asleep_until is None:
            return f"{state.character.name} is awake."
        return super().ruled_out(state)

    def apply(self, move: Move[World]) -> None:
        wake(Actor(move))
