"""Frenzy, and the sleep that can end it."""

from ..moves import Refusal
from . import base, challenges, pools, storyteller, traits
from .sheet import Challenge, Trait, Turn
from .terms import Pool, Result

SLEEP_HOURS = 8


def begin_test(move: Turn, vs: int | None = None) -> None:
    against = storyteller.difficulty(move, "frenzy difficulty", vs)
    pool: Pool = "rage" if base.value(move.state.base, "frenzy pool") == "rage" else "willpower"
    challenges.begin(move, f"Frenzy test on {pool.title()}", pool, against, static=True, purpose="frenzy")


def after_test(move: Turn, challenge: Challenge, result: Result) -> None:
    switch(move, on=(result == "win") == (challenge.category == "rage"))


def switch(move: Turn, on: bool) -> None:
    move.set(frenzy="frenzied" if on else "calm")
    move.say(f"{move.state.name} is {'in a frenzy' if on else 'in control'}.", "frenzy" if on else "")


def meet_sands(move: Turn, resist: bool) -> None:
    """The character is caught in the Sands of Sleep, whoever threw them."""
    sheet = move.state
    if not resist:
        move.set(asleep_until=sheet.clock.hours + SLEEP_HOURS, frenzy="calm")
        move.say(f"{sheet.name} sleeps for {SLEEP_HOURS} hours, unless roused or threatened.")
        return
    pools.spend(move, "willpower", 1, "to stay awake")
    if sheet.frenzy == "frenzied":
        switch(move, on=False)
    else:
        traits.lend(move, "sands-of-sleep", Trait("physical", "Lethargic", negative=True))
        move.say(f"{sheet.name} is Lethargic for the scene.")


def wake(move: Turn) -> None:
    if move.state.asleep_until is None:
        raise Refusal(f"{move.state.name} is awake.")
    move.set(asleep_until=None)
    move.say(f"{move.state.name} wakes.")
