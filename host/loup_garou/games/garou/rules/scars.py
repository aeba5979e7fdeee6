"""Battle scars."""

from copy import replace

from ....core import values
from ....core.fields import Field, word
from ....core.moves import Move
from ....core.refusals import Refusal
from ....core.words import fold
from . import inputs
from .acting import Actor, Onward
from .character import Character, Scar
from .english import counted
from .table import SCAR
from .terms import MOST_ENTRIES
from .world import World

SUPERFICIAL_SCARS = 3
DEEP_SCARS = 2


def _scar(number: int, text: str) -> Scar:
    if number <= SUPERFICIAL_SCARS:
        return Scar("superficial", text)
    return Scar("deep" if number <= SUPERFICIAL_SCARS + DEEP_SCARS else "chart", text)


def add(actor: Actor, text: str = "") -> None:
    number = len(actor.character.scars) + 1
    if number > MOST_ENTRIES:
        actor.tell(f"Another battle scar, but the sheet holds only {MOST_ENTRIES}.")
        return
    scar = _scar(number, text)
    actor.character = replace(actor.character, scars=(*actor.character.scars, scar))
    kind = "from the chart, as the Storyteller finds fitting" if scar.kind == "chart" else scar.kind
    actor.tell(f"Battle scar {number}: {kind}.")


def to_choose(character: Character) -> int | None:
    """The number of the first scar that the Storyteller has yet to take from the chart."""
    for number, scar in enumerate(character.scars, 1):
        if scar.kind == "chart" and not scar.text:
            return number
    return None


def _rewrite(actor: Actor, texts: list[str]) -> None:
    scars = tuple(_scar(number, text) for number, text in enumerate(texts, 1))
    actor.character = replace(actor.character, scars=scars)


class AddScar(Onward, verb="add-scar", help="Add a scar from before."):
    text: Field[str] = word(inputs.WORDS, "What it is", default="")

    def apply(self, move: Move[World]) -> None:
        add(Actor(move), self.text)


class _OnScar(Onward):
    number: Field[int] = word(values.number(1, MOST_ENTRIES), "The scar's number")

    def texts(self, character: Character) -> list[str]:
        if self.number > len(character.scars):
            has = counted(len(character.scars), "scar")
            raise Refusal(f"There is no scar {self.number}: {character.name} has {has}.")
        return [scar.text for scar in character.scars]


class DescribeScar(_OnScar, verb="scar", help="Describe a scar, or name one from the chart."):
    text: Field[str] = word(inputs.WORDS, "What it is")

    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        texts = self.texts(actor.character)
        chart = {fold(row.entry): f"{row.entry}: {actor.table.value(row)}" for row in actor.table.members(SCAR)}
        text = chart.get(fold(self.text), self.text)
        texts[self.number - 1] = text
        _rewrite(actor, texts)
        actor.tell(f"Scar {self.number}: {text}")


class RemoveScar(_OnScar, verb="remove-scar", help="Take a scar away."):
    def apply(self, move: Move[World]) -> None:
        actor = Actor(move)
        texts = self.texts(actor.character)
        del texts[self.number - 1]
        _rewrite(actor, texts)
        actor.tell(f"Scar {self.number} is gone: {counted(len(texts), 'scar')} left.")
