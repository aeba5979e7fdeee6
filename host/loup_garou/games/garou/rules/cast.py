"""The cast: joining it, choosing among it, correcting who someone is, and leaving it."""

from copy import replace

from ....core import values
from ....core.commands import Action, Query
from ....core.fields import Field, flag, option, word
from ....core.lines import Cue
from ....core.messages import Text
from ....core.moves import Move, Report
from ....core.refusals import Refusal
from ....core.words import fold
from . import inputs, lists, ready_made, reminders, retests
from .acting import Actor, Onward, amended, find_character, throw_comes_first
from .character import Character
from .english import titled
from .renown import MONTHLY_LIMITS
from .table import StorytellersTable
from .terms import CATEGORIES, MOST_ENTRIES, Auspice, Breed
from .world import World


def join(move: Move[World], character: Character) -> Character:
    """Add one, who becomes the present one. Returns them with their id, and with a number if the name was taken."""
    world = move.state
    character = replace(character, id=world.joined + 1, name=lists.free_name(world.cast, character.name))
    cast = lists.added(world.cast, character, "characters")
    move.state = replace(world, cast=cast, present=character.id, joined=character.id, awaiting=None, last_throw=None)
    return character


def send_off_ready_made(move: Move[World]) -> None:
    """If she is alone and untouched, she and her spirit make way. Someone must `join` straight afterwards."""
    world = move.state
    if world.cast == (ready_made.CHARACTER,):
        spirits = tuple(spirit for spirit in world.spirits if spirit != ready_made.SPIRIT)
        move.state = replace(world, cast=(), spirits=spirits)


def unless_none(text: str) -> str:
    return "" if fold(text) == "none" else text


def at_a_glance(character: Character, table: StorytellersTable) -> str:
    pools = [f"{pool.title()} {rating.current}" for pool, rating in character.pools.items()]
    return " · ".join([f"{character.form.title()} form", titled(character.health(table)), *pools])


class Become(Action[World], verb="as", help="Change to another character. A part of the name will do."):
    name: Field[str] = word(inputs.CHARACTER, "The character")

    @classmethod
    def ruled_out(cls, state: World) -> Text | None:
        return throw_comes_first(state)

    def apply(self, move: Move[World]) -> None:
        world = move.state
        character = find_character(world, self.name)
        move.state = replace(world, present=character.id, last_throw=retests.as_seen_by(world, character.id))
        move.say(f"Now {character.name}: {at_a_glance(character, world.table)}.")
        for reminder in reminders.of(world, character):
            move.say(reminder.text, Cue.ASK)


class ShowCast(Query[World], verb="characters", help="List the cast, with each one's reminders.", aliases=("cast",)):
    def answer(self, report: Report[World]) -> None:
        world = report.state
        report.reply["characters"] = [_briefly(world, character) for character in world.cast]
        for character in world.cast:
            mark = " (present)" if character.id == world.present else ""
            owed = [reminder.text for reminder in reminders.of(world, character)]
            report.say(" ".join([f"{character.name}{mark}: {at_a_glance(character, world.table)}.", *owed]))


def _briefly(world: World, character: Character) -> dict[str, object]:
    return {
        "name": character.name,
        "present": character.id == world.present,
        "form": character.form,
        "health": character.health(world.table),
        **{str(pool): rating.current for pool, rating in character.pools.items()},
        **{str(category): character.attribute(world.table, category).total for category in CATEGORIES},
        "reminders": [reminder.text for reminder in reminders.of(world, character)],
    }


class Retire(Onward, verb="retire", help="Take a character out of the cast."):
    name: Field[str] = word(inputs.CHARACTER, "The character")

    def apply(self, move: Move[World]) -> None:
        world = move.state
        character = find_character(world, self.name)
        cast = lists.without(world.cast, character)
        if not cast:
            raise Refusal(f"{character.name} is the only character. Make another first.")
        present = cast[-1].id if character.id == world.present else world.present
        move.state = replace(world, cast=cast, present=present)
        move.say(f"{character.name} leaves the cast.")


class CorrectCharacter(Onward, verb="character", help='Correct who the character is. "none" clears a value.'):
    name: Field[str | None] = option(values.name(), "Name", default=None)
    breed: Field[Breed | None] = option(inputs.BREED, "Breed", default=None)
    auspice: Field[Auspice | None] = option(inputs.AUSPICE, "Auspice", default=None)
    tribe: Field[str | None] = option(values.name(), "Tribe", default=None)
    pack: Field[str | None] = option(values.name(), "Pack", default=None)
    totem: Field[str | None] = option(values.name(), "Totem", default=None)
    player: Field[str | None] = option(values.name(), "Player", default=None)
    allergy: Field[str | None] = option(inputs.METAL, "Metal allergy, or none", default=None)

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        old = actor.character
        if self.name and lists.look_up(lists.without(move.state.cast, old), self.name):
            raise Refusal(f"Another character is called {self.name}.")
        new = amended(
            old,
            name=self.name,
            breed=self.breed,
            auspice=self.auspice,
            tribe=self.tribe and unless_none(self.tribe),
            pack=self.pack and unless_none(self.pack),
            totem=self.totem and unless_none(self.totem),
            player=self.player and unless_none(self.player),
            allergy=self.allergy and unless_none(self.allergy),
        )
        actor.character = new
        move.say(f"{new.name}: {new.standing}, allergic to {new.allergy or 'no metal'}.")
        if company(new):
            move.say(f"{company(new)}.")


def company(character: Character) -> str:
    """As in "Pack: Storm's Eye · Totem: Stag"."""
    parts = {"Pack": character.pack, "Totem": character.totem, "Player": character.player}
    return " · ".join(f"{label}: {name}" for label, name in parts.items() if name)


class Remark(Onward, verb="remark", help="Write a line on the character's own sheet."):
    text: Field[str] = word(values.text(), "The remark")

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        actor.character = replace(actor.character, notes=lists.added(actor.character.notes, self.text, "remarks"))
        actor.tell(f"Remark {len(actor.character.notes)}: {self.text}")


class RemoveRemark(Onward, verb="remove-remark", help="Take a remark off the sheet."):
    number: Field[int] = word(values.number(1, MOST_ENTRIES), "The remark's number")

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        notes = list(actor.character.notes)
        if self.number > len(notes):
            raise Refusal(f"There is no remark {self.number}: {actor.name} has {len(notes)}.")
        del notes[self.number - 1]
        actor.character = replace(actor.character, notes=tuple(notes))
        actor.tell(f"Remark {self.number} is gone.")


class CorrectLimits(Onward, verb="limits", help="Correct what has been used this month, this scene and this turn."):
    converted: Field[int | None] = option(
        values.number(0, max(MONTHLY_LIMITS.values())), "Converted this month", default=None
    )
    extra_actions: Field[int | None] = option(inputs.RATING, "Extra actions", default=None)
    rage_healing_tried: Field[bool | None] = flag("Rage Healing tried in this scene", default=None)

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        character = amended(
            actor.character,
            converted=self.converted,
            extra_actions=self.extra_actions,
            rage_healing_tried=self.rage_healing_tried,
        )
        actor.character = character
        tried = "has been tried" if character.rage_healing_tried else "has not been tried"
        actor.tell(
            f"Renown converted this month: {character.converted}. Extra actions this turn: {character.extra_actions}. "
            f"Rage Healing {tried} in this scene."
        )
