"""The challenges that a working item brings about, and crossing the Gauntlet."""

from typing import NamedTuple

from msgspec.structs import replace

from ..moves import Refusal
from ..words import fold, listed
from . import challenges, items, named, pools, spirits, storyteller
from .catalogue import KINDS, Kind
from .sheet import Challenge, Turn
from .terms import Category, Pool, Result

KEY_EASES = 2
PASSENGER_GNOSIS = 3


class Trial(NamedTuple):
    title: str
    their: Category | Pool  # the rating that the other side uses
    won: str
    lost: str


TRIALS = {
    "baneskin": Trial("{} studies the Baneskin", "gnosis", "The disguise fools {}.", "The disguise does not fool {}."),
    "blanket-of-peaceful-dreams": Trial(
        "{} reaches for the sleeper",
        "willpower",
        "The blanket shuts {} out for the night.",
        "It lets {} into the dream.",
    ),
    "pine-dagger": Trial(
        "{} is struck by the Pine Dagger", "willpower", "It sends {} back to the Umbra.", "It fails to banish {}."
    ),
    "nightshade": Trial(
        "{} peers at the shadow", "mental", "The shadow is hidden from {}.", "The shadow looks out of place to {}."
    ),
    "wise-bag": Trial(
        "The Wise Bag reads {}",
        "mental",
        "The Storyteller names one Negative Trait of {} that was not known.",
        "The bag tells no Negative Trait of {}.",
    ),
}


def begin(move: Turn, kind: Kind, who: str = "", vs: int | None = None, willing: bool = False) -> None:
    """`who` may be a spirit of the roster; anyone else's Traits are given as `vs`."""
    sheet = move.state
    if kind.id not in TRIALS:
        raise Refusal(f"Only {listed(KINDS[other].name for other in TRIALS)} bring a test of their own.")
    if kind.untested:
        items.held(sheet, kind, None, items.against_use)
    elif fold(who) in map(fold, items.require_active(sheet, kind).barred):
        raise Refusal(f"{who} is shut out for the rest of the night.")
    trial, spirit = TRIALS[kind.id], named.look_up(sheet.spirits, who)
    name = spirit.name if spirit else who or "the other"
    if vs is None and not spirit:
        raise Refusal(f"Name a spirit of the roster as who=NAME, or give their {trial.their.title()} Traits as vs=N.")
    if vs is None and spirit:
        vs = spirits.traits_in(spirit, trial.their)
    title = trial.title.format(name if who else "Someone")
    facts = {**(spirits.facing(spirit, willing) if spirit else {}), "opponent": name, "subject": kind.id}
    if trial.their == "mental":
        challenges.begin(move, title, "mental", vs or 0, purpose="item", **facts)
    else:
        challenges.begin_for(move, title, kind.name, kind.gnosis, vs or 0, purpose="item", **facts)


def after_trial(move: Turn, challenge: Challenge, result: Result) -> None:
    kind, who, effects = challenge.subject, challenge.opponent, move.state.effects
    # The seeker must win to see through Nightshade, so a draw keeps the shadow hidden.
    won = result == "win" or (result == "draw" and kind == "nightshade")
    move.say((TRIALS[kind].won if won else TRIALS[kind].lost).format(who), "spell")
    effect = move.state.effect(kind)
    if effect and kind == "pine-dagger":
        move.set(effects=named.swapped(effects, effect))
        if won and (spirit := named.look_up(move.state.spirits, who)):
            spirits.update(move, spirit, banished=True)
    elif effect and won and kind == "blanket-of-peaceful-dreams":
        barred = replace(effect, barred=named.added(effect.barred, who, "intruders"))
        move.set(effects=named.swapped(effects, effect, barred))


def sidestep(move: Turn, place: str, vs: int | None = None, passenger: bool = False) -> None:
    rating = storyteller.difficulty(move, f"gauntlet: {place}", vs)
    key = KINDS["key-to-the-umbra"]
    if passenger:
        items.require_active(move.state, key)
        pools.spend(move, "gnosis", PASSENGER_GNOSIS, "to bring one willing passenger, skin to skin")
    if move.state.effect(key.id):
        move.say(f"The Key lowers the Gauntlet from {rating} to {(rating := max(0, rating - KEY_EASES))}.")
    title = f"Cross the Gauntlet: {place}"
    challenges.begin(move, title, "gnosis", rating, static=True, purpose="sidestep", subject="passenger" * passenger)


def after_sidestep(move: Turn, challenge: Challenge, result: Result) -> None:
    company = " with the passenger" if challenge.subject else ""
    move.say(f"{move.state.name} passes through{company}." if result == "win" else "The Gauntlet holds.")
