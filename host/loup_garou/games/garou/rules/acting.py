"""What Garou's commands are built on."""

from copy import replace

from msgspec import structs

from ....core.commands import Action
from ....core.lines import Cue
from ....core.messages import Text
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.words import holds_words
from . import lists
from .character import Character, Stored
from .english import listed
from .table import StorytellersTable
from .world import World

FRENZY_CUE = "frenzy"


class Actor:
    """One character within a move: by default, the present one. Setting `character` changes the move's state."""

    def __init__(self, move: Move[World], id: int | None = None) -> None:
        self.move = move
        self.id = move.state.present if id is None else id

    @property
    def character(self) -> Character:
        return self.move.state.member(self.id)

    @character.setter
    def character(self, character: Character) -> None:
        self.move.state = self.move.state.with_member(character)

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def world(self) -> World:
        return self.move.state

    @property
    def table(self) -> StorytellersTable:
        return self.move.state.table

    def say(self, text: str, cue: str = Cue.NONE) -> None:
        self.move.say(text, cue)

    def tell(self, text: str, cue: str = Cue.NONE) -> None:
        """For a sentence that does not say whom it is about."""
        self.say(f"{self.name} · {text}" if len(self.world.cast) > 1 else text, cue)


def characters_called(world: World, name: str) -> list[Character]:
    """The one with that whole name, or else all who have it as a part."""
    if exact := lists.look_up(world.cast, name):
        return [exact]
    return [character for character in world.cast if holds_words(character.name, name)]


def find_character(world: World, name: str) -> Character:
    match characters_called(world, name):
        case []:
            raise lists.not_found(world.cast, name, "character")
        case [only]:
            return only
        case several:
            raise Refusal(f'"{name}" could be {listed((each.name for each in several[:5]), "or")}.')


def throw_comes_first(world: World) -> str | None:
    if not world.awaiting:
        return None
    return f"{world.awaiting.title}: the throw comes first. Give both signs, or undo."


class Onward(Action[World]):
    """A command that moves play on. It waits for any throw, and after it the last throw can no longer be retested."""

    @classmethod
    def ruled_out(cls, state: World) -> Text | None:
        return throw_comes_first(state)

    def perform(self, move: Move[World]) -> None:
        before = move.state
        move.state = closed = replace(before, last_throw=None)
        super().perform(move)
        if move.state == closed and not move.always_logged:  # it was no move, so the retest and redo both stay
            move.state = before


class Answer(Action[World]):
    """A command for the challenge that waits."""

    answers = True

    @classmethod
    def ruled_out(cls, state: World) -> Text | None:
        return None if state.awaiting else "No challenge is waiting for a throw."


def amended[T: Stored](thing: T, **changes: object) -> T:
    """With those of the changes that were given. None stands for one that was not."""
    given = {name: value for name, value in changes.items() if value is not None}
    return structs.replace(thing, **given)
