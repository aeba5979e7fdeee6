"""What is owed or on offer just now. None of it ever blocks a move."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from . import health, notice, renown, scars
from .character import Character, Effect
from .english import counted
from .world import World

type Matter = Literal["rage-heal", "frenzy-test", "frenzy", "sleep", "shift", "scar", "rank", "notice"]


class Reminder(NamedTuple):
    matter: Matter
    text: str


def of(world: World, character: Character) -> Iterator[Reminder]:
    if character.wounds and not health.against_rage_healing(character, world.table):
        yield Reminder("rage-heal", "Rage Healing can be tried.")
    if character.frenzy == "test-due":
        yield Reminder("frenzy-test", "A frenzy test is due.")
    if character.frenzy == "frenzied":
        yield Reminder("frenzy", "In a frenzy.")
    if character.asleep_until is not None:
        yield Reminder("sleep", f"Asleep for {counted(character.asleep_until - world.clock.hours, 'hour')} more.")
    if character.shifting_to:
        yield Reminder("shift", f"Shifting to {character.shifting_to.title()}, one form a turn.")
    if character.scars and scars.to_choose(character):
        yield Reminder("scar", "The Storyteller has a scar to choose from the chart.")
    if character.rank_in_doubt:
        yield Reminder("rank", renown.rank_question(character))
    if character.notice and not character.notice.sent:
        yield Reminder("notice", notice.status(character.notice, world.clock))


def of_the_others(world: World) -> list[str]:
    """Each with its character's name."""
    others = (character for character in world.cast if character.id != world.present)
    return [f"{character.name}: {reminder.text}" for character in others for reminder in of(world, character)]


def everyones(world: World) -> list[str]:
    return [reminder.text for reminder in of(world, world.character)] + of_the_others(world)


def lasting(world: World, effect: Effect) -> str:
    """As in "Nightshade, for 2 scenes"."""
    match effect.scenes:
        case None:
            span = "the night"
        case 1:
            span = "this scene"
        case scenes:
            span = counted(scenes, "scene")
    return f"{world.design(effect.design).name}, for {span}"
